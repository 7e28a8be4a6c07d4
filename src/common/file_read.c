#include "common/file_read.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include <SDL_stdinc.h>

#include "common/system.h"

enum { FIRST_CAPACITY = 128 * 1024, GROWTH = 2, KIBIBYTE = 1024, MEBIBYTE = 1024 * 1024 };

static const char UTF8_MARK[] = "\xEF\xBB\xBF";
static const char UTF16_LITTLE_MARK[] = "\xFF\xFE";
static const char UTF16_BIG_MARK[] = "\xFE\xFF";

static bool too_large(size_t limit, Error *error)
{
    const bool in_mebibytes = limit >= MEBIBYTE;
    return error_set(error, "the file is too large; the most is %u %s",
                     (unsigned)(limit / (in_mebibytes ? MEBIBYTE : KIBIBYTE)),
                     in_mebibytes ? "MiB" : "KiB");
}

// A pipe does not tell its size, so the buffer grows until a read leaves room in it.
static bool read_stream(FILE *stream, size_t limit, EarlyCheck *check, Contents *contents,
                        Error *error)
{
    for (size_t wanted = FIRST_CAPACITY;; wanted *= GROWTH) {
        const size_t capacity = wanted < limit ? wanted : limit + 1;
        char *bytes = realloc(contents->bytes, capacity);
        if (!bytes) {
            return error_set(error, "not enough memory to read it");
        }
        contents->bytes = bytes;
        contents->size += fread(bytes + contents->size, 1, capacity - contents->size, stream);
        if (ferror(stream)) {
            return error_set(error, "%s", strerror(errno));
        }
        if (contents->size < capacity) {
            bytes[contents->size] = '\0';
            return true;
        }
        if (contents->size > limit) {
            return too_large(limit, error);
        }
        if (check && !check(contents_text(contents), error)) {
            return false;
        }
    }
}

static bool read_path(const char *path, size_t limit, EarlyCheck *check, Contents *contents,
                      Error *error)
{
    if (strcmp(path, "-") == 0) {
        return read_stream(stdin, limit, check, contents, error);
    }
    const PathFacts facts = system_examine(path);
    if (facts.kind == PATH_FOLDER) {
        return error_set(error, "this is a folder, not a file");
    }
    if (facts.size > limit) {
        return too_large(limit, error);
    }
    FILE *stream = system_open(path, "rb");
    if (!stream) {
        return error_set(error, "%s", strerror(errno));
    }
    const bool read = read_stream(stream, limit, check, contents, error);
    fclose(stream);
    return read;
}

bool file_read(const char *path, size_t limit, EarlyCheck *check, Contents *contents, Error *error)
{
    Contents read = {0};
    if (!read_path(path, limit, check, &read, error)) {
        contents_destroy(&read);
        return error_prefix(error, file_name(path));
    }
    *contents = read;
    return true;
}

bool file_read_text(const char *path, size_t limit, Contents *contents, Error *error)
{
    Contents read = {0};
    if (!file_read(path, limit, NULL, &read, error)) {
        return false;
    }
    if (!contents_decode(&read, error)) {
        contents_destroy(&read);
        return error_prefix(error, file_name(path));
    }
    *contents = read;
    return true;
}

const char *file_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

static bool bytes_are_utf16(Text bytes)
{
    return text_starts_with(bytes, UTF16_LITTLE_MARK) || text_starts_with(bytes, UTF16_BIG_MARK);
}

static Text bytes_after_utf8_mark(Text bytes)
{
    return text_after(bytes, text_starts_with(bytes, UTF8_MARK) ? strlen(UTF8_MARK) : 0);
}

// Leaves in `input` what it cannot convert. SDL_iconv_string() would be shorter, but it drops
// that, and gives no length.
static bool convert_utf16(Text *input, Contents *converted, Error *error)
{
    const char *encoding = text_starts_with(*input, UTF16_BIG_MARK) ? "UTF-16BE" : "UTF-16LE";
    size_t output_left = input->size / 2 * 3; // two bytes become three at most
    char *const bytes = malloc(output_left + 1);
    if (!bytes) {
        error_set(error, "not enough memory to read it");
        return false;
    }
    char *output = bytes;
    SDL_iconv_t converter = SDL_iconv_open("UTF-8", encoding);
    if ((intptr_t)converter != -1) {
        SDL_iconv(converter, &input->bytes, &input->size, &output, &output_left);
        SDL_iconv_close(converter);
    }
    *output = '\0';
    *converted = (Contents){bytes, (size_t)(output - bytes)};
    return true;
}

bool contents_decode(Contents *contents, Error *error)
{
    Text raw = contents_text(contents);
    if (bytes_are_utf16(raw)) {
        Contents converted;
        if (!convert_utf16(&raw, &converted, error)) {
            return false;
        }
        if (raw.size > 0) {
            contents_destroy(&converted);
            return error_set(error, "the UTF-16 text is damaged or cut short");
        }
        contents_destroy(contents);
        *contents = converted;
    }
    const Text text = bytes_after_utf8_mark(contents_text(contents));
    if (text.size < contents->size) {
        memmove(contents->bytes, text.bytes, text.size + 1);
        contents->size = text.size;
    }
    return true;
}

bool check_decoded(Text beginning, EarlyCheck *check, Error *error)
{
    if (!bytes_are_utf16(beginning)) {
        return check(bytes_after_utf8_mark(beginning), error);
    }
    Contents converted = {0};
    const bool passed = convert_utf16(&beginning, &converted, error) &&
                        check(bytes_after_utf8_mark(contents_text(&converted)), error);
    contents_destroy(&converted);
    return passed;
}

Text contents_text(const Contents *contents)
{
    return (Text){contents->bytes, contents->size};
}

void contents_destroy(Contents *contents)
{
    free(contents->bytes);
    *contents = (Contents){0};
}
