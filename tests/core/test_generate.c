#include <string.h>

#include "support/check.h"
#include "support/mazes.h"
#include "warren/route.h"

static void check_sound(const Maze *maze)
{
    const int32_t floor = count_tiles(maze, TILE_FLOOR);
    assert_int_equal(count_tiles(maze, TILE_EXIT), 1);
    assert_int_equal(count_tiles(maze, TILE_WALL), maze->width * maze->height - floor - 1);
    assert_int_equal(survey_of(maze).floor, floor + 1);
    assert_int_equal(maze_tile(maze, maze->start.x, maze->start.y), TILE_FLOOR);
    assert_int_equal(maze_tile(maze, maze->exit.x, maze->exit.y), TILE_EXIT);
    for (int32_t y = -1; y <= maze->height; y++) {
        for (int32_t x = -1; x <= maze->width; x++) {
            const bool inner = x > 0 && y > 0 && x < maze->width - 1 && y < maze->height - 1;
            assert_true(inner || point_equal((Point){x, y}, maze->exit) ||
                        maze->tiles[maze_index(maze, x, y)] == TILE_WALL);
        }
    }
}

static void check_recipe(MazeRecipe recipe)
{
    Maze maze = maze_from_recipe(recipe);
    check_sound(&maze);
    if (algorithm_uses_cells(recipe.algorithm)) {
        assert_int_equal(maze.width, recipe.width | 1);
        assert_int_equal(maze.height, recipe.height | 1);
        assert_true(maze_is_made_of_cells(&maze));
        assert_true(recipe.loops > 0 || survey_of(&maze).loops == 0);
        assert_true(point_equal(maze.start, (Point){1, 1}));
        assert_true(point_equal(maze.exit, (Point){maze.width - 2, maze.height - 2}));
    } else {
        assert_int_equal(maze.width, recipe.width);
        assert_int_equal(maze.height, recipe.height);
        assert_true(point_equal(maze.start, (Point){maze.width - 2, maze.height - 2}));
    }
    maze_destroy(&maze);
}

static void every_maze_is_connected_with_one_exit_and_cell_mazes_are_perfect(void **state)
{
    (void)state;
    Random random = random_start(1);
    for (int round = 0; round < 6000; round++) {
        MazeRecipe recipe = recipe_random(&random, round % 4 ? 12 : 60);
        recipe.loops = round % 3 ? 0 : (int32_t)random_below(&random, 101);
        check_recipe(recipe);
    }
}

static void the_thinnest_mazes_are_sound_too(void **state)
{
    (void)state;
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
        const int32_t length = algorithm == ALGORITHM_DIGGER ? 80 : MAZE_MAX_SIDE;
        for (uint64_t seed = 0; seed < 4; seed++) {
            const int32_t loops = seed % 2 ? 100 : 0;
            check_recipe((MazeRecipe){algorithm, 5, length, seed, .loops = loops});
            check_recipe((MazeRecipe){algorithm, length, 5, seed, .loops = loops});
        }
    }
}

// Each algorithm has its own share of dead ends, which other implementations of it have too.
static void dead_end_shares_are_those_of_the_real_algorithms(void **state)
{
    (void)state;
    static const uint32_t PER_MILLION[ALGORITHM_COUNT] = {
        [ALGORITHM_BACKTRACKER] = 99000, [ALGORITHM_KRUSKAL] = 305000, [ALGORITHM_PRIM] = 356000,
        [ALGORITHM_WILSON] = 295000,     [ALGORITHM_ELLER] = 302000,
    };
    for (Algorithm algorithm = ALGORITHM_BACKTRACKER; algorithm < ALGORITHM_COUNT; algorithm++) {
        Maze maze = maze_from_recipe((MazeRecipe){algorithm, 2001, 2001, .seed = 1});
        assert_in_range(survey_of(&maze).dead_ends, PER_MILLION[algorithm] - 2500,
                        PER_MILLION[algorithm] + 2500);
        maze_destroy(&maze);
    }
}

