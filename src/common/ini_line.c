#include "common/ini_line.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

// Pasted from a web page, a blank often arrives as a no-break space, which inih does not trim.
static void copy_trimmed(char copy[INI_LINE_CAPACITY], const char *string)
{
    static const char NO_BREAK_SPACE[] = "\xC2\xA0";
    const size_t size = sizeof NO_BREAK_SPACE - 1;
    Text text = text_from(string);
    while (text_starts_with(text, NO_BREAK_SPACE) || text_starts_with(text, " ")) {
        text_next_character(&text);
    }
    while (text.size >= size &&
           text_starts_with(text_after(text, text.size - size), NO_BREAK_SPACE)) {
        text = text_trim_end((Text){text.bytes, text.size - size});
    }
    snprintf(copy, INI_LINE_CAPACITY, "%.*s", (int)text.size, text.bytes);
}

static int take_pair(void *user, const char *section, const char *key, const char *value)
{
    (void)section;
    IniLine *parsed = user;
    copy_trimmed(parsed->key, key);
    copy_trimmed(parsed->value, value);
    return parsed->key[0] != '\0';
}

bool ini_line_parse(Text line, IniLine *parsed, Error *error)
{
    line = text_trim(line);
    *parsed = (IniLine){0};
    if (line.size == 0 || line.bytes[0] == ';' || line.bytes[0] == '#') {
        return true;
    }
    if (line.size >= INI_LINE_CAPACITY) {
        return error_set(error, "the line is longer than %d bytes", INI_LINE_CAPACITY - 1);
    }
    char string[INI_LINE_CAPACITY] = {0};
    memcpy(string, line.bytes, line.size);
    if (strlen(string) != line.size || ini_parse_string(string, take_pair, parsed) != 0) {
        *parsed = (IniLine){0};
        return error_set(error, "expected NAME = VALUE");
    }
    return true;
}
