#include "common/ini_line.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

static int take_pair(void *user, const char *section, const char *key, const char *value)
{
    (void)section;
    IniLine *parsed = user;
    snprintf(parsed->key, sizeof parsed->key, "%s", key);
    snprintf(parsed->value, sizeof parsed->value, "%s", value);
    return *key != '\0';
}

bool ini_line_parse(Text line, IniLine *parsed, Error *error)
{
    Text rest = line;
    const Text first = text_next_word(&rest);
    *parsed = (IniLine){0};
    if (first.size == 0 || first.bytes[0] == ';' || first.bytes[0] == '#') {
        return true;
    }
    line = text_trim_end(text_after(line, (size_t)(first.bytes - line.bytes)));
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