// Kruskal works in strips, of 64 rows at this width. Each row must have as many passages down as
// any other, one for every two cells, and a last strip of any height must join on.
static void kruskal_leaves_no_seams(void **state)
{
    (void)state;
    enum { COLUMNS = 4096, STRIP = 64, SEEDS = 6 };
    int32_t passages[3 * STRIP] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        const MazeRecipe recipe = {ALGORITHM_KRUSKAL, 2 * COLUMNS, 2 * (3 * STRIP + seed),
                                   .seed = seed};
        Maze maze = maze_from_recipe(recipe);
        const MazeSurvey survey = survey_of(&maze);
        assert_int_equal(survey.floor, 2 * COLUMNS * (3 * STRIP + seed) - 1);
        assert_int_equal(survey.loops, 0);
        for (int32_t cell = 0; cell < 3 * STRIP * COLUMNS; cell++) {
            const int32_t row = cell / COLUMNS;
            passages[row] += !maze_is_wall(&maze, 2 * (cell % COLUMNS) + 1, 2 * row + 2);
        }
        maze_destroy(&maze);
    }
    for (int32_t row = 8; row < 3 * STRIP - 8; row++) {
        assert_in_range(1000 * passages[row] / (SEEDS * COLUMNS), 488, 512);
    }
}

// 3x3 cells have 192 perfect mazes.
static void wilson_makes_every_maze_equally_often(void **state)
{
    (void)state;
    enum { MAZES = 192, EACH = 200 };
    uint64_t hashes[MAZES + 1] = {0};
    int32_t counts[MAZES] = {0};
    for (int seed = 0; seed < MAZES * EACH; seed++) {
        Maze maze = maze_from_recipe((MazeRecipe){ALGORITHM_WILSON, 7, 7, .seed = seed});
        const uint64_t hash = maze_hash(&maze);
        size_t slot = 0;
        while (hashes[slot] && hashes[slot] != hash) {
            slot++;
        }
        assert_true(slot < MAZES);
        hashes[slot] = hash;
        counts[slot]++;
        maze_destroy(&maze);
    }
    int32_t squares = 0;
    for (size_t slot = 0; slot < MAZES; slot++) {
        squares += (counts[slot] - EACH) * (counts[slot] - EACH);
    }
    assert_in_range(squares / EACH, 136, 257); // chi-squared, from its 0.1% point to its 99.9%
}

static void the_digger_has_its_figures_and_three_exits(void **state)
{
    (void)state;
    enum { SEEDS = 2000 };
    static const Point EXITS[] = {{0, 1}, {39, 0}, {0, 39}};
    uint64_t floor = 0, loops = 0, dead_ends = 0, steps = 0, exits[COUNT_OF(EXITS)] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Maze maze = maze_from_recipe((MazeRecipe){ALGORITHM_DIGGER, 41, 41, .seed = seed});
        const MazeSurvey survey = survey_of(&maze);
        floor += survey.floor;
        loops += survey.loops;
        dead_ends += survey.dead_ends;
        Route route;
        Error error;
        assert_true(route_find(&route, &maze, maze.start, &error));
        assert_in_range(route.steps, 39, 200);
        steps += route.steps;
        for (size_t i = 0; i < COUNT_OF(EXITS); i++) {
            exits[i] += point_equal(maze.exit, EXITS[i]);
        }
        route_destroy(&route);
        maze_destroy(&maze);
    }
    assert_in_range(1000 * floor / (SEEDS * 41 * 41), 530, 550);
    assert_in_range(1000 * loops / floor, 70, 76);
    assert_in_range(1000 * dead_ends / floor, 174, 182);
    assert_in_range(steps / SEEDS, 77, 83);
    assert_int_equal(exits[0] + exits[1] + exits[2], SEEDS);
    for (size_t i = 0; i < COUNT_OF(EXITS); i++) {
        assert_in_range(exits[i], 600, 733);
    }
}

