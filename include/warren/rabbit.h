// How the rabbit moves. It is a box at its feet, measured in whole sub-pixels, and it has no
// inertia: where it goes in a tick depends only on where it is and what is held.
#pragma once

#include "warren/maze.h"

enum {
    TICKS_PER_SECOND = 120,
    TICKS_PER_HOUR = 3600 * TICKS_PER_SECOND,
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
    int32_t speed, diagonal_speed;
} Footing;

// Where the rabbit is one tick later.
Point rabbit_move_on(const Footing *footing, Point position, TickInput input);
// The same at its usual speed, in a maze without items.
Point rabbit_move(const Maze *maze, Point position, TickInput input);

static inline Footing footing_plain(const Maze *maze)
{
    return (Footing){maze, tiles_solid(0, false), RABBIT_SPEED, RABBIT_DIAGONAL_SPEED};
}

static inline uint8_t compass_direction(Compass way)
{
    _Static_assert(1 << COMPASS_RIGHT == DIRECTION_RIGHT && 1 << COMPASS_LEFT == DIRECTION_LEFT,
                   "Direction bits are in the order of the Compass");
    return (uint8_t)(1U << way);
}

static inline int32_t input_holds(TickInput input, Direction direction)
{
    return (input.directions & direction) != 0;
}

// -1, 0 or 1 on each axis. Opposite directions cancel.
static inline Point input_heading(TickInput input)
{
    return (Point){input_holds(input, DIRECTION_RIGHT) - input_holds(input, DIRECTION_LEFT),
                   input_holds(input, DIRECTION_DOWN) - input_holds(input, DIRECTION_UP)};
}

// The rabbit's position is the centre of its box, in sub-pixels.
static inline Box rabbit_box(Point position)
{
    return (Box){position.x - RABBIT_WIDTH / 2, position.y - RABBIT_HEIGHT / 2,
                 position.x + RABBIT_WIDTH / 2, position.y + RABBIT_HEIGHT / 2};
}

static inline Point rabbit_tile(Point position)
{
    return (Point){position.x / TILE_SIZE, position.y / TILE_SIZE};
}

static inline Point tile_centre(Point tile)
{
    return (Point){tile.x * TILE_SIZE + TILE_SIZE / 2, tile.y * TILE_SIZE + TILE_SIZE / 2};
}
