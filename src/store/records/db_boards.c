#include "store/records/bests.h"
#include "store/records/db.h"

#define BOARD_VALUES(board)                                                                        \
    SQL_WITH(SQL_INTEGER((board).plan.category), SQL_INTEGER((board).plan.random_seed),            \
             SQL_INTEGER((board).plan.seed), SQL_INTEGER((board).rules_version),                   \
             SQL_INTEGER((board).category_version))

// In the order of the index runs_placed, so that the fastest run is the first one found.
#define PLACED "FROM runs WHERE board = ? AND finished AND standing = ? ORDER BY ticks, id "

// 0 if there is none, which gives empty answers below.
static int64_t find_board(Sql *db, Leaderboard board)
{
    return sql_run(db,
                   "SELECT id FROM boards WHERE category = ? AND random = ? AND seed = ? "
                   "AND rules_version = ? AND category_version = ?",
                   BOARD_VALUES(board));
}

int64_t records_db_make_board(Sql *db, Leaderboard board)
{
    sql_run(db,
            "INSERT OR IGNORE INTO boards (category, random, seed, rules_version, "
            "category_version) VALUES (?, ?, ?, ?, ?)",
            BOARD_VALUES(board));
    return find_board(db, board);
}

// Leaves out the personal best.
static SplitBests read_totals(Sql *db, int64_t board)
{
    SplitBests bests = {0};
    sqlite3_stmt *query = sql_query(db, "SELECT attempts, segments FROM boards WHERE id = ?",
                                    SQL_WITH(SQL_INTEGER(board)));
    if (sql_next(db, query)) {
        bests.attempts = sql_column_unsigned(query, 0);
        records_db_column_times(query, 1, bests.segments);
    }
    sqlite3_finalize(query);
    return bests;
}

void records_db_count_attempt(Sql *db, int64_t id, const StoredRun *run)
{
    const int64_t board = find_board(db, stored_run_board(run));
    SplitBests bests = read_totals(db, board);
    split_bests_add(&bests, &run->tally, 0);
    const PackedTimes segments = pack_times(bests.segments);
    sql_run(db, "UPDATE boards SET attempts = ?, segments = ?, latest = ? WHERE id = ?",
            SQL_WITH(SQL_INTEGER(bests.attempts), SQL_BLOB(segments.data, segments.size),
                     SQL_INTEGER(id), SQL_INTEGER(board)));
}

SplitBests records_db_split_bests(Sql *db, Leaderboard board)
{
    const int64_t id = find_board(db, board);
    SplitBests bests = read_totals(db, id);
    sqlite3_stmt *query = sql_query(db, "SELECT id, ticks, splits " PLACED "LIMIT 1",
                                    SQL_WITH(SQL_INTEGER(id), SQL_INTEGER(STANDING_RANKED)));
    if (sql_next(db, query)) {
        bests.best_run = sqlite3_column_int64(query, 0);
        bests.best_ticks = sql_column_unsigned(query, 1);
        records_db_column_times(query, 2, bests.splits);
    }
    sqlite3_finalize(query);
    return bests;
}

// A later release may have categories that this one cannot name.
#define LISTED                                                                                     \
    "FROM boards INDEXED BY boards_by_latest WHERE latest IS NOT NULL AND "                        \
    "category BETWEEN 1 AND ?1 "

void records_db_leaderboards(Sql *db, uint32_t first, LeaderboardPage *page)
{
    *page = (LeaderboardPage){.first = first};
    page->total =
        (uint32_t)sql_run(db, "SELECT count(*) " LISTED, SQL_WITH(SQL_INTEGER(CATEGORY_COUNT - 1)));
    sqlite3_stmt *query =
        sql_query(db,
                  "SELECT category, random, seed, rules_version, category_version, "
                  "(SELECT date FROM runs WHERE runs.id = latest) " LISTED
                  "ORDER BY latest DESC LIMIT ?2 OFFSET ?3",
                  SQL_WITH(SQL_INTEGER(CATEGORY_COUNT - 1), SQL_INTEGER(RECORDS_PAGE_ROWS),
                           SQL_INTEGER(first)));
    while (sql_next(db, query)) {
        Leaderboard board;
        int column = 0;
        board.plan.category = (Category)sql_column_unsigned(query, column++);
        board.plan.random_seed = sql_column_unsigned(query, column++) != 0;
        board.plan.seed = (uint64_t)sqlite3_column_int64(query, column++);
        board.rules_version = sql_column_unsigned(query, column++);
        board.category_version = sql_column_unsigned(query, column++);
        const SplitBests bests = records_db_split_bests(db, board);
        page->rows[page->count++] = (LeaderboardRow){board, bests.attempts, bests.best_ticks,
                                                     sqlite3_column_int64(query, column)};
    }
    sqlite3_finalize(query);
}

