#include "records/play.h"

#include <SDL_timer.h>

#include "support/check.h"
#include "support/runs.h"
#include "warren/random.h"

Run *run_generated(uint64_t seed)
{
    const MazeRecipe recipe = {ALGORITHM_BACKTRACKER, .width = 61, .height = 41, .seed = seed};
    return run_of_recipe(recipe);
}

Run *run_from_file(uint64_t seed)
{
    Run *run = run_generated(seed);
    run->courses[0].generated = false;
    run->courses[0].recipe = (MazeRecipe){0};
    return run;
}

void wander(Run *run, uint32_t ticks)
{
    enum { TICKS_HELD = 13, INPUT_COUNT = 16 };
    for (uint32_t i = 0; i < ticks; i++) {
        Random random = random_start(run->ticks / TICKS_HELD);
        const uint32_t directions = random_below(&random, INPUT_COUNT);
        // The clock waits for a first move.
        run_step(run, (TickInput){run->ticks == 0 ? DIRECTION_RIGHT : directions});
    }
}

Records *open_records(const char *folder)
{
    Error error;
    Records *records = records_open(folder, &error);
    assert_non_null(records);
    return records;
}

void close_records(Records *records)
{
    Error error;
    if (!records_close(records, &error)) {
        fail_msg("%s", error.message);
    }
}

RecordsProblem settle(Records *records)
{
    while (!records_status(records).settled) {
        SDL_Delay(1);
    }
    return records_status(records).fault.problem;
}

void add_result(Records *records, Run *run, uint32_t ticks, uint32_t modifiers)
{
    run_restart(run);
    begin_run(records, run, NO_LEVEL);
    wander(run, ticks);
    run->modifiers = modifiers;
    records_finish(records, run, 0, 0);
}

void add_progress(Records *records, Run *run, uint32_t ticks)
{
    run_restart(run);
    begin_run(records, run, NO_LEVEL);
    wander(run, ticks);
    records_save(records, run);
}

BestTimes best_of(Records *records, const Run *run, RunMode mode)
{
    records_begin(records, records_prepare(run, mode, NULL, NO_LEVEL));
    settle(records);
    BestTimes best;
    assert_true(records_best(records, &best));
    return best;
}

RecordsPage page_from(Records *records, uint32_t first)
{
    records_ask_page(records, first);
    settle(records);
    RecordsPage page;
    assert_true(records_page(records, &page));
    return page;
}

uint32_t offered_ticks(Records *records)
{
    settle(records);
    RunSummary summary;
    return records_unfinished(records, &summary) ? summary.ticks : 0;
}

ContinuedRun continue_run(Records *records)
{
    assert_int_not_equal(offered_ticks(records), 0);
    ContinuedRun continued;
    Error error;
    if (!records_continue(records, &continued, &error)) {
        fail_msg("%s", error.message);
    }
    return continued;
}

Run *sprint_on(uint64_t seed, bool random_seed)
{
    return run_of_plan((RunPlan){CATEGORY_SPRINT, seed, random_seed});
}

RunId end_sprint(Records *records, Run *run, Sprint sprint)
{
    bool finished = true;
    run->ticks = 0;
    for (size_t i = 0; i < COUNT_OF(sprint.segments); i++) {
        finished &= sprint.segments[i] > 0;
        run->ticks += finished ? sprint.segments[i] : 1;
        run->splits[i] = finished ? run->ticks : 0;
    }
    run->modifiers = sprint.modifiers;
    run->wall_milliseconds = ticks_to_milliseconds(run->ticks) + 1000;
    if (finished) {
        return records_finish(records, run, 0, 0);
    }
    records_abandon(records, run);
    return 0;
}

RunId add_sprint(Records *records, Run *run, Sprint sprint)
{
    begin_run(records, run, NO_LEVEL);
    return end_sprint(records, run, sprint);
}

void begin_run(Records *records, const Run *run, int32_t level)
{
    records_begin(records, records_prepare(run, RUN_MODE_RABBIT, NULL, level));
}

Comparison comparison_of(Records *records)
{
    Comparison comparison;
    assert_true(records_comparison(records, &comparison));
    return comparison;
}

LeaderboardReport report_of(Records *records, RunPlan plan)
{
    records_ask_report(records, leaderboard_of(plan));
    settle(records);
    LeaderboardReport report;
    assert_true(records_report(records, &report));
    return report;
}

LeaderboardPage leaderboards_from(Records *records, uint32_t first)
{
    records_ask_leaderboards(records, first);
    settle(records);
    LeaderboardPage page;
    assert_true(records_leaderboards(records, &page));
    return page;
}

Run *fetch_run(Records *records, RunId id, Error *error)
{
    Run *run = NULL;
    records_ask_run(records, id);
    while (records_run(records, &run, error) == ANSWER_AWAITED) {
        SDL_Delay(1);
    }
    return run;
}
