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

// If `wanted`, makes `follower` come next after a column, and tells whether that is news. For the
// column on its right, that joins their sets. For the column itself, it starts a set of its own,
// unless it is all that is left of its set. Relinking what is linked already spares a branch.
static bool splice(Link *links, uint16_t column, uint16_t follower, bool wanted)
{
    const uint16_t choices[] = {links[column].next, follower};
    const uint16_t next = choices[wanted];
    link_columns(links, links[next].previous, choices[0]);
    link_columns(links, column, next);
    return next != choices[0];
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
            const bool joined =
                splice(links, column, (uint16_t)(column + 1), is_last || toss(&random));
            right_walls[2 * column] = joined ? TILE_FLOOR : TILE_WALL;
        }
        for (uint16_t column = 0; !is_last && column < columns; column++) {
            const bool cut = splice(links, column, column, toss(&random));
            lower_walls[2 * column] = cut ? TILE_WALL : TILE_FLOOR;
        }
    }
    free(links);
    return true;
}
