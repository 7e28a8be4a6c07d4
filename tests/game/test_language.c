// The language files, against each other, the source and the fonts.
#include <dirent.h>
#include <string.h>

#include "common/file_read.h"
#include "common/ini_line.h"
#include "common/paths.h"
#include "game/harness.h"

enum { MOST_PHRASES = 1024 };

typedef struct {
    IniLine pairs[MOST_PHRASES];
    size_t count;
} Phrases;

static Phrases english, other;

static const char *text_for(const Phrases *phrases, const char *key)
{
    for (size_t i = 0; i < phrases->count; i++) {
        if (strcmp(phrases->pairs[i].key, key) == 0) {
            return phrases->pairs[i].value;
        }
    }
    return NULL;
}

static Contents read_whole(const Path *path)
{
    Contents contents;
    Error error;
    if (!file_read_text(path->text, INT32_MAX, &contents, &error)) {
        fail_msg("%s", error.message);
    }
    return contents;
}

// One file alone, where the game would fill the gaps with English.
static void read_phrases(Phrases *phrases, const char *code)
{
    Path path;
    path_format(&path, "%slang/%s.ini", the_game()->assets.text, code);
    Contents contents = read_whole(&path);
    Text rest = contents_text(&contents);
    phrases->count = 0;
    for (Text line; text_next_line(&rest, &line);) {
        IniLine pair;
        Error error = {"the key is there twice, or has no text"};
        if (!ini_line_parse(line, &pair, &error) ||
            (pair.key[0] && (text_for(phrases, pair.key) || !pair.value[0]))) {
            fail_msg("%s: %.*s: %s", code, TEXT_QUOTED(line), error.message);
        }
        assert_true(phrases->count < MOST_PHRASES);
        phrases->pairs[phrases->count] = pair;
        phrases->count += pair.key[0] != '\0';
    }
    contents_destroy(&contents);
}

static uint32_t slots_of(const char *text)
{
    uint32_t slots = 0;
    for (const char *brace = strchr(text, '{'); brace; brace = strchr(brace + 1, '{')) {
        assert_true((brace[1] == '1' || brace[1] == '2') && brace[2] == '}');
        slots |= 1U << (brace[1] - '1');
    }
    return slots;
}

static void test_each_language_has_the_keys_and_slots_of_english(void **state)
{
    (void)state;
    start_at_intro();
    const LanguageList *list = &the_game()->languages;
    read_phrases(&english, "en");
    assert_true(list->count >= 2);
    for (int32_t index = 0; index < list->count; index++) {
        read_phrases(&other, list->items[index].code);
        for (const IniLine *pair = english.pairs; pair < english.pairs + english.count; pair++) {
            const char *text = text_for(&other, pair->key);
            if (!text || slots_of(text) != slots_of(pair->value)) {
                fail_msg("%s lacks %s, or its slots", list->items[index].code, pair->key);
            }
        }
        assert_int_equal(other.count, english.count);
    }
}

static void test_the_fonts_have_every_glyph(void **state)
{
    (void)state;
    start_at_intro();
    const LanguageList *list = &the_game()->languages;
    Labels *labels = &the_game()->view.labels;
    assert_false(labels_face_has(labels, FACE_WIDE, "🐇"));
    for (int32_t index = -1; index < list->count; index++) {
        read_phrases(&other, index < 0 ? "languages" : list->items[index].code);
        for (const IniLine *pair = other.pairs; pair < other.pairs + other.count; pair++) {
            // The other faces fall back on this one.
            if (!labels_face_has(labels, FACE_WIDE, pair->value)) {
                fail_msg("run tools/subset-font for \"%s\"", pair->value);
            }
        }
    }
}

static void require_key(const char *key, const char *user)
{
    if (!text_for(&english, key)) {
        fail_msg("%s uses %s, which en.ini lacks", user, key);
    }
}

// A key is a string of the form "group.name", where that is not the name of a file.
static bool is_key(const char *string)
{
    static const char *const EXTENSIONS[] = {"c",   "h",   "db",  "def", "ini", "lss",
                                             "ogg", "png", "svg", "txt", "wav"};
    const char *dot = strchr(string, '.');
    bool fits = dot && dot > string && dot[1] && dot == strrchr(string, '.') &&
                SDL_islower(string[0]) &&
                strspn(string, "abcdefghijklmnopqrstuvwxyz0123456789_.") == strlen(string);
    for (size_t i = 0; fits && i < COUNT_OF(EXTENSIONS); i++) {
        fits = strcmp(dot + 1, EXTENSIONS[i]) != 0;
    }
    return fits;
}

