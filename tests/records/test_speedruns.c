// Attempts, their leaderboards, and what the HUD compares with.
#include <string.h>

#include "records/folder.h"
#include "records/play.h"
#include "store/records/bests.h"
#include "store/records/db.h"
#include "warren/playback.h"
#include "warren/random.h"

static void assert_same_bests(const SplitBests *found, const SplitBests *expected)
{
    assert_int_equal(found->attempts, expected->attempts);
    assert_int_equal(found->best_ticks, expected->best_ticks);
    assert_int_equal(found->best_run != 0, expected->best_ticks != 0);
    assert_memory_equal(found->splits, expected->splits, sizeof found->splits);
    assert_memory_equal(found->segments, expected->segments, sizeof found->segments);
}

static Sprint random_sprint(Random *random)
{
    static const uint32_t MODIFIERS[] = {0, 0, MODIFIER_GENTLE, MODIFIER_CONTINUED};
    Sprint sprint = {.modifiers = MODIFIERS[random_below(random, COUNT_OF(MODIFIERS))]};
    for (size_t i = 0; i < COUNT_OF(sprint.segments) && random_below(random, 6) > 0; i++) {
        sprint.segments[i] = 100 + random_below(random, 200);
    }
    return sprint;
}

static void expect_sprint(SplitBests *bests, Sprint sprint)
{
    const uint32_t *times = sprint.segments;
    const uint32_t total = times[0] + times[1] + times[2];
    bests->attempts++;
    for (size_t i = 0; i < COUNT_OF(sprint.segments) && times[i] && !sprint.modifiers; i++) {
        if (!bests->segments[i] || times[i] < bests->segments[i]) {
            bests->segments[i] = times[i];
        }
    }
    if (times[2] && !sprint.modifiers && (!bests->best_ticks || total < bests->best_ticks)) {
        bests->splits[0] = times[0];
        bests->splits[1] = times[0] + times[1];
        bests->splits[2] = bests->best_ticks = total;
    }
}

// Plays attempts back to back, and checks the comparison at each step. Gives the last one.
static SplitBests grind(Records *records, Run *run, SplitBests expected, bool waits)
{
    Random random = random_start(expected.attempts);
    for (int i = 0; i < 40; i++) {
        Comparison comparison = comparison_of(records);
        assert_same_bests(&comparison.before, &expected);
        assert_same_bests(&comparison.after, &expected);
        const Sprint sprint = random_sprint(&random);
        end_sprint(records, run, sprint);
        comparison = comparison_of(records);
        assert_same_bests(&comparison.before, &expected);
        expect_sprint(&expected, sprint);
        assert_same_bests(&comparison.after, &expected);
        for (int restarts = 0; restarts < 2; restarts++) { // the second has had no first move
            records_restart(records, run);
            run_restart(run);
        }
        if (waits && i % 5 == 0) {
            settle(records);
        }
    }
    return expected;
}

static void the_comparison_is_right_at_once_and_at_the_next_launch(void **state)
{
    Run *run = sprint_on(7, false);
    SplitBests expected = {0};
    for (int launch = 0; launch < 3; launch++) {
        Records *records = open_records(*state);
        begin_run(records, run, NO_LEVEL);
        settle(records);
        expected = grind(records, run, expected, true);
        const LeaderboardReport report = report_of(records, run->plan);
        assert_same_bests(&report.bests, &expected);
        assert_int_equal(page_from(records, 0).total, 0);
        close_records(records);
    }
    assert_int_equal(database_number(*state, "SELECT count(*) FROM runs"), expected.attempts);
    run_destroy(run);
}

