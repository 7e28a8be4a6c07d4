// Cells are the tiles at odd x and y. The cell beside a cell is two tiles away, and the wall
// between them one. Generators keep their notes in the cells themselves, so most need no other
// memory, and two tiles out from any cell is at worst the maze's ring, which stays TILE_WALL.
#pragma once

#include "grid.h"

static inline bool point_is_cell(Point point)
{
    return point.x % 2 == 1 && point.y % 2 == 1;
}

static inline int32_t cells_across(const Maze *maze)
{
    return maze->width / 2;
}

static inline int32_t cells_down(const Maze *maze)
{
    return maze->height / 2;
}

static inline uint32_t cells_count(const Maze *maze)
{
    return (uint32_t)(cells_across(maze) * cells_down(maze));
}

static inline uint8_t *cell_at(Maze *maze, int32_t column, int32_t row)
{
    return grid_at(maze, 2 * column + 1, 2 * row + 1);
}

static inline void cells_fill(Maze *maze, uint8_t value)
{
    const int32_t columns = cells_across(maze);
    for (int32_t row = 0; row < cells_down(maze); row++) {
        uint8_t *cells = cell_at(maze, 0, row);
        for (int32_t column = 0; column < columns; column++) {
            cells[2 * column] = value;
        }
    }
}

// The neighbouring cells in which `flag`, a single bit, is set.
static inline Ways cell_ways_with(const uint8_t *cell, ptrdiff_t stride, uint32_t flag)
{
    return ((cell[-2 * stride] & flag) + 2 * (cell[2] & flag) + 4 * (cell[2 * stride] & flag) +
            8 * (cell[-2] & flag)) /
           flag;
}
