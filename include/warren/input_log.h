// The inputs of a run, one for each tick, kept as spans of equal input.
#pragma once

#include "warren/rabbit.h"

typedef struct {
    uint32_t ticks; // at least 1
    TickInput input;
} InputSpan;

// A zeroed log is an empty one.
typedef struct {
    InputSpan *spans; // owned
    size_t count, capacity;
} InputLog;

// A place in a log. A zeroed cursor is at the beginning.
typedef struct {
    size_t span;
    uint32_t tick; // within that span
} InputCursor;

// False when memory runs out, with the log unchanged.
bool input_log_append(InputLog *log, TickInput input, uint32_t ticks);
// Gives the next tick's input, or false at the end.
bool input_log_next(const InputLog *log, InputCursor *cursor, TickInput *input);
void input_log_destroy(InputLog *log);
