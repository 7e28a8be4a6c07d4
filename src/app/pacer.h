// Ties ticks, which are all alike, to real time, which comes in frames of any length. It reads no
// clock itself, so tests can hand it any time they like.
#pragma once

#include <stdbool.h>

#include "platform/clock.h"

typedef struct {
    Microseconds now;
    int64_t owed;  // real time not yet turned into ticks, in parts of one; below 0 if ahead
    int32_t speed; // percent
    bool early;    // the last tick ran before its time
} Pacer;

Pacer pacer_start(Microseconds now);
void pacer_advance(Pacer *pacer, Microseconds now);
// Lets the time since the last call go by without ticks.
void pacer_skip(Pacer *pacer, Microseconds now);

// True if a tick is due, which the caller must then run.
bool pacer_take_tick(Pacer *pacer);
// Takes the next tick before its time, but never the one after, so that the clock stays true.
bool pacer_take_early_tick(Pacer *pacer);

// How far to draw from the tick before the last to the last: 0 to 1.
double pacer_blend(const Pacer *pacer);
// When that many more ticks will be due. With 0, when the last one was.
Microseconds pacer_time_after(const Pacer *pacer, uint32_t ticks);
