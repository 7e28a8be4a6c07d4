// Replays on disk. "-" is standard input or output.
#pragma once

#include "warren/replay.h"

// As replay_read(). A message begins with the file's name, unless it is why a replay is invalid.
ReplayVerdict replay_file_read(Run **run, const char *path, Error *error);
// A failure leaves an older file whole.
bool replay_file_write(const char *path, const Run *run, Error *error);

// Whether to open a path as a replay rather than as a maze: by its first bytes or, failing that,
// by its extension. It never reads from a pipe, which could not be read again.
bool replay_file_is_replay(const char *path);
