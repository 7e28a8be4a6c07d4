// The maps of the Moving AI path-finding benchmarks: a header, then exactly the rows it promises.
// Their letters are kinds of ground, so G and S mark nothing here.
#include "grid.h"
#include "text_forms.h"

typedef enum { GROUND_UNKNOWN, GROUND_BLOCKED, GROUND_OPEN } Ground;

static const uint8_t GROUNDS[UINT8_MAX + 1] = {
    ['.'] = GROUND_OPEN,    ['G'] = GROUND_OPEN,    ['S'] = GROUND_OPEN,    ['@'] = GROUND_BLOCKED,
    ['O'] = GROUND_BLOCKED, ['T'] = GROUND_BLOCKED, ['W'] = GROUND_BLOCKED,
};

bool moving_ai_begins(Text first_line)
{
    return text_matches(text_next_word(&first_line), "type");
}

// NULL for any other key.
static int32_t *side_named(Point *size, Text key)
{
    if (text_matches(key, "width")) {
        return &size->x;
    }
    return text_matches(key, "height") ? &size->y : NULL;
}

static bool read_header(Lines *lines, Point *size, Error *error)
{
    for (Text line; lines_next(lines, &line);) {
        const Text key = text_next_word(&line);
        const Text value = text_next_word(&line);
        int32_t *side = side_named(size, key);
        uint64_t number = 0;
        if (side && (!text_to_number(value, MAZE_MAX_SIDE, &number) || number == 0)) {
            return error_set(error, "line %d: the %.*s is \"%.*s\"; it must be 1 to %d",
                             lines->number, TEXT_QUOTED(key), TEXT_QUOTED(value), MAZE_MAX_SIDE);
        }
        if (side) {
            *side = (int32_t)number;
        } else if (text_matches(key, "map")) {
            return (size->x > 0 && size->y > 0) ||
                   error_set(error, "line %d: the map begins before its %s is given", lines->number,
                             size->x > 0 ? "height" : "width");
        } else if (!text_matches(key, "type")) {
            return error_set(error, "line %d: expected height, width or map", lines->number);
        }
    }
    return error_set(error, "the header is not followed by a map");
}

static bool read_row(Maze *maze, Text row, int32_t y, int32_t line, Error *error)
{
    uint8_t *const tiles = grid_at(maze, 0, y);
    const size_t width = (size_t)maze->width;
    for (size_t x = 0; x < row.size && x < width; x++) {
        const Ground ground = (Ground)GROUNDS[(uint8_t)row.bytes[x]];
        if (ground == GROUND_UNKNOWN) {
            Text rest = text_after(row, x);
            return draft_refuse(text_next_character(&rest), (Place){line, (int32_t)x + 1},
                                "one of . G S @ O T W", error);
        }
        tiles[x] = ground == GROUND_OPEN ? TILE_FLOOR : TILE_WALL;
    }
    return row.size == width || error_set(error, "line %d has %u tiles, but the width is %d", line,
                                          (unsigned)text_count_characters(row), maze->width);
}

bool moving_ai_read(Draft *draft, Lines lines, Error *error)
{
    Point size = {0, 0};
    if (!read_header(&lines, &size, error) || !maze_create(&draft->maze, size.x, size.y, error)) {
        return false;
    }
    Text row;
    for (int32_t y = 0; y < size.y; y++) {
        if (!lines_next(&lines, &row)) {
            return error_set(error, "the map ends after %d of its %d rows", y, size.y);
        }
        if (!read_row(&draft->maze, row, y, lines.number, error)) {
            return false;
        }
    }
    return !lines_next(&lines, &row) ||
           error_set(error, "line %d: the map goes on past its height of %d", lines.number, size.y);
}
