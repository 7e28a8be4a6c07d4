// A disk that is full, stalled or read-only, and a database that someone else has locked.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include <SDL_timer.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "records/disk.h"
#include "records/folder.h"
#include "records/play.h"
#include "support/runs.h"

enum { PLENTY = INT32_MAX, NOBODY = 65534 };

static atomic_int writes_left = PLENTY;
static atomic_bool stalling, stalled;

static bool guard(void)
{
    while (stalling) {
        stalled = true;
        SDL_Delay(1);
    }
    return writes_left-- > 0;
}

// Leaves one result of 100 ticks, and progress of 50 in a run that is still followed.
static Records *open_with_saves(const char *folder, Run *run)
{
    Records *records = open_records(folder);
    add_result(records, run, 100, 0);
    add_progress(records, run, 50);
    assert_int_equal(settle(records), RECORDS_FINE);
    return records;
}

static void assert_saved(const char *folder, uint32_t plays, uint32_t progress_ticks)
{
    Records *records = open_records(folder);
    assert_int_equal(page_from(records, 0).rows[0].best.unassisted.plays, plays);
    assert_int_equal(offered_ticks(records), progress_ticks);
    if (progress_ticks > 0) {
        run_destroy(continue_run(records).run);
    }
    close_records(records);
}

// A call that waited would hang the test.
static void no_call_waits_for_a_stalled_disk(void **state)
{
    Run *run = run_from_file(1);
    close_records(open_with_saves(*state, run));
    Records *records = open_records(*state);
    settle(records);
    stalling = true;
    add_result(records, run, 90, 0);
    while (!stalled) {
        SDL_Delay(1);
    }

    Records *second = open_records(*state);
    RunSummary summary;
    ContinuedRun continued;
    BestTimes best;
    RecordsPage page;
    Error error;
    assert_true(records_unfinished(records, &summary));
    assert_true(records_continue(records, &continued, &error));
    records_discard(records);
    records_restart(records, run);
    run_restart(run);
    records_abandon(records, run);
    add_result(records, run, 80, 0);
    add_progress(records, run, 70);
    records_ask_page(records, 0);
    assert_false(records_page(records, &page));
    assert_false(records_best(records, &best));
    assert_false(records_status(records).settled);

    stalling = false;
    close_records(second);
    close_records(records);
    assert_saved(*state, 3, 70);
    run_destroy(continued.run);
    run_destroy(run);
}

static void a_disk_that_fills_at_any_write_loses_nothing(void **state)
{
    Run *run = run_from_file(1);
    close_records(open_with_saves(*state, run));
    int room = 0;
    for (;; room++) {
        Records *records = open_records(*state);
        Run *continued = continue_run(records).run;
        writes_left = room;
        records_finish(records, continued, 0, 0);
        const RecordsProblem problem = settle(records);
        Error error;
        const bool saved = records_close(records, &error);
        writes_left = PLENTY;
        run_destroy(continued);
        if (saved) {
            break;
        }
        assert_int_equal(problem, RECORDS_DISK_FULL);
        assert_saved(*state, 1, 50);
    }
    assert_true(room > 1);
    assert_saved(*state, 2, 0);
    run_destroy(run);
}

static void what_did_not_fit_is_written_unasked_once_there_is_room(void **state)
{
    Run *run = run_generated(1);
    Records *records = open_with_saves(*state, run);
    writes_left = 0;
    wander(run, 50);
    records_save(records, run);
    assert_int_equal(settle(records), RECORDS_DISK_FULL);
    writes_left = PLENTY;
    while (settle(records) != RECORDS_FINE) {
        SDL_Delay(1);
    }
    assert_int_equal(database_number(*state, "SELECT ticks FROM runs WHERE NOT finished"), 100);
    close_records(records);
    assert_saved(*state, 1, 100);
    run_destroy(run);
}

static void a_first_launch_on_a_full_disk_catches_up(void **state)
{
    Run *run = run_generated(1);
    writes_left = 3;
    Records *records = open_records(*state);
    add_result(records, run, 100, 0);
    add_progress(records, run, 50);
    assert_int_equal(settle(records), RECORDS_DISK_FULL);
    writes_left = PLENTY;
    close_records(records);
    assert_saved(*state, 1, 50);
    run_destroy(run);
}

