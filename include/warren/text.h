// A Text is a view of someone else's bytes, with no terminator. Parsers eat it from the front, a
// line or a word at a time. Nothing here depends on the locale.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "warren/error.h"

typedef struct {
    const char *bytes; // borrowed
    size_t size;
} Text;

// For "%.*s" in a message, cut short so that a huge word cannot push out the cause.
#define TEXT_QUOTED(text) text_quoted_size(text), (text).bytes
int text_quoted_size(Text text);

Text text_from(const char *string);
// What is left after the first `count` bytes, which may be more than there are.
Text text_after(Text text, size_t count);
// Without the spaces and tabs at its end.
Text text_trim_end(Text text);
// Without those at either end.
Text text_trim(Text text);
// Of UTF-8. A malformed byte may go uncounted.
size_t text_count_characters(Text text);
bool text_starts_with(Text text, const char *beginning);
// Compares ASCII letters without regard to case.
bool text_matches(Text text, const char *word);

// Lines end in LF, CRLF or CR, which is left out. False when there are no more.
bool text_next_line(Text *rest, Text *line);
// Passes over the lines at the front that hold only spaces and tabs, and counts their line ends.
int32_t text_skip_blank_lines(Text *rest);
// Words are parted by spaces and tabs. Empty when there are no more.
Text text_next_word(Text *rest);
// The next UTF-8 character of a text that is not empty. A malformed byte is taken alone and gives
// CHARACTER_MALFORMED.
uint32_t text_next_character(Text *rest);
enum { CHARACTER_MALFORMED = 0xFFFD };

// The whole text must be decimal digits.
bool text_to_number(Text text, uint64_t most, uint64_t *number);
