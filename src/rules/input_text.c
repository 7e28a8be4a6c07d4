#include "warren/input_text.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const char *letter;
    Direction direction;
} Spelling;

static const Spelling SPELLINGS[] = {
    {"U", DIRECTION_UP},
    {"D", DIRECTION_DOWN},
    {"L", DIRECTION_LEFT},
    {"R", DIRECTION_RIGHT},
};

// 0 if it is none.
static uint8_t direction_of(Text letter)
{
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        if (text_matches(letter, SPELLINGS[i].letter)) {
            return (uint8_t)SPELLINGS[i].direction;
        }
    }
    return 0;
}

static bool read_directions(Text word, TickInput *input)
{
    if (text_matches(word, "-")) {
        return true;
    }
    for (size_t i = 0; i < word.size; i++) {
        const uint8_t direction = direction_of((Text){&word.bytes[i], 1});
        if (!direction || (input->directions & direction)) {
            return false;
        }
        input->directions |= direction;
    }
    return word.size > 0;
}

static bool refuse(Text line, int32_t number, Text word, const char *expected, Error *error)
{
    const Text before = {line.bytes, (size_t)(word.bytes - line.bytes)};
    const unsigned column = (unsigned)text_count_characters(before) + 1;
    if (word.size == 0) {
        return error_set(error, "line %d, column %u: expected %s", number, column, expected);
    }
    return error_set(error, "line %d, column %u: expected %s, not \"%.*s\"", number, column,
                     expected, TEXT_QUOTED(word));
}

// A line with nothing on it gives a span of no ticks.
static bool read_span(Text line, int32_t number, InputSpan *span, Error *error)
{
    const char *comment = memchr(line.bytes, '#', line.size);
    Text rest = {line.bytes, comment ? (size_t)(comment - line.bytes) : line.size};
    const Text count = text_next_word(&rest);
    const Text directions = text_next_word(&rest);
    const Text extra = text_next_word(&rest);
    if (count.size == 0) {
        return true;
    }
    uint64_t ticks = 0;
    if (!text_to_number(count, UINT32_MAX, &ticks)) {
        return refuse(line, number, count, "a whole number of ticks, as in \"120 L\"", error);
    }
    if (!read_directions(directions, &span->input)) {
        return refuse(line, number, directions, "letters from UDLR, or - for none", error);
    }
    span->ticks = (uint32_t)ticks;
    return extra.size == 0 || refuse(line, number, extra, "the end of the line", error);
}

static bool read_spans(InputLog *log, Text text, int32_t number, Error *error)
{
    uint64_t total = 0;
    for (Text line; text_next_line(&text, &line); number++) {
        InputSpan span = {0};
        if (!read_span(line, number, &span, error)) {
            return false;
        }
        total += span.ticks;
        if (total > UINT32_MAX) {
            return error_set(error, "line %d: the inputs last over %" PRIu32 " ticks", number,
                             UINT32_MAX);
        }
        if (!input_log_append(log, span.input, span.ticks)) {
            return error_set(error, "not enough memory for the inputs");
        }
    }
    return true;
}

bool input_text_read(InputLog *log, Text text, int32_t first_line, Error *error)
{
    InputLog read = {0};
    if (!read_spans(&read, text, first_line, error)) {
        input_log_destroy(&read);
        return false;
    }
    *log = read;
    return true;
}

void input_text_write(Sink sink, const InputLog *log)
{
    for (size_t span = 0; span < log->count; span++) {
        char letters[COUNT_OF(SPELLINGS) + 1] = "-";
        size_t length = 0;
        for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
            if (log->spans[span].input.directions & SPELLINGS[i].direction) {
                letters[length++] = SPELLINGS[i].letter[0];
            }
        }
        sink_format(sink, "%" PRIu32 " %s\n", log->spans[span].ticks, letters);
    }
}
