#include "store/records/backlog.h"

#include <stdlib.h>

static bool has_endings(const Backlog *backlog)
{
    return backlog->result_count > 0 || backlog->own.obsolete || backlog->offered.obsolete;
}

bool backlog_is_empty(const Backlog *backlog)
{
    return !has_endings(backlog) && !backlog->progress;
}

static void forget_results(Backlog *backlog)
{
    while (backlog->result_count > 0) {
        stored_run_destroy(backlog->results[--backlog->result_count]);
    }
}

void backlog_destroy(Backlog *backlog)
{
    slot_release(&backlog->own);
    slot_release(&backlog->offered);
    forget_results(backlog);
    free(backlog->results);
    *backlog = (Backlog){0};
}

bool backlog_add_result(Backlog *backlog, const StoredRun *run)
{
    const size_t count = backlog->result_count;
    StoredRun **results = realloc(backlog->results, (count + 1) * sizeof(StoredRun *));
    if (!results) {
        return false;
    }
    backlog->results = results;
    results[count] = stored_run_copy(run);
    if (!results[count]) {
        return false;
    }
    backlog->result_count++;
    backlog_drop_progress(backlog);
    return true;
}

void backlog_drop_progress(Backlog *backlog)
{
    backlog->own.obsolete = backlog->own.lock != NULL;
    backlog->progress = NULL;
}

void backlog_drop_offer(Backlog *backlog)
{
    backlog->offered.obsolete = backlog->offered.lock != NULL;
}

void backlog_accept_offer(Backlog *backlog)
{
    // The run stays where it is. Our slot takes the offer's place, to be emptied and let go.
    backlog_drop_progress(backlog);
    const Slot offered = backlog->offered;
    backlog->offered = backlog->own;
    backlog->own = offered;
}

void backlog_count_results(const Backlog *backlog, const StoredRun *run, BestTimes *best)
{
    for (size_t i = 0; i < backlog->result_count; i++) {
        const StoredRun *result = backlog->results[i];
        if (stored_run_subject(result) != stored_run_subject(run) || result->mode != run->mode) {
            continue;
        }
        BestTime *time = stored_run_is_assisted(result) ? &best->assisted : &best->unassisted;
        if (time->plays++ == 0 || result->tally.ticks < time->ticks) {
            *time = (BestTime){time->plays, result->tally.ticks, result->tally.steps, 0};
        }
    }
}

static void drop_if_obsolete(const Slot *slot, Sql *db)
{
    if (slot->obsolete) {
        records_db_drop_progress(db, slot->number);
    }
}

// One transaction, so that no kill leaves a run both finished and in progress, or neither.
static void write_endings(Backlog *backlog, Sql *db)
{
    records_db_begin(db, RECORDS_WRITE);
    for (size_t i = 0; i < backlog->result_count; i++) {
        records_db_add_result(db, backlog->results[i]);
    }
    drop_if_obsolete(&backlog->own, db);
    drop_if_obsolete(&backlog->offered, db);
    if (sql_end(db)) {
        forget_results(backlog);
        backlog->own.obsolete = false;
        if (backlog->offered.obsolete) {
            slot_release(&backlog->offered);
        }
    }
}

static void write_progress(Backlog *backlog, Sql *db, const char *folder)
{
    if (!backlog->own.lock) {
        slot_take_free(&backlog->own, db, folder);
    }
    records_db_begin(db, RECORDS_WRITE);
    drop_if_obsolete(&backlog->own, db);
    records_db_save_progress(db, backlog->own.number, backlog->progress);
    if (sql_end(db)) {
        backlog->own.obsolete = false;
        backlog->progress = NULL;
    }
}

void backlog_write(Backlog *backlog, Sql *db, const char *folder)
{
    // Results go first and apart, so that a large maze in progress cannot take the room they need.
    if (has_endings(backlog)) {
        write_endings(backlog, db);
    }
    if (backlog->progress) {
        write_progress(backlog, db, folder);
    }
}
