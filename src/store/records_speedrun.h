// What the records say of speedruns. Every attempt that had a first move is kept on one
// leaderboard, finished or not. Only ranked attempts set a personal best or a best segment.
#pragma once

#include "store/records_types.h"

enum { LEADERBOARD_PLACES = 10, PLOT_MAX_POINTS = 200 };

// All the random seeds of a category share one; each set seed, and each day, has its own.
typedef struct {
    RunPlan plan; // the seed is 0 with `random_seed`
    uint32_t rules_version, category_version;
} Leaderboard;

// Where an attempt with this plan goes today.
Leaderboard leaderboard_of(RunPlan plan);
bool leaderboard_equal(Leaderboard a, Leaderboard b);

// What a run is compared with. A time of 0 means that there is none yet.
typedef struct {
    uint32_t attempts;                  // that have ended, of any standing
    RunId best_run;                     // the personal best, or 0. The first of equals wins
    uint32_t best_ticks;                // its time
    uint32_t splits[RUN_MAX_COURSES];   // its clock at each exit
    uint32_t segments[RUN_MAX_COURSES]; // the least ticks ever spent in each maze
} SplitBests;

typedef struct {
    SplitBests before; // without the present attempt: compare with this
    SplitBests after;  // with it, once it has ended; until then the same as `before`
} Comparison;

typedef struct {
    Leaderboard board;
    uint32_t attempts;
    uint32_t best_ticks; // of the ranked runs, or 0
    int64_t date;        // of the latest attempt
} LeaderboardRow;

// Part of the list of leaderboards that have attempts, the most recently played first.
typedef struct {
    uint32_t first, count, total; // `rows` has `count` of the `total`, from number `first` on
    LeaderboardRow rows[RECORDS_PAGE_ROWS];
} LeaderboardPage;

typedef struct {
    RunId run;
    uint32_t ticks, pauses;
    uint64_t seed;
    int64_t date;
} Place;

typedef struct {
    int32_t count;
    Place places[LEADERBOARD_PLACES]; // the fastest first
} TopTen;

typedef struct {
    uint32_t number; // among the ranked finishes, from 0
    uint32_t ticks;
    bool new_best;
} PlotPoint;

// The ranked finishes in order of play. Past PLOT_MAX_POINTS they are thinned evenly, but new bests
// only if there are too many of those alone. The first finish and the best one always stay.
typedef struct {
    uint32_t finishes;
    int32_t count;
    PlotPoint points[PLOT_MAX_POINTS];
} Plot;

typedef struct {
    SplitBests bests;
    TopTen ranked, assisted;
    Plot plot;
} LeaderboardReport;
