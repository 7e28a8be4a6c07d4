// A generator carves floor into a maze of solid wall whose size has been checked. It returns
// false only when memory runs out. Each takes its random numbers by value: in a local variable
// they stay in a register, where behind a pointer every write to a tile might have changed them.
#pragma once

#include "warren/maze.h"
#include "warren/random.h"

// Also chooses where the maze's start and exit are.
bool digger_carve(Maze *maze, Random random);
