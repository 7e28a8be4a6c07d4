// Routes and statistics, from breadth-first searches. A step is a move to one of the four tiles
// beside a tile: each tile of a slide on ice is one, and the way under a tunnel is none. The maze
// is only read, and a search costs little more than what it visits, so it is cheap enough for a
// hint.
#pragma once

#include "warren/maze.h"

// To walk it, start at `from` and take route_step() with each of the moves.
typedef struct {
    bool found; // when false, there are no steps and `exit` means nothing
    Point from, exit;
    uint32_t steps;
    uint8_t *moves; // owned; a Compass for each step
} Route;

// Lets whoever waits for a long search end it: it is asked every few thousand steps. Zeroed, it
// never stops one.
typedef struct {
    bool (*is_wanted)(void *data);
    void *data; // borrowed
} Stop;

// A rabbit that can be steered, and what it is after.
typedef struct {
    Point tile;
    uint8_t keys;     // a bit for each kind held
    uint64_t carrots; // those that it must eat before the exit opens
    Stop stop;
} Seeker;

// A place that the rabbit can get to, and from which it can never get out.
typedef struct {
    bool found;
    Point tile;
    uint8_t keys;
} Trap;

// Of all the floor that is joined to the start, with any items taken away.
typedef struct {
    uint32_t floor;     // tiles, exits included
    uint32_t dead_ends; // tiles with one way out, be they start or exit
    uint32_t loops;     // passages that could be closed, all together, without cutting off a tile
} MazeSurvey;

// A shortest route to the nearest exit. Finding none is an answer, given in `route->found`:
// the result is false only when memory runs out.
bool route_find(Route *route, const Maze *maze, Point from, Error *error);
// The same with keys in hand. Carrots come first, always the nearest next. A search that is
// stopped finds no route.
bool route_find_for(Route *route, const Maze *maze, Seeker seeker, Error *error);
// Safe on a zeroed or already destroyed route.
void route_destroy(Route *route);

// Writes the first tiles after `from`, both holes of a tunnel among them, and returns how many.
size_t route_first_tiles(const Route *route, const Maze *maze, Point *tiles, size_t capacity);

// Where a step ends: on the next tile, or at the other hole if that one is a tunnel's.
static inline Point route_step(const Maze *maze, Point tile, Compass way)
{
    return maze_tunnel_end(maze, point_step(tile, way));
}

// Tries every tile and set of keys that can be reached. False only when memory runs out.
bool maze_find_trap(Trap *trap, const Maze *maze, Error *error);

// False only when memory runs out.
bool maze_survey(MazeSurvey *survey, const Maze *maze, Error *error);
