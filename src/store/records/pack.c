#include "store/records/pack.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    NUMBER_BITS = 7, // to a byte, lowest first
    NUMBER_MORE = 1 << NUMBER_BITS,
    NUMBER_MAX_BYTES = 6,
    DIRECTION_BITS = 4,
    DIRECTION_MASK = (1 << DIRECTION_BITS) - 1,
    TILE_BITS = 2,
    TILE_MASK = (1 << TILE_BITS) - 1,
    TILES_PER_BYTE = 8 / TILE_BITS,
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

static bool take_number(const Bytes *bytes, size_t *position, uint64_t *number)
{
    *number = 0;
    for (int32_t i = 0; i < NUMBER_MAX_BYTES && *position < bytes->size; i++) {
        const uint8_t byte = bytes->data[(*position)++];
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
    if (!reserve(bytes, (log->count - first + 1) * NUMBER_MAX_BYTES)) {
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
        const bool whole =
            take_number(bytes, &position, &span) && span >> DIRECTION_BITS <= UINT32_MAX;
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

static size_t tile_bytes(Point size)
{
    return ((size_t)size.x * (size_t)size.y + TILES_PER_BYTE - 1) / TILES_PER_BYTE;
}

bool pack_maze(Bytes *bytes, const Maze *maze)
{
    const Point head[] = {{maze->width, maze->height}, maze->start, maze->exit};
    const size_t size = tile_bytes(head[0]);
    if (!reserve(bytes, COUNT_OF(head) * 2 * NUMBER_MAX_BYTES + size)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(head); i++) {
        put_number(bytes, (uint64_t)head[i].x);
        put_number(bytes, (uint64_t)head[i].y);
    }
    uint8_t *packed = memset(bytes->data + bytes->size, 0, size);
    size_t count = 0;
    for (int32_t y = 0; y < maze->height; y++) {
        const uint8_t *row = &maze->tiles[maze_index(maze, 0, y)];
        for (int32_t x = 0; x < maze->width; x++, count++) {
            packed[count / TILES_PER_BYTE] |=
                (uint8_t)(row[x] << count % TILES_PER_BYTE * TILE_BITS);
        }
    }
    bytes->size += size;
    return true;
}

static bool take_point(const Bytes *bytes, size_t *position, Point *point)
{
    uint64_t x;
    uint64_t y;
    if (!take_number(bytes, position, &x) || !take_number(bytes, position, &y)) {
        return false;
    }
    *point = (Point){(int32_t)x, (int32_t)y};
    return x <= MAZE_MAX_SIDE && y <= MAZE_MAX_SIDE;
}

static bool unpack_tiles(Maze *maze, const uint8_t *packed)
{
    bool known = true;
    size_t count = 0;
    for (int32_t y = 0; y < maze->height; y++) {
        for (int32_t x = 0; x < maze->width; x++, count++) {
            const int32_t tile =
                packed[count / TILES_PER_BYTE] >> count % TILES_PER_BYTE * TILE_BITS & TILE_MASK;
            known &= tile <= TILE_EXIT;
            maze_set_tile(maze, x, y, (Tile)tile);
        }
    }
    return known && !maze_is_wall(maze, maze->start.x, maze->start.y) &&
           maze_tile(maze, maze->exit.x, maze->exit.y) == TILE_EXIT;
}

bool unpack_maze(Maze *maze, const Bytes *bytes, Error *error)
{
    size_t position = 0;
    Point size;
    Point start;
    Point exit;
    if (take_point(bytes, &position, &size) && take_point(bytes, &position, &start) &&
        take_point(bytes, &position, &exit) && bytes->size - position == tile_bytes(size)) {
        Maze unpacked;
        if (!maze_create(&unpacked, size.x, size.y, error)) {
            return false;
        }
        unpacked.start = start;
        unpacked.exit = exit;
        if (unpack_tiles(&unpacked, bytes->data + position)) {
            *maze = unpacked;
            return true;
        }
        maze_destroy(&unpacked);
    }
    return error_set(error, "the maze's tiles are damaged");
}