static void loops_open_their_share_of_dead_ends_and_close_nothing(void **state)
{
    (void)state;
    static const int32_t PERCENTS[] = {1, 25, 50, 90, 100};
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
        MazeRecipe recipe = {algorithm, 121, 81, .seed = 5};
        Maze plain = maze_from_recipe(recipe);
        const MazeSurvey before = survey_of(&plain);
        for (size_t i = 0; i < COUNT_OF(PERCENTS); i++) {
            recipe.loops = PERCENTS[i];
            Maze looped = maze_from_recipe(recipe);
            const MazeSurvey after = survey_of(&looped);
            const uint32_t opened = 100 * (before.dead_ends - after.dead_ends) / before.dead_ends;
            assert_in_range(opened, recipe.loops - 1, recipe.loops + 1);
            assert_true(after.loops > before.loops);
            assert_true(recipe.loops < 100 || !algorithm_uses_cells(algorithm) || !after.dead_ends);
            for (size_t tile = 0; tile < maze_index(&plain, 0, plain.height); tile++) {
                assert_true(plain.tiles[tile] == TILE_WALL || looped.tiles[tile] != TILE_WALL);
            }
            maze_destroy(&looped);
        }
        maze_destroy(&plain);
    }
}

static void a_recipe_moves_the_ends(void **state)
{
    (void)state;
    Maze maze = maze_from_recipe(
        (MazeRecipe){ALGORITHM_PRIM, 9, 9, .ends = {true, true, .start = {7, 7}, .exit = {3, 1}}});
    assert_true(point_equal(maze.start, (Point){7, 7}));
    assert_true(point_equal(maze.exit, (Point){3, 1}));
    check_sound(&maze);
    maze_destroy(&maze);
}

static void a_bad_recipe_is_refused_with_its_cause(void **state)
{
    (void)state;
    static const struct {
        MazeRecipe recipe;
        const char *cause;
    } CASES[] = {
        {{ALGORITHM_COUNT, 9, 9, .seed = 0}, "no algorithm"},
        {{ALGORITHM_PRIM, 4, 9, .seed = 0}, "5 to 8193"},
        {{ALGORITHM_PRIM, 9, 8194, .seed = 0}, "5 to 8193"},
        {{ALGORITHM_DIGGER, 5, 81, .seed = 0}, "16 to 1"},
        {{ALGORITHM_PRIM, 9, 9, .loops = 101}, "0 to 100"},
        {{ALGORITHM_PRIM, 9, 9, .loops = -1}, "0 to 100"},
        {{ALGORITHM_PRIM, 9, 9, .ends = {.has_start = true, .start = {2, 2}}}, "2,2 is in a wall"},
        {{ALGORITHM_PRIM, 9, 9, .ends = {.has_exit = true, .exit = {9, 1}}}, "9,1 is outside"},
        {{ALGORITHM_PRIM, 9, 9, .ends = {.has_exit = true, .exit = {1, 1}}}, "both at 1,1"},
        {{ALGORITHM_PRIM, 9, 9, .ends = {.has_start = true, .start = {7, 7}}}, "both at 7,7"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Maze maze = {0};
        Error error;
        assert_false(maze_generate(&maze, &CASES[i].recipe, &error));
        assert_non_null(strstr(error.message, CASES[i].cause));
        assert_null(maze.tiles);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_maze_is_connected_with_one_exit_and_cell_mazes_are_perfect),
        cmocka_unit_test(the_thinnest_mazes_are_sound_too),
        cmocka_unit_test(dead_end_shares_are_those_of_the_real_algorithms),
        cmocka_unit_test(kruskal_leaves_no_seams),
        cmocka_unit_test(wilson_makes_every_maze_equally_often),
        cmocka_unit_test(the_digger_has_its_figures_and_three_exits),
        cmocka_unit_test(loops_open_their_share_of_dead_ends_and_close_nothing),
        cmocka_unit_test(a_recipe_moves_the_ends),
        cmocka_unit_test(a_bad_recipe_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
