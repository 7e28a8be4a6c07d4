// Inputs, times and mazes as bytes that mean the same on every machine; docs/saves.md has the
// layouts. Packed inputs can be joined end to end, which lets a save write only the new ones.
// Packing returns false when memory runs out, and then changes nothing.
#pragma once

#include "warren/run.h"

// A zeroed value is empty.
typedef struct {
    uint8_t *data; // owned
    size_t size, capacity;
} Bytes;

bool bytes_append(Bytes *bytes, const void *data, size_t size);
void bytes_destroy(Bytes *bytes);

// How much of a log has been packed. The last of those spans may have grown since.
typedef struct {
    size_t spans;
    uint32_t last_ticks;
} InputMark;

InputMark input_mark_end(const InputLog *log);
// Appends the inputs that come after the mark.
bool pack_inputs(Bytes *bytes, const InputLog *log, InputMark mark);
// The caller destroys the log.
bool unpack_inputs(InputLog *log, const Bytes *bytes, Error *error);

enum { PACKED_NUMBER_MAX_BYTES = 6 };

typedef struct {
    uint8_t data[RUN_MAX_COURSES * PACKED_NUMBER_MAX_BYTES];
    size_t size;
} PackedTimes;

// A time for each maze, up to the first that is 0.
PackedTimes pack_times(const uint32_t times[RUN_MAX_COURSES]);
// Those that the bytes lack are 0.
void unpack_times(uint32_t times[RUN_MAX_COURSES], const uint8_t *data, size_t size);

// As the text of a maze file, which holds all that a maze does.
bool pack_maze(Bytes *bytes, const Maze *maze);
// The caller destroys the maze.
bool unpack_maze(Maze *maze, const Bytes *bytes, Error *error);
