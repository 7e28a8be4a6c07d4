#include "support/check.h"
#include "support/mazes.h"
#include "support/runs.h"
#include "warren/run.h"

static const TickInput NOTHING = {0};
static const TickInput LEFT = {DIRECTION_LEFT};
static const TickInput RIGHT = {DIRECTION_RIGHT};

static uint32_t ticks_to_finish(const char *picture, TickInput input)
{
    Maze maze = maze_from_picture(picture);
    Level level = level_start(&maze);
    while (!level_step(&level, input).finished) {
        assert_true(!level.finished && level.ticks < 1000);
    }
    maze_destroy(&maze);
    return level.ticks;
}

static void a_level_ends_on_the_first_tick_with_its_centre_in_an_exit(void **state)
{
    (void)state;
    // 160 px to the exit's edge is 64 ticks exactly. A tile owns its left edge but not its right.
    assert_int_equal(ticks_to_finish("S  E/", RIGHT), 64);
    assert_int_equal(ticks_to_finish("E  S/", LEFT), 65);
    assert_int_equal(ticks_to_finish("#####/#SE #/#####/", RIGHT), 13);
    assert_int_equal(ticks_to_finish("ES  E/", LEFT), 13);
}

static void a_level_starts_centred_and_stays_as_it_finished(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("###/#SE/");
    Level level = level_start(&maze);
    assert_true(point_equal(level.position, (Point){96 * SUBPIXELS, 96 * SUBPIXELS}));
    int finishes = 0;
    for (int tick = 0; tick < 50; tick++) {
        finishes += level_step(&level, RIGHT).finished;
    }
    assert_int_equal(finishes, 1);
    assert_int_equal(level.ticks, 13);
    assert_int_equal(level.position.x, 96 * SUBPIXELS + 13 * RABBIT_SPEED);
    maze_destroy(&maze);
}

static void a_level_tells_of_each_new_tile_and_once_of_a_bump(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("ES  /");
    Level level = level_start(&maze);
    int bumps = 0;
    int tiles = 0;
    for (int tick = 0; tick < 200; tick++) {
        const LevelEvents events = level_step(&level, RIGHT);
        bumps += events.bumped;
        tiles += events.entered_tile;
    }
    assert_int_equal(bumps, 1);
    assert_int_equal(tiles, 2);
    assert_int_equal(level.steps, 2);
    assert_false(level_step(&level, NOTHING).bumped);
    assert_true(level_step(&level, RIGHT).bumped);
    maze_destroy(&maze);
}

// Holding right takes 13 ticks in the first maze and 64 in the second.
static Run *two_maze_run(void)
{
    Course courses[] = {{.maze = maze_from_picture("SE/")}, {.maze = maze_from_picture("S  E/")}};
    Run *run = run_create((RunPlan){0}, courses, COUNT_OF(courses), &(Error){0});
    assert_non_null(run);
    return run;
}

static void the_clock_starts_on_the_first_move_and_then_never_waits(void **state)
{
    (void)state;
    Run *run = two_maze_run();
    run_step(run, NOTHING);
    run_step(run, (TickInput){DIRECTION_LEFT | DIRECTION_RIGHT});
    assert_int_equal(run->ticks, 0);
    assert_int_equal(run->inputs.count, 0);
    run_step(run, RIGHT);
    run_step(run, NOTHING);
    assert_int_equal(run->ticks, 2);
    assert_int_equal(run->inputs.count, 2);
    run_destroy(run);
}

static void one_clock_runs_through_all_the_mazes(void **state)
{
    (void)state;
    Run *run = two_maze_run();
    for (int tick = 1; tick <= 100; tick++) {
        const RunEvents events = run_step(run, RIGHT);
        assert_int_equal(events.level.finished, tick == 13 || tick == 77);
        assert_int_equal(events.next_course, tick == 14);
        assert_int_equal(events.finished, tick == 77);
        assert_int_equal(run_is_finished(run), tick >= 77);
    }
    assert_int_equal(run->splits[0], 13);
    assert_int_equal(run->splits[1], 77);
    assert_int_equal(run->ticks, 77);
    assert_int_equal(run->inputs.spans[0].ticks, 77);
    run_destroy(run);
}

static void a_restart_forgets_the_attempt(void **state)
{
    (void)state;
    Run *run = two_maze_run();
    for (int tick = 0; tick < 20; tick++) {
        run_step(run, RIGHT);
    }
    run->modifiers = MODIFIER_HINTED;
    run->pauses = 2;
    run_restart(run);
    run_step(run, NOTHING);
    assert_int_equal(run->ticks + run->splits[0] + run->modifiers + run->pauses, 0);
    assert_int_equal(run->inputs.count, 0);
    assert_int_equal(run->current, 0);
    assert_ptr_equal(run->level.maze, &run->courses[0].maze);
    run_destroy(run);
}

