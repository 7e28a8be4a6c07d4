#include "store/records/slot.h"

#include <stdio.h>

// Milliseconds. Enough for two copies that reach for a lock together not to both give up.
enum { PATIENCE = 10 };

// The files stay empty, and are never deleted: two copies could then lock two files of one name.
static bool take(Slot *slot, const char *folder, int32_t number, RecordsFault *fault)
{
    char name[32];
    snprintf(name, sizeof name, "records.%ld.lock", (long)number);
    Sql lock;
    sql_open(&lock, folder, name, true, PATIENCE);
    if (lock.handle && sqlite3_db_readonly(lock.handle, "main")) {
        sql_fail(&lock, RECORDS_READ_ONLY, "the file cannot be written");
    }
    sql_run(&lock, "PRAGMA journal_mode = MEMORY", NULL);
    sql_run(&lock, "BEGIN EXCLUSIVE", NULL);
    if (!sql_is_fine(&lock)) {
        *fault = lock.fault;
        sql_close(&lock);
        return false;
    }
    *slot = (Slot){.lock = lock.handle, .number = number};
    return true;
}

void slot_release(Slot *slot)
{
    sqlite3_close(slot->lock);
    *slot = (Slot){0};
}

StoredRun *slot_take_unfinished(Slot *slot, Sql *db, const char *folder)
{
    int32_t used[RECORDS_SLOTS];
    const int32_t count = records_db_used_slots(db, used);
    for (int32_t i = 0; i < count; i++) {
        RecordsFault fault;
        if (take(slot, folder, used[i], &fault)) {
            // Read only now: its last holder may have finished it since the list was made.
            records_db_begin(db, RECORDS_READ);
            StoredRun *run = records_db_read_run(db, records_db_progress(db, used[i]));
            sql_end(db);
            if (run) {
                return run;
            }
            slot_release(slot);
        }
    }
    return NULL;
}

void slot_take_free(Slot *slot, Sql *db, const char *folder)
{
    RecordsFault fault = {0};
    for (int32_t number = 0; number < RECORDS_SLOTS && sql_is_fine(db); number++) {
        if (records_db_progress(db, number) == 0 && take(slot, folder, number, &fault)) {
            // Asked again, as only now can the answer not change.
            if (records_db_progress(db, number) == 0 && sql_is_fine(db)) {
                return;
            }
            slot_release(slot);
        }
    }
    // An old run gives way when slots are short, but not when lock files cannot be made.
    if (fault.problem == RECORDS_FINE || fault.problem == RECORDS_BUSY) {
        int32_t used[RECORDS_SLOTS];
        for (int32_t i = records_db_used_slots(db, used) - 1; i >= 0; i--) {
            if (take(slot, folder, used[i], &fault)) {
                slot->obsolete = true;
                return;
            }
        }
    }
    if (sql_is_fine(db)) {
        db->fault = fault;
    }
    sql_fail(db, RECORDS_BUSY, "every slot for a run in progress is taken");
}
