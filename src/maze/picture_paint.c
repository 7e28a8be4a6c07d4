#include <assert.h>
#include <string.h>

#include "warren/maze_picture.h"

static void paint_tile(const Picture *picture, int32_t scale, Point tile, Ink ink)
{
    for (int32_t y = tile.y * scale; y < (tile.y + 1) * scale; y++) {
        memset(picture_row(picture, y) + tile.x * scale, (int)ink, (size_t)scale);
    }
}

void maze_picture_paint(const Picture *picture, const Maze *maze, const Route *solution)
{
    assert(!maze->items.any);
    const int32_t scale = picture->width / maze->width;
    assert(picture->width == scale * maze->width && picture->height == scale * maze->height);
    for (int32_t y = 0; y < maze->height; y++) {
        const uint8_t *tiles = &maze->tiles[maze_index(maze, 0, y)];
        if (scale == 1) {
            memcpy(picture_row(picture, y), tiles, (size_t)maze->width);
            continue;
        }
        for (int32_t x = 0; x < maze->width; x++) {
            paint_tile(picture, scale, (Point){x, y}, (Ink)tiles[x]);
        }
    }
    Point tile = maze->start;
    for (uint32_t step = 0; solution && step < solution->steps; step++) {
        paint_tile(picture, scale, tile, INK_ROUTE);
        tile = point_step(tile, (Compass)solution->moves[step]);
    }
    paint_tile(picture, scale, maze->start, INK_START);
}
