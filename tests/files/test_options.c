// The game's side of the option table. The tests in tests/cli drive warren-cli's.
#include <string.h>
#include <time.h>

#include "common/file_write.h"
#include "store/course.h"
#include "support/check.h"

#define PARSE(...) parse((char *[]){"warren", __VA_ARGS__, NULL})

static Options options;
static Error error;

static bool parse(char **arguments)
{
    int count = 0;
    while (arguments[count]) {
        count++;
    }
    return options_parse(PROGRAM_GAME, count, arguments, &options, &error);
}

static void each_command_has_its_default_maze(void **state)
{
    (void)state;
    assert_true(PARSE("play"));
    assert_int_equal(options.maze.recipe.algorithm, ALGORITHM_DIGGER);
    assert_int_equal(options.maze.recipe.width, 41);
    assert_true(options.maze.seed_is_random);
    assert_true(PARSE("classic", "--seed", "5"));
    assert_int_equal(options.command, COMMAND_CLASSIC);
    assert_int_equal(options.maze.recipe.algorithm, ALGORITHM_BACKTRACKER);
    assert_int_equal(options.maze.recipe.height, 65);
    assert_false(options.maze.seed_is_random);
}

static void game_options_go_with_any_command(void **state)
{
    (void)state;
    assert_true(PARSE("--fullscreen", "--window=800x600", "--lang", "zh", "--data-dir", "d"));
    assert_int_equal(options.command, COMMAND_NONE);
    assert_true(options.fullscreen && !options.verbose);
    assert_int_equal(options.window_width, 800);
    assert_int_equal(options.window_height, 600);
    assert_string_equal(options.language, "zh");
    assert_string_equal(options.data_folder, "d");
    assert_true(PARSE("--verbose", "迷宫.PNG", "--start", "1,2"));
    assert_int_equal(options.command, COMMAND_OPEN);
    assert_string_equal(options.maze.file, "迷宫.PNG");
    assert_true(options.verbose && point_equal(options.maze.recipe.ends.start, (Point){1, 2}));
    assert_true(PARSE("--", "--odd.txt"));
    assert_string_equal(options.maze.file, "--odd.txt");
}

static void a_speedrun_has_a_set_seed_a_random_one_or_the_date(void **state)
{
    (void)state;
    assert_true(PARSE("speedrun", "sprint", "--seed", "7", "--verbose"));
    assert_true(options.command == COMMAND_SPEEDRUN && options.plan.category == CATEGORY_SPRINT);
    assert_true(options.plan.seed == 7 && !options.plan.random_seed);
    assert_true(PARSE("speedrun", "Marathon"));
    assert_true(options.plan.category == CATEGORY_MARATHON && options.plan.random_seed);
    const uint64_t today = category_daily_seed(time(NULL));
    assert_true(PARSE("speedrun", "daily") && !options.plan.random_seed);
    assert_in_range(options.plan.seed, today, category_daily_seed(time(NULL)));

    assert_false(PARSE("speedrun", "daily", "--seed", "7"));
    assert_string_equal(error.message, "--seed 7: daily takes no seed");
    assert_false(PARSE("speedrun", "none"));
    assert_non_null(strstr(error.message, "unknown category \"none\"; expected sprint, standard"));
    assert_false(PARSE("speedrun"));
    assert_string_equal(error.message, "speedrun needs CATEGORY");
    assert_false(PARSE("speedrun", "sprint", "--size", "9x9"));
    assert_string_equal(error.message, "--size does not go with speedrun");
}

static void bad_usage_is_named(void **state)
{
    (void)state;
    assert_false(PARSE("paly"));
    assert_string_equal(error.message, "unknown command or file \"paly\"; see warren --help");
    assert_false(PARSE("--seed", "1"));
    assert_string_equal(error.message, "--seed needs a command, such as play");
    assert_false(PARSE("maze.txt", "--seed", "1"));
    assert_string_equal(error.message, "--seed does not go with a file");
    assert_false(PARSE("play", "--solution"));
    assert_string_equal(error.message, "unknown option --solution; see warren --help");
    assert_false(PARSE("play", "--file", "maze.txt", "--size", "9x9"));
    assert_string_equal(error.message, "--file and --size exclude each other");
    assert_false(PARSE("--window", "8x6"));
    assert_non_null(strstr(error.message, "--window 8x6: expected WIDTHxHEIGHT"));
}

static ExitStatus open_to_play(const char *text)
{
    assert_true(PARSE("played.txt"));
    assert_true(file_write(options.maze.file, text, strlen(text), &error));
    Course course = {0};
    const ExitStatus status = course_open_playable(&course, &options.maze, &error);
    assert_int_equal(course.maze.tiles != NULL, status == STATUS_DONE);
    maze_destroy(&course.maze);
    assert_true(system_remove(options.maze.file));
    return status;
}

static void only_a_maze_with_a_route_is_played(void **state)
{
    (void)state;
    assert_int_equal(open_to_play("#S E#"), STATUS_DONE);
    assert_int_equal(open_to_play("#S?E#"), STATUS_BAD_INPUT);
    assert_int_equal(open_to_play("#S#E#"), STATUS_NO);
    assert_non_null(strstr(error.message, "played.txt: the maze has no route"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_command_has_its_default_maze),
        cmocka_unit_test(game_options_go_with_any_command),
        cmocka_unit_test(a_speedrun_has_a_set_seed_a_random_one_or_the_date),
        cmocka_unit_test(bad_usage_is_named),
        cmocka_unit_test(only_a_maze_with_a_route_is_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
