#include "store/records/seat.h"

#include <stdio.h>

enum {
    SEAT_COUNT = 16,
    PATIENCE = 10, // milliseconds; so that two copies that reach for a lock do not both give up
};

bool seat_is_taken(const Seat *seat)
{
    return sql_is_fine(&seat->lock);
}

// The files are never deleted: two copies could then lock two files of one name.
static bool try_seat(Seat *seat, const char *folder, int32_t number)
{
    char name[32];
    snprintf(name, sizeof name, "records.%ld.lock", (long)number);
    seat->number = number;
    sql_open(&seat->lock, folder, name, SQL_OPEN_OR_CREATE, PATIENCE);
    if (seat->lock.handle && sqlite3_db_readonly(seat->lock.handle, "main")) {
        sql_fail(&seat->lock, RECORDS_READ_ONLY, "the file cannot be written");
    }
    sql_run(&seat->lock, "PRAGMA journal_mode = MEMORY", NULL);
    sql_run(&seat->lock, "BEGIN EXCLUSIVE", NULL);
    if (!seat_is_taken(seat)) {
        sql_close(&seat->lock);
    }
    return seat_is_taken(seat);
}

static void adopt_runs(const Seat *seat, Sql *db, const char *folder)
{
    for (int32_t number = 0; number < SEAT_COUNT; number++) {
        Seat other;
        if (number != seat->number && records_db_latest_progress(db, number) != 0 &&
            try_seat(&other, folder, number)) {
            records_db_begin(db, RECORDS_WRITE);
            records_db_move_progress(db, number, seat->number);
            sql_end(db);
            sql_close(&other.lock);
        }
    }
    // Runs that could not be moved wait for another launch. Our own can still be offered.
    sql_take_fault(db);
}

void seat_take(Seat *seat, Sql *db, const char *folder)
{
    for (int32_t number = 0; number < SEAT_COUNT; number++) {
        if (try_seat(seat, folder, number)) {
            adopt_runs(seat, db, folder);
            return;
        }
    }
}
