// Where a writer's bytes go: a file, or memory in a test. Writers never check for failure. The
// destination remembers its first error and reports it when it is closed.
#pragma once

#include <stddef.h>

#include "warren/error.h"

enum { SINK_FORMAT_CAPACITY = 512 };

typedef struct {
    void (*write)(void *destination, const void *bytes, size_t size);
    void *destination; // borrowed
} Sink;

void sink_write(Sink sink, const void *bytes, size_t size);
void sink_print(Sink sink, const char *string);
// The result must fit SINK_FORMAT_CAPACITY, so text of unknown length goes through sink_print().
void sink_format(Sink sink, const char *format, ...) PRINTF_LIKE(2, 3);