static void a_maze_past_the_size_limit_does_not_hold_up_a_result(void **state)
{
    Run *run = run_generated(1);
    Maze maze;
    Error error;
    assert_true(maze_create(&maze, 2000, 2000, &error));
    Run *large = run_of_maze(maze);
    Records *records = open_with_saves(*state, run);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    system_prepare_streams();
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){500000, usual.rlim_max}), 0);
    records_finish(records, run, 0, 0);
    add_progress(records, large, 10);
    const RecordsProblem problem = settle(records);
    const bool saved = records_close(records, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(problem, RECORDS_DISK_FULL);
    assert_false(saved);
    assert_saved(*state, 2, 0);
    run_destroy(large);
    run_destroy(run);
}

static void a_read_only_folder_still_shows_the_records(void **state)
{
    Run *run = run_generated(1);
    close_records(open_with_saves(*state, run));
    Contents before = database_bytes(*state);
    assert_int_equal(chmod(*state, 0555), 0);
    Records *records = open_records(*state);
    assert_int_equal(offered_ticks(records), 50);
    add_result(records, run, 90, 0);
    add_progress(records, run, 60);
    assert_int_equal(page_from(records, 0).rows[0].best.unassisted.ticks, 100);
    assert_int_equal(settle(records), RECORDS_READ_ONLY);
    assert_database_unchanged(*state, &before);

    assert_int_equal(chmod(*state, 0755), 0);
    close_records(records);
    assert_saved(*state, 2, 60);
    run_destroy(run);
}

static void a_first_launch_in_a_read_only_folder_says_so(void **state)
{
    assert_int_equal(chmod(*state, 0555), 0);
    Records *records = open_records(*state);
    assert_int_equal(settle(records), RECORDS_READ_ONLY);
    close_records(records);
}

static void a_read_only_file_is_read_and_left_alone(void **state)
{
    Run *run = run_generated(1);
    close_records(open_with_saves(*state, run));
    const Path database = database_path(*state);
    assert_int_equal(chmod(database.text, 0444), 0);
    Records *records = open_records(*state);
    assert_int_equal(best_of(records, run, RUN_MODE_RABBIT).unassisted.ticks, 100);
    add_result(records, run, 90, 0);
    assert_int_equal(settle(records), RECORDS_READ_ONLY);
    Error error;
    assert_false(records_close(records, &error));
    assert_saved(*state, 1, 50);
    run_destroy(run);
}

static void a_database_deleted_during_play_is_made_again(void **state)
{
    Run *run = run_from_file(1);
    Records *records = open_with_saves(*state, run);
    const Path database = database_path(*state);
    assert_true(system_remove(database.text));
    wander(run, 50);
    records_save(records, run);
    settle(records);
    close_records(records);
    assert_saved(*state, 0, 100);
    run_destroy(run);
}

static void a_lock_that_stays_is_reported_and_outlasted(void **state)
{
    Run *run = run_generated(1);
    Records *records = open_with_saves(*state, run);
    sqlite3 *other = database_open(*state);
    assert_int_equal(sqlite3_exec(other, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
    records_finish(records, run, 0, 0);
    assert_int_equal(settle(records), RECORDS_BUSY);
    sqlite3_close(other);
    close_records(records);
    assert_saved(*state, 2, 0);
    run_destroy(run);
}

int main(void)
{
    // Permissions do not bind root, and another user may not reach the build folder.
    if (geteuid() == 0 && (chdir("/tmp") != 0 || seteuid(NOBODY) != 0)) {
        perror("cannot become an ordinary user");
        return 1;
    }
    disk_guard(guard);
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(no_call_waits_for_a_stalled_disk),
        TEST_IN_FOLDER(a_disk_that_fills_at_any_write_loses_nothing),
        TEST_IN_FOLDER(what_did_not_fit_is_written_unasked_once_there_is_room),
        TEST_IN_FOLDER(a_first_launch_on_a_full_disk_catches_up),
        TEST_IN_FOLDER(a_maze_past_the_size_limit_does_not_hold_up_a_result),
        TEST_IN_FOLDER(a_read_only_folder_still_shows_the_records),
        TEST_IN_FOLDER(a_first_launch_in_a_read_only_folder_says_so),
        TEST_IN_FOLDER(a_read_only_file_is_read_and_left_alone),
        TEST_IN_FOLDER(a_database_deleted_during_play_is_made_again),
        TEST_IN_FOLDER(a_lock_that_stays_is_reported_and_outlasted),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    // The leak checker runs at exit, and needs the user that the process began with.
    return seteuid(getuid()) == 0 ? failures : 1;
}
