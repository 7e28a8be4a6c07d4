// The game's side of records.db: results, speedrun attempts, the adventure's stars, and the run in
// progress. A thread of its own has the database. Calls here only leave it a message or copy its
// latest answer, so none but records_close() waits for the disk. What cannot be written is kept
// and tried again.
//
//     records_prepare, where the mazes are made
//     records_begin, records_save every second..., then records_finish or records_abandon
//     records_restart, to play the same mazes again
//
// Classic mode keeps its own rules and uses a Run as a container: it appends its moves to
// `inputs`, and sets `ticks` (its clock), `level.steps`, `modifiers` and `pauses` itself.
// Calls must not overlap, but may come from any thread: in a huge maze records_prepare() and
// records_continue() take longer than a frame, and belong in the job that loads it.
// docs/saves.md describes the file.
#pragma once

#include "store/records_speedrun.h"

typedef struct Records Records;
// A run's mazes, ready to be stored.
typedef struct StoredRun PreparedRun;

typedef struct {
    bool opened;        // the first try at opening is over, however it went
    bool settled;       // every call so far has been acted on, successfully or not
    RecordsFault fault; // RECORDS_FINE again once all is saved
} RecordsStatus;

// A run picked up again.
typedef struct {
    Run *run; // owned by the caller; has its plan, its wall time and MODIFIER_CONTINUED
    RunMode mode;
    int32_t level; // of the adventure, or NO_LEVEL
    char name[RECORDS_NAME_CAPACITY];
} ContinuedRun;

typedef enum { ANSWER_AWAITED, ANSWER_READY, ANSWER_FAILED } AnswerState;

// `folder` ends in a separator. Returns at once. Trouble with the file shows in records_status():
// NULL means only that there is no memory. Where no thread can be had, the calls that poll do the
// work.
Records *records_open(const char *folder, Error *error);
// Waits for what is still to be written. False if that failed. A run in progress stays saved.
bool records_close(Records *records, Error *error);
RecordsStatus records_status(Records *records);

// Following a run. It is a speedrun if its plan has a category.

// Reads every tile, and touches no records. `name` is that of the maze's file, or NULL. `level` is
// the adventure's, or NO_LEVEL. Gives NULL for want of memory, which the next two accept.
PreparedRun *records_prepare(const Run *run, RunMode mode, const char *name, int32_t level);
// For one that will never begin.
void records_unprepare(PreparedRun *prepared);
// Takes over the run and starts to follow it. A live one before it is abandoned as of its last
// save. Nothing is written until the run has an input.
void records_begin(Records *records, PreparedRun *prepared);
// Costs only as much as the inputs since the last call. Ignored after the run's end.
void records_save(Records *records, const Run *run);
// Stores the result and drops the progress, both or neither. `stars` are Star bits, for a level of
// the adventure. The id can be fetched at once; it is 0 if no run was live.
RunId records_finish(Records *records, const Run *run, uint32_t shortest_steps, uint32_t stars);
// Drops the progress, so that it will not be offered. A speedrun's attempt and splits are kept.
void records_abandon(Records *records, const Run *run);
// Call just BEFORE run_restart(): abandons the run if it is live, and follows it afresh. As in
// run_restart(), a random seed becomes a set one. For a new seed, abandon and begin.
void records_restart(Records *records, const Run *run);

// The best times in the run's maze from before this attempt, so that the win card can compare.
// They are looked up when the attempt starts. False until they have come.
bool records_best(Records *records, BestTimes *best);
// For a speedrun. False for a moment after a change of leaderboard, but never from one attempt to
// the next on the same one, however quick.
bool records_comparison(Records *records, Comparison *comparison);
// False until `opened`. Includes every records_finish() so far, even if it cannot be written.
bool records_adventure(Records *records, AdventureProgress *progress);

// Questions. Ask, then poll. A new question replaces the last one of its kind. Lists and reports
// show what is in the file, and are empty if that cannot be read.

// Mazes finished in free play and classic mode, from row number `first` on.
void records_ask_page(Records *records, uint32_t first);
bool records_page(Records *records, RecordsPage *page);

void records_ask_leaderboards(Records *records, uint32_t first);
bool records_leaderboards(Records *records, LeaderboardPage *page);

void records_ask_report(Records *records, Leaderboard board);
bool records_report(Records *records, LeaderboardReport *report);

// A finished rabbit run, rebuilt in the background with its plan, inputs, splits and times.
void records_ask_run(Records *records, RunId id);
// The same for the fastest run in a level of the adventure: without help, if there is one.
void records_ask_level_run(Records *records, int32_t level);
// Gives the run once, and the caller destroys it. After that, or with nothing asked, it fails.
AnswerState records_run(Records *records, Run **run, Error *error);

// Writes the leaderboard as a LiveSplit file. Copies the path.
void records_ask_export(Records *records, Leaderboard board, const char *path);
AnswerState records_export(Records *records, Error *error);

// Whether a copy of the game that is no longer running left a run unfinished; known once `opened`.
// It is the latest of up to 16, which stay saved until they are continued or discarded.
bool records_unfinished(Records *records, RunSummary *summary);
// Rebuilds that run's mazes and, in rabbit mode, re-runs its inputs; then follows it, in place of
// records_begin(). On failure the run is still there to be discarded.
bool records_continue(Records *records, ContinuedRun *continued, Error *error);
void records_discard(Records *records);
