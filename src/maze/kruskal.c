// Kruskal's algorithm takes the walls in random order, and opens each one whose two cells are not
// yet connected. It gives an even texture with many short dead ends.
//
// Leaping all over a large maze would miss the cache at every wall, so it works a strip of rows at
// a time. A strip can decide a wall alone unless both sides reach a seam, a row shared with another
// strip, and so might be connected out there. Those few walls wait, and are decided last.
#include <stdlib.h>

#include "cells.h"
#include "generators.h"

// A wall is the cell to its left or above it, and which of the two: row, column, IS_BELOW.
enum { IS_BELOW = 1, COLUMN_SHIFT = 1, ROW_SHIFT = 16 };

enum { STRIP_LEAST_ROWS = 64, STRIP_LEAST_CELLS = 1 << 16 };
enum { BATCH = 256 }; // walls sifted at a time

// A wall that may yet be opened, with a node from the tree on each side of it.
typedef struct {
    uint32_t wall, first, second;
    uint32_t turn; // its place in the order
} Candidate;

typedef struct {
    Maze *maze;
    uint32_t columns, rows, strip_rows, strips;
    uint32_t *walls; // owned; of one strip
    // Owned. Connected nodes form a tree, whose root is its lowest node and its own parent. For a
    // strip, the nodes are the seam below it and then its rows, the first of which is a seam too.
    uint32_t *parents;
    Candidate *waiting; // owned; their nodes number the cells of all the seams
    uint32_t waiting_count;
} Work;

static uint32_t wall_row(uint32_t wall)
{
    return wall >> ROW_SHIFT;
}

static uint32_t wall_column(uint32_t wall)
{
    return wall % (1U << ROW_SHIFT) >> COLUMN_SHIFT;
}

static void open_wall(Maze *maze, uint32_t wall)
{
    uint8_t *cell = cell_at(maze, (int32_t)wall_column(wall), (int32_t)wall_row(wall));
    cell[wall & IS_BELOW ? maze->stride : 1] = TILE_FLOOR;
}

// Shuffles as it lists: each new wall takes a random place, whose wall moves to the end.
static void list_wall(uint32_t *walls, uint32_t count, uint32_t wall, Random *random)
{
    const uint32_t place = random_below(random, count + 1);
    walls[count] = walls[place];
    walls[place] = wall;
}

static uint32_t list_walls(Work work, uint32_t top, Random *random)
{
    uint32_t count = 0;
    for (uint32_t row = top; row < top + work.strip_rows && row < work.rows; row++) {
        for (uint32_t column = 0; column < work.columns; column++) {
            const uint32_t wall = row << ROW_SHIFT | column << COLUMN_SHIFT;
            if (column + 1 < work.columns) {
                list_wall(work.walls, count++, wall, random);
            }
            if (row + 1 < work.rows) {
                list_wall(work.walls, count++, wall | IS_BELOW, random);
            }
        }
    }
    return count;
}

static void make_roots(uint32_t *parents, uint32_t count)
{
    for (uint32_t node = 0; node < count; node++) {
        parents[node] = node;
    }
}

// This goes two up, which is usually all the way, and shortens the path for next time.
static uint32_t climb(uint32_t *parents, uint32_t node)
{
    return parents[node] = parents[parents[node]];
}

static uint32_t find_root(uint32_t *parents, uint32_t node)
{
    while (parents[node] != node) {
        node = climb(parents, node);
    }
    return node;
}

// Joins the two sides, unless they are connected. Leaves their old roots in the candidate, the
// lower one first.
static inline bool join(uint32_t *parents, Candidate *candidate)
{
    const uint32_t one = find_root(parents, candidate->first);
    const uint32_t other = find_root(parents, candidate->second);
    candidate->first = one < other ? one : other;
    candidate->second = one < other ? other : one;
    parents[candidate->second] = candidate->first;
    return one != other;
}

