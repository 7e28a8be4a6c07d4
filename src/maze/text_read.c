#include <string.h>

#include "text_forms.h"
#include "warren/maze_text.h"

enum { MOST_HEADER_LINES = 4, SNIFFED_BYTES = 64 };

bool lines_next(Lines *lines, Text *line)
{
    lines->number += text_skip_blank_lines(&lines->rest);
    if (!text_next_line(&lines->rest, line)) {
        return false;
    }
    lines->number++;
    *line = text_trim_end(*line);
    return line->size > 0;
}

static bool too_large(int32_t line, const char *cause, Error *error)
{
    return error_set(error, "line %d: the maze is too %s; the most is %d tiles a side", line, cause,
                     MAZE_MAX_SIDE);
}

bool lines_measure(Lines lines, size_t pitch, Extent *extent, Error *error)
{
    const size_t most_characters = MAZE_MAX_SIDE / 2 * pitch + 1;
    Extent found = {.indent = INT32_MAX};
    for (Text line; lines_next(&lines, &line);) {
        int32_t indent = 0;
        while (line.bytes[indent] == ' ') {
            indent++;
        }
        const size_t width = text_count_characters(line);
        if (width - (size_t)indent > most_characters) {
            return too_large(lines.number, "wide", error);
        }
        if (found.rows == MAZE_MAX_SIDE + MOST_HEADER_LINES) {
            return too_large(lines.number, "tall", error);
        }
        found.indent = indent < found.indent ? indent : found.indent;
        found.width = (int32_t)width > found.width ? (int32_t)width : found.width;
        found.first = found.rows++ == 0 ? line : found.first;
        found.last = line;
    }
    *extent = found;
    return true;
}

static bool check_is_text(Text text, Error *error)
{
    return !memchr(text.bytes, '\0', text.size < SNIFFED_BYTES ? text.size : SNIFFED_BYTES) ||
           error_set(error, "this is no maze file: it is neither a PNG picture nor text in UTF-8, "
                            "or in UTF-16 with a byte order mark");
}

static Text first_line(Lines lines)
{
    Text line = {lines.rest.bytes, 0};
    lines_next(&lines, &line);
    return line;
}

bool maze_text_check_beginning(Text beginning, Error *error)
{
    const Lines lines = {.rest = beginning};
    const size_t pitch = cells_pitch(first_line(lines));
    Extent extent;
    return check_is_text(beginning, error) &&
           lines_measure(lines, pitch ? pitch : TILES_PITCH, &extent, error);
}

static bool read_any_form(Draft *draft, Lines lines, Error *error)
{
    const Text first = first_line(lines);
    if (first.size == 0) {
        return error_set(error, "the file is empty");
    }
    if (moving_ai_begins(first)) {
        return moving_ai_read(draft, lines, error);
    }
    const size_t pitch = cells_pitch(first);
    return pitch ? cells_read(draft, lines, pitch, error) : tiles_read(draft, lines, false, error);
}

static bool read_with_header(Draft *draft, Lines lines, Header header, Error *error)
{
    if (!tiles_read(draft, lines, true, error)) {
        return false;
    }
    draft->maze.season = header.season;
    draft->maze.lantern = header.lantern;
    draft->may_have_items = true;
    return true;
}

bool maze_text_read(Maze *maze, Text text, const MazeEnds *ends, Error *error)
{
    Draft draft = {.chosen = ends};
    Lines lines = {.rest = text};
    Header header = {0};
    const bool read = check_is_text(text, error) && header_read(&header, &lines, error) &&
                      (header.given ? read_with_header(&draft, lines, header, error)
                                    : read_any_form(&draft, lines, error));
    return draft_finish(&draft, read, maze, error);
}
