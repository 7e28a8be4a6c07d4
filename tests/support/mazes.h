// Mazes for tests. Each fails the test if it cannot be made, and the caller destroys it.
#pragma once

#include "warren/generate.h"
#include "warren/level.h"
#include "warren/random.h"
#include "warren/route.h"

// Rows of equal length, each ended by '/', in the characters of a text maze with items.
Maze maze_from_picture(const char *picture);
Maze maze_from_recipe(MazeRecipe recipe);
// Floor with walls scattered at random and no border. It may have no route.
Maze maze_scattered(Random *random, int32_t most_side, uint32_t wall_percent, int32_t exits);

// Any algorithm and seed, with sides of 5 to `most_side` (at most 80) and no loops.
MazeRecipe recipe_random(Random *random, int32_t most_side);

// Those of a tile_family().
int32_t count_tiles(const Maze *maze, Tile family);
MazeSurvey survey_of(const Maze *maze);

// Holds up to 40 ticks of one of the 16 inputs.
void level_wander(Level *level, Random *random);

// The finished level, with or without every carrot.
Level level_by_bot(const Maze *maze, bool needs_carrots);
// The bot's ticks from the start, without a thought for carrots.
uint32_t par_of(const Maze *maze);
// Fails the test unless the exit and each carrot can be reached from every state that can be.
void check_always_winnable(const Maze *maze);
