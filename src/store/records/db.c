#include "store/records/db.h"

#include <stdio.h>

// docs/saves.md explains the columns. Any change here needs a new RECORDS_SCHEMA_VERSION.
static const char *const SCHEMA[] = {
    "CREATE TABLE runs (\n"
    "  id INTEGER PRIMARY KEY,\n"
    "  seat INTEGER,\n"
    "  finished INTEGER NOT NULL,\n"
    "  board INTEGER REFERENCES boards,\n"
    "  seed INTEGER NOT NULL,\n"
    "  level INTEGER NOT NULL,\n"
    "  subject INTEGER NOT NULL,\n"
    "  mode INTEGER NOT NULL,\n"
    "  rules_version INTEGER NOT NULL,\n"
    "  name TEXT NOT NULL,\n"
    "  ticks INTEGER, splits BLOB, steps INTEGER, shortest_steps INTEGER,\n"
    "  modifiers INTEGER, assisted INTEGER, standing INTEGER, pauses INTEGER,\n"
    "  paused_milliseconds INTEGER, wall_milliseconds INTEGER, date INTEGER, input_bytes INTEGER)",
    "CREATE INDEX runs_in_progress ON runs (seat) WHERE seat IS NOT NULL",
    "CREATE INDEX runs_ranked ON runs (subject, mode, rules_version, level, assisted, ticks)\n"
    "  WHERE finished AND board IS NULL",
    "CREATE INDEX runs_placed ON runs (board, standing, ticks)\n"
    "  WHERE finished AND board IS NOT NULL",
    "CREATE INDEX runs_in_order ON runs (board, id, finished, standing, ticks)\n"
    "  WHERE board IS NOT NULL",

    "CREATE TABLE run_mazes (\n"
    "  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,\n"
    "  position INTEGER NOT NULL,\n"
    "  hash INTEGER NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL,\n"
    "  code TEXT NOT NULL,\n"
    "  text_id INTEGER,\n"
    "  PRIMARY KEY (run, position)) WITHOUT ROWID",

    "CREATE TABLE run_inputs (\n"
    "  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,\n"
    "  position INTEGER NOT NULL,\n"
    "  inputs BLOB NOT NULL,\n"
    "  PRIMARY KEY (run, position))",

    "CREATE TABLE maze_texts (id INTEGER PRIMARY KEY, hash INTEGER NOT NULL, text BLOB NOT NULL)",
    "CREATE INDEX maze_texts_by_hash ON maze_texts (hash)",
    "CREATE INDEX run_mazes_from_files ON run_mazes (text_id) WHERE text_id IS NOT NULL",
    "CREATE TRIGGER forget_texts AFTER DELETE ON run_mazes BEGIN\n"
    "  DELETE FROM maze_texts WHERE id = old.text_id\n"
    "    AND NOT EXISTS (SELECT 1 FROM run_mazes WHERE text_id = old.text_id);\n"
    "END",

    "CREATE TABLE boards (\n"
    "  id INTEGER PRIMARY KEY,\n"
    "  category INTEGER NOT NULL, random INTEGER NOT NULL, seed INTEGER NOT NULL,\n"
    "  rules_version INTEGER NOT NULL, category_version INTEGER NOT NULL,\n"
    "  attempts INTEGER NOT NULL DEFAULT 0, segments BLOB, latest INTEGER,\n"
    "  UNIQUE (category, random, seed, rules_version, category_version))",
    "CREATE INDEX boards_by_latest ON boards (latest, category)",

    "CREATE TABLE adventure_levels (\n"
    "  level INTEGER PRIMARY KEY,\n"
    "  stars INTEGER NOT NULL, ticks INTEGER NOT NULL, assisted_ticks INTEGER NOT NULL)",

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
    sql_run(db,
            "SELECT 1 FROM runs, run_mazes, run_inputs, maze_texts, latest_runs, boards, "
            "adventure_levels LIMIT 0",
            NULL);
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
    sql_open(db, folder, RECORDS_FILE_NAME, SQL_OPEN_OR_CREATE, RECORDS_PATIENCE);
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

void records_db_append(Sql *db, Bytes *bytes, const void *data, size_t size)
{
    if (!bytes_append(bytes, data, size)) {
        sql_fail(db, RECORDS_FAILED, "not enough memory for the records");
    }
}

void records_db_column_times(sqlite3_stmt *query, int column, uint32_t times[RUN_MAX_COURSES])
{
    const void *data = sqlite3_column_blob(query, column);
    unpack_times(times, data, data ? (size_t)sqlite3_column_bytes(query, column) : 0);
}
