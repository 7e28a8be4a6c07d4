// A connection to SQLite that remembers its first failure, as a FILE does. After one, every call
// does nothing and every query is empty, so a transaction reads straight down and is checked once,
// at its end. Values reach SQL only as bound parameters.
#pragma once

#include <sqlite3.h>

#include "common/system.h"
#include "store/records_types.h"

typedef struct {
    sqlite3 *handle; // NULL when closed, which also makes every call do nothing
    Path path;
    RecordsFault fault;
} Sql;

typedef struct {
    enum { VALUE_END, VALUE_INTEGER, VALUE_TEXT, VALUE_BLOB } kind;
    int64_t integer;
    const void *data; // borrowed for as long as the query runs
    size_t size;
} SqlValue;

#define SQL_INTEGER(value) ((SqlValue){.kind = VALUE_INTEGER, .integer = (int64_t)(value)})
#define SQL_TEXT(value) ((SqlValue){.kind = VALUE_TEXT, .data = (value)})
#define SQL_BLOB(value, bytes) ((SqlValue){.kind = VALUE_BLOB, .data = (value), .size = (bytes)})
// The values of ?1, ?2 and so on. A statement without parameters takes NULL.
#define SQL_WITH(...) ((const SqlValue[]){__VA_ARGS__, {.kind = VALUE_END}})

// SQLite falls back to reading when the file cannot be written.
enum { SQL_OPEN_OR_CREATE = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE };

// `folder` is UTF-8 and ends in a separator. `flags` are SQLite's. `patience` is how many
// milliseconds to wait for a lock.
void sql_open(Sql *sql, const char *folder, const char *name, int flags, int32_t patience);
// Keeps the fault. Safe on a zeroed or already closed connection.
void sql_close(Sql *sql);

bool sql_is_fine(const Sql *sql);
// Does nothing if there is a fault already.
void sql_fail(Sql *sql, RecordsProblem problem, const char *cause);
// Gives the fault, and forgets it so that work can go on.
RecordsFault sql_take_fault(Sql *sql);

// End with sqlite3_finalize(), which accepts the NULL that a failure gives.
sqlite3_stmt *sql_query(Sql *sql, const char *text, const SqlValue *values);
// Moves to the query's next row, if it has one.
bool sql_next(Sql *sql, sqlite3_stmt *query);
// Runs one statement. Gives the first value of its first row, or 0.
int64_t sql_run(Sql *sql, const char *text, const SqlValue *values);
// Commits, or rolls back after a fault. True if it committed.
bool sql_end(Sql *sql);

uint32_t sql_column_unsigned(sqlite3_stmt *query, int column);
// Cuts it between characters if it is too long.
void sql_column_text(sqlite3_stmt *query, int column, char *text, size_t capacity);
