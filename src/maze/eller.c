// Eller's algorithm makes one row at a time, and remembers only which of that row's cells are
// connected. It joins neighbours from different sets at random, and carries every set down by at
// least one passage. The last row joins all that is still apart.
#include <stdlib.h>

#include "cells.h"
#include "generators.h"

// Each set is a ring of columns, linked from left to right. Passages cannot cross, so if two
// neighbours are in one set, they follow each other in its ring.
typedef struct {
    uint16_t previous, next;
} Link;

static void link_columns(Link *links, uint16_t left, uint16_t right)
{
    links[left].next = right;
    links[right].previous = left;
}

// Joins a column to the one on its right, unless they are connected already.
static bool join_right(Link *links, uint16_t column)
{
    const uint16_t right = (uint16_t)(column + 1);
    if (links[column].next == right) {
        return false;
    }
    link_columns(links, links[right].previous, links[column].next);
    link_columns(links, column, right);
    return true;
}

// Gives the cell below a set of its own, unless the column is all that is left of its set.
static bool cut_off(Link *links, uint16_t column)
{
    if (links[column].next == column) {
        return false;
    }
    link_columns(links, links[column].previous, links[column].next);
    link_columns(links, column, column);
    return true;
}

// The algorithm leaves the odds open. These give 30% dead ends, like the usual implementations.
static bool toss(Random *random)
{
    return random_below(random, 16) < 9;
}

bool eller_carve(Maze *maze, Random random)
{
    const uint16_t columns = (uint16_t)cells_across(maze);
    const int32_t rows = cells_down(maze);
    Link *links = calloc(columns, sizeof *links);
    if (!links) {
        return false;
    }
    for (uint16_t column = 0; column < columns; column++) {
        link_columns(links, column, column);
    }
    cells_fill(maze, TILE_FLOOR);
    for (int32_t row = 0; row < rows; row++) {
        const bool is_last = row == rows - 1;
        uint8_t *right_walls = cell_at(maze, 0, row) + 1;
        uint8_t *lower_walls = cell_at(maze, 0, row) + maze->stride;
        for (uint16_t column = 0; column + 1 < columns; column++) {
            const bool joined = (is_last || toss(&random)) && join_right(links, column);
            right_walls[2 * column] = joined ? TILE_FLOOR : TILE_WALL;
        }
        for (uint16_t column = 0; !is_last && column < columns; column++) {
            const bool cut = toss(&random) && cut_off(links, column);
            lower_walls[2 * column] = cut ? TILE_WALL : TILE_FLOOR;
        }
    }
    free(links);
    return true;
}
