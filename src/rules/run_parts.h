// What run.c shares with categories, playbacks and replays.
#pragma once

#include "warren/run.h"

// Whether a maze_hash() is that of the adventure's level at `index`.
bool category_check_level(int32_t index, uint64_t hash, Error *error);

// One tick over the run's courses. The place is passed in, as a playback has one of its own.
RunEvents run_tick(const Run *run, int32_t *current, Level *level, uint32_t *ticks,
                   TickInput input);
// Whether that place is the end.
bool run_ends_with(const Run *run, int32_t current, const Level *level);
