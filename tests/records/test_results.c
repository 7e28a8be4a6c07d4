// Finished runs: who competes with whom, and the list of mazes played.
#include "records/folder.h"
#include "records/play.h"
#include "support/mazes.h"

static void the_fastest_run_holds_the_record_whatever_the_order(void **state)
{
    Random random = random_start(1);
    Run *run = run_generated(1);
    BestTime expected[2] = {0};
    Records *records = open_records(*state);
    for (int i = 0; i < 40; i++) {
        const uint32_t ticks = 100 + random_below(&random, 100);
        const uint32_t modifiers = random_below(&random, 2) ? random_below(&random, 16) : 0;
        add_result(records, run, ticks, modifiers);
        BestTime *time = &expected[(modifiers & MODIFIERS_ASSISTED) != 0];
        if (time->plays++ == 0 || ticks < time->ticks) {
            time->ticks = ticks;
            time->steps = run->level.steps;
        }
        if (i % 8 == 7) {
            close_records(records);
            records = open_records(*state);
        }
        const BestTimes best = best_of(records, run, RUN_MODE_RABBIT);
        const BestTime found[] = {best.unassisted, best.assisted};
        for (size_t kind = 0; kind < COUNT_OF(found); kind++) {
            assert_int_equal(found[kind].plays, expected[kind].plays);
            assert_int_equal(found[kind].ticks, expected[kind].ticks);
            assert_int_equal(found[kind].steps, expected[kind].steps);
        }
    }
    close_records(records);
    run_destroy(run);
}

static void a_slower_or_equal_run_leaves_the_best_run_and_its_inputs(void **state)
{
    Run *run = run_generated(1);
    Records *records = open_records(*state);
    add_result(records, run, 100, 0);
    settle(records);
    const int64_t first = best_of(records, run, RUN_MODE_RABBIT).unassisted.run;
    add_result(records, run, 200, 0);
    add_result(records, run, 100, 0);
    add_result(records, run, 10, MODIFIER_HINTED);
    settle(records);
    assert_int_not_equal(first, 0);
    assert_int_equal(best_of(records, run, RUN_MODE_RABBIT).unassisted.run, first);
    close_records(records);
    assert_int_equal(database_number(*state, "SELECT count(DISTINCT run) FROM run_inputs"), 4);
    run_destroy(run);
}

static void mazes_modes_and_versions_of_the_rules_rank_apart(void **state)
{
    Run *run = run_generated(1);
    Run *same = run_from_file(1);
    Run *other = run_generated(2);
    Records *records = open_records(*state);
    add_result(records, run, 100, 0);
    assert_int_equal(best_of(records, same, RUN_MODE_RABBIT).unassisted.ticks, 100);
    assert_int_equal(best_of(records, other, RUN_MODE_RABBIT).unassisted.plays, 0);
    assert_int_equal(best_of(records, run, RUN_MODE_CLASSIC).unassisted.plays, 0);

    database_run(*state,
                 "UPDATE runs SET rules_version = 0; UPDATE latest_runs SET rules_version = 0");
    add_result(records, run, 150, 0);
    assert_int_equal(best_of(records, run, RUN_MODE_RABBIT).unassisted.ticks, 150);
    const RecordsPage page = page_from(records, 0);
    assert_int_equal(page.count, 2);
    assert_int_equal(page.rows[0].best.unassisted.ticks, 150);
    assert_int_equal(page.rows[1].best.unassisted.ticks, 100);
    assert_int_equal(page.rows[1].latest.rules_version, 0);
    close_records(records);
    run_destroy(run);
    run_destroy(same);
    run_destroy(other);
}

static void the_best_time_is_from_before_the_attempt(void **state)
{
    Run *run = run_generated(1);
    Records *records = open_records(*state);
    BestTimes best;
    assert_false(records_best(records, &best));
    add_result(records, run, 100, 0);
    add_result(records, run, 50, 0);
    records_finish(records, run, 0, 0); // again, which must not count
    settle(records);
    assert_true(records_best(records, &best));
    assert_int_equal(best.unassisted.ticks, 100);

    records_restart(records, run);
    settle(records);
    assert_true(records_best(records, &best));
    assert_int_equal(best.unassisted.ticks, 50);
    assert_int_equal(best.unassisted.plays, 2);
    close_records(records);
    run_destroy(run);
}

static void pages_list_each_maze_once_with_the_last_played_first(void **state)
{
    enum { MAZES = RECORDS_PAGE_ROWS + 3 };
    Records *records = open_records(*state);
    assert_int_equal(page_from(records, 0).total, 0);
    for (uint32_t i = 0; i <= MAZES; i++) {
        Run *run = run_generated(i % MAZES);
        add_result(records, run, 100 + i, 0);
        run_destroy(run);
    }
    RecordsPage page = page_from(records, 0);
    assert_int_equal(page.total, MAZES);
    assert_int_equal(page.count, RECORDS_PAGE_ROWS);
    assert_int_equal(page.rows[0].best.unassisted.ticks, 100);
    assert_int_equal(page.rows[0].best.unassisted.plays, 2);
    for (uint32_t i = 0; i < page.count; i++) {
        const RunSummary *latest = &page.rows[i].latest;
        MazeRecipe recipe;
        Error error;
        assert_true(code_read(&recipe, latest->code, &error));
        assert_int_equal(recipe.seed, (MAZES - i) % MAZES);
        assert_int_equal(latest->ticks, 100 + MAZES - i);
        assert_true(latest->width == 61 && latest->height == 41);
    }
    page = page_from(records, RECORDS_PAGE_ROWS);
    assert_int_equal(page.count, 3);
    assert_int_equal(page.rows[2].latest.ticks, 101);
    assert_int_equal(page_from(records, UINT32_MAX).count, 0);
    close_records(records);
}

static void a_run_of_several_mazes_ranks_apart_from_each(void **state)
{
    Course courses[] = {{.maze = maze_from_picture("S E/")}, {.maze = maze_from_picture("S   E/")}};
    Run *run = run_create((RunPlan){0}, courses, COUNT_OF(courses), &(Error){0});
    Records *records = open_records(*state);
    begin_run(records, run, NO_LEVEL);
    while (!run_step(run, (TickInput){DIRECTION_RIGHT}).finished) {
    }
    records_finish(records, run, 0, 0);
    assert_int_equal(best_of(records, run, RUN_MODE_RABBIT).unassisted.ticks, run->ticks);
    run->course_count = 1;
    assert_int_equal(best_of(records, run, RUN_MODE_RABBIT).unassisted.plays, 0);
    run->course_count = 2;
    close_records(records);
    assert_int_equal(database_number(*state, "SELECT count(*) FROM latest_runs"), 0);
    run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(the_fastest_run_holds_the_record_whatever_the_order),
        TEST_IN_FOLDER(a_slower_or_equal_run_leaves_the_best_run_and_its_inputs),
        TEST_IN_FOLDER(mazes_modes_and_versions_of_the_rules_rank_apart),
        TEST_IN_FOLDER(the_best_time_is_from_before_the_attempt),
        TEST_IN_FOLDER(pages_list_each_maze_once_with_the_last_played_first),
        TEST_IN_FOLDER(a_run_of_several_mazes_ranks_apart_from_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
