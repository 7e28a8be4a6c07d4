// settings.ini as text. People edit it by hand, so reading forgives what it can, and writing
// leaves alone every line that it has no reason to change.
#pragma once

#include "store/settings.h"
#include "warren/sink.h"

// Hears of each bad line, with a message that begins "line N: ".
typedef struct {
    void (*report)(void *listener, const Error *problem);
    void *listener;
} ProblemSink;

// Whatever the text does not settle has its default.
Settings settings_parse(Text text, ProblemSink problems);

// Writes `old_text` again, with new lines for what differs between `before` and `now`, and then
// for what it lacks. Comments, bad lines and what another copy of the game saved all stay,
// except that the bindings are written as one.
void settings_merge(Text old_text, const Settings *before, const Settings *now, Sink sink);
