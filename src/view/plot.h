// A runner's progress: each finished time as a dot, and the personal best as a staircase.
#pragma once

#include "view/words.h"

typedef struct {
    double across; // 0 to 1, in order of play
    uint32_t ticks;
    bool new_best;
} PlotDot;

// There must be a dot.
void plot_draw(View *view, Rect frame, const PlotDot *dots, size_t count);
