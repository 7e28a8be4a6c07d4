// The .ini files, and the decoding that all text goes through.
#include "common/file_read.h"
#include "common/ini_line.h"
#include "fuzz/fuzz.h"
#include "store/adventure.h"
#include "store/settings_text.h"

// Stands in for the assets, in the working directory, for the parsers that open their own files.
static const Path ASSETS = {"fuzz-assets/"};

static void save_asset(const char *folder, const char *name, Text text)
{
    Path path;
    Path made;
    REQUIRE(path_format(&path, "%s%s", ASSETS.text, folder));
    REQUIRE(paths_find_data(path.text, &made, &fuzz_error));
    REQUIRE(path_format(&path, "%s%s", made.text, name));
    remove(path.text); // some file systems flush a file that is written over
    FILE *file = system_open(path.text, "wb");
    REQUIRE(file && fwrite(text.bytes, 1, text.size, file) == text.size && fclose(file) == 0);
}

static void count_problem(void *count, const Error *problem)
{
    REQUIRE(text_starts_with(text_from(problem->message), "line "));
    ++*(int *)count;
}

static Memory merged(Text old_text, const Settings *before, const Settings *now)
{
    Memory text = {0};
    settings_merge(old_text, before, now, memory_sink(&text));
    return text;
}

// Saves `now` over the text, and requires that the next launch reads it. Returns the bad lines.
static int check_saves(Text old_text, const Settings *before, const Settings *now)
{
    int problems = 0;
    Memory saved = merged(old_text, before, now);
    const Settings read =
        settings_parse(memory_text(saved), (ProblemSink){count_problem, &problems});
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        REQUIRE(setting_get(&read, id) == setting_get(now, id));
    }
    for (size_t i = 0; i < TEXT_SETTING_COUNT; i++) {
        const size_t offset = TEXT_SETTINGS[i].offset;
        REQUIRE(strcmp((const char *)&read + offset, (const char *)now + offset) == 0);
    }
    REQUIRE(memcmp(&read.input.bindings, &now->input.bindings, sizeof(Bindings)) == 0);
    free(saved.bytes);
    return problems;
}

static bool run_settings(Text input)
{
    int problems = 0;
    const Settings read = settings_parse(input, (ProblemSink){count_problem, &problems});
    Settings changed = settings_default();
    setting_step(&changed, input.size % SETTING_COUNT, 1);
    REQUIRE(check_saves(text_from(""), &read, &read) == 0);
    check_saves(input, &read, input.size % 2 ? &read : &changed);
    return problems == 0;
}

static void seed_settings(Sink seeds, const char *root)
{
    (void)root;
    const Settings defaults = settings_default();
    Memory text = merged(text_from(""), &defaults, &defaults);
    seed_memory(seeds, &text);
    sink_print(seeds, "[sound]\r\n Music_Volume : 35 % ; quiet\r\nvsync = \"no\" # tears\r\n");
    sink_print(seeds, "up_key = S\nhint_button = none\nlanguage = zh-Hans\n");
}

static bool is_utf8(Text text)
{
    while (text.size > 0) {
        if (text_next_character(&text) == CHARACTER_MALFORMED) {
            return false;
        }
    }
    return true;
}

// Filled into any room, a phrase stays inside it, and no character is cut in two.
static void check_fill(const char *pattern, const char *filling, size_t capacity)
{
    char *text = malloc(capacity);
    REQUIRE(text);
    phrase_fill(text, capacity, pattern, filling, "兔子{1}");
    REQUIRE(strlen(text) < capacity);
    REQUIRE(!is_utf8(text_from(pattern)) || !is_utf8(text_from(filling)) ||
            is_utf8(text_from(text)));
    if (!strchr(pattern, '{') && is_utf8(text_from(pattern))) {
        REQUIRE(text_starts_with(text_from(pattern), text));
    }
    free(text);
}

