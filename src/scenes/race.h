// What a run is measured against while it is played: the personal best, the ghost and LiveSplit.
// Outside a speedrun there is at most a ghost, from a replay.
#pragma once

#include "scenes/outing.h"
#include "view/splits.h"
#include "view/stage.h"

// Zeroed, it is ready for race_start().
typedef struct {
    Comparison comparison; // zero until the records have answered
    Run *bot, *best;       // owned; ghosts that have been needed for these mazes
    RunId best_id;         // of `best`, or of the one that is awaited
    bool awaiting_best;
    Playback ghost; // `run` is NULL when there is none
} Race;

// Call before each attempt, after race_close() if its mazes are new.
void race_start(Race *race, Game *game);
// Call each tick, also before the first move, after the run's own.
void race_tick(Race *race, Game *game, const Outing *outing, RunEvents events, Stage *stage);
void race_close(Race *race, Game *game);

Splits race_splits(const Comparison *comparison, const Run *run);
