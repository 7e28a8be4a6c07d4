// A framed map of a maze: the minimap, the big map and the previews are all one of these. A tile
// is never drawn too small to read, so the map of a large maze scrolls to follow the rabbit.
#pragma once

#include "view/trail.h"
#include "view/view.h"
#include "warren/level.h"

typedef struct {
    const Maze *maze;   // borrowed
    const Trail *trail; // borrowed; may be NULL
    bool explored_only;
    MapCache *cache;    // borrowed from the view
    const Level *level; // borrowed; says which items are gone. May be NULL
} Map;

// In world pixels.
typedef struct {
    Vec rabbit;
    const Vec *ghost; // may be NULL
    Rect in_view;     // may be empty
} MapMarks;

Map map_of(const Maze *maze, const Trail *trail, bool explored_only, MapCache *cache);
// Call when the trail has changed there.
void map_touch(const Map *map, TileRange tiles);

// The size, frame included, that the map takes when it may be as large as `room`.
Vec map_size(const Map *map, const Canvas *canvas, Vec room);
// Centred on `centre`.
void map_draw(const Map *map, View *view, Vec centre, Vec room, MapMarks marks);