static TopTen read_top_ten(Sql *db, int64_t board, Standing standing)
{
    TopTen top = {0};
    sqlite3_stmt *query = sql_query(
        db, "SELECT id, ticks, pauses, seed, date " PLACED "LIMIT ?",
        SQL_WITH(SQL_INTEGER(board), SQL_INTEGER(standing), SQL_INTEGER(LEADERBOARD_PLACES)));
    while (sql_next(db, query)) {
        Place *place = &top.places[top.count++];
        int column = 0;
        place->run = sqlite3_column_int64(query, column++);
        place->ticks = sql_column_unsigned(query, column++);
        place->pauses = sql_column_unsigned(query, column++);
        place->seed = (uint64_t)sqlite3_column_int64(query, column++);
        place->date = sqlite3_column_int64(query, column);
    }
    sqlite3_finalize(query);
    return top;
}

static void read_plot(Sql *db, int64_t board, Plot *plot)
{
    Bytes times = {0};
    sqlite3_stmt *query = sql_query(db,
                                    "SELECT ticks FROM runs INDEXED BY runs_in_order "
                                    "WHERE board = ? AND finished AND standing = ? ORDER BY id",
                                    SQL_WITH(SQL_INTEGER(board), SQL_INTEGER(STANDING_RANKED)));
    while (sql_next(db, query)) {
        const uint32_t ticks = sql_column_unsigned(query, 0);
        records_db_append(db, &times, &ticks, sizeof ticks);
    }
    sqlite3_finalize(query);
    plot_make(plot, (const void *)times.data, (uint32_t)(times.size / sizeof(uint32_t)));
    bytes_destroy(&times);
}

void records_db_report(Sql *db, Leaderboard board, LeaderboardReport *report)
{
    const int64_t id = find_board(db, board);
    report->bests = records_db_split_bests(db, board);
    report->ranked = read_top_ten(db, id, STANDING_RANKED);
    report->assisted = read_top_ten(db, id, STANDING_ASSISTED);
    read_plot(db, id, &report->plot);
}

void records_db_attempts(Sql *db, Leaderboard board, Bytes *attempts)
{
    sqlite3_stmt *query =
        sql_query(db,
                  "SELECT strftime(?2, date - wall_milliseconds / 1000, 'unixepoch'), "
                  "strftime(?2, date, 'unixepoch'), standing, finished, ticks, wall_milliseconds, "
                  "splits FROM runs WHERE board = ?1 AND seat IS NULL ORDER BY id",
                  SQL_WITH(SQL_INTEGER(find_board(db, board)), SQL_TEXT(ATTEMPT_DATE_FORMAT)));
    while (sql_next(db, query)) {
        Attempt attempt = {0};
        int column = 0;
        sql_column_text(query, column++, attempt.started, sizeof attempt.started);
        sql_column_text(query, column++, attempt.ended, sizeof attempt.ended);
        attempt.ranked = sql_column_unsigned(query, column++) == STANDING_RANKED;
        attempt.finished = sql_column_unsigned(query, column++) != 0;
        attempt.ticks = sql_column_unsigned(query, column++);
        attempt.wall_milliseconds = (uint64_t)sqlite3_column_int64(query, column++);
        records_db_column_times(query, column, attempt.splits);
        records_db_append(db, attempts, &attempt, sizeof attempt);
    }
    sqlite3_finalize(query);
}
