#include "store/records/bests.h"
#include "store/records/db.h"

// In the order of the index runs_ranked, so that the fastest run is the first one found.
#define RIVALS                                                                                     \
    "FROM runs WHERE board IS NULL AND subject = ?1 AND mode = ?2 AND rules_version = ?3 "         \
    "AND level = ?4 AND finished AND assisted = ?5"

static BestTime best_time(Sql *db, const StoredRun *run, bool assisted)
{
    sqlite3_stmt *query = sql_query(
        db,
        "SELECT (SELECT count(*) " RIVALS "), ticks, steps, id " RIVALS
        " ORDER BY ticks, id LIMIT 1",
        SQL_WITH(SQL_INTEGER(stored_run_subject(run)), SQL_INTEGER(run->mode),
                 SQL_INTEGER(run->rules_version), SQL_INTEGER(run->level), SQL_INTEGER(assisted)));
    BestTime best = {0};
    if (sql_next(db, query)) {
        int column = 0;
        best.plays = sql_column_unsigned(query, column++);
        best.ticks = sql_column_unsigned(query, column++);
        best.steps = sql_column_unsigned(query, column++);
        best.run = sqlite3_column_int64(query, column);
    }
    sqlite3_finalize(query);
    return best;
}

BestTimes records_db_best(Sql *db, const StoredRun *run)
{
    return (BestTimes){.unassisted = best_time(db, run, false),
                       .assisted = best_time(db, run, true)};
}

void records_db_page(Sql *db, uint32_t first, RecordsPage *page)
{
    *page = (RecordsPage){.first = first};
    page->total = (uint32_t)sql_run(db, "SELECT count(*) FROM latest_runs", NULL);
    // Ids give the order of play even when the computer's clock was wrong.
    sqlite3_stmt *query =
        sql_query(db, "SELECT run FROM latest_runs ORDER BY run DESC LIMIT ? OFFSET ?",
                  SQL_WITH(SQL_INTEGER(RECORDS_PAGE_ROWS), SQL_INTEGER(first)));
    while (sql_next(db, query)) {
        StoredRun run = {0};
        if (records_db_read_outline(db, sqlite3_column_int64(query, 0), &run)) {
            page->rows[page->count++] =
                (RecordsRow){stored_run_summary(&run), records_db_best(db, &run)};
        }
    }
    sqlite3_finalize(query);
}

void records_db_adventure(Sql *db, AdventureProgress *progress)
{
    sqlite3_stmt *query =
        sql_query(db, "SELECT level, stars, ticks, assisted_ticks FROM adventure_levels", NULL);
    while (sql_next(db, query)) {
        const uint32_t level = sql_column_unsigned(query, 0);
        const LevelProgress stored = {sql_column_unsigned(query, 1), sql_column_unsigned(query, 2),
                                      sql_column_unsigned(query, 3)};
        if (level < ADVENTURE_LEVELS) {
            level_progress_add(&progress->levels[level], stored);
        }
    }
    sqlite3_finalize(query);
}

RunId records_db_best_of_level(Sql *db, int32_t level)
{
    return sql_run(db,
                   "SELECT id FROM runs WHERE finished AND board IS NULL AND level = ? "
                   "ORDER BY assisted, ticks, id LIMIT 1",
                   SQL_WITH(SQL_INTEGER(level)));
}

void records_db_count_level(Sql *db, const StoredRun *result)
{
    AdventureProgress progress = {0};
    records_db_adventure(db, &progress);
    LevelProgress *level = &progress.levels[result->level];
    level_progress_add(level, level_progress_of(&result->tally));
    sql_run(db,
            "INSERT OR REPLACE INTO adventure_levels (level, stars, ticks, assisted_ticks) "
            "VALUES (?, ?, ?, ?)",
            SQL_WITH(SQL_INTEGER(result->level), SQL_INTEGER(level->stars),
                     SQL_INTEGER(level->ticks), SQL_INTEGER(level->assisted_ticks)));
}
