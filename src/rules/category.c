// Drawing mazes until one happens to cost its target takes too many tries. So a maze is dug once,
// and its start is put on the tile whose route cost is nearest to the target. Only a maze with no
// such tile is thrown away.
#include "warren/category.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

#include "warren/random.h"
#include "warren/route_cost.h"
#include "warren/run.h"

enum {
    TOLERANCE_PERCENT = 2,
    MOST_TRIES = 64, // then the last maze has to do, so that picking always ends
    SECONDS_PER_DAY = 24 * 60 * 60,
    FIRST_YEAR = 1970,
    LAST_YEAR = 9999,
};

typedef struct {
    int32_t side; // tiles
    uint32_t target_cost;
} Slot;

typedef struct {
    const char *name;
    const Slot *slots;
    int32_t slot_count;
    Seeding seeding;
} CategorySpec;

// Each target is near the cost of the far corner, so that a route crosses most of its maze.
static const Slot SPRINT[] = {{19, 240}, {21, 270}, {23, 300}};
static const Slot STANDARD[] = {{27, 360}, {35, 480}, {43, 600}, {51, 720}, {59, 840}};
static const Slot MARATHON[] = {{51, 720},  {55, 780},  {59, 840},  {63, 900},  {67, 960},
                                {71, 1020}, {75, 1080}, {79, 1140}, {83, 1200}, {87, 1260}};

static const CategorySpec CATEGORIES[CATEGORY_COUNT] = {
    [CATEGORY_NONE] = {"none", NULL, 0, SEEDING_NONE},
    [CATEGORY_SPRINT] = {"sprint", SPRINT, COUNT_OF(SPRINT), SEEDING_CHOSEN},
    [CATEGORY_STANDARD] = {"standard", STANDARD, COUNT_OF(STANDARD), SEEDING_CHOSEN},
    [CATEGORY_MARATHON] = {"marathon", MARATHON, COUNT_OF(MARATHON), SEEDING_CHOSEN},
    [CATEGORY_DAILY] = {"daily", STANDARD, COUNT_OF(STANDARD), SEEDING_DATE},
    [CATEGORY_ADVENTURE] = {"adventure", NULL, ADVENTURE_LEVELS, SEEDING_NONE},
    [CATEGORY_ADVENTURE_100] = {"adventure-100", NULL, ADVENTURE_LEVELS, SEEDING_NONE},
};

static const CategorySpec *spec_for(Category category)
{
    assert((uint32_t)category < CATEGORY_COUNT);
    return &CATEGORIES[category];
}

const char *category_name(Category category)
{
    return spec_for(category)->name;
}

bool category_from_name(Text name, Category *category)
{
    for (Category each = 0; each < CATEGORY_COUNT; each++) {
        if (text_matches(name, category_name(each))) {
            *category = each;
            return true;
        }
    }
    return false;
}

Seeding category_seeding(Category category)
{
    return spec_for(category)->seeding;
}

bool category_is_adventure(Category category)
{
    return category == CATEGORY_ADVENTURE || category == CATEGORY_ADVENTURE_100;
}

int32_t category_course_count(Category category)
{
    return spec_for(category)->slot_count;
}

static int64_t days_in_month(uint64_t year, uint64_t month)
{
    static const uint8_t DAYS[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return DAYS[month - 1] + (month == 2 && is_leap);
}

uint64_t category_daily_seed(int64_t utc_seconds)
{
    int64_t days = utc_seconds > 0 ? utc_seconds / SECONDS_PER_DAY : 0;
    for (uint64_t year = FIRST_YEAR; year <= LAST_YEAR; year++) {
        for (uint64_t month = 1; month <= 12; month++) {
            if (days < days_in_month(year, month)) {
                return year * 10000 + month * 100 + (uint64_t)days + 1;
            }
            days -= days_in_month(year, month);
        }
    }
    return LAST_YEAR * 10000 + 1231;
}

static bool is_date(uint64_t seed)
{
    const uint64_t year = seed / 10000;
    const uint64_t month = seed / 100 % 100;
    const int64_t day = (int64_t)(seed % 100);
    return year >= FIRST_YEAR && year <= LAST_YEAR && month >= 1 && month <= 12 && day >= 1 &&
           day <= days_in_month(year, month);
}

bool category_check_plan(RunPlan plan, Error *error)
{
    const CategorySpec *spec = spec_for(plan.category);
    if (spec->seeding != SEEDING_CHOSEN && plan.random_seed) {
        return error_set(error, "the category %s has no random seeds", spec->name);
    }
    if (spec->seeding == SEEDING_NONE && plan.seed != 0) {
        return error_set(error, "the category %s has no seed", spec->name);
    }
    return spec->seeding != SEEDING_DATE || is_date(plan.seed) ||
           error_set(error, "the seed of a %s run is a date, and %" PRIu64 " is none", spec->name,
                     plan.seed);
}

// Moves the start to the first tile, in reading order, of those that miss the target by least.
static bool place_start(Course *course, uint32_t target, uint32_t *miss, Error *error)
{
    Maze *maze = &course->maze;
    uint32_t *costs = route_costs(maze, error);
    if (!costs) {
        return false;
    }
    *miss = target;
    for (int32_t y = 0; y < maze->height; y++) {
        for (int32_t x = 0; x < maze->width; x++) {
            const uint32_t cost = costs[maze_index(maze, x, y)];
            const uint32_t distance = cost > target ? cost - target : target - cost;
            if (distance < *miss) {
                *miss = distance;
                maze->start = (Point){x, y};
            }
        }
    }
    free(costs);
    course->recipe.ends = (MazeEnds){.has_start = true, .start = maze->start};
    return true;
}

static bool pick_course(Course *course, Slot slot, Random random, Error *error)
{
    uint32_t miss = slot.target_cost;
    for (int32_t tries = 0; tries < MOST_TRIES && miss * 100 > slot.target_cost * TOLERANCE_PERCENT;
         tries++) {
        maze_destroy(&course->maze);
        course->generated = true;
        course->recipe = (MazeRecipe){.algorithm = ALGORITHM_DIGGER,
                                      .width = slot.side,
                                      .height = slot.side,
                                      .seed = random_next(&random) >> 32}; // for a short code
        if (!maze_generate(&course->maze, &course->recipe, error) ||
            !place_start(course, slot.target_cost, &miss, error)) {
            return false;
        }
    }
    return true;
}

Run *category_create_run(RunPlan plan, Error *error)
{
    const CategorySpec *spec = spec_for(plan.category);
    assert(spec->slots);
    // Mixed first, so that no two seeds or categories draw from the same stretch of numbers.
    Random mixer = random_start(plan.seed);
    Random slots = random_start(random_next(&mixer) + (uint64_t)spec->slot_count);
    Course courses[RUN_MAX_COURSES] = {0};
    for (int32_t i = 0; i < spec->slot_count; i++) {
        if (!pick_course(&courses[i], spec->slots[i], random_start(random_next(&slots)), error)) {
            courses_destroy(courses, i + 1);
            return NULL;
        }
        const Season season = (Season)((plan.seed + (uint64_t)i) % SEASON_COUNT);
        courses[i].maze.season = courses[i].recipe.season = season;
    }
    return run_create(plan, courses, spec->slot_count, error);
}
