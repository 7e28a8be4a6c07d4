// A file is written beside its final place, synced, and renamed over it, so that a full disk or a
// crash leaves the older file whole. A symbolic link is followed and stays a link. What cannot be
// replaced (a device, a named pipe, or "-" for standard output) is written directly.
#pragma once

#include "common/system.h"
#include "warren/sink.h"

typedef struct {
    FILE *stream;
    const char *name; // borrowed; for messages
    Path target;
    Path temporary; // empty when writing directly
    int failure;    // errno of the first write that failed, or 0
} OutputFile;

// After success, end with output_commit() or output_discard().
bool output_open(OutputFile *file, const char *path, Error *error);
Sink output_sink(OutputFile *file);
// Reports any write that failed on the way, and then leaves nothing behind.
bool output_commit(OutputFile *file, Error *error);
void output_discard(OutputFile *file);

// All of the above, for bytes that are already in memory.
bool file_write(const char *path, const void *bytes, size_t size, Error *error);
