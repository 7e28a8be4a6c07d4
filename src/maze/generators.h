// A generator carves floor into a maze of solid wall whose size has been checked. It returns
// false only when memory runs out. Each takes its random numbers by value: in a local variable
// they stay in a register, where behind a pointer every write to a tile might have changed them.
#pragma once

#include "warren/maze.h"
#include "warren/random.h"

// Also chooses where the maze's start and exit are.
bool digger_carve(Maze *maze, Random random);

// Each of these makes a perfect maze of cells: one with exactly one route between any two.
bool backtracker_carve(Maze *maze, Random random);
bool kruskal_carve(Maze *maze, Random random);
bool prim_carve(Maze *maze, Random random);
bool wilson_carve(Maze *maze, Random random);
bool eller_carve(Maze *maze, Random random);

// Opens `percent` of a finished maze's dead ends into loops.
void loops_open(Maze *maze, int32_t percent, Random random);
