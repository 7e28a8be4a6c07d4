#include "support/check.h"
#include "support/mazes.h"

static MazeRecipe recipe_with_items(Random *random, int32_t most_side, Season season)
{
    MazeRecipe recipe = recipe_random(random, most_side);
    recipe.loops = (int32_t)random_below(random, 3) * 50;
    recipe.season = season;
    recipe.items = true;
    return recipe;
}

static MazeRecipe usual_recipe(uint32_t seed, Season season, bool items)
{
    return (MazeRecipe){(Algorithm)(seed % ALGORITHM_COUNT),
                        41,
                        41,
                        seed,
                        .loops = seed % 5 ? 0 : 60,
                        .season = season,
                        .items = items};
}

static void every_maze_can_be_won_with_every_carrot_from_anywhere(void **state)
{
    (void)state;
    Random random = random_start(1);
    for (int32_t i = 0; i < 800; i++) {
        const Season season = (Season)(i % SEASON_COUNT);
        Maze maze = maze_from_recipe(recipe_with_items(&random, i % 3 ? 20 : 60, season));
        check_always_winnable(&maze);
        const Level level = level_by_bot(&maze, true);
        assert_int_equal(level.carrots, maze.items.carrot_count);
        maze_destroy(&maze);
    }
}

static void chosen_end_points_leave_no_trap(void **state)
{
    (void)state;
    Random random = random_start(2);
    int32_t made = 0;
    for (int32_t i = 0; i < 2000; i++) {
        MazeRecipe recipe = recipe_with_items(&random, 30, (Season)(i % SEASON_COUNT));
        recipe.ends = (MazeEnds){true, true, .start = {1 + i % 7, 1 + i % 5},
                                 .exit = {1 + i % 23, 1 + i % 11}};
        Maze maze;
        Error error;
        if (maze_generate(&maze, &recipe, &error)) {
            check_always_winnable(&maze);
            maze_destroy(&maze);
            made++;
        }
    }
    assert_true(made > 200);
}

static void the_look_changes_no_tile(void **state)
{
    (void)state;
    MazeRecipe recipe = usual_recipe(1, SEASON_SPRING, false);
    Maze spring = maze_from_recipe(recipe);
    recipe.season = SEASON_WINTER;
    recipe.lantern = true;
    Maze winter = maze_from_recipe(recipe);
    assert_true(winter.season == SEASON_WINTER && winter.lantern && !winter.items.any);
    assert_int_equal(maze_hash(&winter), maze_hash(&spring));
    maze_destroy(&spring);
    maze_destroy(&winter);
}

static void no_gate_can_be_walked_around(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 60; seed++) {
        Maze maze = maze_from_recipe(usual_recipe(seed, SEASON_SUMMER, true));
        const int32_t keys = count_tiles(&maze, TILE_KEY);
        assert_true(keys > 1);
        assert_int_equal(level_by_bot(&maze, false).keys, (1 << keys) - 1);
        maze_destroy(&maze);
    }
}

static void tunnels_shorten_the_way(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 60; seed++) {
        Maze plain = maze_from_recipe(usual_recipe(seed, SEASON_AUTUMN, false));
        Maze maze = maze_from_recipe(usual_recipe(seed, SEASON_AUTUMN, true));
        assert_true(count_tiles(&maze, TILE_MUD) > 0);
        const uint32_t steps = level_by_bot(&plain, false).steps;
        assert_in_range(level_by_bot(&maze, false).steps, steps / 4, steps - 1);
        maze_destroy(&plain);
        maze_destroy(&maze);
    }
}

static bool has_ice_field(const Maze *maze)
{
    bool found = false;
    for (int32_t i = 0; i < maze->width * maze->height; i++) {
        const Point at = {i % maze->width, i / maze->width};
        found |= maze_tile(maze, at.x, at.y) == TILE_ICE &&
                 maze_tile(maze, at.x + 1, at.y) == TILE_ICE &&
                 maze_tile(maze, at.x, at.y + 1) == TILE_ICE;
    }
    return found;
}

static void winter_has_fields_of_ice(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 60; seed++) {
        Maze maze = maze_from_recipe(usual_recipe(seed, SEASON_WINTER, true));
        assert_true(has_ice_field(&maze));
        assert_true(maze.items.carrot_count > 0);
        maze_destroy(&maze);
    }
}

// A change here needs a new GENERATOR_VERSION, or for the ticks a new RULES_VERSION.
static void items_and_their_rules_never_change(void **state)
{
    (void)state;
    static const uint64_t EXPECTED[SEASON_COUNT][2] = {
        {UINT64_C(0x7F68E2A94AE20FD6), UINT64_C(0xB24AC1DC2F7FC36C)},
        {UINT64_C(0x19C2C75D71DCBC7F), UINT64_C(0xB8358C373B6EFFEC)},
        {UINT64_C(0x3CDD1F4F588522BE), UINT64_C(0x95E57DC7FD15A1E6)},
        {UINT64_C(0x51925EA2BD6EB182), UINT64_C(0x7EB708519E9E80F1)},
    };
    for (Season season = 0; season < SEASON_COUNT; season++) {
        uint64_t mazes = 0;
        uint64_t walks = 0;
        for (uint32_t seed = 0; seed < 2 * ALGORITHM_COUNT; seed++) {
            Maze maze = maze_from_recipe(usual_recipe(seed, season, true));
            mazes = mazes * 31 + maze_hash(&maze);
            Level level = level_start(&maze);
            Random random = random_start(seed);
            for (int32_t turn = 0; turn < 4000; turn++) {
                level_wander(&level, &random);
                walks = walks * 31 + (uint64_t)(level.position.x * 3 + level.position.y);
            }
            maze_destroy(&maze);
        }
        assert_int_equal(mazes, EXPECTED[season][0]);
        assert_int_equal(walks, EXPECTED[season][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_maze_can_be_won_with_every_carrot_from_anywhere),
        cmocka_unit_test(chosen_end_points_leave_no_trap),
        cmocka_unit_test(the_look_changes_no_tile),
        cmocka_unit_test(no_gate_can_be_walked_around),
        cmocka_unit_test(tunnels_shorten_the_way),
        cmocka_unit_test(winter_has_fields_of_ice),
        cmocka_unit_test(items_and_their_rules_never_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