static Run *generated_run(uint64_t seed)
{
    Random random = random_start(seed);
    Course courses[3] = {0};
    for (size_t i = 0; i < COUNT_OF(courses); i++) {
        courses[i].maze = maze_from_recipe(recipe_random(&random, 15));
    }
    Run *run = run_create((RunPlan){0}, courses, COUNT_OF(courses), &(Error){0});
    assert_non_null(run);
    return run;
}

static void the_log_of_a_run_plays_the_same_run(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Run *played = run_play_carelessly(generated_run(seed), seed);
        Run *replayed = generated_run(seed);
        InputCursor cursor = {0};
        for (TickInput input; input_log_next(&played->inputs, &cursor, &input);) {
            assert_false(run_is_finished(replayed));
            run_step(replayed, input);
        }
        assert_true(run_is_finished(replayed));
        assert_memory_equal(replayed->splits, played->splits, sizeof played->splits);
        assert_true(point_equal(replayed->level.position, played->level.position));
        run_destroy(played);
        run_destroy(replayed);
    }
}

static void a_log_joins_equal_inputs_while_the_count_fits(void **state)
{
    (void)state;
    InputLog log = {0};
    assert_true(input_log_append(&log, LEFT, 2));
    assert_true(input_log_append(&log, RIGHT, 0));
    assert_true(input_log_append(&log, LEFT, UINT32_MAX - 2));
    assert_int_equal(log.count, 1);
    assert_true(input_log_append(&log, LEFT, 1));
    assert_int_equal(log.count, 2);
    assert_int_equal(log.spans[0].ticks, UINT32_MAX);
    input_log_destroy(&log);
    input_log_destroy(&log);
}

static void a_log_gives_back_every_tick_in_order(void **state)
{
    (void)state;
    InputLog log = {0};
    InputCursor cursor = {0};
    TickInput input;
    assert_false(input_log_next(&log, &cursor, &input));
    for (int span = 0; span < 2000; span++) {
        assert_true(input_log_append(&log, (TickInput){span % 16}, 3));
    }
    for (int tick = 0; tick < 6000; tick++) {
        assert_true(input_log_next(&log, &cursor, &input));
        assert_int_equal(input.directions, tick / 3 % 16);
    }
    assert_false(input_log_next(&log, &cursor, &input));
    input_log_destroy(&log);
}

static void time_is_converted_from_the_total(void **state)
{
    (void)state;
    assert_int_equal(ticks_to_milliseconds(0), 0);
    assert_int_equal(ticks_to_milliseconds(1), 8);
    assert_int_equal(ticks_to_milliseconds(2), 17);
    assert_int_equal(ticks_to_milliseconds(120 * 3600), 3600000);
    assert_int_equal(ticks_to_milliseconds(UINT32_MAX), UINT64_C(35791394125));
}

static void time_is_written_without_leading_zeros_and_never_rounded_up(void **state)
{
    (void)state;
    static const struct {
        uint64_t milliseconds;
        int32_t decimals;
        const char *text;
    } CASES[] = {
        {0, 3, "0.000"},         {7250, 3, "7.250"},          {59999, 2, "59.99"},
        {59999, 0, "59"},        {60000, 1, "1:00.0"},        {3599999, 3, "59:59.999"},
        {3600000, 0, "1:00:00"}, {3667250, 3, "1:01:07.250"}, {35791394125, 3, "9942:03:14.125"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char text[TIME_TEXT_CAPACITY];
        time_format(text, CASES[i].milliseconds, CASES[i].decimals);
        assert_string_equal(text, CASES[i].text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_ends_on_the_first_tick_with_its_centre_in_an_exit),
        cmocka_unit_test(a_level_starts_centred_and_stays_as_it_finished),
        cmocka_unit_test(a_level_tells_of_each_new_tile_and_once_of_a_bump),
        cmocka_unit_test(the_clock_starts_on_the_first_move_and_then_never_waits),
        cmocka_unit_test(one_clock_runs_through_all_the_mazes),
        cmocka_unit_test(a_restart_forgets_the_attempt),
        cmocka_unit_test(the_log_of_a_run_plays_the_same_run),
        cmocka_unit_test(a_log_joins_equal_inputs_while_the_count_fits),
        cmocka_unit_test(a_log_gives_back_every_tick_in_order),
        cmocka_unit_test(time_is_converted_from_the_total),
        cmocka_unit_test(time_is_written_without_leading_zeros_and_never_rounded_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
