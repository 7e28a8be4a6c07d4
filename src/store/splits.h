// A leaderboard as a LiveSplit file: its personal best, best segments and every attempt.
// docs/livesplit.md says what goes where.
#pragma once

#include "store/records/sql.h"
#include "store/records_speedrun.h"

#define SPLITS_EXTENSION "lss"

// From an open database. With no attempts, the file has the segments and no times.
bool splits_export(Sql *db, Leaderboard board, const char *path, uint32_t *attempts, Error *error);
// From the records in `folder`, which are only read, and need not exist.
bool splits_export_from(const char *folder, Leaderboard board, const char *path, uint32_t *attempts,
                        Error *error);
