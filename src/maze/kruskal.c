// Kruskal's algorithm takes the walls in random order, and opens each one whose two cells are not
// yet connected. It gives an even texture with many short dead ends.
#include <stdlib.h>
#include <string.h>

#include "cells.h"
#include "generators.h"

// A wall is the cell to its left or above it, and which of the two: row, column, IS_BELOW.
enum { IS_BELOW = 1, COLUMN_SHIFT = 1, ROW_SHIFT = 16 };

// Shuffles as it lists: each new wall takes a random place, whose wall moves to the end.
static void list_wall(uint32_t *walls, uint32_t count, uint32_t wall, Random *random)
{
    const uint32_t place = random_below(random, count + 1);
    walls[count] = walls[place];
    walls[place] = wall;
}

static uint32_t list_walls(uint32_t *walls, uint32_t columns, uint32_t rows, Random random)
{
    uint32_t count = 0;
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t column = 0; column < columns; column++) {
            const uint32_t wall = row << ROW_SHIFT | column << COLUMN_SHIFT;
            if (column + 1 < columns) {
                list_wall(walls, count++, wall, &random);
            }
            if (row + 1 < rows) {
                list_wall(walls, count++, wall | IS_BELOW, &random);
            }
        }
    }
    return count;
}

static int32_t find_root(int32_t *parents, int32_t cell)
{
    int32_t root = cell;
    while (parents[root] >= 0) {
        root = parents[root];
    }
    if (root != cell)
        parents[cell] = root;
    return root;
}

static bool join(int32_t *parents, int32_t first, int32_t second)
{
    const int32_t a = find_root(parents, first);
    const int32_t b = find_root(parents, second);
    if (a == b) {
        return false;
    }
    const int32_t larger = parents[a] < parents[b] ? a : b;
    const int32_t smaller = a + b - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
}

bool kruskal_carve(Maze *maze, Random random)
{
    const int32_t columns = cells_across(maze);
    uint32_t *walls = calloc(cells_count(maze), 2 * sizeof *walls);
    int32_t *parents = malloc(cells_count(maze) * sizeof *parents);
    const bool ok = walls && parents;
    if (ok) {
        memset(parents, -1, cells_count(maze) * sizeof *parents);
        cells_fill(maze, TILE_FLOOR);
        const uint32_t count =
            list_walls(walls, (uint32_t)columns, (uint32_t)cells_down(maze), random);
        for (uint32_t i = 0; i < count; i++) {
            const int32_t row = (int32_t)(walls[i] >> ROW_SHIFT);
            const int32_t column = (uint16_t)walls[i] >> COLUMN_SHIFT;
            const bool is_below = walls[i] & IS_BELOW;
            const int32_t cell = row * columns + column;
            if (join(parents, cell, cell + (is_below ? columns : 1))) {
                cell_at(maze, column, row)[is_below ? maze->stride : 1] = TILE_FLOOR;
            }
        }
    }
    free(walls);
    free(parents);
    return ok;
}
