// Where the rabbit has been and what it has seen, for the paw prints and the map.
#pragma once

#include "view/tiles.h"
#include "warren/playback.h"

// The low four bits of a mark are Directions: the sides by which the tile was entered or left.
// The next two are the Compass by which it was last left.
enum { MARK_SIDES = 0xF, MARK_LAST_SIDE_SHIFT = 4, MARK_LEFT_BEHIND = 0x40, MARK_SEEN = 0x80 };

typedef struct {
    const Maze *maze; // borrowed
    uint8_t *marks;   // owned; one for each tile, or NULL if there was no memory for them
    Point tile;       // where it ends
} Trail;

void trail_open(Trail *trail, const Maze *maze);
void trail_close(Trail *trail);

// 0 outside the maze.
uint8_t trail_mark(const Trail *trail, int32_t x, int32_t y);
void trail_extend(Trail *trail, Point tile);
// Replaces the trail with the one that a run had left after that many ticks, in the maze that it
// was then in. Returns the run at that moment.
Playback trail_retrace(Trail *trail, const Run *run, uint32_t ticks);
// The tiles that count as seen from its end. It is the same in a window of any shape.
TileRange trail_sight(const Trail *trail);
