// A character for each tile. The work is in the white space: an editor may have stripped the ends
// of rows, and a paste may have added an indent and blank lines.
#include <string.h>

#include "grid.h"
#include "text_forms.h"

enum {
    FULL_BLOCK = 0x2588,
    NOT_PLAIN = 0xFF, // in place of a Tile
};

typedef struct {
    bool given;
    int32_t line;
    uint64_t rows, columns;
} SizeLine;

typedef struct {
    Draft *draft;
    Lines lines;
    int32_t indent, width, height;
    bool has_header, skips_blank_lines;
    uint32_t wall;                  // '#' or '*' once one was met
    uint8_t tile_of[UINT8_MAX + 1]; // for the bytes that need no more thought
} Reader;

static SizeLine take_size_line(Lines *lines)
{
    Lines after = *lines;
    Text line = {"", 0};
    lines_next(&after, &line);
    SizeLine size = {.line = after.number};
    size.given = text_to_number(text_next_word(&line), UINT32_MAX, &size.rows) &&
                 text_to_number(text_next_word(&line), UINT32_MAX, &size.columns) && line.size == 0;
    if (size.given) {
        *lines = after;
    }
    return size;
}

static bool is_wall(uint32_t character)
{
    return character == '#' || character == '*' || character == FULL_BLOCK;
}

static bool has_wall_at_both_ends(Text row)
{
    const uint32_t first = row_next_character(&row);
    uint32_t last = first;
    while (row.size > 0) {
        last = row_next_character(&row);
    }
    return is_wall(first) && is_wall(last);
}

// Takes the next row, without its indent. A blank line is a row of floor only if its spaces reach
// right across.
static bool next_row(Reader *reader, Text *row, Error *error)
{
    for (Text line; text_next_line(&reader->lines.rest, &line);) {
        reader->lines.number++;
        *row = text_after(text_trim_end(line), (size_t)reader->indent);
        if (row->size > 0 || line.size >= (size_t)reader->indent + (size_t)reader->width) {
            return true;
        }
        if (!reader->skips_blank_lines) {
            break;
        }
    }
    return error_set(error, "line %d is blank; remove it, or write a row of floor as dots",
                     reader->lines.number);
}

static bool count_rows(Reader *reader, Text last, Error *error)
{
    Reader ahead = *reader;
    while (ahead.lines.rest.bytes <= last.bytes) {
        Text row;
        if (!next_row(&ahead, &row, error)) {
            return false;
        }
        reader->height++;
    }
    return true;
}

// Some write the columns first, and some count cells. Any other number means lost rows.
static bool heed_size_line(Reader *reader, SizeLine size, bool framed, Error *error)
{
    const uint64_t height = (uint64_t)reader->height;
    const bool swapped = size.columns == height && size.rows == (uint64_t)reader->width;
    if (size.rows != height && !swapped && 2 * size.rows + 1 != height) {
        return error_set(error, "line %d promises %u rows, but there are %d", size.line,
                         (unsigned)size.rows, reader->height);
    }
    if (size.rows == height && !framed && size.columns > (uint64_t)reader->width) {
        reader->width = size.columns > INT32_MAX ? INT32_MAX : (int32_t)size.columns;
    }
    return true;
}

static bool measure(Reader *reader, Error *error)
{
    const SizeLine size = reader->has_header ? (SizeLine){0} : take_size_line(&reader->lines);
    Extent extent;
    if (!lines_measure(reader->lines, TILES_PITCH, &extent, error)) {
        return false;
    }
    if (extent.rows == 0) {
        return error_set(error, "line %d gives a size, but no maze follows", size.line);
    }
    // Around a maze with walls at its corners, white space is no part of it.
    const bool framed = has_wall_at_both_ends(text_after(extent.first, (size_t)extent.indent)) &&
                        has_wall_at_both_ends(text_after(extent.last, (size_t)extent.indent));
    const Text rest = reader->lines.rest;
    const bool dotted = memchr(rest.bytes, '.', rest.size) != NULL;
    reader->indent = framed || dotted ? extent.indent : 0;
    reader->width = extent.width - reader->indent;
    reader->skips_blank_lines = framed || dotted;

    for (Text line; reader->lines.rest.bytes < extent.first.bytes; reader->lines.number++) {
        text_next_line(&reader->lines.rest, &line);
    }
    return count_rows(reader, extent.last, error) &&
           (!size.given || heed_size_line(reader, size, framed, error));
}

