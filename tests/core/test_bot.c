#include <stdlib.h>
#include <string.h>

#include "support/check.h"
#include "support/mazes.h"
#include "warren/bot.h"
#include "warren/route.h"

// The bot must move on every tick, cross no more tile borders than the shortest route does, and
// be no slower than a walk from centre to centre. False if there is no route.
static bool check_bot_finishes(Level level)
{
    Error error;
    Route route;
    assert_true(route_find(&route, level.maze, rabbit_tile(level.position), &error));
    Bot *bot = bot_create(&level, &error);
    const bool found = route.found;
    assert_int_equal(bot != NULL, found);
    level.ticks = level.steps = 0;
    while (found && !level.finished) {
        const Point before = level.position;
        level_step(&level, bot_next_input(bot, &level));
        assert_false(point_equal(before, level.position));
        assert_true(level.ticks <= (route.steps + 1) * TILE_SIZE / RABBIT_SPEED);
    }
    assert_int_equal(level.steps, route.steps);
    bot_destroy(bot);
    route_destroy(&route);
    return found;
}

static void it_finishes_generated_mazes_from_anywhere(void **state)
{
    (void)state;
    Random random = random_start(1);
    for (int round = 0; round < 300; round++) {
        MazeRecipe recipe = recipe_random(&random, 35);
        recipe.loops = round % 3 * 50;
        Maze maze = maze_from_recipe(recipe);
        Level level = level_start(&maze);
        for (int stop = 0; stop < 8; stop++) {
            assert_true(check_bot_finishes(level));
            level_wander(&level, &random);
        }
        maze_destroy(&maze);
    }
}

static void it_finishes_open_ground_with_several_exits(void **state)
{
    (void)state;
    Random random = random_start(2);
    int solvable = 0;
    for (int round = 0; round < 1000; round++) {
        Maze maze = maze_scattered(&random, 20, round % 5 * 10, 1 + round % 3);
        Level level = level_start(&maze);
        for (int stop = 0; stop < 20 && !level.finished; stop++) {
            solvable += check_bot_finishes(level);
            level_wander(&level, &random);
        }
        maze_destroy(&maze);
    }
    assert_true(solvable > 10000);
}

// The least ticks that any inputs take, by a search of every position that they can reach.
static uint32_t perfect_ticks(const Maze *maze)
{
    enum { GRAIN = 50, GRAINS = TILE_SIZE / GRAIN }; // every move is a multiple of the grain
    static const uint8_t INPUTS[] = {1, 2, 4, 8, 3, 6, 12, 9};
    const size_t positions = (size_t)maze->width * maze->height * GRAINS * GRAINS;
    bool *seen = test_calloc(positions, sizeof *seen);
    Point *queue = test_malloc(positions * sizeof *queue);
    queue[0] = tile_centre(maze->start);
    bool out = false;
    uint32_t ticks = 0;
    for (size_t head = 0, tail = 1; !out; ticks++) {
        assert_true(head < tail);
        for (const size_t end = tail; head < end; head++) {
            for (size_t i = 0; i < COUNT_OF(INPUTS); i++) {
                const Point next = rabbit_move(maze, queue[head], (TickInput){INPUTS[i]});
                const size_t index = next.y / GRAIN * maze->width * GRAINS + next.x / GRAIN;
                if (!seen[index]) {
                    seen[index] = true;
                    queue[tail++] = next;
                    out |= maze_tile(maze, next.x / TILE_SIZE, next.y / TILE_SIZE) == TILE_EXIT;
                }
            }
        }
    }
    test_free(seen);
    test_free(queue);
    return ticks;
}

static void par_is_within_two_percent_of_perfect_play_in_corridors(void **state)
{
    (void)state;
    for (Algorithm algorithm = ALGORITHM_BACKTRACKER; algorithm < ALGORITHM_COUNT; algorithm++) {
        Maze maze = maze_from_recipe(
            (MazeRecipe){.algorithm = algorithm, .width = 11, .height = 9, .seed = 3});
        const uint32_t perfect = perfect_ticks(&maze);
        assert_in_range(par_of(&maze), perfect, perfect * 102 / 100);
        maze_destroy(&maze);
    }
}

static void it_crosses_a_room_diagonally(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("S      /"
                                  "       /"
                                  "       /"
                                  "       /"
                                  "      E/");
    const uint32_t perfect = perfect_ticks(&maze);
    assert_in_range(par_of(&maze), perfect, perfect * 105 / 100);
    maze_destroy(&maze);
}

static void it_runs_straight_to_the_nearer_exit(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("E    S  E/");
    assert_int_equal(par_of(&maze), 64); // 160 px at 2.5 px a tick
    maze_destroy(&maze);
}

static void it_lets_go_at_the_exit(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("SE/");
    Level level = level_start(&maze);
    Error error;
    Bot *early = bot_create(&level, &error);
    while (!level.finished) {
        level_step(&level, bot_next_input(early, &level));
    }
    Bot *late = bot_create(&level, &error);
    assert_non_null(late);
    assert_int_equal(bot_next_input(early, &level).directions, 0);
    assert_int_equal(bot_next_input(late, &level).directions, 0);
    bot_destroy(early);
    bot_destroy(late);
    maze_destroy(&maze);
}

static void a_maze_without_a_route_has_no_par(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("S#/"
                                  "#E/");
    const Level level = level_start(&maze);
    Error error;
    assert_null(bot_create(&level, &error));
    assert_non_null(strstr(error.message, "no route"));
    maze_destroy(&maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finishes_generated_mazes_from_anywhere),
        cmocka_unit_test(it_finishes_open_ground_with_several_exits),
        cmocka_unit_test(par_is_within_two_percent_of_perfect_play_in_corridors),
        cmocka_unit_test(it_crosses_a_room_diagonally),
        cmocka_unit_test(it_runs_straight_to_the_nearer_exit),
        cmocka_unit_test(it_lets_go_at_the_exit),
        cmocka_unit_test(a_maze_without_a_route_has_no_par),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