// The input is both the list of languages and the one language's phrases.
static bool run_language(Text input)
{
    save_asset("lang", "languages.ini", input);
    LanguageList list;
    if (!languages_read(&list, ASSETS.text, &fuzz_error)) {
        return fuzz_refused();
    }
    for (int32_t i = 0; i < list.count; i++) {
        const int32_t found = languages_find(&list, list.items[i].code);
        REQUIRE(found >= 0 && found <= i);
    }
    Language language = {0};
    const LanguageList itself = {{{"languages", ""}}, 1};
    REQUIRE(language_load(&language, &itself, 0, ASSETS.text, &fuzz_error));
    for (Text line; text_next_line(&input, &line);) {
        IniLine pair;
        if (ini_line_parse(line, &pair, &fuzz_error) && pair.key[0]) {
            check_fill(language_text(&language, pair.key), pair.key, 1 + input.size % 64);
        }
    }
    language_destroy(&language);
    return true;
}

static void seed_language(Sink seeds, const char *root)
{
    seed_file(seeds, root, "assets/lang/languages.ini");
    seed_file(seeds, root, "assets/lang/zh-Hans.ini");
    sink_print(seeds, "win.time = {2} in {1}\nwin.steps = 走了 {1} 步\n");
}

static bool run_levels(Text input)
{
    save_asset("levels", "egg.txt", text_from("SE"));
    save_asset("levels", "levels.ini", input);
    Adventure adventure = {.count = -1};
    if (!adventure_open(&adventure, &ASSETS, &fuzz_error)) {
        REQUIRE(adventure.count == -1);
        return fuzz_refused();
    }
    REQUIRE(adventure.count == ADVENTURE_LEVELS);
    Course course;
    REQUIRE(adventure_load(&course, &adventure, input.size % ADVENTURE_LEVELS, &fuzz_error));
    maze_destroy(&course.maze);
    return true;
}

static void seed_levels(Sink seeds, const char *root)
{
    (void)root;
    Memory list = {0};
    sink_print(memory_sink(&list), "; in order\n[spring]\n");
    for (int32_t i = 0; i < ADVENTURE_LEVELS; i++) {
        sink_format(memory_sink(&list), "egg = %d\n", 150 * i);
    }
    seed_memory(seeds, &list);
}

static Text whole_text;

static bool begins_whole_text(Text beginning, Error *error)
{
    enum { MARK_SIZE = 3 }; // a part of a mark is not yet known for one
    (void)error;
    return beginning.size < MARK_SIZE ||
           (beginning.size <= whole_text.size &&
            memcmp(beginning.bytes, whole_text.bytes, beginning.size) == 0);
}

// An early check sees a beginning of the very text that the whole file gives.
static bool run_encoding(Text input)
{
    Contents contents = {string_of(input), input.size};
    const bool decoded = contents_decode(&contents, &fuzz_error);
    if (decoded) {
        REQUIRE(contents.bytes[contents.size] == '\0');
        whole_text = contents_text(&contents);
        REQUIRE(check_decoded((Text){input.bytes, input.size / 2}, begins_whole_text, &fuzz_error));
        size_t characters = 0;
        for (Text rest = contents_text(&contents); rest.size > 0; characters++) {
            text_next_character(&rest);
        }
        REQUIRE(text_count_characters(contents_text(&contents)) <= characters);
    }
    contents_destroy(&contents);
    return decoded || fuzz_refused();
}

static void seed_encoding(Sink seeds, const char *root)
{
    (void)root;
    sink_print(seeds, "\xEF\xBB\xBF#S█E#\r\n");
    sink_write(seeds, "\xFF\xFE#\0\x88\x25\x3D\xD8\x07\xDC", 10);
    sink_write(seeds, "\xFE\xFF\0#\x25\x88", 6);
}

const FuzzTarget FUZZ_SETTINGS = {"settings", run_settings, seed_settings};
const FuzzTarget FUZZ_LANGUAGE = {"language", run_language, seed_language};
const FuzzTarget FUZZ_LEVELS = {"levels", run_levels, seed_levels};
const FuzzTarget FUZZ_ENCODING = {"encoding", run_encoding, seed_encoding};
