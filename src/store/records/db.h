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
    RECORDS_PATIENCE = 5000,     // milliseconds to wait for another copy of the game
};

typedef enum { RECORDS_READ, RECORDS_WRITE } RecordsAccess;

// `folder` ends in a separator. Makes the file if it is missing. End with sql_close().
void records_db_open(Sql *db, const char *folder);
// Starts a transaction, which every write needs. sql_end() says whether it worked.
void records_db_begin(Sql *db, RecordsAccess access);
// A lack of memory becomes the connection's fault.
void records_db_append(Sql *db, Bytes *bytes, const void *data, size_t size);
void records_db_column_times(sqlite3_stmt *query, int column, uint32_t times[RUN_MAX_COURSES]);

// Runs: db_runs.c. Whoever changes a seat's runs must have taken it (seat.h).

// Drops the run's progress, and adds it if it is a result or an attempt. Gives its id, or 0.
RunId records_db_end_run(Sql *db, int32_t seat, const StoredRun *run);
// Writes only the inputs that the file does not have. Gives the run's new `progress_id`.
int64_t records_db_save_progress(Sql *db, int32_t seat, const StoredRun *run);
void records_db_move_progress(Sql *db, int32_t from_seat, int32_t to_seat);
// The id of the seat's latest run in progress, or 0.
int64_t records_db_latest_progress(Sql *db, int32_t seat);

// Reading runs: db_read.c.

// The caller destroys it. NULL if there is no such run, or after a fault.
StoredRun *records_db_read_run(Sql *db, int64_t id);
// Fills a zeroed run with all but its texts and inputs, so that it owns nothing.
bool records_db_read_outline(Sql *db, int64_t id, StoredRun *run);

// Free play and the adventure: db_ranks.c.

// Of the results that `run` competes with.
BestTimes records_db_best(Sql *db, const StoredRun *run);
void records_db_page(Sql *db, uint32_t first, RecordsPage *page);
void records_db_adventure(Sql *db, AdventureProgress *progress);
// 0 if it was never finished.
RunId records_db_best_of_level(Sql *db, int32_t level);
void records_db_count_level(Sql *db, const StoredRun *result);

// Speedruns: db_boards.c.

#define ATTEMPT_DATE_FORMAT "%m/%d/%Y %H:%M:%S" // LiveSplit's, in UTC

typedef struct {
    char started[sizeof "MM/DD/YYYY HH:MM:SS"], ended[sizeof "MM/DD/YYYY HH:MM:SS"];
    bool ranked, finished;
    uint32_t ticks;
    uint32_t splits[RUN_MAX_COURSES];
    uint64_t wall_milliseconds;
} Attempt;

// Gives its id, whether it is new or not.
int64_t records_db_make_board(Sql *db, Leaderboard board);
// For a run that has just been added under that id.
void records_db_count_attempt(Sql *db, int64_t id, const StoredRun *run);
SplitBests records_db_split_bests(Sql *db, Leaderboard board);
void records_db_leaderboards(Sql *db, uint32_t first, LeaderboardPage *page);
void records_db_report(Sql *db, Leaderboard board, LeaderboardReport *report);
// Appends an Attempt for each, oldest first.
void records_db_attempts(Sql *db, Leaderboard board, Bytes *attempts);
