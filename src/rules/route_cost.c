// A breadth-first search of its own: which of several shortest routes route_find() gives is no
// promise, and a cost must never change.
#include "warren/route_cost.h"

#include <stdlib.h>

// A route that leaves a tile across its cheapest axis may turn there, so each axis has a cost.
typedef struct {
    uint32_t index; // of the tile
    uint32_t steps;
    uint32_t along[2]; // the cost when the first step is vertical, or horizontal
} Visit;

enum { NO_WAY = INT32_MAX };

static uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

// Until its visit is over, a tile's entry in `costs` is its place in the queue, counted from 1.
static void search(const Maze *maze, Visit *queue, uint32_t *costs)
{
    const int32_t offsets[COMPASS_COUNT] = {-maze->stride, 1, maze->stride, -1};
    queue[0] = (Visit){.index = (uint32_t)maze_index(maze, maze->exit.x, maze->exit.y)};
    uint32_t count = costs[queue[0].index] = 1;
    for (const Visit *from = queue; from < queue + count; from++) {
        for (Compass way = 0; way < COMPASS_COUNT; way++) {
            const uint32_t index = from->index + (uint32_t)offsets[way];
            if (maze->tiles[index] == TILE_WALL) {
                continue;
            }
            if (costs[index] == 0) {
                queue[count++] = (Visit){index, from->steps + 1, {NO_WAY, NO_WAY}};
                costs[index] = count;
            }
            Visit *to = &queue[costs[index] - 1];
            if (to->steps > from->steps) {
                const uint32_t axis = way % 2;
                const uint32_t straight = from->along[axis] + ROUTE_COST_STEP;
                const uint32_t turning = from->along[1 - axis] + ROUTE_COST_STEP -
                                         (from->steps > 0 ? ROUTE_COST_CORNER_SAVING : 0);
                to->along[axis] = least(to->along[axis], least(straight, turning));
            }
        }
    }
    for (const Visit *visit = queue; visit < queue + count; visit++) {
        costs[visit->index] = least(visit->along[0], visit->along[1]);
    }
}

uint32_t *route_costs(const Maze *maze, Error *error)
{
    const size_t size = maze_index(maze, maze->width, maze->height) + 1;
    uint32_t *costs = calloc(size, sizeof *costs);
    Visit *queue = malloc(size * sizeof *queue);
    if (costs && queue) {
        search(maze, queue, costs);
    } else {
        error_set(error, "not enough memory to measure the maze's routes");
        free(costs);
        costs = NULL;
    }
    free(queue);
    return costs;
}
