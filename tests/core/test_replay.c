// Sound replays. test_replay_faults.c has the others.
#include "support/mazes.h"
#include "support/runs.h"

static Error error;

// Reads `text`, and expects all of `run` from it.
static void assert_holds(Text text, const Run *run)
{
    Run *read = NULL;
    if (replay_read(&read, text, &error) != REPLAY_VALID) {
        fail_msg("%s", error.message);
        return;
    }
    assert_true(run_is_finished(read));
    assert_ptr_equal(read->level.maze, &read->courses[run->current].maze);
    assert_true(point_equal(read->level.position, run->level.position));
    assert_true(read->plan.category == run->plan.category && read->plan.seed == run->plan.seed &&
                read->plan.random_seed == run->plan.random_seed);
    assert_true(read->modifiers == run->modifiers && read->pauses == run->pauses &&
                read->paused_milliseconds == run->paused_milliseconds &&
                read->wall_milliseconds == run->wall_milliseconds && read->ticks == run->ticks);
    assert_memory_equal(read->splits, run->splits, sizeof run->splits);
    Memory first = replay_of(run);
    Memory second = replay_of(read);
    assert_string_equal(first.bytes, second.bytes);
    free(first.bytes);
    free(second.bytes);
    run_destroy(read);
}

// Also as it may come out of an editor or a mail program. Destroys the run.
static void assert_round_trip(Run *run)
{
    static const char *const LINE_ENDS[] = {"\n", "\r\n", "\r", " \t\n", "\r\r\n", "\n\n"};
    Memory clean = replay_of(run);
    // A blank line in a maze without a border could be a row, so only others are double-spaced.
    const bool has_border = run->courses[0].generated;
    assert_null(strstr(clean.bytes, " \n")); // so there is nothing to strip
    for (size_t i = 0; i < 2 * (COUNT_OF(LINE_ENDS) - (has_border ? 0 : 2)); i++) {
        const bool keeps_blank_lines = i % 2;
        Memory saved = {0};
        const Sink sink = memory_sink(&saved);
        Text rest = memory_text(clean);
        for (Text line; text_next_line(&rest, &line);) {
            if (line.size > 0 || keeps_blank_lines) {
                sink_print(sink, saved.size > 0 || keeps_blank_lines ? LINE_ENDS[i / 2] : "");
                sink_write(sink, line.bytes, line.size);
            }
        }
        sink_print(sink, keeps_blank_lines ? "\r\n\r\n \r\n" : "");
        assert_holds(memory_text(saved), run);
        free(saved.bytes);
    }
    free(clean.bytes);
    run_destroy(run);
}

static void every_category_and_modifier_round_trips(void **state)
{
    (void)state;
    for (uint32_t i = 0; i < 6; i++) {
        const Category category = (Category)(CATEGORY_SPRINT + i % CATEGORY_DAILY);
        const RunPlan plan = category == CATEGORY_DAILY
                                 ? (RunPlan){category, .seed = 20280229}
                                 : (RunPlan){category, UINT64_MAX - i, i % 2};
        Run *run = run_play_carelessly(run_of_plan(plan), i);
        run->modifiers = (1U << i) | (i % 2);
        run->pauses = i;
        run->paused_milliseconds = UINT64_C(5000000000) * i;
        run->wall_milliseconds += run->paused_milliseconds;
        assert_round_trip(run);
    }
}

static void generated_mazes_round_trip(void **state)
{
    (void)state;
    Random random = random_start(1);
    for (uint64_t i = 0; i < 30; i++) {
        assert_round_trip(run_play_carelessly(run_of_recipe(recipe_random(&random, 20)), i));
    }
}

static void mazes_with_open_borders_and_many_exits_round_trip(void **state)
{
    (void)state;
    Random random = random_start(2);
    for (uint32_t played = 0; played < 300;) {
        Maze maze = maze_scattered(&random, 9, played % 4 * 15, 1 + (int32_t)(played % 3));
        Route route;
        assert_true(route_find(&route, &maze, maze.start, &error));
        if (route.found && route.steps > 0) {
            assert_round_trip(run_play_carelessly(run_of_maze(maze), played++));
        } else {
            maze_destroy(&maze);
        }
        route_destroy(&route);
    }
}

static void only_a_large_generated_maze_goes_without_its_tiles(void **state)
{
    (void)state;
    const MazeRecipe drawn = {.width = 256, .height = 256, .seed = 1};
    const MazeRecipe coded = {.width = 257, .height = 256, .seed = 1};
    Run *runs[] = {run_of_recipe(drawn), run_of_maze(maze_from_recipe(coded)),
                   run_of_recipe(coded)};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        Memory replay = replay_of(run_play_carelessly(runs[i], 1));
        assert_int_equal(strstr(replay.bytes, "####") != NULL, i < 2);
        assert_holds(memory_text(replay), runs[i]);
        free(replay.bytes);
        run_destroy(runs[i]);
    }
}

static void what_could_not_be_read_is_not_written(void **state)
{
    (void)state;
    Run *run = run_play_carelessly(run_of_maze(maze_from_picture("S E/")), 1);
    Memory memory = {0};
    run->inputs_lost = true;
    assert_false(replay_write(memory_sink(&memory), run, &error));
    run->inputs_lost = false;
    run->ticks = REPLAY_MAX_TICKS + 1;
    assert_false(replay_write(memory_sink(&memory), run, &error));
    assert_non_null(strstr(error.message, "the most is 100 hours"));
    assert_int_equal(memory.size, 0);
    run_destroy(run);
}

static void flags_follow_the_clocks_and_the_modifiers(void **state)
{
    (void)state;
    static const struct {
        uint64_t wall, paused;
        uint32_t modifiers;
        const char *flags;
    } CASES[] = {
        {60000, 0, 0, ""},
        {63500, 0, 0, ""},
        {63501, 0, 0, "slow "},
        {INT64_MAX, 0, 0, "slow "},
        {600000, 540000, 0, ""},
        {56499, 0, 0, "fast "},
        {60000, 70000, 0, "fast "},
        {0, 0, MODIFIER_BOT, "bot "},
        {0, 0, MODIFIER_SIMULATED, "simulated "},
        {80000, 0, MODIFIER_GENTLE, "slow assisted "},
        {60000, 0, MODIFIER_HINTED | MODIFIER_CONTINUED, "assisted continued "},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Run run = {.ticks = 60 * TICKS_PER_SECOND,
                         .wall_milliseconds = CASES[i].wall,
                         .paused_milliseconds = CASES[i].paused,
                         .modifiers = CASES[i].modifiers};
        Memory flags = {0};
        sink_print(memory_sink(&flags), "");
        for (ReplayFlag flag = 0; flag < REPLAY_FLAG_COUNT; flag++) {
            if (replay_has_flag(&run, flag)) {
                sink_format(memory_sink(&flags), "%s ", replay_flag_name(flag));
            }
        }
        assert_string_equal(flags.bytes, CASES[i].flags);
        free(flags.bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_category_and_modifier_round_trips),
        cmocka_unit_test(generated_mazes_round_trip),
        cmocka_unit_test(mazes_with_open_borders_and_many_exits_round_trip),
        cmocka_unit_test(only_a_large_generated_maze_goes_without_its_tiles),
        cmocka_unit_test(what_could_not_be_read_is_not_written),
        cmocka_unit_test(flags_follow_the_clocks_and_the_modifiers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
