// The fields come in one order, so the reader is that order written out. Nothing here digs a maze
// or plays a tick: its work is in step with the size of the text, whatever the text claims.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "replay_claim.h"
#include "warren/code.h"
#include "warren/input_text.h"
#include "warren/maze_text.h"

typedef struct {
    Text rest;
    int32_t line; // the number of the last one taken
    Error *error;
} Reader;

// Takes the next line that is not blank, without the white space around it. Empty at the end.
static Text take_line(Reader *reader)
{
    reader->line += text_skip_blank_lines(&reader->rest);
    Text line = reader->rest;
    reader->line += text_next_line(&reader->rest, &line);
    return text_trim(line);
}

// Takes all up to a line that reads `last`, and that line. False if there is none.
static bool take_block(Reader *reader, const char *last, Text *block)
{
    const char *first = reader->rest.bytes;
    while (reader->rest.size > 0) {
        *block = (Text){first, (size_t)(reader->rest.bytes - first)};
        if (text_matches(take_line(reader), last)) {
            return true;
        }
    }
    return false;
}

static bool refuse(const Reader *reader, const char *expected, Text found)
{
    return error_set(reader->error, "line %d: expected %s, not \"%.*s\"", reader->line, expected,
                     TEXT_QUOTED(found));
}

static bool comes_next(Reader reader, const char *key)
{
    return text_starts_with(take_line(&reader), key);
}

// `key` ends in its colon. `value` has no white space around it.
static bool take_field(Reader *reader, const char *key, Text *value)
{
    const Text line = take_line(reader);
    *value = text_trim(text_after(line, strlen(key)));
    if (line.size == 0) {
        return error_set(reader->error, "line %d: the replay ends without its %s line",
                         reader->line + 1, key);
    }
    return text_starts_with(line, key) ||
           error_set(reader->error, "line %d: expected \"%s\", not \"%.*s\"", reader->line, key,
                     TEXT_QUOTED(line));
}

static bool take_heading(Reader *reader, const char *key)
{
    Text value;
    return take_field(reader, key, &value) &&
           (value.size == 0 || refuse(reader, "the end of the line", value));
}

static bool take_number(Reader *reader, const char *key, uint64_t most, uint64_t *number)
{
    Text value;
    return take_field(reader, key, &value) &&
           (text_to_number(value, most, number) ||
            error_set(reader->error,
                      "line %d: expected a whole number up to %" PRIu64 ", not \"%.*s\"",
                      reader->line, most, TEXT_QUOTED(value)));
}

static bool take_count(Reader *reader, const char *key, uint32_t most, uint32_t *count)
{
    uint64_t number = 0;
    const bool taken = take_number(reader, key, most, &number);
    *count = (uint32_t)number;
    return taken;
}

static bool take_ticks(Reader *reader, const char *key, uint32_t *ticks)
{
    uint64_t number = 0;
    const bool taken = take_number(reader, key, UINT64_MAX, &number) &&
                       (replay_check_ticks(number, reader->error) ||
                        error_prefix_line(reader->error, reader->line));
    *ticks = (uint32_t)number;
    return taken;
}

static bool take_version(Reader *reader, const char *key, const char *subject, uint32_t known)
{
    uint32_t version = 0;
    return take_count(reader, key, UINT32_MAX, &version) &&
           (version == known ||
            error_set(reader->error,
                      "line %d: the replay needs version %" PRIu32 " of %s, and this Warren has "
                      "version %" PRIu32,
                      reader->line, version, subject, known));
}

static bool read_seed(Reader *reader, RunPlan *plan)
{
    Text kind;
    if (!take_number(reader, "seed:", UINT64_MAX, &plan->seed) ||
        !take_field(reader, "seed-kind:", &kind)) {
        return false;
    }
    plan->random_seed = text_matches(kind, REPLAY_RANDOM_SEED);
    return plan->random_seed || text_matches(kind, REPLAY_SET_SEED) ||
           refuse(reader, REPLAY_SET_SEED " or " REPLAY_RANDOM_SEED, kind);
}

static bool read_plan(Reader *reader, RunPlan *plan)
{
    Text name;
    if (!take_field(reader, "category:", &name)) {
        return false;
    }
    if (!category_from_name(name, &plan->category)) {
        return refuse(reader, "a category that this Warren knows", name);
    }
    return (plan->category == CATEGORY_NONE ||
            take_version(reader, "category-version:", "the categories", CATEGORY_VERSION)) &&
           (category_seeding(plan->category) == SEEDING_NONE || read_seed(reader, plan));
}

static bool read_modifiers(Reader *reader, uint32_t *modifiers)
{
    Text words;
    if (!take_field(reader, "modifiers:", &words)) {
        return false;
    }
    if (text_matches(words, REPLAY_NO_MODIFIERS)) {
        return true;
    }
    do {
        const Text word = text_next_word(&words);
        uint32_t bit = 0;
        while (replay_modifier_name(bit) && !text_matches(word, replay_modifier_name(bit))) {
            bit++;
        }
        if (!replay_modifier_name(bit)) {
            return refuse(reader, "a modifier that this Warren knows", word);
        }
        *modifiers |= 1U << bit;
    } while (words.size > 0);
    return true;
}

