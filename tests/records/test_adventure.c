// The stars and times of the adventure's levels.
#include "records/folder.h"
#include "records/play.h"

enum { LAST = ADVENTURE_LEVELS - 1 };

static void finish_level(Records *records, int32_t level, uint32_t ticks, uint32_t stars,
                         uint32_t modifiers)
{
    Run *run = run_from_file(1);
    begin_run(records, run, level);
    wander(run, ticks);
    run->modifiers = modifiers;
    records_finish(records, run, 0, stars);
    run_destroy(run);
}

static void assert_level(Records *records, int32_t level, LevelProgress expected)
{
    AdventureProgress progress;
    assert_true(records_adventure(records, &progress));
    assert_memory_equal(&progress.levels[level], &expected, sizeof expected);
}

static void play_and_check(Records *records)
{
    finish_level(records, LAST, 300, STAR_FINISHED | STAR_CARROTS, 0);
    assert_level(records, LAST, (LevelProgress){STAR_FINISHED | STAR_CARROTS, 300, 0});
    finish_level(records, LAST, 200, STAR_FINISHED | STAR_IN_TIME, 0);
    finish_level(records, LAST, 250, STAR_FINISHED, 0);
    finish_level(records, LAST, 100, STAR_FINISHED, MODIFIER_HINTED);
    assert_level(records, LAST, (LevelProgress){STARS_ALL, 200, 100});
    assert_level(records, 0, (LevelProgress){0});
}

static void stars_add_up_and_stay_out_of_free_play(void **state)
{
    Records *records = open_records(*state);
    settle(records);
    play_and_check(records);
    close_records(records);

    records = open_records(*state);
    assert_int_equal(page_from(records, 0).total, 0);
    assert_level(records, LAST, (LevelProgress){STARS_ALL, 200, 100});
    Run *run = run_from_file(1);
    assert_int_equal(best_of(records, run, RUN_MODE_RABBIT).unassisted.plays, 0);
    begin_run(records, run, LAST);
    settle(records);
    BestTimes best;
    assert_true(records_best(records, &best));
    assert_int_equal(best.unassisted.ticks, 200);
    close_records(records);
    run_destroy(run);
}

static void the_journey_goes_on_without_a_file_and_is_saved_when_one_comes(void **state)
{
    database_run(*state, "CREATE TABLE recipes (name)");
    Records *records = open_records(*state);
    assert_int_equal(settle(records), RECORDS_FOREIGN);
    play_and_check(records);
    assert_int_equal(settle(records), RECORDS_FOREIGN);
    folder_empty(*state);
    close_records(records);

    records = open_records(*state);
    settle(records);
    assert_level(records, LAST, (LevelProgress){STARS_ALL, 200, 100});
    close_records(records);
}

static void a_level_is_still_that_level_when_continued_and_restarted(void **state)
{
    Run *run = run_from_file(1);
    Records *records = open_records(*state);
    begin_run(records, run, 5);
    wander(run, 100);
    records_save(records, run);
    close_records(records);
    run_destroy(run);

    records = open_records(*state);
    const ContinuedRun continued = continue_run(records);
    assert_int_equal(continued.level, 5);
    run = continued.run;
    records_restart(records, run);
    run_restart(run);
    assert_level(records, 5, (LevelProgress){0});
    wander(run, 50);
    records_finish(records, run, 0, STAR_FINISHED);
    close_records(records);

    records = open_records(*state);
    settle(records);
    assert_level(records, 5, (LevelProgress){STAR_FINISHED, 50, 0});
    close_records(records);
    run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(stars_add_up_and_stay_out_of_free_play),
        TEST_IN_FOLDER(the_journey_goes_on_without_a_file_and_is_saved_when_one_comes),
        TEST_IN_FOLDER(a_level_is_still_that_level_when_continued_and_restarted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
