#include "store/records/db.h"

#include <stdio.h>

enum { PATIENCE = 5000 }; // milliseconds to wait for another copy of the game

// docs/saves.md explains the columns. Any change here needs a new RECORDS_SCHEMA_VERSION.
static const char *const SCHEMA[] = {
    "CREATE TABLE runs (\n"
    "  id INTEGER PRIMARY KEY,\n"
    "  seat INTEGER,\n"
    "  finished INTEGER NOT NULL DEFAULT 0,\n"
    "  category TEXT NOT NULL DEFAULT '',\n"
    "  subject INTEGER NOT NULL,\n"
    "  mode INTEGER NOT NULL,\n"
    "  rules_version INTEGER NOT NULL,\n"
    "  name TEXT NOT NULL,\n"
    "  ticks INTEGER, steps INTEGER, shortest_steps INTEGER,\n"
    "  modifiers INTEGER, assisted INTEGER, pauses INTEGER,\n"
    "  wall_milliseconds INTEGER, date INTEGER, input_bytes INTEGER)",
    "CREATE INDEX runs_in_progress ON runs (seat) WHERE seat IS NOT NULL",
    "CREATE INDEX runs_ranked\n"
    "  ON runs (category, subject, mode, rules_version, finished, assisted, ticks)",

    "CREATE TABLE run_mazes (\n"
    "  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,\n"
    "  position INTEGER NOT NULL,\n"
    "  hash INTEGER NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL,\n"
    "  code TEXT NOT NULL,\n"
    "  split_ticks INTEGER NOT NULL,\n"
    "  PRIMARY KEY (run, position)) WITHOUT ROWID",

    "CREATE TABLE run_inputs (\n"
    "  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,\n"
    "  position INTEGER NOT NULL,\n"
    "  inputs BLOB NOT NULL,\n"
    "  PRIMARY KEY (run, position))",

    "CREATE TABLE maze_tiles (hash INTEGER PRIMARY KEY, tiles BLOB NOT NULL)",
    "CREATE INDEX run_mazes_from_files ON run_mazes (hash) WHERE code = ''",
    "CREATE TRIGGER forget_tiles AFTER DELETE ON run_mazes BEGIN\n"
    "  DELETE FROM maze_tiles WHERE hash = old.hash\n"
    "    AND NOT EXISTS (SELECT 1 FROM run_mazes WHERE hash = old.hash AND code = '');\n"
    "END",

    "CREATE TABLE latest_runs (\n"
    "  run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,\n"
    "  subject INTEGER NOT NULL, mode INTEGER NOT NULL, rules_version INTEGER NOT NULL,\n"
    "  UNIQUE (subject, mode, rules_version))",
};

// A pragma takes no parameters.
static void set_pragma(Sql *db, const char *name, int32_t value)
{
    char text[64];
    snprintf(text, sizeof text, "PRAGMA %s = %ld", name, (long)value);
    sql_run(db, text, NULL);
}

static void create(Sql *db)
{
    // SQLite takes a file of one byte for an empty one, and would overwrite it.
    if (system_examine(db->path.text).size == 1) {
        sql_fail(db, RECORDS_DAMAGED, "file is not a database");
    }
    sql_run(db, "BEGIN IMMEDIATE", NULL);
    // Another copy of the game may have been quicker.
    if (sql_run(db, "SELECT count(*) FROM sqlite_master", NULL) == 0) {
        set_pragma(db, "application_id", RECORDS_APPLICATION_ID);
        set_pragma(db, "user_version", RECORDS_SCHEMA_VERSION);
        for (size_t i = 0; i < COUNT_OF(SCHEMA); i++) {
            sql_run(db, SCHEMA[i], NULL);
        }
    }
    sql_end(db);
}

// Reads every page: damage that a write would not come across must still prevent it.
static void examine(Sql *db)
{
    records_db_begin(db, RECORDS_READ);
    set_pragma(db, "cache_size", -256); // KiB; the system caches the file anyway
    sql_run(db, "SELECT 1 FROM runs, run_mazes, run_inputs, maze_tiles, latest_runs LIMIT 0", NULL);
    if (!sql_run(db, "SELECT quick_check = 'ok' FROM pragma_quick_check(1)", NULL)) {
        sql_fail(db, RECORDS_DAMAGED, "the database fails SQLite's check of its pages");
    }
    sql_end(db);
}

// Closing a database that has a write-ahead log would otherwise move the log into the file.
static void leave_log_alone(Sql *db, bool alone)
{
    if (db->handle) {
        sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, (int)alone, (int *)NULL);
    }
}

void records_db_open(Sql *db, const char *folder)
{
    sql_open(db, folder, RECORDS_FILE_NAME, PATIENCE);
    leave_log_alone(db, true);
    if (sql_run(db, "PRAGMA page_count", NULL) == 0) {
        create(db);
    }
    examine(db);
    sql_run(db, "PRAGMA foreign_keys = ON", NULL);
    // A commit ends by deleting the journal. EXTRA syncs that too, in case the power goes.
    sql_run(db, "PRAGMA synchronous = EXTRA", NULL);
    if (sql_is_fine(db)) {
        leave_log_alone(db, false);
    } else {
        sql_close(db);
    }
}

void records_db_begin(Sql *db, RecordsAccess access)
{
    // IMMEDIATE, as SQLite does not wait for a lock when a reader turns into a writer.
    sql_run(db, access == RECORDS_WRITE ? "BEGIN IMMEDIATE" : "BEGIN", NULL);
    // Asked each time, since a newer copy of the game may convert the file while this one runs.
    const int64_t application = sql_run(db, "PRAGMA application_id", NULL);
    const int64_t version = sql_run(db, "PRAGMA user_version", NULL);
    if (!sql_is_fine(db)) {
        return;
    }
    if (application != RECORDS_APPLICATION_ID) {
        sql_fail(db, RECORDS_FOREIGN, "the database is not one of Warren's");
    } else if (version > RECORDS_SCHEMA_VERSION) {
        sql_fail(db, RECORDS_NEWER, "the database is from a newer version of Warren");
    } else if (version < RECORDS_SCHEMA_VERSION) {
        sql_fail(db, RECORDS_DAMAGED, "the database has no schema version");
    }
}
