// Each running copy of the game takes a numbered seat, and touches only the runs in progress that
// bear its number. To have a seat is to hold the lock on an empty file. The system lets go of a
// lock however its process ends, so the runs of a free seat were left behind: no clock or process
// id has to be trusted. SQLite takes the lock, as it knows how to on every system.
#pragma once

#include "store/records/db.h"

// A zeroed seat is not taken. sql_close() on the lock gives it up.
typedef struct {
    Sql lock; // its fault says why no seat could be taken
    int32_t number;
} Seat;

// Takes the first free seat, and moves the runs of all other free seats to it.
void seat_take(Seat *seat, Sql *db, const char *folder);
bool seat_is_taken(const Seat *seat);
