// Stands between SQLite and the system's write call, to make the disk fill up, stall or die.
#pragma once

#include <stdbool.h>

// Called before each write, on the thread that writes. False fails it for lack of room.
typedef bool DiskGuard(void);

// Call it once, before any database is open.
void disk_guard(DiskGuard *guard);
