// A run as the database holds it: not where the rabbit is, but what it takes to get there again.
// That is the mazes, each as a code or as tiles, and the inputs. It shares no memory with the Run
// that it came from, so it can be handed to another thread.
#pragma once

#include "store/records/pack.h"
#include "store/records_types.h"

typedef struct {
    uint64_t hash;
    int32_t width, height;
    char code[CODE_CAPACITY]; // empty for a maze from a file,
    Bytes tiles;              // which has these instead
} StoredMaze;

// What changes as a run goes on, besides its inputs.
typedef struct {
    uint32_t ticks, steps, shortest_steps, modifiers, pauses;
    uint32_t splits[RUN_MAX_COURSES];
    uint64_t wall_milliseconds;
    int64_t date;
} RunTally;

typedef struct StoredRun {
    RunMode mode;
    uint32_t rules_version;
    char name[RECORDS_NAME_CAPACITY];
    StoredMaze mazes[RUN_MAX_COURSES];
    int32_t maze_count;
    RunTally tally;
    Bytes inputs;
    bool finished;
    int64_t progress_id;    // its row as a run in progress, or 0 if it has none
    struct StoredRun *next; // for whoever keeps a list
} StoredRun;

// Takes the mazes only: the tally and the inputs start empty. Both give NULL for want of memory.
StoredRun *stored_run_create(const Run *run, RunMode mode, const char *name);
StoredRun *stored_run_copy(const StoredRun *stored);
void stored_run_destroy(StoredRun *stored);

// Dated now.
RunTally run_tally(const Run *run, uint64_t wall_milliseconds);

// Runs compete when they have the same subject: for a single maze, its hash.
int64_t stored_run_subject(const StoredRun *stored);
bool stored_run_is_assisted(const StoredRun *stored);
RunSummary stored_run_summary(const StoredRun *stored);

// Makes the mazes again and checks their hashes. A rabbit's inputs are re-run; a classic run gets
// them as its log, with its ticks and steps. The caller destroys the run. NULL on failure.
Run *stored_run_rebuild(const StoredRun *stored, Error *error);
