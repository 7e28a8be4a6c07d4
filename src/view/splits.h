// A speedrun's times, maze by maze, set against the runner's best: the corner of the screen during
// the run, and the arithmetic that the results share with it.
#pragma once

#include "view/words.h"
#include "warren/run.h"

// All in ticks. In the two bests, 0 means that there is none yet.
typedef struct {
    const Run *run; // borrowed, as are the two below, which may be NULL
    const uint32_t *best_splits, *best_segments;
    uint32_t attempt;       // 0 in a replay
    const char *maze_title; // borrowed; of the one being played
} Splits;

// Whether that maze has never been finished as quickly before. Only a ranked run can say so.
bool splits_is_gold(const Splits *splits, int32_t course);
// 0 until every maze has a best.
uint32_t sum_of_best(const uint32_t *segments, int32_t count);
// "+1.250" or "-0.008". Empty if `compared_with` is 0.
Words delta_words(uint32_t ticks, uint32_t compared_with, int32_t decimals);

// The same all through a run, so that the camera's limits do not move.
Rect splits_rect(const View *view, const Run *run);
// As they stood when the clock showed `ticks`.
void splits_draw(View *view, const Splits *splits, uint32_t ticks);
