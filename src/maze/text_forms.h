// The readers of the three text forms. Each measures its rows first, so that the maze is made
// once, and only if it is of a size that is allowed.
#pragma once

#include "draft.h"
#include "warren/sink.h"
#include "warren/text.h"

// Pasted from a web page, a space often arrives as this.
enum { NO_BREAK_SPACE = 0xA0 };

// The part of a text that is still to be read. Copy it to look ahead.
typedef struct {
    Text rest;
    int32_t number; // of the line last taken
} Lines;

// Of the lines that are not blank, in characters.
typedef struct {
    int32_t rows;
    int32_t indent; // the spaces that all of them begin with
    int32_t width;  // of the longest, with the indent and without spaces at its end
    Text first, last;
} Extent;

// Takes the next line that is not blank, without the spaces at its end.
bool lines_next(Lines *lines, Text *line);
// Fails as soon as the lines are too many, or a line's tiles at `pitch` characters to two tiles.
bool lines_measure(Lines lines, size_t pitch, Extent *extent, Error *error);

typedef struct {
    bool given;
    Season season;
    bool lantern;
} Header;

// For each Tile. Those of items are read only under a header.
extern const char TILE_CHARACTERS[TILE_COUNT + 1];

// Takes the first line if it is a header.
bool header_read(Header *header, Lines *lines, Error *error);
// Writes nothing for a maze that needs none.
void header_write(Sink sink, const Maze *maze);

enum { TILES_PITCH = 2 };

bool tiles_read(Draft *draft, Lines lines, bool has_header, Error *error);

// The characters from post to post if this is a row of posts, and otherwise 0.
size_t cells_pitch(Text first_row);
bool cells_read(Draft *draft, Lines lines, size_t pitch, Error *error);

bool moving_ai_begins(Text first_line);
bool moving_ai_read(Draft *draft, Lines lines, Error *error);

// text_next_character(), with plain ASCII kept out of a call.
static inline uint32_t row_next_character(Text *row)
{
    const uint8_t byte = (uint8_t)row->bytes[0];
    if (byte >= 0x80) {
        const uint32_t character = text_next_character(row);
        return character == NO_BREAK_SPACE ? ' ' : character;
    }
    row->bytes++;
    row->size--;
    return byte;
}
