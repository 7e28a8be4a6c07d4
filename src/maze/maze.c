#include "warren/maze.h"

#include <stdlib.h>

bool maze_create(Maze *maze, int32_t width, int32_t height, Error *error)
{
    if (width < 1 || height < 1 || width > MAZE_MAX_SIDE || height > MAZE_MAX_SIDE) {
        return error_set(error, "the maze is %dx%d tiles; a side must be 1 to %d", width, height,
                         MAZE_MAX_SIDE);
    }
    _Static_assert(TILE_WALL == 0, "calloc fills the grid with wall");
    uint8_t *tiles = calloc((size_t)height + 2, (size_t)width + 2);
    if (!tiles) {
        return error_set(error, "not enough memory for a maze of %dx%d tiles", width, height);
    }
    *maze = (Maze){.width = width, .height = height, .stride = width + 2, .tiles = tiles};
    return true;
}

void maze_destroy(Maze *maze)
{
    free(maze->tiles);
    *maze = (Maze){0};
}
