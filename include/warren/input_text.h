// Inputs as text, a line for each span: "120 L", "30 UR", "10 -". The letters are U, D, L and R,
// in any order and case. Blank lines, and all that follows a #, are ignored.
#pragma once

#include "warren/input_log.h"
#include "warren/sink.h"
#include "warren/text.h"

// `first_line` is the number that messages give to the text's first line, for inputs that are
// part of a larger file. The ticks add up to UINT32_MAX at most. The caller destroys the log.
bool input_text_read(InputLog *log, Text text, int32_t first_line, Error *error);
void input_text_write(Sink sink, const InputLog *log);
