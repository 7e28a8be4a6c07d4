// A replay is a finished run as text: its mazes, its inputs and the result that it claims.
// Reading one verifies it, so a Run that came from a replay is always one that the rules allow.
// docs/replays.md has the format.
#pragma once

#include "warren/run.h"
#include "warren/sink.h"
#include "warren/text.h"

#define REPLAY_EXTENSION "warren"

enum {
    REPLAY_VERSION = 1,
    REPLAY_MAX_HOURS = 100,
    REPLAY_MAX_TICKS = REPLAY_MAX_HOURS * TICKS_PER_HOUR,
    REPLAY_MAX_TILES = MAZE_MAX_SIDE * MAZE_MAX_SIDE, // of all its mazes together
    REPLAY_MAX_DRAWN_TILES = 256 * 256, // a generated maze with more goes as its code alone
};

typedef enum {
    REPLAY_VALID,
    REPLAY_INVALID,    // a replay, but what it claims is not so
    REPLAY_UNREADABLE, // no replay, cut short, past a limit, or of a version that is not known
} ReplayVerdict;

// The run must be finished. Fails, before it writes anything, if the run is past a limit or has
// lost inputs.
bool replay_write(Sink sink, const Run *run, Error *error);
// False for a run that has grown too long, so that whoever plays it for a replay can stop.
bool replay_check_ticks(uint64_t ticks, Error *error);

// Only REPLAY_VALID gives a run: the finished one that was written, which the caller destroys.
// With the other verdicts, `error` has the reason.
ReplayVerdict replay_read(Run **run, Text text, Error *error);
// Whether a text says that it is a replay.
bool replay_begins(Text text);
// False if no text that begins like this is a replay.
bool replay_check_beginning(Text beginning, Error *error);

// What a judge should know of a valid run. All of it is the file's own word.
typedef enum {
    REPLAY_FLAG_SLOW, // without its pauses, it took far longer by the wall clock than in ticks
    REPLAY_FLAG_FAST, // or far less
    REPLAY_FLAG_BOT,
    REPLAY_FLAG_SIMULATED,
    REPLAY_FLAG_ASSISTED,
    REPLAY_FLAG_CONTINUED,
    REPLAY_FLAG_COUNT
} ReplayFlag;

bool replay_has_flag(const Run *run, ReplayFlag flag);
// One word, such as "slow".
const char *replay_flag_name(ReplayFlag flag);
