// Kruskal's algorithm takes the walls in random order, and opens each one whose two cells are not
// yet connected. It gives an even texture with many short dead ends.
#include <stdlib.h>

#include "cells.h"
#include "generators.h"

// A wall is the cell to its left or above it, and which of the two: row, column, IS_BELOW.
enum { IS_BELOW = 1, COLUMN_SHIFT = 1, ROW_SHIFT = 16 };

enum { BATCH = 256 }; // walls sifted at a time

// A wall that may yet be opened, with a cell from the tree on each side of it.
typedef struct {
    uint32_t wall, first, second;
} Candidate;

static uint32_t wall_row(uint32_t wall)
{
    return wall >> ROW_SHIFT;
}

static uint32_t wall_column(uint32_t wall)
{
    return wall % (1U << ROW_SHIFT) >> COLUMN_SHIFT;
}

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

// Connected cells form a tree, in which each points to its parent and the root to itself.
// This goes two up, which is usually all the way, and shortens the path for next time.
static uint32_t climb(uint32_t *parents, uint32_t cell)
{
    return parents[cell] = parents[parents[cell]];
}

static uint32_t find_root(uint32_t *parents, uint32_t cell)
{
    while (parents[cell] != cell) {
        cell = climb(parents, cell);
    }
    return cell;
}

// Half of all walls lie between connected cells. Sifting most of them out first takes no branch,
// so the processor can wait for the memory of many walls at once.
static uint32_t sift(Candidate *candidates, const uint32_t *walls, uint32_t count,
                     uint32_t *parents, uint32_t columns)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t cell = wall_row(walls[i]) * columns + wall_column(walls[i]);
        const uint32_t first = climb(parents, cell);
        const uint32_t second = climb(parents, cell + (walls[i] & IS_BELOW ? columns : 1));
        candidates[kept] = (Candidate){walls[i], first, second};
        kept += first != second;
    }
    return kept;
}

static void open_if_apart(Maze *maze, uint32_t *parents, Candidate candidate)
{
    const uint32_t first = find_root(parents, candidate.first);
    const uint32_t second = find_root(parents, candidate.second);
    if (first != second) {
        const uint32_t root = first < second ? first : second;
        parents[first] = root;
        parents[second] = root;
        const uint32_t wall = candidate.wall;
        uint8_t *cell = cell_at(maze, (int32_t)wall_column(wall), (int32_t)wall_row(wall));
        cell[wall & IS_BELOW ? maze->stride : 1] = TILE_FLOOR;
    }
}

static void open_walls(Maze *maze, const uint32_t *walls, uint32_t count, uint32_t *parents)
{
    Candidate candidates[BATCH];
    for (uint32_t done = 0; done < count; done += BATCH) {
        const uint32_t batch = count - done < BATCH ? count - done : BATCH;
        const uint32_t kept =
            sift(candidates, &walls[done], batch, parents, (uint32_t)cells_across(maze));
        for (uint32_t i = 0; i < kept; i++) {
            open_if_apart(maze, parents, candidates[i]);
        }
    }
}

bool kruskal_carve(Maze *maze, Random random)
{
    const uint32_t cells = cells_count(maze);
    uint32_t *walls = calloc(cells, 2 * sizeof *walls);
    uint32_t *parents = calloc(cells, sizeof *parents);
    const bool ok = walls && parents;
    if (ok) {
        for (uint32_t cell = 0; cell < cells; cell++) {
            parents[cell] = cell;
        }
        cells_fill(maze, TILE_FLOOR);
        const uint32_t count =
            list_walls(walls, (uint32_t)cells_across(maze), (uint32_t)cells_down(maze), random);
        open_walls(maze, walls, count, parents);
    }
    free(walls);
    free(parents);
    return ok;
}
