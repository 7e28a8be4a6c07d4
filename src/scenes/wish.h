// What the player has asked to play, and the one way from that to an outing.
#pragma once

#include "scenes/outing.h"

typedef enum { WISH_MAZE, WISH_LEVEL, WISH_SPEEDRUN, WISH_RACE, WISH_CONTINUE } WishKind;

typedef struct {
    WishKind kind;
    RunMode mode;     // WISH_MAZE
    MazeOptions maze; // WISH_MAZE. Its file may turn out to be a replay
    int32_t level;    // WISH_LEVEL
    RunPlan plan;     // WISH_SPEEDRUN
    Run *rival;       // WISH_RACE: a replay to race against, which the outing takes over
    Records *records; // WISH_CONTINUE
} Wish;

// Whether granting it is sure to take less than a frame or so.
bool wish_is_quick(const Wish *wish);
// May take seconds, and touches nothing but the wish, so it can run on any thread. On failure the
// outing holds nothing.
ExitStatus wish_grant(const Wish *wish, const Adventure *adventure, Outing *outing, Error *error);
