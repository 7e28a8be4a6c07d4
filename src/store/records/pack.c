#include "store/records/pack.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "warren/maze_text.h"

enum {
    NUMBER_BITS = 7, // to a byte, lowest first
    NUMBER_MORE = 1 << NUMBER_BITS,
    DIRECTION_BITS = 4,
    DIRECTION_MASK = (1 << DIRECTION_BITS) - 1,
};

static bool reserve(Bytes *bytes, size_t more)
{
    if (more <= bytes->capacity - bytes->size) {
        return true;
    }
    const size_t capacity = 2 * bytes->size + more;
    uint8_t *data = realloc(bytes->data, capacity);
    if (!data) {
        return false;
    }
    bytes->data = data;
    bytes->capacity = capacity;
    return true;
}

bool bytes_append(Bytes *bytes, const void *data, size_t size)
{
    if (size == 0) {
        return true;
    }
    if (!reserve(bytes, size)) {
        return false;
    }
    memcpy(bytes->data + bytes->size, data, size);
    bytes->size += size;
    return true;
}

void bytes_destroy(Bytes *bytes)
{
    free(bytes->data);
    *bytes = (Bytes){0};
}

// The room must have been reserved.
static void put_number(Bytes *bytes, uint64_t number)
{
    for (; number >= NUMBER_MORE; number >>= NUMBER_BITS) {
        bytes->data[bytes->size++] = (uint8_t)(number | NUMBER_MORE);
    }
    bytes->data[bytes->size++] = (uint8_t)number;
}

static bool take_number(const uint8_t *data, size_t size, size_t *position, uint64_t *number)
{
    *number = 0;
    for (int32_t i = 0; i < PACKED_NUMBER_MAX_BYTES && *position < size; i++) {
        const uint8_t byte = data[(*position)++];
        *number |= (uint64_t)(byte % NUMBER_MORE) << (i * NUMBER_BITS);
        if (byte < NUMBER_MORE) {
            return true;
        }
    }
    return false;
}

InputMark input_mark_end(const InputLog *log)
{
    return (InputMark){log->count, log->count > 0 ? log->spans[log->count - 1].ticks : 0};
}

bool pack_inputs(Bytes *bytes, const InputLog *log, InputMark mark)
{
    const size_t first = mark.spans > 0 ? mark.spans - 1 : 0;
    assert(mark.spans <= log->count);
    assert(mark.spans == 0 || mark.last_ticks <= log->spans[first].ticks);
    if (!reserve(bytes, (log->count - first + 1) * PACKED_NUMBER_MAX_BYTES)) {
        return false;
    }
    for (size_t i = first; i < log->count; i++) {
        const uint64_t ticks = log->spans[i].ticks - (i == first ? mark.last_ticks : 0);
        if (ticks > 0) {
            put_number(bytes, ticks << DIRECTION_BITS | log->spans[i].input.directions);
        }
    }
    return true;
}

bool unpack_inputs(InputLog *log, const Bytes *bytes, Error *error)
{
    InputLog unpacked = {0};
    for (size_t position = 0; position < bytes->size;) {
        uint64_t span;
        const bool whole = take_number(bytes->data, bytes->size, &position, &span) &&
                           span >> DIRECTION_BITS <= UINT32_MAX;
        const TickInput input = {(uint8_t)(span & DIRECTION_MASK)};
        if (!whole || !input_log_append(&unpacked, input, (uint32_t)(span >> DIRECTION_BITS))) {
            input_log_destroy(&unpacked);
            return error_set(error, "%s",
                             whole ? "not enough memory for the inputs" : "the inputs are damaged");
        }
    }
    *log = unpacked;
    return true;
}

PackedTimes pack_times(const uint32_t times[RUN_MAX_COURSES])
{
    PackedTimes packed = {0};
    Bytes bytes = {packed.data, .capacity = sizeof packed.data};
    for (int32_t i = 0; i < RUN_MAX_COURSES && times[i] > 0; i++) {
        put_number(&bytes, times[i]);
    }
    packed.size = bytes.size;
    return packed;
}

void unpack_times(uint32_t times[RUN_MAX_COURSES], const uint8_t *data, size_t size)
{
    size_t position = 0;
    for (int32_t i = 0; i < RUN_MAX_COURSES; i++) {
        uint64_t time;
        times[i] = take_number(data, size, &position, &time) ? (uint32_t)time : 0;
    }
}

typedef struct {
    Bytes *bytes;
    bool whole;
} Collector;

static void collect(void *destination, const void *data, size_t size)
{
    Collector *collector = destination;
    collector->whole &= bytes_append(collector->bytes, data, size);
}

bool pack_maze(Bytes *bytes, const Maze *maze)
{
    const size_t before = bytes->size;
    Collector collector = {bytes, true};
    Error error;
    if (maze_text_write((Sink){collect, &collector}, maze, NULL, &error) && collector.whole) {
        return true;
    }
    bytes->size = before;
    return false;
}

bool unpack_maze(Maze *maze, const Bytes *bytes, Error *error)
{
    const Text text = {bytes->size > 0 ? (const char *)bytes->data : "", bytes->size};
    return maze_text_read(maze, text, &(MazeEnds){0}, error) ||
           error_prefix(error, "the stored maze is damaged");
}
