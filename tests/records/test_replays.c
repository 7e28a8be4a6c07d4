// Finished runs, fetched again: with a file and without, with threads and without.
#include <SDL.h>

#include "records/folder.h"
#include "records/play.h"
#include "support/runs.h"
#include "warren/playback.h"

// Destroys the run, and gives the bot's over the same mazes, as if a player had made it.
static Run *played(Run *run)
{
    Run *bot = playback_record_bot(run, &(Error){0});
    assert_non_null(bot);
    bot->plan = run->plan;
    bot->modifiers = 0;
    bot->pauses = 2;
    bot->paused_milliseconds = 1234;
    bot->wall_milliseconds = ticks_to_milliseconds(bot->ticks) + 1240;
    run_destroy(run);
    return bot;
}

static RunId store(Records *records, const Run *run, int32_t level)
{
    begin_run(records, run, level);
    return records_finish(records, run, 0, 0);
}

// A replay holds all there is to a finished run.
static void assert_fetches(Records *records, RunId id, const Run *run)
{
    Error error;
    Run *fetched = fetch_run(records, id, &error);
    if (!fetched) {
        fail_msg("%s", error.message);
    }
    const Memory found = replay_of(fetched);
    const Memory expected = replay_of(run);
    assert_string_equal(found.bytes, expected.bytes);
    free(found.bytes);
    free(expected.bytes);
    run_destroy(fetched);
}

static void assert_refused(Records *records, RunId id, const char *cause)
{
    Error error;
    assert_null(fetch_run(records, id, &error));
    assert_non_null(strstr(error.message, cause));
}

static void every_kind_of_run_comes_back(void **state)
{
    Run *runs[] = {played(run_generated(1)), played(run_from_file(2)), played(run_from_file(3)),
                   played(sprint_on(UINT64_MAX, true))};
    runs[1]->modifiers = MODIFIER_HINTED | MODIFIER_CONTINUED;
    Records *records = open_records(*state);
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        assert_fetches(records, store(records, runs[i], i == 2 ? 0 : NO_LEVEL), runs[i]);
    }
    close_records(records);
    records = open_records(*state);
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        records_ask_run(records, 1); // and never collected
        settle(records);
        assert_fetches(records, (RunId)i + 1, runs[i]);
        run_destroy(runs[i]);
    }
    close_records(records);
}

// Windows cuts the size of a stack to 32 bits, and then grants it.
#ifndef _WIN32
static int do_nothing(void *data)
{
    (void)data;
    return 0;
}

static void all_works_where_no_thread_can_be_had(void **state)
{
    SDL_SetHint(SDL_HINT_THREAD_STACK_SIZE, "4000000000000000000");
    assert_null(SDL_CreateThread(do_nothing, "probe", NULL));
    every_kind_of_run_comes_back(state);
    SDL_ResetHint(SDL_HINT_THREAD_STACK_SIZE);
}
#endif

static void the_ghost_is_the_fastest_run_even_before_it_is_written(void **state)
{
    database_run(*state, "CREATE TABLE recipes (name)");
    Run *run = played(sprint_on(7, false));
    Records *records = open_records(*state);
    const RunId id = store(records, run, NO_LEVEL);
    Run *slower = sprint_on(7, false);
    add_sprint(records, slower, (Sprint){.segments = {run->ticks, 1, 1}});
    assert_int_equal(settle(records), RECORDS_FOREIGN);
    assert_int_equal(comparison_of(records).after.best_run, id);
    assert_fetches(records, id, run);
    assert_refused(records, 1, "not one of Warren's");

    folder_empty(*state);
    records_restart(records, slower);
    assert_int_equal(settle(records), RECORDS_FINE);
    assert_fetches(records, id, run);
    assert_fetches(records, comparison_of(records).before.best_run, run);
    close_records(records);
    run_destroy(slower);
    run_destroy(run);
}

static void a_first_id_is_kept_only_while_the_comparison_may_give_it(void **state)
{
    Run *run = played(sprint_on(7, false));
    Run *slower = sprint_on(7, false);
    Records *records = open_records(*state);
    const RunId id = store(records, run, NO_LEVEL);
    settle(records);

    // Behind the lock, the game can only carry its best over from one attempt to the next.
    sqlite3 *other = database_open(*state);
    assert_int_equal(sqlite3_exec(other, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
    RunId slower_id = 0;
    for (int i = 0; i < 3; i++) {
        slower_id = add_sprint(records, slower, (Sprint){.segments = {run->ticks, 1, 1}});
        assert_int_equal(comparison_of(records).before.best_run, id);
    }
    sqlite3_close(other);
    assert_fetches(records, id, run);

    settle(records);
    records_restart(records, slower);
    assert_refused(records, id, "no such replay");
    assert_refused(records, slower_id, "no such replay");
    assert_fetches(records, comparison_of(records).before.best_run, run);
    close_records(records);
    run_destroy(slower);
    run_destroy(run);
}

static void what_is_no_replay_is_refused_with_the_cause(void **state)
{
    Run *run = played(run_generated(1));
    Records *records = open_records(*state);
    Run *fetched = NULL;
    assert_int_equal(records_run(records, &fetched, &(Error){0}), ANSWER_FAILED);
    store(records, run, NO_LEVEL);
    records_begin(records, records_prepare(run, RUN_MODE_CLASSIC, NULL, NO_LEVEL));
    assert_refused(records, records_finish(records, run, 0, 0), "no such replay");
    add_progress(records, run, 100);
    const RunId others[] = {0, -99, 3, 99};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_refused(records, others[i], "no such replay");
    }
    database_run(*state, "UPDATE runs SET ticks = ticks + 1");
    assert_refused(records, 1, "do not lead");
    close_records(records);
    run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(every_kind_of_run_comes_back),
#ifndef _WIN32
        TEST_IN_FOLDER(all_works_where_no_thread_can_be_had),
#endif
        TEST_IN_FOLDER(the_ghost_is_the_fastest_run_even_before_it_is_written),
        TEST_IN_FOLDER(a_first_id_is_kept_only_while_the_comparison_may_give_it),
        TEST_IN_FOLDER(what_is_no_replay_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
