// Warren's own first line, such as "warren winter lantern". It gives the look, and only below it
// do the characters of items mean anything, so they cannot be mistaken in other people's files.
#include "text_forms.h"

const char TILE_CHARACTERS[TILE_COUNT + 1] = "# Ec~=wxyzWXYZ123456";

static const char FIRST_WORD[] = "warren";
static const char LANTERN[] = "lantern";

static bool header_begins(Text first_line)
{
    return text_matches(text_next_word(&first_line), FIRST_WORD);
}

static bool read_word(Header *header, Text word, bool *has_season)
{
    if (text_matches(word, LANTERN)) {
        header->lantern = true;
        return true;
    }
    for (Season season = 0; season < SEASON_COUNT && !*has_season; season++) {
        if (text_matches(word, season_name(season))) {
            header->season = season;
            *has_season = true;
            return true;
        }
    }
    return false;
}

bool header_read(Header *header, Lines *lines, Error *error)
{
    Lines after = *lines;
    Text line = {"", 0};
    lines_next(&after, &line);
    *header = (Header){.given = header_begins(line)};
    if (!header->given) {
        return true;
    }
    *lines = after;
    text_next_word(&line);
    bool has_season = false;
    for (Text word = text_next_word(&line); word.size > 0; word = text_next_word(&line)) {
        if (!read_word(header, word, &has_season)) {
            return error_set(error,
                             "line %d: unexpected \"%.*s\"; expected one of spring, summer, autumn "
                             "and winter, and perhaps lantern",
                             lines->number, TEXT_QUOTED(word));
        }
    }
    return lines_next(&after, &line) ||
           error_set(error, "line %d gives a look, but no maze follows", lines->number);
}

void header_write(Sink sink, const Maze *maze)
{
    if (maze->items.any || maze->season != SEASON_SPRING || maze->lantern) {
        sink_format(sink, "%s %s%s%s\n", FIRST_WORD, season_name(maze->season),
                    maze->lantern ? " " : "", maze->lantern ? LANTERN : "");
    }
}
