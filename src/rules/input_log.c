#include "warren/input_log.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 256 };

static bool make_room(InputLog *log)
{
    if (log->count < log->capacity) {
        return true;
    }
    const size_t capacity = log->capacity ? 2 * log->capacity : FIRST_CAPACITY;
    InputSpan *spans = realloc(log->spans, capacity * sizeof *spans);
    if (!spans) {
        return false;
    }
    log->spans = spans;
    log->capacity = capacity;
    return true;
}

bool input_log_append(InputLog *log, TickInput input, uint32_t ticks)
{
    if (ticks == 0) {
        return true;
    }
    if (log->count > 0) {
        InputSpan *last = &log->spans[log->count - 1];
        if (last->input.directions == input.directions && ticks <= UINT32_MAX - last->ticks) {
            last->ticks += ticks;
            return true;
        }
    }
    if (!make_room(log)) {
        return false;
    }
    log->spans[log->count++] = (InputSpan){ticks, input};
    return true;
}

bool input_log_next(const InputLog *log, InputCursor *cursor, TickInput *input)
{
    if (cursor->span >= log->count) {
        return false;
    }
    const InputSpan span = log->spans[cursor->span];
    *input = span.input;
    if (++cursor->tick == span.ticks) {
        *cursor = (InputCursor){.span = cursor->span + 1};
    }
    return true;
}

void input_log_destroy(InputLog *log)
{
    free(log->spans);
    *log = (InputLog){0};
}
