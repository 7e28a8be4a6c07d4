#include <stdlib.h>

#include "store/records/db.h"

static void read_mazes(Sql *db, int64_t id, StoredRun *run)
{
    sqlite3_stmt *query = sql_query(db,
                                    "SELECT hash, width, height, code FROM run_mazes "
                                    "WHERE run = ? ORDER BY position",
                                    SQL_WITH(SQL_INTEGER(id)));
    for (; run->maze_count < RUN_MAX_COURSES && sql_next(db, query); run->maze_count++) {
        StoredMaze *maze = &run->mazes[run->maze_count];
        int column = 0;
        maze->hash = (uint64_t)sqlite3_column_int64(query, column++);
        maze->width = sqlite3_column_int(query, column++);
        maze->height = sqlite3_column_int(query, column++);
        sql_column_text(query, column, maze->code, sizeof maze->code);
    }
    sqlite3_finalize(query);
}

bool records_db_read_outline(Sql *db, int64_t id, StoredRun *run)
{
    sqlite3_stmt *query =
        sql_query(db,
                  "SELECT mode, category, level, random, runs.seed, category_version, "
                  "runs.rules_version, name, finished, ticks, splits, steps, shortest_steps, "
                  "modifiers, pauses, paused_milliseconds, wall_milliseconds, date "
                  "FROM runs LEFT JOIN boards ON board = boards.id WHERE runs.id = ?",
                  SQL_WITH(SQL_INTEGER(id)));
    const bool found = sql_next(db, query);
    if (found) {
        int column = 0;
        // In range whatever the file says, as callers index tables with them.
        run->mode = (RunMode)(sql_column_unsigned(query, column++) % RUN_MODE_COUNT);
        run->plan.category = (Category)(sql_column_unsigned(query, column++) % CATEGORY_COUNT);
        const uint32_t level = sql_column_unsigned(query, column++);
        run->level = level < ADVENTURE_LEVELS ? (int32_t)level : NO_LEVEL;
        run->plan.random_seed = sql_column_unsigned(query, column++) != 0;
        run->plan.seed = (uint64_t)sqlite3_column_int64(query, column++);
        run->category_version = sql_column_unsigned(query, column++);
        run->rules_version = sql_column_unsigned(query, column++);
        sql_column_text(query, column++, run->name, sizeof run->name);
        run->finished = sql_column_unsigned(query, column++) != 0;
        run->tally.ticks = sql_column_unsigned(query, column++);
        records_db_column_times(query, column++, run->tally.splits);
        run->tally.steps = sql_column_unsigned(query, column++);
        run->tally.shortest_steps = sql_column_unsigned(query, column++);
        run->tally.modifiers = sql_column_unsigned(query, column++);
        run->tally.pauses = sql_column_unsigned(query, column++);
        run->tally.paused_milliseconds = (uint64_t)sqlite3_column_int64(query, column++);
        run->tally.wall_milliseconds = (uint64_t)sqlite3_column_int64(query, column++);
        run->tally.date = sqlite3_column_int64(query, column);
        read_mazes(db, id, run);
    }
    sqlite3_finalize(query);
    return found;
}

// Joins the blobs that a query gives.
static void read_bytes(Sql *db, const char *text, const SqlValue *values, Bytes *bytes)
{
    sqlite3_stmt *query = sql_query(db, text, values);
    while (sql_next(db, query)) {
        const void *data = sqlite3_column_blob(query, 0);
        records_db_append(db, bytes, data, data ? (size_t)sqlite3_column_bytes(query, 0) : 0);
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
            read_bytes(db,
                       "SELECT text FROM run_mazes JOIN maze_texts ON text_id = id "
                       "WHERE run = ? AND position = ?",
                       SQL_WITH(SQL_INTEGER(id), SQL_INTEGER(i)), &run->mazes[i].text);
        }
    }
    read_bytes(db, "SELECT inputs FROM run_inputs WHERE run = ? ORDER BY position",
               SQL_WITH(SQL_INTEGER(id)), &run->inputs);
    if (!found || !sql_is_fine(db)) {
        stored_run_destroy(run);
        return NULL;
    }
    return run;
}