static bool read_code(Reader *reader, MazeRecipe *recipe)
{
    Text value;
    if (!take_field(reader, "code:", &value)) {
        return false;
    }
    char code[CODE_CAPACITY];
    if (value.size >= sizeof code || memchr(value.bytes, '\0', value.size)) {
        return refuse(reader, "a maze code", value);
    }
    snprintf(code, sizeof code, "%.*s", (int)value.size, value.bytes);
    return code_read(recipe, code, reader->error) || error_prefix_line(reader->error, reader->line);
}

static bool read_tiles(Reader *reader, Maze *maze)
{
    if (!take_heading(reader, "tiles:")) {
        return false;
    }
    char context[80];
    snprintf(context, sizeof context, "in the tiles, whose line 1 is line %d of the file",
             reader->line + 1);
    Text rows;
    const bool read = take_block(reader, REPLAY_AFTER_TILES, &rows)
                          ? maze_text_read(maze, rows, &(MazeEnds){0}, reader->error)
                          : error_set(reader->error, "\"" REPLAY_AFTER_TILES "\" is missing");
    return read || error_prefix(reader->error, context);
}

static bool read_course(Reader *reader, Claim *claim)
{
    Run *run = claim->run;
    const int32_t index = run->course_count;
    uint32_t number = 0;
    if (!take_count(reader, "maze:", RUN_MAX_COURSES, &number)) {
        return false;
    }
    if (number != (uint32_t)index + 1) {
        return error_set(reader->error, "line %d: expected maze %d, not maze %" PRIu32,
                         reader->line, index + 1, number);
    }
    if (!take_ticks(reader, "split:", &run->splits[index]) ||
        !take_number(reader, "hash:", UINT64_MAX, &claim->hashes[index])) {
        return false;
    }
    Course *course = &run->courses[run->course_count++];
    course->generated = comes_next(*reader, "code:");
    return (!course->generated || read_code(reader, &course->recipe)) &&
           (!replay_draws(course) || read_tiles(reader, &course->maze)) &&
           (replay_check_tiles(run, reader->error) ||
            error_prefix_line(reader->error, reader->line));
}

static bool read_body(Reader *reader, Claim *claim)
{
    Run *run = claim->run;
    bool read = take_version(reader, "rules:", "the rules", RULES_VERSION) &&
                read_plan(reader, &run->plan) && read_modifiers(reader, &run->modifiers) &&
                take_count(reader, "pauses:", UINT32_MAX, &run->pauses) &&
                take_number(reader, "paused-milliseconds:", INT64_MAX, &run->paused_milliseconds) &&
                take_number(reader, "wall-milliseconds:", INT64_MAX, &run->wall_milliseconds) &&
                take_ticks(reader, "ticks:", &run->ticks) && read_course(reader, claim);
    while (read && comes_next(*reader, "maze:")) {
        read = read_course(reader, claim);
    }
    return read && take_heading(reader, "inputs:") &&
           input_text_read(&run->inputs, reader->rest, reader->line + 1, reader->error);
}

// Leaves the reader with what lies between the first line and the last.
static bool read_frame(Reader *reader)
{
    const Reader start = *reader;
    Text whole;
    const bool ends = take_block(reader, REPLAY_LAST_LINE, &whole);
    Reader after = *reader;
    *reader = start;
    // A later version may end in some other way, so that is the cause to name.
    if (!take_version(reader, REPLAY_FIRST_WORDS, "the format", REPLAY_VERSION)) {
        return false;
    }
    if (!ends) {
        return error_set(reader->error,
                         "line %d: the replay is cut short: \"" REPLAY_LAST_LINE "\" is missing",
                         after.line);
    }
    reader->rest = text_after(whole, (size_t)(reader->rest.bytes - whole.bytes));
    const Text extra = take_line(&after);
    return extra.size == 0 || refuse(&after, "nothing after \"" REPLAY_LAST_LINE "\"", extra);
}

static Text first_line(Text text)
{
    return take_line(&(Reader){.rest = text});
}

bool replay_begins(Text text)
{
    return text_starts_with(first_line(text), REPLAY_FIRST_WORDS);
}

static bool check_first_words(Text text, Error *error)
{
    if (replay_begins(text)) {
        return true;
    }
    return first_line(text).size == 0
               ? error_set(error, "the file is empty")
               : error_set(error,
                           "this is no replay: it does not begin with \"" REPLAY_FIRST_WORDS "\"");
}

bool replay_check_beginning(Text beginning, Error *error)
{
    text_skip_blank_lines(&beginning);
    return text_trim(beginning).size < strlen(REPLAY_FIRST_WORDS) ||
           check_first_words(beginning, error);
}

bool claim_read(Claim *claim, Text text, Error *error)
{
    *claim = (Claim){.run = calloc(1, sizeof *claim->run)};
    if (!claim->run) {
        return error_set(error, "not enough memory to read the replay");
    }
    Reader reader = {.rest = text, .error = error};
    return check_first_words(text, error) && read_frame(&reader) && read_body(&reader, claim);
}
