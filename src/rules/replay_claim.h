// What a replay says, before anything has been checked but its form and its limits.
#pragma once

#include "warren/replay.h"

#define REPLAY_FIRST_WORDS "warren replay"
#define REPLAY_LAST_LINE "end replay"
#define REPLAY_AFTER_TILES "end tiles"
#define REPLAY_NO_MODIFIERS "none"
#define REPLAY_SET_SEED "set"
#define REPLAY_RANDOM_SEED "random"

typedef struct {
    // Owned. Its level is not set, and a course that came as a code alone has no maze yet.
    Run *run;
    uint64_t hashes[RUN_MAX_COURSES];
} Claim;

// The caller destroys `claim->run`, also after a failure.
bool claim_read(Claim *claim, Text text, Error *error);

// The word for Modifier bit number `bit`, or NULL past the last.
const char *replay_modifier_name(uint32_t bit);
// Whether a course's tiles are in the replay.
bool replay_draws(const Course *course);
// Of the mazes that are there, and of those that recipes will give.
bool replay_check_tiles(const Run *run, Error *error);
