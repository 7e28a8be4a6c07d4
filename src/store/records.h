// The game's side of records.db: results, and the run in progress. A thread of its own has the
// database. Calls here only leave it a message or copy its latest answer, so none but
// records_close() waits for the disk. What cannot be written is kept and tried again.
//
//     records_begin, records_save every second..., then records_finish or records_abandon
//     records_restart, to play the same mazes again
//
// Classic mode keeps its own rules and uses a Run as a container: it appends its moves to
// `inputs`, and sets `ticks` (its clock), `level.steps`, `modifiers` and `pauses` itself.
// Calls must not overlap, but may come from any thread: in a huge maze records_begin() and
// records_continue() take longer than a frame, and can be made in the job that loads it.
// docs/saves.md describes the file.
#pragma once

#include "store/records_types.h"

typedef struct Records Records;

// Called on the records' thread when there is something new to poll, to wake a sleeping loop.
typedef void RecordsWake(void *context);

typedef struct {
    bool opened;        // the first try at opening is over, however it went
    bool settled;       // every call so far has been acted on, successfully or not
    RecordsFault fault; // RECORDS_FINE again once all is saved
} RecordsStatus;

// A run picked up again.
typedef struct {
    Run *run; // owned by the caller; has MODIFIER_CONTINUED
    RunMode mode;
    char name[RECORDS_NAME_CAPACITY];
    uint64_t wall_milliseconds;
} ContinuedRun;

// `folder` ends in a separator; `wake` may be NULL. Returns at once. Trouble with the file shows
// in records_status(): NULL means only that there is no memory or no thread to be had.
Records *records_open(const char *folder, RecordsWake *wake, void *context, Error *error);
// Waits for what is still to be written. False if that failed. A run in progress stays saved.
bool records_close(Records *records, Error *error);
RecordsStatus records_status(Records *records);

// Starts to follow a run, and abandons the one before. `name` is that of the maze's file, or NULL.
// It reads every tile once. Nothing is written until the run has an input.
void records_begin(Records *records, const Run *run, RunMode mode, const char *name);
// Costs only as much as the inputs since the last call. Ignored after the run's end.
void records_save(Records *records, const Run *run, uint64_t wall_milliseconds);
// Stores the result and drops the progress, both or neither.
void records_finish(Records *records, const Run *run, uint64_t wall_milliseconds,
                    uint32_t shortest_steps);
// Drops the progress, so that it will not be offered.
void records_abandon(Records *records);
// Goes with run_restart(), before or after the end: drops the progress and follows afresh.
void records_restart(Records *records);

// The best times in the run's maze from before this attempt, so that the win card can compare.
// They are looked up when the attempt starts. False until they have come.
bool records_best(Records *records, BestTimes *best);

// Asks for the rows from number `first` on, to be polled with records_page().
void records_ask_page(Records *records, uint32_t first);
// False until the page last asked for has come. It is empty if the file cannot be read.
bool records_page(Records *records, RecordsPage *page);

// Whether a copy of the game that is no longer running left a run unfinished; known once `opened`.
// It is the latest of up to 16, which stay saved until they are continued or discarded.
bool records_unfinished(Records *records, RunSummary *summary);
// Rebuilds that run's mazes and, in rabbit mode, re-runs its inputs; then follows it, in place of
// records_begin(). On failure the run is still there to be discarded.
bool records_continue(Records *records, ContinuedRun *continued, Error *error);
void records_discard(Records *records);
