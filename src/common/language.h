// Everything that the game says, fetched by key from assets/lang/CODE.ini. English is read
// first, so a phrase that a translation lacks still shows.
#pragma once

#include "warren/text.h"

enum { LANGUAGE_CODE_CAPACITY = 16, LANGUAGE_NAME_CAPACITY = 48, LANGUAGES_MAX = 32 };

typedef struct {
    char code[LANGUAGE_CODE_CAPACITY];
    char name[LANGUAGE_NAME_CAPACITY]; // in that language
} LanguageName;

// From assets/lang/languages.ini. The first is the one to fall back on.
typedef struct {
    LanguageName items[LANGUAGES_MAX];
    int32_t count;
} LanguageList;

typedef struct Phrase Phrase;

// Zeroed, it has no phrases.
typedef struct {
    Phrase *phrases; // owned; sorted by key
    size_t count;
} Language;

bool languages_read(LanguageList *list, const char *assets, Error *error);
// By the part before any dash or underscore, if none matches in full: "zh_CN" finds "zh-Hans".
// -1 if there is none.
int32_t languages_find(const LanguageList *list, const char *code);
// The first of the system's preferred languages that the game has.
int32_t languages_find_preferred(const LanguageList *list);

// Replaces what the language held, unless it fails.
bool language_load(Language *language, const LanguageList *list, int32_t index, const char *assets,
                   Error *error);
void language_destroy(Language *language);
// A key that no file has is logged, and shown as it is.
const char *language_text(const Language *language, const char *key);

// Copies `pattern`, with `first` for {1} and `second` for {2}, in whichever order a language needs.
void phrase_fill(char *text, size_t capacity, const char *pattern, const char *first,
                 const char *second);
