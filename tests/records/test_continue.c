// Runs in progress: when one is offered, and that it carries on exactly where it was.
#include <string.h>

#include "records/folder.h"
#include "records/play.h"
#include "store/records/db.h"
#include "support/mazes.h"

static void assert_same_run(const Run *found, const Run *played)
{
    assert_int_equal(found->course_count, played->course_count);
    for (int32_t i = 0; i < played->course_count; i++) {
        assert_int_equal(maze_hash(&found->courses[i].maze), maze_hash(&played->courses[i].maze));
        assert_true(point_equal(found->courses[i].maze.exit, played->courses[i].maze.exit));
        assert_int_equal(found->courses[i].generated, played->courses[i].generated);
        assert_int_equal(found->splits[i], played->splits[i]);
    }
    assert_int_equal(found->current, played->current);
    assert_true(point_equal(found->level.position, played->level.position));
    assert_int_equal(found->level.steps, played->level.steps);
    assert_int_equal(found->ticks, played->ticks);
    assert_int_equal(found->pauses, played->pauses);
    assert_int_equal(found->modifiers, played->modifiers | MODIFIER_CONTINUED);
    assert_int_equal(found->inputs.count, played->inputs.count);
    for (size_t i = 0; i < played->inputs.count; i++) {
        assert_int_equal(found->inputs.spans[i].ticks, played->inputs.spans[i].ticks);
        assert_int_equal(found->inputs.spans[i].input.directions,
                         played->inputs.spans[i].input.directions);
    }
}

// Classic mode logs a move for each step, and has a clock of its own.
static void move_square(Run *run, uint32_t moves)
{
    for (uint32_t i = 0; i < moves; i++) {
        const TickInput move = {(uint8_t)(1 << run->level.steps++ / 3 % 4)};
        assert_true(input_log_append(&run->inputs, move, 1));
        run->ticks += 17;
    }
}

// Plays, quits and continues, several times over, and at last finishes. Destroys the run.
static void check_continuing(const char *folder, Run *run, RunMode mode,
                             void (*play)(Run *, uint32_t))
{
    Random random = random_start(7);
    Records *records = open_records(folder);
    records_begin(records, records_prepare(run, mode, "maze.txt", NO_LEVEL));
    run->modifiers = MODIFIER_HINTED;
    for (uint64_t launch = 1; launch <= 3; launch++) {
        run->pauses++;
        for (int save = 0; save < 5; save++) {
            play(run, random_below(&random, 60));
            run->wall_milliseconds = launch << 32;
            records_save(records, run);
            if (save % 2) {
                settle(records);
            }
        }
        close_records(records);
        records = open_records(folder);
        const ContinuedRun continued = continue_run(records);
        assert_same_run(continued.run, run);
        assert_int_equal(continued.mode, mode);
        assert_int_equal(continued.run->wall_milliseconds, launch << 32);
        assert_string_equal(continued.name, "maze.txt");
        assert_int_equal(offered_ticks(records), 0);
        run_destroy(run);
        run = continued.run;
    }
    records_finish(records, run, 0, 0);
    close_records(records);
    records = open_records(folder);
    assert_int_equal(offered_ticks(records), 0);
    assert_int_equal(best_of(records, run, mode).assisted.ticks, run->ticks);
    close_records(records);
    run_destroy(run);
}

static void a_generated_maze_continues(void **state)
{
    check_continuing(*state, run_generated(UINT64_MAX), RUN_MODE_RABBIT, wander);
    assert_int_equal(database_number(*state, "SELECT count(*) FROM maze_texts"), 0);
}

static void a_maze_from_a_file_continues_without_the_file(void **state)
{
    check_continuing(*state, run_from_file(2), RUN_MODE_RABBIT, wander);
    assert_int_equal(database_number(*state, "SELECT count(*) FROM maze_texts"), 1);
}

static void classic_mode_continues(void **state)
{
    check_continuing(*state, run_generated(3), RUN_MODE_CLASSIC, move_square);
}

static void a_run_continues_in_its_second_maze(void **state)
{
    Course courses[] = {{.maze = maze_from_picture("SE/")}, {.maze = maze_from_picture("S  #E/")}};
    Run *run = run_create((RunPlan){0}, courses, COUNT_OF(courses), &(Error){0});
    while (!run_step(run, (TickInput){DIRECTION_RIGHT}).next_course) {
    }
    check_continuing(*state, run, RUN_MODE_RABBIT, wander);
}

static uint32_t offered_at_next_launch(const char *folder)
{
    Records *records = open_records(folder);
    const uint32_t ticks = offered_ticks(records);
    close_records(records);
    return ticks;
}

static void leave_unfinished(const char *folder, Run *run, uint32_t ticks)
{
    Records *records = open_records(folder);
    add_progress(records, run, ticks);
    close_records(records);
}

