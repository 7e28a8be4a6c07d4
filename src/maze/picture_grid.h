// A picture with a ruler along each side, which together cut it into tiles.
#pragma once

#include "picture_ruler.h"

typedef struct {
    Picture picture;
    Ruler across, down;
} Grid;

// Narrows the picture to what is not floor.
bool picture_cut_off_margin(Picture *picture, Error *error);
// Makes the rulers anew.
bool picture_measure(Grid *grid, Error *error);
void picture_cut_evenly(Grid *grid, int32_t tile_pixels);

// For a blurred picture. Each refuses what it cannot be sure of, unless `ends` settle it.
bool blurred_find_tiles(Grid *grid, const MazeEnds *ends, Error *error);
bool blurred_find_markers(const Grid *grid, const MazeEnds *ends, bool *found, Error *error);
// The lack of a route may be the blur's doing, so it is an error and not an answer.
bool blurred_check_route(const Maze *maze, Error *error);

// Of two middle pixels the last tile gives the inner one, as the outer may be a rounded corner.
static inline int32_t middle(const Ruler *ruler, int32_t tile)
{
    return (ruler->cuts[tile] + ruler->cuts[tile + 1] - (tile + 1 == ruler->tiles)) / 2;
}

static inline bool is_dark(uint8_t ink)
{
    return ink == INK_WALL || ink == INK_FAINT_WALL;
}

static inline uint8_t ink_of_tile(const Grid *grid, Point tile)
{
    return picture_row(&grid->picture, middle(&grid->down, tile.y))[middle(&grid->across, tile.x)];
}
