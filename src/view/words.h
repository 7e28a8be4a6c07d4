// Short pieces of text, passed by value so that one can be made in the call that draws it.
#pragma once

#include "view/view.h"

typedef struct {
    char text[320];
} Words;

// A text that is too long is cut between two characters.
Words words(const char *format, ...) PRINTF_LIKE(1, 2);
Words time_words(uint64_t ticks, int32_t decimals);
Words milliseconds_words(uint64_t milliseconds, int32_t decimals);
// Year first, in the local time zone. `date` is in seconds since 1970.
Words date_words(int64_t date);

// The text for a key such as "pause.resume", in the player's language.
const char *phrase(const View *view, const char *key);
// The same for the key GROUP.NAME.
const char *phrase_of(const View *view, const char *group, const char *name);
// The same, with `first` for its {1} and `second` for its {2}. Either may be NULL.
Words phrase_with(const View *view, const char *key, const char *first, const char *second);
