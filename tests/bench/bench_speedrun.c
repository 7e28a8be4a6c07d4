// Usage: bench_speedrun [SEEDS]
// Times the picking of each category's mazes over many seeds, shows how far par varies among them,
// and times the verifying of long replays. It fails if one of those is over its budget.
#include "samples.h"
#include "store/replay_file.h"
#include "warren/bot.h"
#include "warren/playback.h"
#include "yardstick.h"

enum {
    DEFAULT_SEEDS = 2000,
    MOST_SEEDS = 1000 * 1000,
    TRIES = 3,
    HOUR = 3600 * TICKS_PER_SECOND,
    PICKING_BUDGET = 50, // milliseconds: half of what a restart may take
    HOUR_BUDGET = 100,
};

static const char PATH[] = "bench." REPLAY_EXTENSION;
static Error error;

static double least(double a, double b)
{
    return a < b ? a : b;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure_plan(RunPlan plan, double *milliseconds, double *par_seconds)
{
    Run *run = NULL;
    *milliseconds = 1e9;
    for (int32_t i = 0; i < TRIES; i++) {
        run_destroy(run);
        const double began = cpu_nanoseconds();
        run = category_create_run(plan, &error);
        *milliseconds = least(*milliseconds, (cpu_nanoseconds() - began) / 1e6);
        require(run, &error);
    }
    Run *par = playback_record_bot(run, &error);
    require(par, &error);
    *par_seconds = (double)par->ticks / TICKS_PER_SECOND;
    run_destroy(par);
    run_destroy(run);
}

static bool report_category(Category category, size_t seeds)
{
    double *times = calloc(2 * seeds, sizeof *times);
    require(times, &(Error){"not enough memory"});
    double *pars = times + seeds;
    for (size_t seed = 0; seed < seeds; seed++) {
        measure_plan((RunPlan){category, .seed = seed}, &times[seed], &pars[seed]);
    }
    qsort(times, seeds, sizeof *times, compare);
    qsort(pars, seeds, sizeof *pars, compare);
    const double worst = times[seeds - 1];
    printf("%-10s %9.2f %9.2f %9.1f %9.1f %9.1f\n", category_name(category), times[seeds / 2],
           worst, pars[0], pars[seeds / 2], pars[seeds - 1]);
    free(times);
    return worst <= PICKING_BUDGET;
}

// The rabbit shuffles in a corner, changing its input every `span` ticks, and then leaves.
static Run *run_of_length(uint32_t ticks, uint32_t span)
{
    Course course = {.generated = true, .recipe = {ALGORITHM_BACKTRACKER, 255, 255, .seed = 1}};
    require(maze_generate(&course.maze, &course.recipe, &error), &error);
    Run *run = run_create((RunPlan){0}, &course, 1, &(Error){0});
    require(run, &(Error){"not enough memory"});
    while (run->ticks < ticks) {
        const bool back = run->ticks / span % 2;
        run_step(run, (TickInput){back ? DIRECTION_UP | DIRECTION_LEFT
                                       : DIRECTION_DOWN | DIRECTION_RIGHT});
    }
    Bot *bot = bot_create(&run->level, &error);
    require(bot, &error);
    while (!run_is_finished(run)) {
        run_step(run, bot_next_input(bot, &run->level));
    }
    bot_destroy(bot);
    return run;
}

static double report_replay(const char *name, uint32_t ticks, uint32_t span)
{
    Run *run = run_of_length(ticks, span);
    require(replay_file_write(PATH, run, &error), &error);
    double best = 1e9;
    for (int32_t i = 0; i < TRIES; i++) {
        run_destroy(run);
        const double began = cpu_nanoseconds();
        require(replay_file_read(&run, PATH, &error) == REPLAY_VALID, &error);
        best = least(best, (cpu_nanoseconds() - began) / 1e6);
    }
    printf("%-36s %9u ticks %9.1f ms\n", name, (unsigned)run->ticks, best);
    run_destroy(run);
    remove(PATH);
    return best;
}

int main(int argc, char **argv)
{
    uint64_t seeds = DEFAULT_SEEDS;
    require(argc < 2 || (text_to_number(text_from(argv[1]), MOST_SEEDS, &seeds) && seeds > 0),
            &(Error){"usage: bench_speedrun [SEEDS]"});
    printf("%u seeds; a yardstick is %.2f ns a cell\n", (unsigned)seeds, yardstick_measure());
    printf("%-10s %9s %9s %9s %9s %9s\n", "", "median ms", "worst ms", "least par", "median",
           "most");
    bool within = true;
    for (Category category = 0; category < CATEGORY_COUNT; category++) {
        if (category_seeding(category) == SEEDING_CHOSEN) {
            within &= report_category(category, (size_t)seeds);
        }
    }
    within &= report_replay("an hour, 6 inputs a second", HOUR, 20) <= HOUR_BUDGET;
    within &= report_replay("an hour, a new input every tick", HOUR, 1) <= HOUR_BUDGET;
    report_replay("near the limit, 6 inputs a second", REPLAY_MAX_TICKS - 2 * HOUR, 20);
    require(within, &(Error){"over budget"});
    return 0;
}
