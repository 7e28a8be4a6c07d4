// A recipe is everything that decides a generated maze: the same recipe gives the same maze on
// every machine and in every release.
#pragma once

#include "warren/maze.h"

enum { MAZE_MIN_GENERATED_SIDE = 5 };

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
} MazeRecipe;

// A maze together with where it came from.
typedef struct {
    Maze maze;
    bool generated; // false for a maze from a file, which has no recipe
    MazeRecipe recipe;
} Course;

// As the command line spells it.
const char *algorithm_name(Algorithm algorithm);

bool maze_generate(Maze *maze, const MazeRecipe *recipe, Error *error);
