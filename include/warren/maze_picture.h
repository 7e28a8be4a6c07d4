// Mazes as pictures, apart from any file format. A picture is a grid of inks, one for each pixel;
// which colour stands for which ink is up to whoever decodes or encodes it.
#pragma once

#include "warren/route.h"

// The first three are the tiles themselves.
typedef enum {
    INK_WALL = TILE_WALL,
    INK_FLOOR = TILE_FLOOR,
    INK_EXIT = TILE_EXIT,
    INK_START,
    INK_ROUTE, // painted, but never read: a decoder gives INK_FLOOR for it
    INK_COUNT,
    // Only in a blurred picture: wall and floor that are close to mid-grey.
    INK_FAINT_WALL,
    INK_FAINT_FLOOR,
} Ink;

typedef struct {
    int32_t width, height;
    size_t stride;
    uint8_t *inks; // borrowed; Ink values
    bool blurred;  // it has many shades between wall and floor, and its markers are guesses
} Picture;

// Finds the margin and the size of a tile. `ends` override the picture's own.
bool maze_picture_read(Maze *maze, const Picture *picture, const MazeEnds *ends, Error *error);

// Fills a picture whose sides are the same whole multiple of the maze's. The maze must have no
// items, and `solution` may be NULL.
void maze_picture_paint(const Picture *picture, const Maze *maze, const Route *solution);

static inline uint8_t *picture_row(const Picture *picture, int32_t y)
{
    return picture->inks + (size_t)y * picture->stride;
}
