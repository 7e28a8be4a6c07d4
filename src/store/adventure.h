// The adventure's levels: text mazes in the assets' levels folder, named in order by the list
// there. docs/levels.md says how to write one.
#pragma once

#include "common/paths.h"
#include "store/records_types.h"

enum { ADVENTURE_LEVELS_PER_SEASON = 6, ADVENTURE_NAME_CAPACITY = 48 };

typedef struct {
    char name[ADVENTURE_NAME_CAPACITY]; // its file's, without ".txt"
    uint32_t star_ticks;                // the most that earns STAR_IN_TIME
} AdventureLevel;

typedef struct {
    Path folder;
    int32_t count; // ADVENTURE_LEVELS, once it is open
    AdventureLevel levels[ADVENTURE_LEVELS];
} Adventure;

// Reads the list and checks that its files exist, without reading them. There is nothing to free.
bool adventure_open(Adventure *adventure, const Path *assets, Error *error);

// `index` counts from 0. The caller owns `course->maze`, which is proven to be winnable.
bool adventure_load(Course *course, const Adventure *adventure, int32_t index, Error *error);

// A speedrun of any category, which the caller destroys. Those of the adventure load every level,
// and give NULL if one has been edited.
Run *adventure_create_run(const Adventure *adventure, RunPlan plan, Error *error);

// The Star bits that a level has earned: none until it is finished.
uint32_t adventure_stars(const Adventure *adventure, int32_t index, const Level *level);
