// A recipe is everything that decides a generated maze: the same recipe gives the same maze on
// every machine and in every release.
#pragma once

#include "warren/maze.h"

enum {
    GENERATOR_VERSION = 1, // goes up with any change that gives a recipe another maze
    MAZE_MIN_GENERATED_SIDE = 5,
    MAZE_DEFAULT_SIDE = 41,
    MAZE_MAX_LOOPS = 100,
    DIGGER_MAX_ASPECT = 16, // its cost a tile climbs steeply in longer, thinner mazes
};

// Maze codes store these numbers: add new ones at the end.
typedef enum {
    ALGORITHM_DIGGER,
    ALGORITHM_BACKTRACKER,
    ALGORITHM_KRUSKAL,
    ALGORITHM_PRIM,
    ALGORITHM_WILSON,
    ALGORITHM_ELLER,
    ALGORITHM_COUNT
} Algorithm;

typedef struct {
    Algorithm algorithm;
    int32_t width, height; // tiles
    uint64_t seed;
    int32_t loops; // percent of dead ends opened
    MazeEnds ends;
    Season season;
    bool lantern;
    bool items; // the season's own, and carrots
} MazeRecipe;

// A maze together with where it came from.
typedef struct {
    Maze maze;
    bool generated; // false for a maze from a file, which has no recipe
    MazeRecipe recipe;
} Course;

// As the command line spells it.
const char *algorithm_name(Algorithm algorithm);
// All but the digger make mazes of cells, which lie at odd x and y with walls between them.
bool algorithm_uses_cells(Algorithm algorithm);

// Checks all but the end points, which only the finished maze can judge.
bool recipe_check(const MazeRecipe *recipe, Error *error);
// The width (x) and height (y) that the maze will have: cells need an even side rounded up.
Point recipe_size(const MazeRecipe *recipe);

// The caller destroys the maze.
bool maze_generate(Maze *maze, const MazeRecipe *recipe, Error *error);
