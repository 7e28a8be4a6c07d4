// Walls drawn between cells. Rows of posts and rows of cells take turns, and each gives one row of
// tiles: the character under a post is one tile, and all those up to the next post are another.
//
//     +---+---+      #####
//     | S     |  ->  #S  #
//     +---+   +      ### #
#include <string.h>

#include "grid.h"
#include "text_forms.h"

enum { MOST_PITCH = 8 };

typedef struct {
    const char *walls; // what draws a wall here
    const char *expected;
} Slot;

// By the parity of a tile's y, then of its x.
static const Slot SLOTS[2][2] = {
    {{"+o-|", "a post, + or o"}, {"-", "- or a space between posts"}},
    {{"|", "| or a space under a post"}, {"", "a space, S or G inside a cell"}},
};

static bool is_post(char character)
{
    return character == '+' || character == 'o';
}

size_t cells_pitch(Text first_row)
{
    const Text word = text_next_word(&(Text){first_row.bytes, first_row.size});
    if (word.size == 0 || !is_post(word.bytes[0])) {
        return 0;
    }
    // The least distance, since some leave out the posts along a straight wall.
    Text row = text_after(first_row, (size_t)(word.bytes - first_row.bytes) + 1);
    size_t pitch = SIZE_MAX;
    for (size_t distance = 1; row.size > 0; distance++) {
        const uint32_t character = row_next_character(&row);
        if (character <= INT8_MAX && is_post((char)character)) {
            pitch = distance < pitch ? distance : pitch;
            distance = 0;
        }
    }
    return pitch >= 2 && pitch <= MOST_PITCH ? pitch : 0;
}

typedef enum { SIGN_OTHER, SIGN_FLOOR, SIGN_WALL } Sign;

typedef struct {
    Draft *draft;
    size_t pitch;
    int32_t indent;
    uint8_t signs[2][2][INT8_MAX + 1]; // SLOTS, as a Sign for each ASCII character
} Reader;

static void learn_signs(Reader *reader)
{
    for (size_t y = 0; y < 2; y++) {
        for (size_t x = 0; x < 2; x++) {
            uint8_t *signs = reader->signs[y][x];
            signs[' '] = SIGN_FLOOR;
            signs['.'] = SIGN_FLOOR;
            for (const char *wall = SLOTS[y][x].walls; *wall; wall++) {
                signs[(uint8_t)*wall] = SIGN_WALL;
            }
        }
    }
}

// A post is wall even where it was left out. Any other tile is floor until a stroke closes it.
static void open_row(Maze *maze, int32_t y)
{
    uint8_t *const tiles = grid_at(maze, 0, y);
    const int32_t width = maze->width;
    for (int32_t x = 0; x < width; x++) {
        tiles[x] = (x | y) % 2 == 0 ? TILE_WALL : TILE_FLOOR;
    }
}

static bool read_row(const Reader *reader, Text row, int32_t y, int32_t line, Error *error)
{
    Maze *maze = &reader->draft->maze;
    open_row(maze, y);
    uint8_t *const tiles = grid_at(maze, 0, y);
    const int32_t width = maze->width;
    Place place = {line, reader->indent};
    int32_t x = 0;
    for (; x < width && row.size > 0; x++) {
        const uint8_t *signs = reader->signs[y % 2][x % 2];
        for (size_t left = x % 2 ? reader->pitch - 1 : 1; left > 0 && row.size > 0; left--) {
            const uint32_t character = row_next_character(&row);
            const Sign sign = character <= INT8_MAX ? (Sign)signs[character] : SIGN_OTHER;
            place.column++;
            // Not a branch: whether a wall comes next is a coin toss.
            tiles[x] = (uint8_t)(tiles[x] * (sign != SIGN_WALL || tiles[x] == TILE_EXIT));
            if (sign == SIGN_OTHER && !draft_mark(reader->draft, character, (Point){x, y}, place,
                                                  SLOTS[y % 2][x % 2].expected, error)) {
                return false;
            }
        }
    }
    if (row.size > 0) {
        return error_set(error, "line %d, column %d: the row goes on past the last post", line,
                         place.column + 1);
    }
    if (y % 2 == 0 && x < width) {
        return error_set(error, "line %d, column %d: the row of posts stops short", line,
                         place.column + 1);
    }
    return true;
}

bool cells_read(Draft *draft, Lines lines, size_t pitch, Error *error)
{
    Extent extent;
    if (!lines_measure(lines, pitch, &extent, error)) {
        return false;
    }
    const size_t first_width = text_count_characters(extent.first) - (size_t)extent.indent;
    const int32_t cells = (int32_t)((first_width - 1) / pitch);
    if (!maze_create(&draft->maze, 2 * cells + 1, extent.rows, error)) {
        return false;
    }
    Reader reader = {.draft = draft, .pitch = pitch, .indent = extent.indent};
    learn_signs(&reader);
    Text row;
    for (int32_t y = 0; y < extent.rows && lines_next(&lines, &row); y++) {
        if (!read_row(&reader, text_after(row, (size_t)extent.indent), y, lines.number, error)) {
            return false;
        }
    }
    if (extent.rows % 2 == 0 || extent.rows == 1) {
        return error_set(error, "line %d: the maze ends without a bottom wall", lines.number);
    }
    return true;
}
