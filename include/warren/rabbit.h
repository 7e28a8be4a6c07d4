// How the rabbit moves. It is a box at its feet, measured in whole sub-pixels, and it has no
// inertia: where it goes in a tick depends only on where it is and what is held.
#pragma once

#include "warren/maze.h"

enum {
    TICKS_PER_SECOND = 120,
    SUBPIXELS = 100, // to a pixel, so that a position is exact with two decimals
    TILE_PIXELS = 64,
    TILE_SIZE = TILE_PIXELS * SUBPIXELS,
    RABBIT_WIDTH = 28 * SUBPIXELS,
    RABBIT_HEIGHT = 20 * SUBPIXELS,
    RABBIT_SPEED = 300 * SUBPIXELS / TICKS_PER_SECOND,          // along one axis, a tick
    RABBIT_DIAGONAL_SPEED = 240 * SUBPIXELS / TICKS_PER_SECOND, // on each axis, a tick
    RABBIT_ASSIST_REACH = 8 * SUBPIXELS, // how far the box may miss an opening and still slide in
};

typedef enum {
    DIRECTION_UP = 1,
    DIRECTION_RIGHT = 2,
    DIRECTION_DOWN = 4,
    DIRECTION_LEFT = 8,
} Direction;

typedef struct {
    uint8_t directions; // Direction bits: all that a replay stores for a tick
} TickInput;

// Sub-pixels. Right and bottom are exclusive.
typedef struct {
    int32_t left, top, right, bottom;
} Box;

// What the rabbit walks on.
typedef struct {
    const Maze *maze; // borrowed
    TileSet solid;
    int32_t percent; // of its usual speed
} Footing;

// -1, 0 or 1 on each axis. Opposite directions cancel.
Point input_heading(TickInput input);

// The rabbit's position is the centre of its box, in sub-pixels.
Box rabbit_box(Point position);
Point rabbit_tile(Point position);
Point tile_centre(Point tile);

// Where the rabbit is one tick later.
Point rabbit_move_on(const Footing *footing, Point position, TickInput input);
// The same at its usual speed, in a maze without items.
Point rabbit_move(const Maze *maze, Point position, TickInput input);
