// One line of an .ini file. inih is given each line by itself, trimmed, so that a bad or an
// overlong line costs only that line, and an indented key is not joined to the line above.
#pragma once

#include "warren/text.h"

enum { INI_LINE_CAPACITY = 192 }; // inih cuts a line at 200 bytes

typedef struct {
    char key[INI_LINE_CAPACITY]; // empty for a blank line, a comment or a [heading]
    char value[INI_LINE_CAPACITY];
} IniLine;

bool ini_line_parse(Text line, IniLine *parsed, Error *error);
