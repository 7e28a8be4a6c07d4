// Runs and replays for tests. Each fails the test if it cannot be made, and the caller destroys it.
#pragma once

#include "support/memory_sink.h"
#include "warren/replay.h"

// Takes over the maze.
Run *run_of_maze(Maze maze);
Run *run_of_recipe(MazeRecipe recipe);
Run *run_of_plan(RunPlan plan);

// Finishes the run as a careless player would, straying and bumping between stretches of good
// play, and gives it a wall time to match. Returns the run.
Run *run_play_carelessly(Run *run, uint64_t seed);

Memory replay_of(const Run *run);
