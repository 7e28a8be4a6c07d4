#include "store/records/bests.h"

#include <string.h>

Leaderboard leaderboard_of(RunPlan plan)
{
    plan.seed = plan.random_seed ? 0 : plan.seed;
    return (Leaderboard){plan, RULES_VERSION, CATEGORY_VERSION};
}

bool leaderboard_equal(Leaderboard a, Leaderboard b)
{
    return a.plan.category == b.plan.category && a.plan.random_seed == b.plan.random_seed &&
           a.plan.seed == b.plan.seed && a.rules_version == b.rules_version &&
           a.category_version == b.category_version;
}

// A time of 0 is none, and loses to any other.
static uint32_t better_time(uint32_t a, uint32_t b)
{
    return a == 0 || (b != 0 && b < a) ? b : a;
}

void split_bests_add(SplitBests *bests, const RunTally *attempt, RunId result)
{
    if (attempt->ticks == 0) {
        return;
    }
    bests->attempts++;
    if (run_standing(attempt->modifiers) != STANDING_RANKED) {
        return;
    }
    for (int32_t i = 0; i < RUN_MAX_COURSES; i++) {
        bests->segments[i] = better_time(bests->segments[i], segment_ticks(attempt->splits, i));
    }
    if (result != 0 && better_time(bests->best_ticks, attempt->ticks) != bests->best_ticks) {
        bests->best_run = result;
        bests->best_ticks = attempt->ticks;
        memcpy(bests->splits, attempt->splits, sizeof bests->splits);
    }
}

LevelProgress level_progress_of(const RunTally *result)
{
    const bool assisted = (result->modifiers & MODIFIERS_ASSISTED) != 0;
    return (LevelProgress){.stars = result->stars | STAR_FINISHED,
                           .ticks = assisted ? 0 : result->ticks,
                           .assisted_ticks = assisted ? result->ticks : 0};
}

void level_progress_add(LevelProgress *progress, LevelProgress more)
{
    progress->stars |= more.stars & STARS_ALL;
    progress->ticks = better_time(progress->ticks, more.ticks);
    progress->assisted_ticks = better_time(progress->assisted_ticks, more.assisted_ticks);
}

// Picks `wanted` of `total` things as they go by: evenly, and from two up with the first and last.
typedef struct {
    uint64_t total, wanted, seen, taken;
} Sieve;

static bool sieve_takes_next(Sieve *sieve)
{
    const bool takes = sieve->taken < sieve->wanted &&
                       sieve->seen * (sieve->wanted - 1) >= sieve->taken * (sieve->total - 1);
    sieve->seen++;
    sieve->taken += takes;
    return takes;
}

// Also brings `best` up to date.
static bool is_new_best(uint32_t *best, uint32_t ticks)
{
    const uint32_t before = *best;
    *best = better_time(before, ticks);
    return *best != before;
}

void plot_make(Plot *plot, const uint32_t *ticks, uint32_t count)
{
    uint32_t best_count = 0;
    for (uint32_t i = 0, best = 0; i < count; i++) {
        best_count += is_new_best(&best, ticks[i]);
    }
    Sieve bests = {best_count,
                   .wanted = best_count < PLOT_MAX_POINTS ? best_count : PLOT_MAX_POINTS};
    Sieve others = {count - best_count, .wanted = PLOT_MAX_POINTS - bests.wanted};
    *plot = (Plot){.finishes = count};
    for (uint32_t i = 0, best = 0; i < count; i++) {
        const bool new_best = is_new_best(&best, ticks[i]);
        if (sieve_takes_next(new_best ? &bests : &others)) {
            plot->points[plot->count++] = (PlotPoint){i, ticks[i], new_best};
        }
    }
}
