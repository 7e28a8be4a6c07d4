// From the rules' tiles and sub-pixels to the logical pixels of the world.
#pragma once

#include <math.h>

#include "view/canvas.h"
#include "warren/rabbit.h"

// Both ends are included.
typedef struct {
    Point first, last;
} TileRange;

static inline Vec world_position(Point subpixels)
{
    return (Vec){(double)subpixels.x / SUBPIXELS, (double)subpixels.y / SUBPIXELS};
}

static inline Vec tile_corner(int32_t x, int32_t y)
{
    return (Vec){x * TILE_PIXELS, y * TILE_PIXELS};
}

static inline Rect tile_rect(Point tile)
{
    return (Rect){tile.x * TILE_PIXELS, tile.y * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS};
}

static inline Vec tile_middle(Point tile)
{
    return rect_centre(tile_rect(tile));
}

static inline TileRange tiles_around(Point tile, Point reach)
{
    return (TileRange){{tile.x - reach.x, tile.y - reach.y}, {tile.x + reach.x, tile.y + reach.y}};
}

// The squares of a grid that an area touches.
static inline TileRange tiles_under(Rect area, double side)
{
    return (TileRange){
        {(int32_t)floor(area.x / side), (int32_t)floor(area.y / side)},
        {(int32_t)ceil(rect_right(area) / side) - 1, (int32_t)ceil(rect_bottom(area) / side) - 1},
    };
}
