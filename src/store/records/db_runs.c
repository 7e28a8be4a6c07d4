#include "store/records/db.h"

// Gives the id of its row. Runs in the same maze share one.
static int64_t insert_text(Sql *db, const StoredMaze *maze)
{
    const SqlValue *values =
        SQL_WITH(SQL_INTEGER(maze->hash), SQL_BLOB(maze->text.data, maze->text.size));
    const int64_t id = sql_run(db, "SELECT id FROM maze_texts WHERE hash = ? AND text = ?", values);
    if (id != 0) {
        return id;
    }
    sql_run(db, "INSERT INTO maze_texts (hash, text) VALUES (?, ?)", values);
    return sql_run(db, "SELECT last_insert_rowid()", NULL);
}

static void insert_mazes(Sql *db, int64_t id, const StoredRun *run)
{
    for (int32_t i = 0; i < run->maze_count; i++) {
        const StoredMaze *maze = &run->mazes[i];
        const int64_t text_id = maze->text.size > 0 ? insert_text(db, maze) : 0;
        sql_run(db,
                "INSERT INTO run_mazes (run, position, hash, width, height, code, text_id) "
                "VALUES (?, ?, ?, ?, ?, ?, nullif(?, 0))",
                SQL_WITH(SQL_INTEGER(id), SQL_INTEGER(i), SQL_INTEGER(maze->hash),
                         SQL_INTEGER(maze->width), SQL_INTEGER(maze->height), SQL_TEXT(maze->code),
                         SQL_INTEGER(text_id)));
    }
}

static int64_t insert_run(Sql *db, const StoredRun *run)
{
    const int64_t board =
        stored_run_is_speedrun(run) ? records_db_make_board(db, stored_run_board(run)) : 0;
    sql_run(db,
            "INSERT INTO runs (finished, board, seed, level, subject, mode, rules_version, name) "
            "VALUES (?, nullif(?, 0), ?, ?, ?, ?, ?, ?)",
            SQL_WITH(SQL_INTEGER(run->finished), SQL_INTEGER(board), SQL_INTEGER(run->plan.seed),
                     SQL_INTEGER(run->level), SQL_INTEGER(stored_run_subject(run)),
                     SQL_INTEGER(run->mode), SQL_INTEGER(run->rules_version), SQL_TEXT(run->name)));
    return sql_run(db, "SELECT last_insert_rowid()", NULL);
}

static void write_tally(Sql *db, int64_t id, const StoredRun *run)
{
    const RunTally *tally = &run->tally;
    const PackedTimes splits = pack_times(tally->splits);
    sql_run(db,
            "UPDATE runs SET ticks = ?, splits = ?, steps = ?, shortest_steps = ?, modifiers = ?, "
            "assisted = ?, standing = ?, pauses = ?, paused_milliseconds = ?, "
            "wall_milliseconds = ?, date = ? WHERE id = ?",
            SQL_WITH(SQL_INTEGER(tally->ticks), SQL_BLOB(splits.data, splits.size),
                     SQL_INTEGER(tally->steps), SQL_INTEGER(tally->shortest_steps),
                     SQL_INTEGER(tally->modifiers), SQL_INTEGER(stored_run_is_assisted(run)),
                     SQL_INTEGER(run_standing(tally->modifiers)), SQL_INTEGER(tally->pauses),
                     SQL_INTEGER(tally->paused_milliseconds), SQL_INTEGER(tally->wall_milliseconds),
                     SQL_INTEGER(tally->date), SQL_INTEGER(id)));
}

// Those after the first `written` bytes.
static void write_inputs(Sql *db, int64_t id, const Bytes *inputs, size_t written)
{
    if (written < inputs->size) {
        sql_run(db, "INSERT INTO run_inputs (run, position, inputs) VALUES (?, ?, ?)",
                SQL_WITH(SQL_INTEGER(id), SQL_INTEGER(written),
                         SQL_BLOB(inputs->data + written, inputs->size - written)));
        sql_run(db, "UPDATE runs SET input_bytes = ? WHERE id = ?",
                SQL_WITH(SQL_INTEGER(inputs->size), SQL_INTEGER(id)));
    }
}

static RunId add_ended(Sql *db, const StoredRun *run)
{
    const int64_t id = insert_run(db, run);
    write_tally(db, id, run);
    if (run->finished) {
        insert_mazes(db, id, run);
        write_inputs(db, id, &run->inputs, 0);
    }
    if (stored_run_is_speedrun(run)) {
        records_db_count_attempt(db, id, run);
    } else if (run->level != NO_LEVEL) {
        records_db_count_level(db, run);
    } else if (run->maze_count == 1) {
        sql_run(db,
                "INSERT OR REPLACE INTO latest_runs (run, subject, mode, rules_version) "
                "SELECT id, subject, mode, rules_version FROM runs WHERE id = ?",
                SQL_WITH(SQL_INTEGER(id)));
    }
    return id;
}

RunId records_db_end_run(Sql *db, int32_t seat, const StoredRun *run)
{
    // Added first, so that a maze's text is not dropped only to be written again.
    const RunId id = run->finished || stored_run_is_attempt(run) ? add_ended(db, run) : 0;
    sql_run(db, "DELETE FROM runs WHERE id = ? AND seat = ?",
            SQL_WITH(SQL_INTEGER(run->progress_id), SQL_INTEGER(seat)));
    return id;
}

// Gives up the oldest run in progress if there are too many. False if there are not.
static bool give_way(Sql *db, int32_t seat)
{
    StoredRun oldest = {0};
    oldest.progress_id = sql_run(db, "SELECT min(id) * (count(*) > ?) FROM runs WHERE seat = ?",
                                 SQL_WITH(SQL_INTEGER(RECORDS_MAX_UNFINISHED), SQL_INTEGER(seat)));
    if (oldest.progress_id == 0 || !records_db_read_outline(db, oldest.progress_id, &oldest)) {
        return false;
    }
    records_db_end_run(db, seat, &oldest);
    return true;
}

static int64_t start_progress(Sql *db, int32_t seat, const StoredRun *run)
{
    const int64_t id = insert_run(db, run);
    insert_mazes(db, id, run);
    sql_run(db, "UPDATE runs SET seat = ? WHERE id = ?",
            SQL_WITH(SQL_INTEGER(seat), SQL_INTEGER(id)));
    while (give_way(db, seat)) {
    }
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
    write_tally(db, id, run);
    write_inputs(db, id, &run->inputs, written);
    return id;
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
