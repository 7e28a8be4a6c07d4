// Files are read whole, up to a limit, and handed to parsers that take bytes. A path is UTF-8,
// and "-" is standard input. Messages from reading begin with the file's name.
#pragma once

#include "warren/text.h"

typedef struct {
    char *bytes; // owned; followed by a NUL that `size` does not count
    size_t size;
} Contents;

// Sees the bytes read so far, each time before more memory is taken, and may refuse the file.
typedef bool EarlyCheck(Text beginning, Error *error);

// `limit` is in bytes. `check` may be NULL.
bool file_read(const char *path, size_t limit, EarlyCheck *check, Contents *contents, Error *error);
// Reads and decodes.
bool file_read_text(const char *path, size_t limit, Contents *contents, Error *error);
// What a message calls the file: its path, or "standard input".
const char *file_name(const char *path);

// Leaves UTF-8 without a byte order mark. UTF-16 is known by its mark.
bool contents_decode(Contents *contents, Error *error);
// For an EarlyCheck, which sees bytes before they are decoded: gives `check` their text.
bool check_decoded(Text beginning, EarlyCheck *check, Error *error);
Text contents_text(const Contents *contents);
// Safe on zeroed or already destroyed contents.
void contents_destroy(Contents *contents);
