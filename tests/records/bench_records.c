// Times the figures of docs/saves.md. Each is the least of several tries, by the wall clock.
#include <SDL_timer.h>
#include <math.h>

#include "records/folder.h"
#include "records/play.h"
#include "support/mazes.h"

enum { TRIES = 5, HOUR = 3600 * TICKS_PER_SECOND, RESULTS = 100000 };

static double milliseconds(void)
{
    return 1000.0 * (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

// Times `work` alone, after `prepare`.
#define MEASURE(label, prepare, work)                                                              \
    do {                                                                                           \
        double least = INFINITY;                                                                   \
        for (int i = 0; i < TRIES; i++) {                                                          \
            prepare;                                                                               \
            const double start = milliseconds();                                                   \
            work;                                                                                  \
            const double took = milliseconds() - start;                                            \
            least = SDL_min(least, took);                                                          \
        }                                                                                          \
        printf("  %-44s %10.4f ms\n", label, least);                                               \
    } while (0)

static Records *reopen(Records *records, const char *folder)
{
    close_records(records);
    records = open_records(folder);
    settle(records);
    return records;
}

static void save_all_afresh(Records *records, const Run *run)
{
    records_restart(records, run);
    settle(records);
    records_save(records, run);
}

static void measure_calls(const char *folder, int32_t side, bool generated)
{
    printf("%ld x %ld, %s\n", (long)side, (long)side, generated ? "generated" : "from a file");
    const MazeRecipe recipe = {ALGORITHM_BACKTRACKER, .width = side, .height = side, .seed = 1};
    Run *run = run_create((RunPlan){0}, &(Course){maze_from_recipe(recipe), generated, recipe}, 1,
                          &(Error){0});
    Records *records = open_records(folder);
    PreparedRun *prepared = NULL;
    MEASURE("prepare", records_unprepare(prepared),
            prepared = records_prepare(run, RUN_MODE_RABBIT, NULL, NO_LEVEL));
    records_unprepare(prepared);
    MEASURE("begin",
            (settle(records), prepared = records_prepare(run, RUN_MODE_RABBIT, NULL, NO_LEVEL)),
            records_begin(records, prepared));
    wander(run, HOUR);
    assert_int_equal(run->ticks, HOUR);
    save_all_afresh(records, run);
    MEASURE("save a second, an hour in", (settle(records), wander(run, TICKS_PER_SECOND)),
            records_save(records, run));
    MEASURE("  until it is on the disk", wander(run, TICKS_PER_SECOND),
            (records_save(records, run), settle(records)));
    MEASURE("status", settle(records), records_status(records));
    Run *continued = NULL;
    MEASURE("continue an hour's run", (run_destroy(continued), records = reopen(records, folder)),
            continued = continue_run(records).run);
    MEASURE("restart", settle(records), records_restart(records, run));
    MEASURE("save an hour at once", (records_restart(records, run), settle(records)),
            records_save(records, run));
    MEASURE("finish", (save_all_afresh(records, run), settle(records)),
            records_finish(records, run, 0, 0));
    close_records(records);
    run_destroy(continued);
    run_destroy(run);
    folder_empty(folder);
}

static void measure_pages(const char *folder, uint32_t mazes)
{
    printf("%d results in %lu mazes\n", RESULTS, (unsigned long)mazes);
    Records *records = open_records(folder);
    for (uint32_t i = 0; i < RESULTS; i++) {
        Run *run = run_generated(i % mazes);
        add_result(records, run, 10 * TICKS_PER_SECOND + i % 100, 0);
        run_destroy(run);
        if (i % 1000 == 999) {
            settle(records);
        }
    }
    MEASURE("open", close_records(records), records = open_records(folder));
    MEASURE("  until it has been examined", close_records(records),
            settle(records = open_records(folder)));
    assert_int_equal(page_from(records, 0).total, mazes);
    MEASURE("ask for a page", settle(records), records_ask_page(records, 0));
    MEASURE("  until the first has come", settle(records), page_from(records, 0));
    MEASURE("  until the last has come", settle(records),
            page_from(records, mazes - RECORDS_PAGE_ROWS));
    close_records(records);
    const Path database = database_path(folder);
    printf("  %lu bytes a result\n", (unsigned long)(system_examine(database.text).size / RESULTS));
    folder_empty(folder);
}

static void measure_leaderboards(const char *folder, uint32_t boards)
{
    printf("%d finished sprints on %lu leaderboards\n", RESULTS, (unsigned long)boards);
    Records *records = open_records(folder);
    Run *run = sprint_on(0, false);
    Random random = random_start(1);
    for (uint32_t i = 0; i < RESULTS; i++) {
        run->plan.seed = i % boards;
        add_sprint(
            records, run,
            (Sprint){.segments = {1000, 1000, 1000 + random_below(&random, 2 * RESULTS - i)}});
        if (i % 1000 == 999) {
            settle(records);
        }
    }
    assert_int_equal(report_of(records, run->plan).plot.finishes, RESULTS / boards);
    MEASURE("until the comparison has come", settle(records),
            (begin_run(records, run, NO_LEVEL), settle(records)));
    MEASURE("poll the comparison", settle(records), comparison_of(records));
    MEASURE("until the last page has come", settle(records),
            leaderboards_from(records, boards - 1));
    MEASURE("until the report has come", settle(records), report_of(records, run->plan));
    Path path;
    path_format(&path, "%ssprint.lss", folder);
    MEASURE("until the splits are exported", settle(records),
            (records_ask_export(records, leaderboard_of(run->plan), path.text), settle(records)));
    system_remove(path.text);
    close_records(records);
    run_destroy(run);
    folder_empty(folder);
}

int main(void)
{
    const Path folder = folder_create("warren-records");
    measure_calls(folder.text, MAZE_DEFAULT_SIDE, true);
    measure_calls(folder.text, MAZE_MAX_SIDE, true);
    measure_calls(folder.text, MAZE_MAX_SIDE, false);
    measure_pages(folder.text, RESULTS);
    measure_pages(folder.text, RESULTS / 1000);
    measure_leaderboards(folder.text, 1);
    measure_leaderboards(folder.text, RESULTS);
    folder_remove(folder.text);
    return 0;
}
