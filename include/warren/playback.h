// Logged inputs played again, a tick at a time, by the same rules as a live run: this is a ghost,
// the replay viewer and the verifier. A playback is a plain value that changes nothing but itself,
// so a copy of it is a bookmark.
#pragma once

#include "warren/run.h"

typedef struct {
    const Run *run;         // borrowed, for its courses alone
    const InputLog *inputs; // borrowed
    InputCursor cursor;

    int32_t current; // index of the course being played
    Level level;
    uint32_t ticks;
    TickInput input; // of the latest tick
} Playback;

// To watch a run, pass its own `inputs`.
Playback playback_start(const Run *run, const InputLog *inputs);
// Plays one tick, unless it is over.
RunEvents playback_step(Playback *playback);
// Whether the rabbit is out of the last maze, or the inputs have ended.
bool playback_is_over(const Playback *playback);
// Goes to `ticks`, or to the end if that comes first. Going back plays again from the start.
void playback_seek(Playback *playback, uint32_t ticks);

// The bot's finished run over copies of another's courses: its splits are par, and its inputs a
// ghost. The caller destroys it. NULL when a maze has no route, the run is too long for a
// replay, or memory runs out.
Run *playback_record_bot(const Run *run, Error *error);