static void the_comparison_waits_for_no_lock(void **state)
{
    Run *run = sprint_on(7, false);
    Records *records = open_records(*state);
    begin_run(records, run, NO_LEVEL);
    settle(records);
    sqlite3 *other = database_open(*state);
    assert_int_equal(sqlite3_exec(other, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
    const SplitBests expected = grind(records, run, (SplitBests){0}, false);
    sqlite3_close(other);
    const LeaderboardReport report = report_of(records, run->plan);
    assert_same_bests(&report.bests, &expected);
    close_records(records);
    run_destroy(run);
}

static void the_comparison_needs_no_file(void **state)
{
    database_run(*state, "CREATE TABLE recipes (name)");
    Run *run = sprint_on(7, false);
    Records *records = open_records(*state);
    begin_run(records, run, NO_LEVEL);
    assert_int_equal(settle(records), RECORDS_FOREIGN);
    const SplitBests expected = grind(records, run, (SplitBests){0}, true);
    run->plan.seed++;
    begin_run(records, run, NO_LEVEL);
    run->plan.seed--;
    begin_run(records, run, NO_LEVEL);
    settle(records);
    const Comparison comparison = comparison_of(records);
    assert_same_bests(&comparison.before, &expected);
    assert_false(records_close(records, &(Error){0}));
    run_destroy(run);
}

static void seeds_categories_and_versions_rank_apart(void **state)
{
    Records *records = open_records(*state);
    Run *run = sprint_on(1, true);
    add_sprint(records, run, (Sprint){.segments = {9, 9, 9}});
    settle(records);
    run->plan.seed = 2;
    add_sprint(records, run, (Sprint){.segments = {5, 5, 5}});
    assert_int_equal(comparison_of(records).before.best_ticks, 27);
    const LeaderboardReport report = report_of(records, run->plan);
    assert_true(report.ranked.places[0].seed == 2 && report.ranked.places[1].seed == 1);

    records_restart(records, run);
    run_restart(run);
    settle(records);
    assert_int_equal(comparison_of(records).before.attempts, 0);
    end_sprint(records, run, (Sprint){.segments = {7, 7, 7}});
    run->plan.category = CATEGORY_STANDARD;
    add_sprint(records, run, (Sprint){.segments = {1}});
    settle(records);
    database_run(*state, "UPDATE boards SET category_version = 0");
    add_sprint(records, run, (Sprint){.segments = {2}});
    assert_int_equal(report_of(records, run->plan).bests.segments[0], 2);

    const LeaderboardPage page = leaderboards_from(records, 0);
    assert_int_equal(page.total, 4);
    assert_true(leaderboard_equal(page.rows[0].board, leaderboard_of(run->plan)));
    assert_true(page.rows[1].board.category_version == 0 && page.rows[1].best_ticks == 0);
    assert_true(page.rows[2].board.plan.seed == 2 && page.rows[2].best_ticks == 21);
    assert_true(page.rows[3].board.plan.random_seed && page.rows[3].attempts == 2);
    assert_int_equal(page.rows[3].date, report.ranked.places[0].date);
    assert_int_equal(leaderboards_from(records, 3).count, 1);
    close_records(records);
    run_destroy(run);
}

static void a_best_under_other_rules_is_no_rival_and_is_kept(void **state)
{
    Records *records = open_records(*state);
    Run *run = sprint_on(7, false);
    add_sprint(records, run, (Sprint){.segments = {5, 5, 5}});
    settle(records);
    database_run(*state, "UPDATE boards SET rules_version = 0; UPDATE runs SET rules_version = 0");
    add_sprint(records, run, (Sprint){.segments = {9, 9, 9}});
    assert_int_equal(report_of(records, run->plan).bests.best_ticks, 27);
    const LeaderboardRow older = leaderboards_from(records, 0).rows[1];
    assert_true(older.board.rules_version == 0 && older.best_ticks == 15);
    close_records(records);
    run_destroy(run);
}

static void each_standing_has_its_own_top_ten(void **state)
{
    Records *records = open_records(*state);
    Run *run = sprint_on(7, false);
    for (uint32_t i = 0; i < 13; i++) {
        run->pauses = i * 5 % 13;
        add_sprint(records, run, (Sprint){.segments = {100, 100, 100 + run->pauses}});
    }
    run->pauses = 99;
    add_sprint(records, run, (Sprint){.segments = {100, 100, 100}});
    add_sprint(records, run, (Sprint){.segments = {2, 2, 2}, .modifiers = MODIFIER_HINTED});
    add_sprint(records, run,
               (Sprint){.segments = {1, 1, 1}, .modifiers = MODIFIER_HINTED | MODIFIER_CONTINUED});
    add_sprint(records, run, (Sprint){.segments = {1, 1}});
    const LeaderboardReport report = report_of(records, run->plan);
    const uint32_t pauses[LEADERBOARD_PLACES] = {0, 99, 1, 2, 3, 4, 5, 6, 7, 8};
    assert_int_equal(report.ranked.count, LEADERBOARD_PLACES);
    for (size_t i = 0; i < COUNT_OF(pauses); i++) {
        assert_int_equal(report.ranked.places[i].pauses, pauses[i]);
        assert_int_equal(report.ranked.places[i].ticks, 300 + pauses[i] % 99);
    }
    assert_int_equal(report.bests.best_run, report.ranked.places[0].run);
    assert_true(report.assisted.count == 1 && report.assisted.places[0].ticks == 6);
    assert_true(report.plot.count == 14 && report.plot.points[1].ticks == 305);
    close_records(records);
    run_destroy(run);
}

static void a_plot_keeps_every_new_best_that_it_has_room_for(void **state)
{
    (void)state;
    Random random = random_start(3);
    for (int round = 0; round < 300; round++) {
        uint32_t ticks[1000];
        bool is_best[COUNT_OF(ticks)];
        const uint32_t count = random_below(&random, COUNT_OF(ticks));
        const uint32_t odds = 1 + random_below(&random, 8);
        uint32_t bests = 0;
        for (uint32_t i = 0; i < count; i++) {
            is_best[i] = i == 0 || random_below(&random, odds) == 0;
            bests += is_best[i];
            ticks[i] = 5000 - bests + (is_best[i] ? 0 : random_below(&random, 3));
        }
        Plot plot;
        plot_make(&plot, ticks, count);
        assert_int_equal(plot.count, count < PLOT_MAX_POINTS ? count : PLOT_MAX_POINTS);
        uint32_t kept = 0;
        uint32_t least = 5000;
        for (int32_t i = 0; i < plot.count; i++) {
            const PlotPoint point = plot.points[i];
            assert_true(i == 0 ? point.number == 0 : point.number > plot.points[i - 1].number);
            assert_true(point.ticks == ticks[point.number]);
            assert_true(point.new_best == is_best[point.number]);
            kept += point.new_best;
            least = point.new_best ? point.ticks : least;
        }
        assert_int_equal(kept, bests < PLOT_MAX_POINTS ? bests : PLOT_MAX_POINTS);
        assert_int_equal(least, 5000 - bests);
    }
}

// Quits just after the first exit. Gives that split.
static uint32_t quit_in_second_maze(const char *folder, RunPlan plan)
{
    Run *run = sprint_on(plan.seed, plan.random_seed);
    Run *bot = playback_record_bot(run, &(Error){0});
    Records *records = open_records(folder);
    begin_run(records, run, NO_LEVEL);
    InputCursor cursor = {0};
    for (TickInput input; run->current == 0 && input_log_next(&bot->inputs, &cursor, &input);) {
        run_step(run, input);
    }
    records_save(records, run);
    close_records(records);
    const uint32_t split = run->splits[0];
    run_destroy(bot);
    run_destroy(run);
    return split;
}

static void a_run_left_behind_is_one_attempt_however_it_ends(void **state)
{
    const RunPlan plan = {CATEGORY_SPRINT, UINT64_MAX, true};
    const uint32_t split = quit_in_second_maze(*state, plan);
    Records *records = open_records(*state);
    assert_int_equal(leaderboards_from(records, 0).total, 0);
    Run *run = continue_run(records).run;
    assert_true(run->plan.category == plan.category && run->plan.seed == plan.seed);
    assert_true(run->plan.random_seed && run->splits[0] == split);
    records_finish(records, run, 0, 0);
    SplitBests bests = report_of(records, plan).bests;
    assert_same_bests(&bests, &(SplitBests){.attempts = 1});
    close_records(records);
    run_destroy(run);

    for (int i = 0; i <= RECORDS_MAX_UNFINISHED; i++) { // the first gives way
        quit_in_second_maze(*state, plan);
    }
    records = open_records(*state);
    assert_int_not_equal(offered_ticks(records), 0);
    records_discard(records);
    bests = report_of(records, plan).bests;
    assert_same_bests(&bests, &(SplitBests){.attempts = 3, .segments = {split}});
    close_records(records);
}

static AnswerState export_to(Records *records, const char *path, Error *error)
{
    records_ask_export(records, leaderboard_of((RunPlan){CATEGORY_SPRINT, .seed = 7}), path);
    settle(records);
    return records_export(records, error);
}

static void the_game_exports_the_attempt_that_has_just_ended(void **state)
{
    Records *records = open_records(*state);
    Run *run = sprint_on(7, false);
    add_sprint(records, run, (Sprint){.segments = {120, 120, 150}});
    Path path;
    Error error;
    path_format(&path, "%smissing/sprint.lss", (const char *)*state);
    assert_int_equal(export_to(records, path.text, &error), ANSWER_FAILED);
    assert_non_null(strstr(error.message, "sprint.lss"));
    path_format(&path, "%ssprint.lss", (const char *)*state);
    assert_int_equal(export_to(records, path.text, &error), ANSWER_READY);
    close_records(records);

    assert_file_has(path.text, "Best\"><GameTime>00:00:03.2500000<");
    system_remove(path.text);
    run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(the_comparison_is_right_at_once_and_at_the_next_launch),
        TEST_IN_FOLDER(the_comparison_waits_for_no_lock),
        TEST_IN_FOLDER(the_comparison_needs_no_file),
        TEST_IN_FOLDER(seeds_categories_and_versions_rank_apart),
        TEST_IN_FOLDER(a_best_under_other_rules_is_no_rival_and_is_kept),
        TEST_IN_FOLDER(each_standing_has_its_own_top_ten),
        cmocka_unit_test(a_plot_keeps_every_new_best_that_it_has_room_for),
        TEST_IN_FOLDER(a_run_left_behind_is_one_attempt_however_it_ends),
        TEST_IN_FOLDER(the_game_exports_the_attempt_that_has_just_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
