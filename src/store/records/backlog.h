// What the database should have and does not have yet: results, runs to drop from their slots,
// and the latest state of the present run. Each stays here until its transaction has committed, so
// a write that fails needs only to be done again, and a long failure piles up no saves.
#pragma once

#include "store/records/slot.h"

// A zeroed backlog is empty.
typedef struct {
    StoredRun **results; // owned; oldest first
    size_t result_count;
    const StoredRun *progress; // borrowed; NULL when there is nothing new to save
    Slot own;                  // the present run's, taken at its first save
    Slot offered;              // the unfinished run's, let go once that is dropped
} Backlog;

bool backlog_is_empty(const Backlog *backlog);
// Lets go of the slots, and forgets what was not written.
void backlog_destroy(Backlog *backlog);

// Copies the run, and drops its progress. False when memory runs out.
bool backlog_add_result(Backlog *backlog, const StoredRun *run);
void backlog_drop_progress(Backlog *backlog);
void backlog_drop_offer(Backlog *backlog);
// Makes the offered run the present one, and drops the progress of the one before.
void backlog_accept_offer(Backlog *backlog);

// Adds the waiting results that `run` competes with to the best times from the database.
void backlog_count_results(const Backlog *backlog, const StoredRun *run, BestTimes *best);
// Faults go to `db`.
void backlog_write(Backlog *backlog, Sql *db, const char *folder);
