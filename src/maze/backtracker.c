// The recursive backtracker walks on into a random unvisited cell, and backs up when there is
// none. It gives long, winding corridors. Each cell on the walk notes the way it was entered by,
// and that trail takes the place of a stack.
#include "cells.h"
#include "generators.h"

enum { UNVISITED = 4 }; // a cell on the trail holds a Compass, which is less

bool backtracker_carve(Maze *maze, Random random)
{
    const ptrdiff_t stride = maze->stride;
    const Offsets offsets = grid_offsets(stride);
    cells_fill(maze, UNVISITED);
    uint8_t *const root = cell_at(maze, 0, 0);
    uint8_t *cell = root;
    *root = TILE_FLOOR;
    for (;;) {
        const Ways ways = cell_ways_with(cell, stride, UNVISITED);
        if (ways) {
            const Compass way = ways_pick(ways, &random);
            const ptrdiff_t ahead = offsets.to[way];
            cell[ahead] = TILE_FLOOR;
            cell += 2 * ahead;
            *cell = (uint8_t)way;
        } else if (cell == root) {
            return true;
        } else {
            const ptrdiff_t ahead = offsets.to[*cell];
            *cell = TILE_FLOOR;
            cell -= 2 * ahead;
        }
    }
}
