#include "common/language.h"

#include <SDL.h>

#include "common/file_read.h"
#include "common/ini_line.h"
#include "common/paths.h"

enum { FILE_LIMIT = 1 << 20, KEY_CAPACITY = 48, MOST_PHRASES = 1024 };

struct Phrase {
    char key[KEY_CAPACITY];
    char text[INI_LINE_CAPACITY];
};

typedef bool PairReader(void *target, const IniLine *pair, Error *error);

// A bad line is logged and skipped: one slip by a translator must not stop the game.
static bool read_pairs(const char *assets, const char *name, PairReader *read, void *target,
                       Error *error)
{
    Path path;
    Contents contents;
    path_format(&path, "%slang/%s.ini", assets, name);
    if (!file_read_text(path.text, FILE_LIMIT, &contents, error)) {
        return false;
    }
    Text rest = contents_text(&contents);
    int32_t number = 1;
    for (Text line; text_next_line(&rest, &line); number++) {
        IniLine pair;
        Error problem;
        if (!ini_line_parse(line, &pair, &problem) ||
            (pair.key[0] && !read(target, &pair, &problem))) {
            SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "%s: line %d: %s", path.text, number,
                        problem.message);
        }
    }
    contents_destroy(&contents);
    return true;
}

static bool add_name(void *target, const IniLine *pair, Error *error)
{
    LanguageList *list = target;
    if (list->count == LANGUAGES_MAX) {
        return error_set(error, "there are more than %d languages", LANGUAGES_MAX);
    }
    LanguageName *item = &list->items[list->count++];
    SDL_utf8strlcpy(item->code, pair->key, sizeof item->code);
    SDL_utf8strlcpy(item->name, pair->value, sizeof item->name);
    return true;
}

bool languages_read(LanguageList *list, const char *assets, Error *error)
{
    list->count = 0;
    return read_pairs(assets, "languages", add_name, list, error) &&
           (list->count > 0 || error_set(error, "%slang/languages.ini names no language", assets));
}

static size_t first_part_length(const char *code)
{
    size_t length = 0;
    while (SDL_isalpha((unsigned char)code[length])) {
        length++;
    }
    return length;
}

int32_t languages_find(const LanguageList *list, const char *code)
{
    const size_t length = first_part_length(code);
    int32_t found = -1;
    for (int32_t i = 0; i < list->count; i++) {
        const char *each = list->items[i].code;
        if (SDL_strcasecmp(each, code) == 0) {
            return i;
        }
        if (found < 0 && first_part_length(each) == length &&
            SDL_strncasecmp(each, code, length) == 0) {
            found = i;
        }
    }
    return found;
}

int32_t languages_find_preferred(const LanguageList *list)
{
    SDL_Locale *locales = SDL_GetPreferredLocales();
    int32_t found = -1;
    for (const SDL_Locale *locale = locales; locale && locale->language && found < 0; locale++) {
        found = languages_find(list, locale->language);
    }
    SDL_free(locales);
    return SDL_max(found, 0);
}

// Where the key is, or belongs.
static size_t place_of(const Language *language, const char *key)
{
    size_t low = 0;
    for (size_t high = language->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (SDL_strcasecmp(language->phrases[middle].key, key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool is_at(const Language *language, size_t place, const char *key)
{
    return place < language->count && SDL_strcasecmp(language->phrases[place].key, key) == 0;
}

static bool add_phrase(void *target, const IniLine *pair, Error *error)
{
    Language *language = target;
    const size_t place = place_of(language, pair->key);
    Phrase *phrase = &language->phrases[place];
    if (!is_at(language, place, pair->key)) {
        if (language->count == MOST_PHRASES || SDL_strlen(pair->key) >= KEY_CAPACITY) {
            return error_set(error, "there are too many keys, or this one is too long");
        }
        SDL_memmove(phrase + 1, phrase, (language->count++ - place) * sizeof *phrase);
        SDL_strlcpy(phrase->key, pair->key, sizeof phrase->key);
    }
    SDL_strlcpy(phrase->text, pair->value, sizeof phrase->text);
    return true;
}

bool language_load(Language *language, const LanguageList *list, int32_t index, const char *assets,
                   Error *error)
{
    Language loaded = {.phrases = SDL_malloc(MOST_PHRASES * sizeof(Phrase))};
    if (!loaded.phrases) {
        return error_set(error, "not enough memory");
    }
    if (!read_pairs(assets, list->items[0].code, add_phrase, &loaded, error) ||
        (index > 0 && !read_pairs(assets, list->items[index].code, add_phrase, &loaded, error))) {
        language_destroy(&loaded);
        return false;
    }
    language_destroy(language);
    *language = loaded;
    return true;
}

void language_destroy(Language *language)
{
    SDL_free(language->phrases);
    *language = (Language){0};
}

const char *language_text(const Language *language, const char *key)
{
    const size_t place = place_of(language, key);
    if (!is_at(language, place, key)) {
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "no language file has the key %s", key);
        return key;
    }
    return language->phrases[place].text;
}

// False once a character does not fit. SDL_utf8strlcpy() would leave half of a first character.
static bool append_whole(char *text, size_t capacity, size_t *length, Text piece)
{
    while (piece.size > 0) {
        const char *start = piece.bytes;
        text_next_character(&piece);
        const size_t size = (size_t)(piece.bytes - start);
        if (*length + size >= capacity) {
            return false;
        }
        SDL_memcpy(text + *length, start, size);
        *length += size;
    }
    return true;
}

void phrase_fill(char *text, size_t capacity, const char *pattern, const char *first,
                 const char *second)
{
    size_t length = 0;
    bool fits = true;
    for (Text rest = text_from(pattern); fits && rest.size > 0;) {
        Text piece = rest;
        if (text_starts_with(rest, "{1}") || text_starts_with(rest, "{2}")) {
            const char *filling = rest.bytes[1] == '1' ? first : second;
            piece = text_from(filling ? filling : "");
            rest = text_after(rest, 3);
        } else {
            text_next_character(&rest);
            piece.size -= rest.size;
        }
        fits = append_whole(text, capacity, &length, piece);
    }
    text[length] = '\0';
}
