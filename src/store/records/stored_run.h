// A run as the database holds it: not where the rabbit is, but what it takes to get there again.
// That is the mazes, each as a code or as text, and the inputs. It shares no memory with the Run
// that it came from, so it can be handed to another thread.
#pragma once

#include "store/records/pack.h"
#include "store/records_speedrun.h"

typedef struct {
    uint64_t hash;
    int32_t width, height;
    char code[CODE_CAPACITY]; // empty for a maze from a file,
    Bytes text;               // which has this instead
} StoredMaze;

// What changes as a run goes on, besides its inputs.
typedef struct {
    uint32_t ticks, steps, shortest_steps, modifiers, pauses, stars;
    uint32_t splits[RUN_MAX_COURSES];
    uint64_t paused_milliseconds, wall_milliseconds;
    int64_t date;
} RunTally;

typedef struct StoredRun {
    RunMode mode;
    RunPlan plan;
    int32_t level; // of the adventure, or NO_LEVEL
    uint32_t rules_version, category_version;
    char name[RECORDS_NAME_CAPACITY];
    StoredMaze mazes[RUN_MAX_COURSES];
    int32_t maze_count;
    RunTally tally;
    Bytes inputs;
    bool finished;
    RunId alias;            // what a result goes by until it is written; otherwise 0
    int64_t progress_id;    // its row as a run in progress, or 0 if it has none
    struct StoredRun *next; // for whoever keeps a list
} StoredRun;

// Takes the mazes only: the tally and the inputs start empty. Both give NULL for want of memory.
StoredRun *stored_run_create(const Run *run, RunMode mode, const char *name, int32_t level);
// A copy that is not `playable` has no texts and no inputs.
StoredRun *stored_run_copy(const StoredRun *stored, bool playable);
void stored_run_destroy(StoredRun *stored);
// Goes with run_restart().
void stored_run_restart(StoredRun *stored);

// Dated now.
RunTally run_tally(const Run *run);

// Runs compete when they have the same subject: for a single maze, its hash.
int64_t stored_run_subject(const StoredRun *stored);
bool stored_run_is_assisted(const StoredRun *stored);
bool stored_run_is_speedrun(const StoredRun *stored);
// Whether it is kept even if it is given up: a speedrun that has had its first move.
bool stored_run_is_attempt(const StoredRun *stored);
Leaderboard stored_run_board(const StoredRun *stored);
RunSummary stored_run_summary(const StoredRun *stored);

// Makes the mazes again and checks their hashes. A rabbit's inputs are re-run; a classic run gets
// them as its log, with its ticks and steps. The caller destroys the run. NULL on failure.
Run *stored_run_rebuild(const StoredRun *stored, Error *error);
