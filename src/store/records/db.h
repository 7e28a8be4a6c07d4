// records.db itself, with no threads: every call here may wait for the disk or for a lock. A file
// is examined before anything is written to it, and one that is not ours, sound and of our version
// is closed as it was found. Faults gather in the connection, as sql.h describes.
#pragma once

#include "store/records/run.h"
#include "store/records/sql.h"

#define RECORDS_FILE_NAME "records.db"

enum {
    RECORDS_APPLICATION_ID = 0x5752524E, // "WRRN"
    RECORDS_SCHEMA_VERSION = 1,
    RECORDS_SLOTS = 16, // the most runs in progress, live or left behind
};

typedef enum { RECORDS_READ, RECORDS_WRITE } RecordsAccess;

// `folder` ends in a separator. Only RECORDS_WRITE makes a missing file. End with sql_close().
bool records_db_open(Sql *db, const char *folder, RecordsAccess access);
// Starts a transaction, which every write needs. sql_end() says whether it worked.
void records_db_begin(Sql *db, RecordsAccess access);

// Runs: db_runs.c. Whoever writes to a slot must hold it (slot.h).

void records_db_add_result(Sql *db, const StoredRun *run);
// Brings the slot up to date with the run, writing only the inputs that it does not have.
void records_db_save_progress(Sql *db, int32_t slot, const StoredRun *run);
void records_db_drop_progress(Sql *db, int32_t slot);
// The id of the run in the slot, or 0.
int64_t records_db_progress(Sql *db, int32_t slot);
// Gives the number of slots in use, and lists them with the last saved first.
int32_t records_db_used_slots(Sql *db, int32_t slots[RECORDS_SLOTS]);
// The caller destroys it. NULL if there is no such run, or after a fault.
StoredRun *records_db_read_run(Sql *db, int64_t id);
// Fills a zeroed run with all but its tiles and inputs, so that it owns nothing.
bool records_db_read_outline(Sql *db, int64_t id, StoredRun *run);

// Rankings: db_ranks.c.

// Of the results that `run` competes with.
BestTimes records_db_best(Sql *db, const StoredRun *run);
void records_db_page(Sql *db, uint32_t first, RecordsPage *page);
