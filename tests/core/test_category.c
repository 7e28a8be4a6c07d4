#include "support/mazes.h"
#include "support/runs.h"
#include "warren/playback.h"
#include "warren/route_cost.h"

static const Category SEEDED[] = {CATEGORY_SPRINT, CATEGORY_STANDARD, CATEGORY_MARATHON};
static Error error;

static uint32_t cost_of(const Maze *maze)
{
    uint32_t *costs = route_costs(maze, &error);
    assert_non_null(costs);
    const uint32_t cost = costs[maze_index(maze, maze->start.x, maze->start.y)];
    free(costs);
    return cost;
}

static void cost_is_steps_less_corners(void **state)
{
    (void)state;
    static const struct {
        const char *picture;
        uint32_t steps, corners;
    } CASES[] = {
        {"SE/", 1, 0},
        {"S   E/", 4, 0},
        {"S  /## /E  /", 6, 2},
        {"S   /    /    /   E/", 6, 5},           // the staircase, of all the shortest routes
        {"S       E/  #  #  #/#   #   #/", 8, 0}, // and never a longer one for its corners
        {"S#E/", 0, 0},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Maze maze = maze_from_picture(CASES[i].picture);
        assert_int_equal(cost_of(&maze), 8 * CASES[i].steps - 3 * CASES[i].corners);
        maze_destroy(&maze);
    }
}

static void every_maze_costs_its_target(void **state)
{
    (void)state;
    // As docs/speedrunning.md gives them.
    static const uint32_t TARGETS[CATEGORY_COUNT][10] = {
        [CATEGORY_SPRINT] = {240, 270, 300},
        [CATEGORY_STANDARD] = {360, 480, 600, 720, 840},
        [CATEGORY_MARATHON] = {720, 780, 840, 900, 960, 1020, 1080, 1140, 1200, 1260},
    };
    Random random = random_start(1);
    for (size_t i = 0; i < 300; i++) {
        const RunPlan plan = {SEEDED[i % COUNT_OF(SEEDED)], random_next(&random), true};
        Run *run = run_of_plan(plan);
        assert_true(run->plan.random_seed && run->plan.seed == plan.seed);
        assert_int_equal(run->course_count, category_course_count(plan.category));
        for (int32_t slot = 0; slot < run->course_count; slot++) {
            const uint32_t target = TARGETS[plan.category][slot];
            assert_in_range(100 * cost_of(&run->courses[slot].maze), 98 * target, 102 * target);
            Maze again = maze_from_recipe(run->courses[slot].recipe);
            assert_true(maze_hash(&again) == maze_hash(&run->courses[slot].maze));
            maze_destroy(&again);
        }
        run_destroy(run);
    }
}

// The cost is only of use if it stands for time.
static void par_hardly_varies_with_the_seed(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        Run *run = run_of_plan((RunPlan){CATEGORY_SPRINT, .seed = seed});
        Run *par = playback_record_bot(run, &error);
        assert_in_range(ticks_to_milliseconds(par->ticks), 19500, 21500);
        run_destroy(par);
        run_destroy(run);
    }
}

static void nearby_seeds_and_other_categories_share_no_maze(void **state)
{
    (void)state;
    enum { SEEDS = 30 };
    uint64_t dug[SEEDS * COUNT_OF(SEEDED) * RUN_MAX_COURSES];
    size_t count = 0;
    for (size_t i = 0; i < SEEDS * COUNT_OF(SEEDED); i++) {
        Run *run = run_of_plan((RunPlan){SEEDED[i / SEEDS], .seed = i % SEEDS});
        for (int32_t slot = 0; slot < run->course_count; slot++) {
            dug[count] = run->courses[slot].recipe.seed;
            for (size_t earlier = 0; earlier < count; earlier++) {
                assert_true(dug[earlier] != dug[count]);
            }
            count++;
        }
        run_destroy(run);
    }
}

static uint64_t hash_of_seeds(Category category, uint64_t first)
{
    uint64_t hash = 0;
    for (uint64_t i = 0; i < 20; i++) {
        Run *run = run_of_plan((RunPlan){category, .seed = first + i});
        for (int32_t slot = 0; slot < run->course_count; slot++) {
            hash = hash * 31 + maze_hash(&run->courses[slot].maze);
        }
        run_destroy(run);
    }
    return hash;
}

// If this fails, mend the change: other mazes need a new CATEGORY_VERSION.
static void seeds_give_their_mazes_for_good(void **state)
{
    (void)state;
    assert_int_equal(hash_of_seeds(CATEGORY_SPRINT, 0), UINT64_C(0x8cfb79429a78d35b));
    assert_int_equal(hash_of_seeds(CATEGORY_STANDARD, 20270101), UINT64_C(0x2d7f060656ae383));
    assert_int_equal(hash_of_seeds(CATEGORY_MARATHON, UINT64_MAX - 9),
                     UINT64_C(0xbef4c2ec1303b470));
    assert_int_equal(hash_of_seeds(CATEGORY_DAILY, 20270101),
                     hash_of_seeds(CATEGORY_STANDARD, 20270101));
}

static void mazes_take_the_seasons_in_turn_without_items(void **state)
{
    (void)state;
    Run *run = run_of_plan((RunPlan){CATEGORY_STANDARD, .seed = 2});
    for (int32_t i = 0; i < run->course_count; i++) {
        const Course *course = &run->courses[i];
        assert_int_equal(course->maze.season, (SEASON_AUTUMN + i) % SEASON_COUNT);
        assert_int_equal(course->recipe.season, course->maze.season);
        assert_false(course->maze.items.any);
    }
    run_destroy(run);
}

static void the_daily_seed_is_the_utc_date(void **state)
{
    (void)state;
    static const int64_t DATES[][2] = {
        {INT64_MIN, 19700101},  {0, 19700101},          {951782399, 20000228},
        {951782400, 20000229},  {1798761599, 20261231}, {1798761600, 20270101},
        {4107542399, 21000228}, {4107542400, 21000301}, {INT64_MAX, 99991231},
    };
    for (size_t i = 0; i < COUNT_OF(DATES); i++) {
        const RunPlan plan = {CATEGORY_DAILY, .seed = category_daily_seed(DATES[i][0])};
        assert_int_equal(plan.seed, DATES[i][1]);
        assert_true(category_check_plan(plan, &error));
    }
    static const uint64_t NO_DATES[] = {7, 20270001, 20270100, 20271301, 20270229, UINT64_MAX};
    for (size_t i = 0; i < COUNT_OF(NO_DATES); i++) {
        assert_false(category_check_plan((RunPlan){CATEGORY_DAILY, .seed = NO_DATES[i]}, &error));
    }
    assert_false(category_check_plan((RunPlan){CATEGORY_DAILY, 20270101, true}, &error));
    assert_false(category_check_plan((RunPlan){CATEGORY_NONE, .seed = 1}, &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cost_is_steps_less_corners),
        cmocka_unit_test(every_maze_costs_its_target),
        cmocka_unit_test(par_hardly_varies_with_the_seed),
        cmocka_unit_test(nearby_seeds_and_other_categories_share_no_maze),
        cmocka_unit_test(seeds_give_their_mazes_for_good),
        cmocka_unit_test(mazes_take_the_seasons_in_turn_without_items),
        cmocka_unit_test(the_daily_seed_is_the_utc_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
