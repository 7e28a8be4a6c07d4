// Route cost stands for the time that a route takes, without asking the rules or the bot, which
// may both improve. Of the routes with the fewest steps, it takes the one with the most corners,
// since a corner can be cut. It is part of CATEGORY_VERSION.
#pragma once

#include "warren/maze.h"

enum { ROUTE_COST_STEP = 8, ROUTE_COST_CORNER_SAVING = 3 };

// The cost from every tile to `maze->exit`, found with maze_index(); 0 where there is no route.
// The caller frees it. NULL when memory runs out.
uint32_t *route_costs(const Maze *maze, Error *error);
