// Each run in progress lies in a numbered slot, and a copy of the game may touch only a slot that
// it holds. To hold one is to have locked a file of its own. The system lets go of a lock however
// its process ends, so a run in a slot that nobody holds was left behind: no clock or process id
// has to be trusted. SQLite takes the lock, as it knows how to on every system.
#pragma once

#include "store/records/db.h"

// A zeroed slot is not held.
typedef struct {
    sqlite3 *lock; // owned; NULL when not held
    int32_t number;
    bool obsolete; // the run that the database has in it is to be dropped
} Slot;

// Takes the slot of the latest run that was left behind, and gives that run, for the caller to
// destroy. NULL if there is none.
StoredRun *slot_take_unfinished(Slot *slot, Sql *db, const char *folder);
// Takes an empty slot, or failing that the one left behind longest ago. Faults go to `db`.
void slot_take_free(Slot *slot, Sql *db, const char *folder);
void slot_release(Slot *slot);
