// The sizes of maze that have a name, from a toddler's up. Each mode has its own.
#pragma once

#include "store/records_types.h"

// The key of the phrase for the recipe's size, which may be "size.custom".
const char *preset_key(const MazeRecipe *recipe, RunMode mode);
// From any size to the next preset that is larger (1) or smaller (-1), going round at the ends.
void preset_step(MazeRecipe *recipe, RunMode mode, int32_t step);
