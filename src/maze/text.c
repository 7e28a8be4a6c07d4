#include "warren/text.h"

#include <string.h>

enum { MOST_QUOTED = 40, LINE_SEARCH_WINDOW = 512, COUNTING_BLOCK = 240 };

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t';
}

static bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xC0) == 0x80;
}

static int lower_case(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

int text_quoted_size(Text text)
{
    size_t size = text.size < MOST_QUOTED ? text.size : MOST_QUOTED;
    while (size > 0 && size < text.size && is_continuation(text.bytes[size])) {
        size--;
    }
    return (int)size;
}

Text text_from(const char *string)
{
    return (Text){string, strlen(string)};
}

Text text_after(Text text, size_t count)
{
    const size_t skipped = count < text.size ? count : text.size;
    return (Text){text.bytes + skipped, text.size - skipped};
}

Text text_trim_end(Text text)
{
    while (text.size > 0 && is_blank(text.bytes[text.size - 1])) {
        text.size--;
    }
    return text;
}

Text text_trim(Text text)
{
    while (text.size > 0 && is_blank(text.bytes[0])) {
        text = text_after(text, 1);
    }
    return text_trim_end(text);
}

size_t text_count_characters(Text text)
{
    size_t count = 0;
    for (size_t from = 0; from < text.size; from += COUNTING_BLOCK) {
        // Counting in a byte lets the compiler look at 16 or more at once.
        const size_t end = text.size - from < COUNTING_BLOCK ? text.size : from + COUNTING_BLOCK;
        uint8_t in_block = 0;
        for (size_t i = from; i < end; i++) {
            in_block = (uint8_t)(in_block + !is_continuation(text.bytes[i]));
        }
        count += in_block;
    }
    return count;
}

bool text_starts_with(Text text, const char *beginning)
{
    return text.size >= strlen(beginning) && memcmp(text.bytes, beginning, strlen(beginning)) == 0;
}

bool text_matches(Text text, const char *word)
{
    size_t i = 0;
    while (i < text.size && word[i] != '\0' && lower_case(text.bytes[i]) == lower_case(word[i])) {
        i++;
    }
    return i == text.size && word[i] == '\0';
}

// Searches a window at a time: looking through all of a file for the kind of line end that it
// lacks would make reading it quadratic.
static size_t line_length(Text text)
{
    for (size_t from = 0; from < text.size; from += LINE_SEARCH_WINDOW) {
        const Text rest = text_after(text, from);
        const size_t window = rest.size < LINE_SEARCH_WINDOW ? rest.size : LINE_SEARCH_WINDOW;
        const char *feed = memchr(rest.bytes, '\n', window);
        const char *carriage =
            memchr(rest.bytes, '\r', feed ? (size_t)(feed - rest.bytes) : window);
        if (carriage || feed) {
            return (size_t)((carriage ? carriage : feed) - text.bytes);
        }
    }
    return text.size;
}

bool text_next_line(Text *rest, Text *line)
{
    if (rest->size == 0) {
        return false;
    }
    *line = (Text){rest->bytes, line_length(*rest)};
    const Text ending = text_after(*rest, line->size);
    *rest = text_after(ending, text_starts_with(ending, "\r\n") ? 2 : 1);
    return true;
}

int32_t text_skip_blank_lines(Text *rest)
{
    const Text text = *rest;
    int32_t lines = 0;
    size_t skipped = 0;
    for (size_t i = 0; i < text.size; i++) {
        const char byte = text.bytes[i];
        if (byte == '\n' || byte == '\r') {
            lines += byte == '\r' || i == 0 || text.bytes[i - 1] != '\r';
            skipped = i + 1;
        } else if (!is_blank(byte)) {
            break;
        }
    }
    *rest = text_after(text, skipped);
    return lines;
}

Text text_next_word(Text *rest)
{
    while (rest->size > 0 && is_blank(rest->bytes[0])) {
        *rest = text_after(*rest, 1);
    }
    Text word = {rest->bytes, 0};
    while (word.size < rest->size && !is_blank(word.bytes[word.size])) {
        word.size++;
    }
    *rest = text_after(*rest, word.size);
    return word;
}

uint32_t text_next_character(Text *rest)
{
    static const uint32_t LEAST_OF_SIZE[] = {0, 0, 0x80, 0x800, 0x10000};
    const Text text = *rest;
    const uint8_t lead = (uint8_t)text.bytes[0];
    *rest = text_after(text, 1);
    if (lead < 0x80) {
        return lead;
    }
    const size_t size = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC0 || lead > 0xF4 || size > text.size) {
        return CHARACTER_MALFORMED;
    }
    uint32_t character = lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation(text.bytes[i])) {
            return CHARACTER_MALFORMED;
        }
        character = character << 6 | ((uint8_t)text.bytes[i] & 0x3FU);
    }
    const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < LEAST_OF_SIZE[size] || character > 0x10FFFF || is_surrogate) {
        return CHARACTER_MALFORMED;
    }
    *rest = text_after(text, size);
    return character;
}

bool text_to_number(Text text, uint64_t most, uint64_t *number)
{
    uint64_t value = 0;
    for (size_t i = 0; i < text.size; i++) {
        const uint64_t digit = (uint64_t)(text.bytes[i] - '0');
        if (digit > 9 || digit > most || value > (most - digit) / 10) {
            return false;
        }
        value = value * 10 + digit;
    }
    if (text.size > 0) {
        *number = value;
    }
    return text.size > 0;
}
