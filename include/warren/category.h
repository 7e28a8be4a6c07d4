// A category and a seed decide all the mazes of a speedrun, on every machine and in every release.
// Each maze is picked to cost about the same whatever the seed, so that random seeds are fair.
#pragma once

#include <stdint.h>

#include "warren/generate.h"
#include "warren/text.h"

// Goes up with any change that gives a category and a seed other mazes.
enum { CATEGORY_VERSION = 1 };

enum { ADVENTURE_LEVELS = 24 };

// Records store these numbers: add new ones at the end.
typedef enum {
    CATEGORY_NONE, // no speedrun: the player chose the maze
    CATEGORY_SPRINT,
    CATEGORY_STANDARD,
    CATEGORY_MARATHON,
    CATEGORY_DAILY,
    CATEGORY_ADVENTURE,
    CATEGORY_ADVENTURE_100, // each exit is shut until all of its maze's carrots are eaten
    CATEGORY_COUNT
} Category;

// Where a category's seed comes from.
typedef enum {
    SEEDING_NONE,   // it has none, and the plan's is 0
    SEEDING_CHOSEN, // set or random, ranked apart
    SEEDING_DATE,   // the UTC date, as the number YYYYMMDD
} Seeding;

// Zeroed, it is the plan of a run that is no speedrun.
typedef struct {
    Category category;
    uint64_t seed;
    bool random_seed; // drawn for this one attempt, so the player has never seen its mazes
} RunPlan;

typedef struct Run Run;

// As the command line and replays spell it. CATEGORY_NONE is "none".
const char *category_name(Category category);
// In any letter case.
bool category_from_name(Text name, Category *category);
Seeding category_seeding(Category category);
// Whether its mazes are the adventure's levels, which come from files, and not picked by a seed.
bool category_is_adventure(Category category);
// 0 for CATEGORY_NONE.
int32_t category_course_count(Category category);

// `utc_seconds` count from 1970, as time() gives them.
uint64_t category_daily_seed(int64_t utc_seconds);
// Whether the seed is one that the category can have.
bool category_check_plan(RunPlan plan, Error *error);

// The plan must have a category whose mazes are picked; adventure_create_run() takes any. The
// caller destroys the run. NULL when memory runs out.
Run *category_create_run(RunPlan plan, Error *error);
// Takes over the courses' mazes, also when it fails because one is not the adventure's own.
Run *category_create_adventure(RunPlan plan, Course courses[ADVENTURE_LEVELS], Error *error);
