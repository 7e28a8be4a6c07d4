// records.db itself, with no threads: every call here may wait for the disk or for a lock. A file
// is examined before anything is written to it, and one that is not ours, sound and of our version
// is closed as it was found. Faults gather in the connection, as sql.h describes.
#pragma once

#include "store/records/sql.h"
#include "store/records/stored_run.h"

#define RECORDS_FILE_NAME "records.db"

enum {
    RECORDS_APPLICATION_ID = 0x5752524E, // "WRRN"
    RECORDS_SCHEMA_VERSION = 1,
    RECORDS_MAX_UNFINISHED = 16, // for each seat; the oldest gives way
};

typedef enum { RECORDS_READ, RECORDS_WRITE } RecordsAccess;

// `folder` ends in a separator. Makes the file if it is missing. End with sql_close().
void records_db_open(Sql *db, const char *folder);
// Starts a transaction, which every write needs. sql_end() says whether it worked.
void records_db_begin(Sql *db, RecordsAccess access);

// Runs: db_runs.c. Whoever changes a seat's runs must have taken it (seat.h).

void records_db_add_result(Sql *db, const StoredRun *run);
// Writes only the inputs that the file does not have. Gives the run's new `progress_id`.
int64_t records_db_save_progress(Sql *db, int32_t seat, const StoredRun *run);
void records_db_drop_progress(Sql *db, int32_t seat, const StoredRun *run);
void records_db_move_progress(Sql *db, int32_t from_seat, int32_t to_seat);
// The id of the seat's latest run in progress, or 0.
int64_t records_db_latest_progress(Sql *db, int32_t seat);
// The caller destroys it. NULL if there is no such run, or after a fault.
StoredRun *records_db_read_run(Sql *db, int64_t id);
// Fills a zeroed run with all but its tiles and inputs, so that it owns nothing.
bool records_db_read_outline(Sql *db, int64_t id, StoredRun *run);

// Rankings: db_ranks.c.

// Of the results that `run` competes with.
BestTimes records_db_best(Sql *db, const StoredRun *run);
void records_db_page(Sql *db, uint32_t first, RecordsPage *page);