// Half of all walls lie between connected cells. Sifting most of them out first takes no branch.
static uint32_t sift(Candidate *candidates, Work work, uint32_t top, uint32_t turn, uint32_t end)
{
    uint32_t kept = 0;
    for (; turn < end; turn++) {
        const uint32_t wall = work.walls[turn];
        const uint32_t node = (wall_row(wall) - top + 1) * work.columns + wall_column(wall);
        const uint32_t first = climb(work.parents, node);
        const uint32_t second = climb(work.parents, node + (wall & IS_BELOW ? work.columns : 1));
        candidates[kept] = (Candidate){wall, first, second, turn};
        kept += first != second;
    }
    return kept;
}

// Strips take their turns side by side, so a turn becomes a share of the strip's `wall_count`.
static void postpone(Work *work, Candidate candidate, uint32_t strip, uint32_t wall_count)
{
    const uint32_t columns = work->columns;
    candidate.first = strip * columns + (candidate.first + columns) % (2 * columns);
    candidate.second = strip * columns + (candidate.second + columns) % (2 * columns);
    candidate.turn = (uint32_t)(((uint64_t)candidate.turn << 32) / wall_count);
    work->waiting[work->waiting_count++] = candidate;
}

static void carve_strip(Work *work, uint32_t strip, Random *random)
{
    const uint32_t top = strip * work->strip_rows;
    const uint32_t seam_nodes = work->strips > 1 ? 2 * work->columns : 0;
    const uint32_t row_below = (work->strip_rows + 1) * work->columns;
    make_roots(work->parents, row_below);
    make_roots(&work->parents[row_below], work->columns); // children of the first nodes
    const uint32_t count = list_walls(*work, top, random);
    for (uint32_t turn = 0; turn < count; turn += BATCH) {
        Candidate candidates[BATCH];
        const uint32_t end = turn + BATCH < count ? turn + BATCH : count;
        const uint32_t kept = sift(candidates, *work, top, turn, end);
        for (uint32_t i = 0; i < kept; i++) {
            Candidate candidate = candidates[i];
            if (!join(work->parents, &candidate)) {
                continue;
            }
            if (candidate.second < seam_nodes) {
                postpone(work, candidate, strip, count);
            } else {
                open_wall(work->maze, candidate.wall);
            }
        }
    }
}

// Leaves no ties, which one system's qsort() would break differently from another's.
static int compare_turns(const void *left, const void *right)
{
    const Candidate *a = left;
    const Candidate *b = right;
    return a->turn != b->turn ? (a->turn > b->turn) - (a->turn < b->turn)
                              : (a->wall > b->wall) - (a->wall < b->wall);
}

static void carve_seams(Work *work)
{
    qsort(work->waiting, work->waiting_count, sizeof *work->waiting, compare_turns);
    make_roots(work->parents, (work->strips + 1) * work->columns);
    for (uint32_t i = 0; i < work->waiting_count; i++) {
        if (join(work->parents, &work->waiting[i])) {
            open_wall(work->maze, work->waiting[i].wall);
        }
    }
}

bool kruskal_carve(Maze *maze, Random random)
{
    const uint32_t columns = (uint32_t)cells_across(maze);
    const uint32_t rows = (uint32_t)cells_down(maze);
    uint32_t strip_rows = STRIP_LEAST_CELLS / columns;
    strip_rows = strip_rows < STRIP_LEAST_ROWS ? STRIP_LEAST_ROWS : strip_rows;
    strip_rows = strip_rows > rows ? rows : strip_rows;
    _Static_assert(MAZE_MAX_SIDE / 2 <= STRIP_LEAST_ROWS * STRIP_LEAST_ROWS,
                   "the seams must fit the nodes of a strip");
    Work work = {maze, columns, rows, strip_rows, .strips = (rows - 1) / strip_rows + 1};
    work.walls = calloc(2 * (size_t)strip_rows * columns, sizeof *work.walls);
    work.parents = calloc(((size_t)strip_rows + 2) * columns, sizeof *work.parents);
    work.waiting = calloc(2 * (size_t)work.strips * columns, sizeof *work.waiting);
    const bool ok = work.walls && work.parents && work.waiting;
    if (ok) {
        cells_fill(maze, TILE_FLOOR);
        for (uint32_t strip = 0; strip < work.strips; strip++) {
            carve_strip(&work, strip, &random);
        }
        carve_seams(&work);
    }
    free(work.walls);
    free(work.parents);
    free(work.waiting);
    return ok;
}