static const char *expected_in_place_of(const Reader *reader, uint32_t character)
{
    if (reader->has_header) {
        return "# for wall, a space for floor, S, E or an item: c ~ = w-z W-Z 1-6";
    }
    return character <= INT8_MAX && memchr(TILE_CHARACTERS, (int)character, TILE_COUNT)
               ? "# for wall, a space for floor, S for the start or E for an exit; items need a "
                 "first line such as \"warren spring\""
               : "# for wall, a space for floor, S for the start or E for an exit";
}

static bool read_character(Reader *reader, uint32_t character, Point tile, Error *error)
{
    const Place place = {reader->lines.number, reader->indent + tile.x + 1};
    if (character == ' ') {
        maze_set_tile(&reader->draft->maze, tile.x, tile.y, TILE_FLOOR);
        return true;
    }
    if (!is_wall(character)) {
        return draft_mark(reader->draft, character, tile, place,
                          expected_in_place_of(reader, character), error);
    }
    // Among solid walls, stars are as often a route that someone has drawn in.
    const uint32_t wall = character == '*' ? '*' : '#';
    if (reader->wall && reader->wall != wall) {
        return error_set(error,
                         "line %d, column %d: '*' is mixed with other walls; draw all walls "
                         "alike, and a route with dots",
                         place.line, place.column);
    }
    reader->wall = wall;
    reader->tile_of[wall] = TILE_WALL;
    return true;
}

// Gives the number of tiles in `length`.
static bool read_row(Reader *reader, Text row, int32_t y, int32_t *length, Error *error)
{
    uint8_t *const tiles = grid_at(&reader->draft->maze, 0, y);
    int32_t x = 0;
    while (row.size > 0) {
        size_t plain = 0;
        uint8_t tile = 0;
        while (plain < row.size &&
               (tile = reader->tile_of[(uint8_t)row.bytes[plain]]) != NOT_PLAIN) {
            tiles[(size_t)x + plain++] = tile;
        }
        x += (int32_t)plain;
        row = (Text){row.bytes + plain, row.size - plain};
        if (row.size > 0 &&
            !read_character(reader, row_next_character(&row), (Point){x++, y}, error)) {
            return false;
        }
    }
    *length = x;
    return true;
}

static bool touches_floor(const Maze *maze, int32_t y, int32_t length)
{
    bool touches = !maze_is_wall(maze, length - 1, y);
    for (int32_t x = length; x < maze->width && !touches; x++) {
        touches = !maze_is_wall(maze, x, y - 1) || !maze_is_wall(maze, x, y + 1);
    }
    return touches;
}

// What a run of short rows lacks is floor if any floor leads there. Otherwise it is the outside of
// a ragged maze, and stays wall so as not to pass for an opening.
static void fill_short_rows(Maze *maze, const int32_t *lengths)
{
    for (int32_t top = 0; top < maze->height; top++) {
        int32_t bottom = top;
        bool is_floor = false;
        for (; bottom < maze->height && lengths[bottom] < maze->width; bottom++) {
            is_floor = is_floor || touches_floor(maze, bottom, lengths[bottom]);
        }
        for (int32_t y = top; y < bottom && is_floor; y++) {
            memset(grid_at(maze, lengths[y], y), TILE_FLOOR, (size_t)(maze->width - lengths[y]));
        }
        top = bottom;
    }
}

bool tiles_read(Draft *draft, Lines lines, bool has_header, Error *error)
{
    Reader reader = {.draft = draft, .lines = lines, .has_header = has_header};
    memset(reader.tile_of, NOT_PLAIN, sizeof reader.tile_of);
    reader.tile_of[' '] = TILE_FLOOR;
    reader.tile_of['.'] = TILE_FLOOR;
    for (Tile item = TILE_CARROT; has_header && item < TILE_COUNT; item++) {
        reader.tile_of[(uint8_t)TILE_CHARACTERS[item]] = (uint8_t)item;
    }
    if (!measure(&reader, error) ||
        !maze_create(&draft->maze, reader.width, reader.height, error)) {
        return false;
    }
    int32_t lengths[MAZE_MAX_SIDE] = {0};
    for (int32_t y = 0; y < reader.height; y++) {
        Text row = {0};
        if (!next_row(&reader, &row, error) || !read_row(&reader, row, y, &lengths[y], error)) {
            return false;
        }
    }
    fill_short_rows(&draft->maze, lengths);
    return true;
}
