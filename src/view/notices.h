// Short messages that lie over any scene for a few seconds, one after another.
#pragma once

#include "view/view.h"

enum { NOTICES_MAX = 4, NOTICE_CAPACITY = 512 };

typedef struct {
    char text[NOTICE_CAPACITY];
    bool is_problem;
} Notice;

// Zeroed, there are none.
typedef struct {
    Notice queue[NOTICES_MAX];
    size_t count;
    uint32_t ticks_left; // for the first
} Notices;

// A problem waits its turn and stays longer. Other news gives way to whatever comes next.
void notices_add(Notices *notices, const char *text, bool is_problem);
void notices_tick(Notices *notices);
void notices_draw(const Notices *notices, View *view);
