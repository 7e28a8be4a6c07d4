#include "store/records/sql.h"

#include <SDL.h>
#include <errno.h>
#include <string.h>

#include "common/paths.h"

enum { PRIMARY_CODE = 0xFF }; // the part of SQLite's extended result that names its kind

// SQLite knows a full disk when it writes, but takes a quota, a size limit or a lack of room for
// a new file for some other error. On Windows the number is not an errno.
static bool is_out_of_room(sqlite3 *handle)
{
#ifdef _WIN32
    (void)handle;
    return false;
#else
    const int cause = sqlite3_system_errno(handle);
    return cause == ENOSPC || cause == EDQUOT || cause == EFBIG;
#endif
}

static RecordsProblem problem_of(sqlite3 *handle, int result)
{
    switch (result & PRIMARY_CODE) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR: // our statements are sound, so a table or a column must be gone
        return RECORDS_DAMAGED;
    case SQLITE_READONLY:
    case SQLITE_PERM:
        return RECORDS_READ_ONLY;
    case SQLITE_CANTOPEN:
        return is_out_of_room(handle) ? RECORDS_DISK_FULL : RECORDS_READ_ONLY;
    case SQLITE_IOERR:
        return is_out_of_room(handle) ? RECORDS_DISK_FULL : RECORDS_FAILED;
    case SQLITE_FULL:
        return RECORDS_DISK_FULL;
    case SQLITE_BUSY:
        return RECORDS_BUSY;
    default:
        return RECORDS_FAILED;
    }
}

static const char *cause_of(sqlite3 *handle, RecordsProblem problem)
{
    if (sqlite3_extended_errcode(handle) == SQLITE_READONLY_ROLLBACK) {
        return "a save was cut short; start the game once, where it can write, to mend that";
    }
    return problem == RECORDS_DISK_FULL ? "there is no room left on the disk"
                                        : sqlite3_errmsg(handle);
}

static void check(Sql *sql, int result)
{
    if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE) {
        const RecordsProblem problem = problem_of(sql->handle, result);
        sql_fail(sql, problem, cause_of(sql->handle, problem));
    }
}

void sql_open(Sql *sql, const char *folder, const char *name, int flags, int32_t patience)
{
    *sql = (Sql){0};
    // Some builds of SQLite take a name that begins like this for a URI.
    const bool like_uri = strncmp(folder, "file:", strlen("file:")) == 0;
    if (!path_format(&sql->path, "%s%s%s", like_uri ? "./" : "", folder, name)) {
        path_format(&sql->path, "%s", name);
        sql_fail(sql, RECORDS_FAILED, "the folder's name is too long");
        return;
    }
    check(sql, sqlite3_open_v2(sql->path.text, &sql->handle, flags, NULL));
    if (sql_is_fine(sql)) {
        sqlite3_busy_timeout(sql->handle, patience);
    } else {
        sql_close(sql);
    }
}

void sql_close(Sql *sql)
{
    sqlite3_close(sql->handle);
    sql->handle = NULL;
}

bool sql_is_fine(const Sql *sql)
{
    return sql->handle && sql->fault.problem == RECORDS_FINE;
}

void sql_fail(Sql *sql, RecordsProblem problem, const char *cause)
{
    if (sql->fault.problem == RECORDS_FINE) {
        sql->fault.problem = problem;
        error_set(&sql->fault.detail, "%s: %s", sql->path.text, cause);
    }
}

RecordsFault sql_take_fault(Sql *sql)
{
    const RecordsFault fault = sql->fault;
    sql->fault = (RecordsFault){0};
    return fault;
}

static int bind_value(sqlite3_stmt *query, int number, const SqlValue *value)
{
    switch (value->kind) {
    case VALUE_TEXT:
        return sqlite3_bind_text(query, number, value->data, -1, SQLITE_STATIC);
    case VALUE_BLOB:
        return sqlite3_bind_blob64(query, number, value->data, value->size, SQLITE_STATIC);
    default:
        return sqlite3_bind_int64(query, number, value->integer);
    }
}

sqlite3_stmt *sql_query(Sql *sql, const char *text, const SqlValue *values)
{
    sqlite3_stmt *query = NULL;
    if (sql_is_fine(sql)) {
        check(sql, sqlite3_prepare_v2(sql->handle, text, -1, &query, NULL));
    }
    for (int i = 0; query && values && values[i].kind != VALUE_END; i++) {
        check(sql, bind_value(query, i + 1, &values[i]));
    }
    return query;
}

bool sql_next(Sql *sql, sqlite3_stmt *query)
{
    if (!sql_is_fine(sql)) {
        return false;
    }
    const int result = sqlite3_step(query);
    check(sql, result);
    return result == SQLITE_ROW;
}

int64_t sql_run(Sql *sql, const char *text, const SqlValue *values)
{
    sqlite3_stmt *query = sql_query(sql, text, values);
    const int64_t first = sql_next(sql, query) ? sqlite3_column_int64(query, 0) : 0;
    sqlite3_finalize(query);
    return first;
}

bool sql_end(Sql *sql)
{
    sql_run(sql, "COMMIT", NULL);
    // After some errors, such as a full disk, SQLite has rolled back by itself.
    if (sql->handle && !sqlite3_get_autocommit(sql->handle)) {
        sqlite3_exec(sql->handle, "ROLLBACK", NULL, NULL, NULL);
    }
    return sql_is_fine(sql);
}

uint32_t sql_column_unsigned(sqlite3_stmt *query, int column)
{
    return (uint32_t)sqlite3_column_int64(query, column);
}

void sql_column_text(sqlite3_stmt *query, int column, char *text, size_t capacity)
{
    const char *value = (const char *)sqlite3_column_text(query, column);
    SDL_utf8strlcpy(text, value ? value : "", capacity);
}
