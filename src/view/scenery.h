// The still part of a maze: lawn, path, mud, ice, holes, hedges, burrow and paw prints.
//
// Hedges are not drawn tile by tile. Each piece is centred on a point where four tiles meet, and
// is chosen by which of the four are hedge, so sixteen shapes make one mass with one outline.
#pragma once

#include "view/doorway.h"
#include "view/trail.h"
#include "view/view.h"

typedef struct {
    const Maze *maze;   // borrowed
    const Trail *trail; // borrowed
    Doorway doorway;
} Scenery;

// A Painter, whose subject is a Scenery.
void scenery_paint(const void *subject, View *view, Rect area);

// A hedge is tall, so its top hides the feet of whoever stands just behind it. This adds the
// strips of hedge that belong in front of someone at `feet`.
void scenery_add_overhangs(const Scenery *scenery, AnimList *list, Vec feet);
