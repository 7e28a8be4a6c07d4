// Prim's algorithm grows the maze like a crystal: it takes a random cell from the frontier, the
// cells that touch the maze, and joins it on. It gives short routes and many short dead ends.
#include <stdlib.h>

#include "cells.h"
#include "generators.h"

// A cell goes from DISTANT to IN_FRONTIER to JOINED.
enum { IN_FRONTIER = 0, JOINED = TILE_FLOOR, DISTANT = 2 };

// Moves the distant neighbours of a cell into the frontier, and returns its new length. Every
// neighbour is written to the end, and only counted if it belongs, which needs no branch.
static uint32_t extend_frontier(uint32_t *frontier, uint32_t count, uint8_t *tiles, uint32_t cell,
                                const Offsets *offsets)
{
    for (Compass way = 0; way < COMPASS_COUNT; way++) {
        const uint32_t beside = (uint32_t)((ptrdiff_t)cell + 2 * offsets->to[way]);
        const uint8_t state = tiles[beside];
        frontier[count] = beside;
        count += state / DISTANT;
        tiles[beside] = state & JOINED;
    }
    return count;
}

bool prim_carve(Maze *maze, Random random)
{
    uint32_t *frontier = malloc(cells_count(maze) * sizeof *frontier);
    if (!frontier) {
        return false;
    }
    uint8_t *const tiles = maze->tiles;
    const ptrdiff_t stride = maze->stride;
    const Offsets offsets = grid_offsets(stride);
    cells_fill(maze, DISTANT);
    const uint32_t column = random_below(&random, (uint32_t)cells_across(maze));
    const uint32_t row = random_below(&random, (uint32_t)cells_down(maze));
    uint32_t cell = (uint32_t)(cell_at(maze, (int32_t)column, (int32_t)row) - tiles);
    for (uint32_t count = 0;;) {
        tiles[cell] = JOINED;
        count = extend_frontier(frontier, count, tiles, cell, &offsets);
        if (count == 0) {
            break;
        }
        const uint32_t chosen = random_below(&random, count);
        cell = frontier[chosen];
        frontier[chosen] = frontier[--count];
        const Compass way = ways_pick(cell_ways_with(&tiles[cell], stride, JOINED), &random);
        tiles[(ptrdiff_t)cell + offsets.to[way]] = TILE_FLOOR;
    }
    free(frontier);
    return true;
}