static void a_run_given_up_or_never_started_leaves_nothing(void **state)
{
    Run *run = run_from_file(1);
    Records *records = open_records(*state);
    add_progress(records, run, 100);
    settle(records);
    records_abandon(records, run);
    records_save(records, run);
    settle(records);
    add_progress(records, run, 100);
    settle(records);
    add_progress(records, run, 0);
    close_records(records);
    assert_int_equal(database_number(*state, "SELECT count(*) FROM runs"), 0);
    assert_int_equal(database_number(*state, "SELECT count(*) FROM run_inputs"), 0);
    assert_int_equal(database_number(*state, "SELECT count(*) FROM maze_texts"), 0);
    run_destroy(run);
}

static void a_restart_replaces_the_progress(void **state)
{
    Run *run = run_generated(1);
    Records *records = open_records(*state);
    add_progress(records, run, 30);
    settle(records);
    records_restart(records, run);
    run_restart(run);
    run_step(run, (TickInput){DIRECTION_DOWN});
    wander(run, 200);
    records_save(records, run);
    close_records(records);

    records = open_records(*state);
    Run *continued = continue_run(records).run;
    assert_same_run(continued, run);
    records_abandon(records, run);
    close_records(records);
    assert_int_equal(offered_at_next_launch(*state), 0);
    run_destroy(continued);
    run_destroy(run);
}

static void unfinished_runs_wait_their_turn_and_the_oldest_gives_way(void **state)
{
    Run *run = run_generated(1);
    for (uint32_t ticks = 1; ticks <= RECORDS_MAX_UNFINISHED + 1; ticks++) {
        leave_unfinished(*state, run, ticks);
    }
    for (uint32_t ticks = RECORDS_MAX_UNFINISHED + 1; ticks > 1; ticks--) {
        Records *records = open_records(*state);
        assert_int_equal(offered_ticks(records), ticks);
        records_discard(records);
        close_records(records);
    }
    assert_int_equal(offered_at_next_launch(*state), 0);
    run_destroy(run);
}

static void a_run_is_offered_only_once_its_copy_of_the_game_has_gone(void **state)
{
    Run *run = run_generated(1);
    Records *first = open_records(*state);
    add_progress(first, run, 100);
    settle(first);
    Records *second = open_records(*state);
    assert_int_equal(offered_ticks(second), 0);
    add_progress(second, run, 200);
    settle(second);
    assert_int_equal(offered_at_next_launch(*state), 0);
    close_records(first);
    close_records(second);

    first = open_records(*state);
    assert_int_equal(offered_ticks(first), 200);
    assert_int_equal(offered_at_next_launch(*state), 0);
    records_discard(first);
    close_records(first);
    assert_int_equal(offered_at_next_launch(*state), 100);
    run_destroy(run);
}

static void inputs_with_gaps_leave_the_last_whole_save(void **state)
{
    Run *run = run_generated(1);
    Records *records = open_records(*state);
    add_progress(records, run, 100);
    settle(records);
    wander(run, 100);
    run->inputs_lost = true;
    records_save(records, run);
    close_records(records);
    assert_int_equal(offered_at_next_launch(*state), 100);
    run_destroy(run);
}

static void a_run_that_cannot_be_repeated_is_refused_with_the_cause(void **state)
{
    static const struct {
        const char *change, *cause;
    } CASES[] = {
        {"UPDATE runs SET rules_version = 99", "version 99 of the rules"},
        {"UPDATE runs SET ticks = ticks + 1", "do not lead"},
        {"UPDATE run_inputs SET inputs = x'f2ffffff7f'", "do not lead"},
        {"UPDATE run_inputs SET inputs = x'ff'", "inputs are damaged"},
        {"UPDATE maze_texts SET text = x''", "maze is damaged"},
        {"UPDATE run_mazes SET hash = 1", "not the one"},
        {"UPDATE run_mazes SET code = 'nonsense'", "code"},
        {"DELETE FROM run_mazes", "no maze"},
    };
    Run *run = run_from_file(1);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        leave_unfinished(*state, run, 100);
        database_run(*state, CASES[i].change);
        Records *records = open_records(*state);
        assert_int_not_equal(offered_ticks(records), 0);
        ContinuedRun continued;
        Error error;
        assert_false(records_continue(records, &continued, &error));
        if (!strstr(error.message, CASES[i].cause)) {
            fail_msg("%s: %s", CASES[i].change, error.message);
        }
        records_discard(records);
        close_records(records);
        assert_int_equal(offered_at_next_launch(*state), 0);
    }
    run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(a_generated_maze_continues),
        TEST_IN_FOLDER(a_maze_from_a_file_continues_without_the_file),
        TEST_IN_FOLDER(classic_mode_continues),
        TEST_IN_FOLDER(a_run_continues_in_its_second_maze),
        TEST_IN_FOLDER(a_run_given_up_or_never_started_leaves_nothing),
        TEST_IN_FOLDER(a_restart_replaces_the_progress),
        TEST_IN_FOLDER(unfinished_runs_wait_their_turn_and_the_oldest_gives_way),
        TEST_IN_FOLDER(a_run_is_offered_only_once_its_copy_of_the_game_has_gone),
        TEST_IN_FOLDER(inputs_with_gaps_leave_the_last_whole_save),
        TEST_IN_FOLDER(a_run_that_cannot_be_repeated_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
