#include "store/records/db.h"

#include <stdlib.h>

static int64_t insert_run(Sql *db, const StoredRun *run)
{
    sql_run(db, "INSERT INTO runs (subject, mode, rules_version, name) VALUES (?, ?, ?, ?)",
            SQL_WITH(SQL_INTEGER(stored_run_subject(run)), SQL_INTEGER(run->mode),
                     SQL_INTEGER(run->rules_version), SQL_TEXT(run->name)));
    const int64_t id = sql_run(db, "SELECT last_insert_rowid()", NULL);
    for (int32_t i = 0; i < run->maze_count; i++) {
        const StoredMaze *maze = &run->mazes[i];
        sql_run(db,
                "INSERT INTO run_mazes (run, position, hash, width, height, code, split_ticks) "
                "VALUES (?, ?, ?, ?, ?, ?, ?)",
                SQL_WITH(SQL_INTEGER(id), SQL_INTEGER(i), SQL_INTEGER(maze->hash),
                         SQL_INTEGER(maze->width), SQL_INTEGER(maze->height), SQL_TEXT(maze->code),
                         SQL_INTEGER(run->tally.splits[i])));
        if (maze->tiles.size > 0) {
            sql_run(
                db, "INSERT OR IGNORE INTO maze_tiles (hash, tiles) VALUES (?, ?)",
                SQL_WITH(SQL_INTEGER(maze->hash), SQL_BLOB(maze->tiles.data, maze->tiles.size)));
        }
    }
    return id;
}

// Writes the tally, and the inputs after the first `written` bytes.
static void update_run(Sql *db, int64_t id, const StoredRun *run, size_t written)
{
    const RunTally *tally = &run->tally;
    sql_run(db,
            "UPDATE runs SET ticks = ?, steps = ?, shortest_steps = ?, modifiers = ?, "
            "assisted = ?, pauses = ?, wall_milliseconds = ?, date = ?, input_bytes = ? "
            "WHERE id = ?",
            SQL_WITH(SQL_INTEGER(tally->ticks), SQL_INTEGER(tally->steps),
                     SQL_INTEGER(tally->shortest_steps), SQL_INTEGER(tally->modifiers),
                     SQL_INTEGER(stored_run_is_assisted(run)), SQL_INTEGER(tally->pauses),
                     SQL_INTEGER(tally->wall_milliseconds), SQL_INTEGER(tally->date),
                     SQL_INTEGER(run->inputs.size), SQL_INTEGER(id)));
    if (written < run->inputs.size) {
        sql_run(db, "INSERT INTO run_inputs (run, position, inputs) VALUES (?, ?, ?)",
                SQL_WITH(SQL_INTEGER(id), SQL_INTEGER(written),
                         SQL_BLOB(run->inputs.data + written, run->inputs.size - written)));
    }
}

void records_db_add_result(Sql *db, const StoredRun *run)
{
    const int64_t id = insert_run(db, run);
    update_run(db, id, run, 0);
    sql_run(db, "UPDATE runs SET finished = 1 WHERE id = ?", SQL_WITH(SQL_INTEGER(id)));
    if (run->maze_count == 1) {
        sql_run(db,
                "INSERT OR REPLACE INTO latest_runs (run, subject, mode, rules_version) "
                "SELECT id, subject, mode, rules_version FROM runs WHERE id = ?",
                SQL_WITH(SQL_INTEGER(id)));
    }
}