// Returns how many keys it has.
static size_t check_source(const Path *path)
{
    Contents source = read_whole(path);
    size_t count = 0;
    for (const char *quote = strchr(source.bytes, '"'); quote; quote = strchr(quote + 1, '"')) {
        const Words string = words("%.*s", (int)strcspn(quote + 1, "\""), quote + 1);
        if (is_key(string.text)) {
            require_key(string.text, path->text);
            count++;
        }
    }
    contents_destroy(&source);
    return count;
}

static void test_every_key_in_the_source_has_a_phrase(void **state)
{
    (void)state;
    static const char *const FOLDERS[] = {"app", "scenes", "view"};
    start_at_intro();
    read_phrases(&english, "en");
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        Path folder;
        path_format(&folder, "%s../src/%s", the_game()->assets.text, FOLDERS[i]);
        DIR *files = opendir(folder.text);
        assert_non_null(files);
        for (const struct dirent *file = readdir(files); file; file = readdir(files)) {
            Path path;
            path_format(&path, "%s/%s", folder.text, file->d_name);
            count += strcmp(path_extension(path.text), "c") == 0 ? check_source(&path) : 0;
        }
        closedir(files);
    }
    assert_true(count > 100);

    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        require_key(words("action.%s", action_name(action)).text, "the table of actions");
    }
    for (Algorithm each = 0; each < ALGORITHM_COUNT; each++) {
        require_key(words("algorithm.%s", algorithm_name(each)).text, "a generator");
        require_key(words("about.%s", algorithm_name(each)).text, "a generator");
    }
    for (Category each = CATEGORY_SPRINT; each < CATEGORY_COUNT; each++) {
        require_key(words("category.%s", category_name(each)).text, "a category");
        require_key(words("about.%s", category_name(each)).text, "a category");
    }
    for (Season each = 0; each < SEASON_COUNT; each++) {
        require_key(words("season.%s", season_name(each)).text, "a season");
        require_key(words("items.%s", season_name(each)).text, "a season");
    }
}

static void test_every_level_has_a_title_and_every_title_a_level(void **state)
{
    (void)state;
    start_at_intro();
    read_phrases(&english, "en");
    const Adventure *adventure = &the_game()->adventure;
    for (int32_t i = 0; i < adventure->count; i++) {
        require_key(words("level.%s", adventure->levels[i].name).text, "levels.ini");
    }
    int32_t titles = 0;
    for (size_t i = 0; i < english.count; i++) {
        titles += strncmp(english.pairs[i].key, "level.", strlen("level.")) == 0;
    }
    assert_int_equal(titles, ADVENTURE_LEVELS);
}

static void test_a_locale_finds_its_language(void **state)
{
    (void)state;
    start_at_intro();
    const LanguageList *list = &the_game()->languages;
    assert_string_equal(list->items[languages_find(list, "zh_CN")].code, "zh-Hans");
    assert_string_equal(list->items[languages_find(list, "EN-gb")].code, "en");
    assert_int_equal(languages_find(list, "e"), -1);
    assert_int_equal(languages_find(list, ""), -1);
}

static void test_slots_are_filled_in_any_order_and_cut_between_characters(void **state)
{
    (void)state;
    char text[16];
    phrase_fill(text, sizeof text, "{2}, {1}{3}", "{2}", "%s");
    assert_string_equal(text, "%s, {2}{3}");
    phrase_fill(text, 8, "{1}", "迷宫迷宫", NULL);
    assert_string_equal(text, "迷宫");
    phrase_fill(text, 9, "迷宫{1}!", "迷宫", NULL);
    assert_string_equal(text, "迷宫");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_each_language_has_the_keys_and_slots_of_english),
        GAME_TEST(test_the_fonts_have_every_glyph),
        GAME_TEST(test_every_key_in_the_source_has_a_phrase),
        GAME_TEST(test_every_level_has_a_title_and_every_title_a_level),
        GAME_TEST(test_a_locale_finds_its_language),
        cmocka_unit_test(test_slots_are_filled_in_any_order_and_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
