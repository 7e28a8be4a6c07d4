// A sink that keeps what is written, for a test to look at. The test frees `bytes`.
#pragma once

#include <stdlib.h>
#include <string.h>

#include "support/check.h"
#include "warren/sink.h"
#include "warren/text.h"

// Zeroed to begin with.
typedef struct {
    char *bytes; // followed by a NUL
    size_t size;
} Memory;

static inline void memory_write(void *destination, const void *bytes, size_t size)
{
    Memory *memory = destination;
    char *grown = realloc(memory->bytes, memory->size + size + 1);
    if (!grown) {
        abort();
    }
    memcpy(grown + memory->size, bytes, size);
    *memory = (Memory){grown, memory->size + size};
    grown[memory->size] = '\0';
}

static inline Sink memory_sink(Memory *memory)
{
    return (Sink){memory_write, memory};
}

static inline Text memory_text(Memory memory)
{
    return (Text){memory.bytes, memory.size};
}