static int64_t start_progress(Sql *db, int32_t seat, const StoredRun *run)
{
    const int64_t id = insert_run(db, run);
    sql_run(db, "UPDATE runs SET seat = ? WHERE id = ?",
            SQL_WITH(SQL_INTEGER(seat), SQL_INTEGER(id)));
    sql_run(db,
            "DELETE FROM runs WHERE id IN "
            "(SELECT id FROM runs WHERE seat = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            SQL_WITH(SQL_INTEGER(seat), SQL_INTEGER(RECORDS_MAX_UNFINISHED)));
    return id;
}

int64_t records_db_save_progress(Sql *db, int32_t seat, const StoredRun *run)
{
    // The file says how much it has, which stays true if a write failed or the file was replaced.
    const size_t written = (size_t)sql_run(
        db,
        "SELECT input_bytes FROM runs "
        "WHERE id = ? AND seat = ? AND subject = ? AND input_bytes <= ?",
        SQL_WITH(SQL_INTEGER(run->progress_id), SQL_INTEGER(seat),
                 SQL_INTEGER(stored_run_subject(run)), SQL_INTEGER(run->inputs.size)));
    const int64_t id = written > 0 ? run->progress_id : start_progress(db, seat, run);
    update_run(db, id, run, written);
    return id;
}

void records_db_drop_progress(Sql *db, int32_t seat, const StoredRun *run)
{
    sql_run(db, "DELETE FROM runs WHERE id = ? AND seat = ?",
            SQL_WITH(SQL_INTEGER(run->progress_id), SQL_INTEGER(seat)));
}

void records_db_move_progress(Sql *db, int32_t from_seat, int32_t to_seat)
{
    sql_run(db, "UPDATE runs SET seat = ? WHERE seat = ?",
            SQL_WITH(SQL_INTEGER(to_seat), SQL_INTEGER(from_seat)));
}

int64_t records_db_latest_progress(Sql *db, int32_t seat)
{
    return sql_run(db, "SELECT max(id) FROM runs WHERE seat = ?", SQL_WITH(SQL_INTEGER(seat)));
}

static void read_mazes(Sql *db, int64_t id, StoredRun *run)
{
    sqlite3_stmt *query = sql_query(db,
                                    "SELECT hash, width, height, code, split_ticks FROM run_mazes "
                                    "WHERE run = ? ORDER BY position",
                                    SQL_WITH(SQL_INTEGER(id)));
    for (; run->maze_count < RUN_MAX_COURSES && sql_next(db, query); run->maze_count++) {
        StoredMaze *maze = &run->mazes[run->maze_count];
        int column = 0;
        maze->hash = (uint64_t)sqlite3_column_int64(query, column++);
        maze->width = sqlite3_column_int(query, column++);
        maze->height = sqlite3_column_int(query, column++);
        sql_column_text(query, column++, maze->code, sizeof maze->code);
        run->tally.splits[run->maze_count] = sql_column_unsigned(query, column);
    }
    sqlite3_finalize(query);
}

bool records_db_read_outline(Sql *db, int64_t id, StoredRun *run)
{
    sqlite3_stmt *query =
        sql_query(db,
                  "SELECT mode, rules_version, name, ticks, steps, shortest_steps, modifiers, "
                  "pauses, wall_milliseconds, date FROM runs WHERE id = ?",
                  SQL_WITH(SQL_INTEGER(id)));
    const bool found = sql_next(db, query);
    if (found) {
        int column = 0;
        // In range whatever the file says, as callers index tables with it.
        run->mode = (RunMode)(sql_column_unsigned(query, column++) % RUN_MODE_COUNT);
        run->rules_version = sql_column_unsigned(query, column++);
        sql_column_text(query, column++, run->name, sizeof run->name);
        run->tally.ticks = sql_column_unsigned(query, column++);
        run->tally.steps = sql_column_unsigned(query, column++);
        run->tally.shortest_steps = sql_column_unsigned(query, column++);
        run->tally.modifiers = sql_column_unsigned(query, column++);
        run->tally.pauses = sql_column_unsigned(query, column++);
        run->tally.wall_milliseconds = (uint64_t)sqlite3_column_int64(query, column++);
        run->tally.date = sqlite3_column_int64(query, column);
        read_mazes(db, id, run);
    }
    sqlite3_finalize(query);
    return found;
}

// Joins the blobs that a query with one parameter gives.
static void read_bytes(Sql *db, const char *text, int64_t key, Bytes *bytes)
{
    sqlite3_stmt *query = sql_query(db, text, SQL_WITH(SQL_INTEGER(key)));
    while (sql_next(db, query)) {
        const void *data = sqlite3_column_blob(query, 0);
        if (!bytes_append(bytes, data, data ? (size_t)sqlite3_column_bytes(query, 0) : 0)) {
            sql_fail(db, RECORDS_FAILED, "not enough memory to read a run");
        }
    }
    sqlite3_finalize(query);
}

StoredRun *records_db_read_run(Sql *db, int64_t id)
{
    StoredRun *run = calloc(1, sizeof *run);
    if (!run) {
        sql_fail(db, RECORDS_FAILED, "not enough memory to read a run");
        return NULL;
    }
    const bool found = records_db_read_outline(db, id, run);
    for (int32_t i = 0; i < run->maze_count; i++) {
        if (run->mazes[i].code[0] == '\0') {
            read_bytes(db, "SELECT tiles FROM maze_tiles WHERE hash = ?",
                       (int64_t)run->mazes[i].hash, &run->mazes[i].tiles);
        }
    }
    read_bytes(db, "SELECT inputs FROM run_inputs WHERE run = ? ORDER BY position", id,
               &run->inputs);
    if (!found || !sql_is_fine(db)) {
        stored_run_destroy(run);
        return NULL;
    }
    return run;
}
