#include "store/settings.h"

#include "common/option_values.h"
#include "platform/livesplit.h"
#include "warren/category.h"

enum { MOST_CELLS = MAZE_MAX_SIDE / 2 };

static const int32_t GENTLE_SPEEDS[] = {100, 70, 50};
static const int32_t FRAME_CAPS[] = {0, 30, 60, 90, 120, 144, 165, 240, 360};

static const char *pick(const char *const *words, size_t count, int32_t value)
{
    return (size_t)value < count ? words[value] : NULL;
}

#define PICK(value, ...)                                                                           \
    pick((const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})), value)

static const char *switch_word(int32_t value)
{
    return PICK(value, "off", "on");
}

static const char *minimap_word(int32_t value)
{
    return PICK(value, "whole", "explored", "off");
}

static const char *gentle_word(int32_t value)
{
    return PICK(value, "off", "70", "50");
}

static const char *frame_cap_word(int32_t value)
{
    return PICK(value, "display");
}

static const char *ghost_word(int32_t value)
{
    return PICK(value, "best", "bot", "off");
}

static const char *category_word(int32_t value)
{
    return value < CATEGORY_COUNT - CATEGORY_SPRINT
               ? category_name((Category)(CATEGORY_SPRINT + value))
               : NULL;
}

static const char *cell_algorithm_word(int32_t value)
{
    return option_algorithm_choice(ALGORITHM_BACKTRACKER + value);
}

// Nothing that would start a comment or a quotation when it is written back.
static bool is_name(const char *text)
{
    const char *end = text;
    while (SDL_isalnum((unsigned char)*end) || (*end && SDL_strchr("-_.", *end))) {
        end++;
    }
    return end > text && !*end;
}

static bool is_seed(const char *text)
{
    uint64_t seed = 0;
    return SDL_strcasecmp(text, SEED_RANDOM) == 0 ||
           text_to_number(text_from(text), UINT64_MAX, &seed);
}

#define FIELD(name) #name, offsetof(Settings, name)

const SettingSpec SETTINGS[SETTING_COUNT] = {
    [SETTING_MINIMAP] = {FIELD(minimap), .word = minimap_word},
    [SETTING_GENTLE] = {FIELD(gentle), .word = gentle_word, .unit = "%"},
    [SETTING_PAUSE_ON_FOCUS_LOSS] = {FIELD(pause_on_focus_loss), 1, .word = switch_word},
    [SETTING_FULL_SCREEN] = {FIELD(full_screen), .word = switch_word},
    [SETTING_VSYNC] = {FIELD(vsync), 1, .word = switch_word},
    [SETTING_FRAME_CAP] = {FIELD(frame_cap), .word = frame_cap_word, .min = 20, .max = 1000},
    [SETTING_REDUCED_MOTION] = {FIELD(reduced_motion), .word = switch_word},
    [SETTING_HIGH_CONTRAST] = {FIELD(high_contrast), .word = switch_word},
    [SETTING_DEAD_ZONE] = {"dead_zone", offsetof(Settings, input.dead_zone), 25, .min = 5,
                           .max = 60, .step = 5, .unit = "%"},
    [SETTING_SWAP_CONFIRM] = {"swap_confirm", offsetof(Settings, input.swap_confirm),
                              .word = switch_word},
    [SETTING_RUMBLE] = {FIELD(rumble), 1, .word = switch_word},
    [SETTING_MUSIC_VOLUME] = {FIELD(music_volume), 80, .max = 100, .step = 10, .unit = "%"},
    [SETTING_EFFECTS_VOLUME] = {FIELD(effects_volume), 100, .max = 100, .step = 10, .unit = "%"},
    [SETTING_GHOST] = {FIELD(ghost), .word = ghost_word},
    [SETTING_INPUT_DISPLAY] = {FIELD(input_display), .word = switch_word},
    [SETTING_LIVESPLIT] = {FIELD(livesplit), .word = switch_word},
    [SETTING_LIVESPLIT_PORT] = {FIELD(livesplit_port), LIVESPLIT_DEFAULT_PORT, .min = 1,
                                .max = UINT16_MAX},
    [SETTING_SPEEDRUN_CATEGORY] = {FIELD(speedrun_category), .word = category_word},
    [SETTING_MAZE_ALGORITHM] = {FIELD(maze_algorithm), .word = option_algorithm_choice},
    [SETTING_MAZE_WIDTH] = {FIELD(maze_width), MAZE_DEFAULT_SIDE, .min = MAZE_MIN_GENERATED_SIDE,
                            .max = MAZE_MAX_SIDE},
    [SETTING_MAZE_HEIGHT] = {FIELD(maze_height), MAZE_DEFAULT_SIDE, .min = MAZE_MIN_GENERATED_SIDE,
                             .max = MAZE_MAX_SIDE},
    [SETTING_MAZE_LOOPS] = {FIELD(maze_loops), .max = MAZE_MAX_LOOPS, .unit = "%"},
    [SETTING_MAZE_SEASON] = {FIELD(maze_season), .word = option_season_choice},
    [SETTING_MAZE_ITEMS] = {FIELD(maze_items), .word = switch_word},
    [SETTING_MAZE_LANTERN] = {FIELD(maze_lantern), .word = switch_word},
    [SETTING_CLASSIC_ALGORITHM] = {FIELD(classic_algorithm), .word = cell_algorithm_word},
    [SETTING_CLASSIC_COLUMNS] = {FIELD(classic_columns), CLASSIC_DEFAULT_CELLS, .min = 2,
                                 .max = MOST_CELLS},
    [SETTING_CLASSIC_ROWS] = {FIELD(classic_rows), CLASSIC_DEFAULT_CELLS, .min = 2,
                              .max = MOST_CELLS},
    [SETTING_CLASSIC_LOOPS] = {FIELD(classic_loops), .max = MAZE_MAX_LOOPS, .unit = "%"},
};

const TextSettingSpec TEXT_SETTINGS[TEXT_SETTING_COUNT] = {
    {FIELD(language), LANGUAGE_AUTO, "auto, or a code such as en or zh-Hans", is_name},
    {FIELD(livesplit_host), LIVESPLIT_DEFAULT_HOST, "a host's name or address", is_name},
    {FIELD(speedrun_seed), SEED_RANDOM, "random, or a whole number", is_seed},
};

Settings settings_default(void)
{
    Settings settings = {.input.bindings = bindings_default()};
    for (const TextSettingSpec *spec = TEXT_SETTINGS; spec < TEXT_SETTINGS + TEXT_SETTING_COUNT;
         spec++) {
        SDL_strlcpy((char *)&settings + spec->offset, spec->initial, SETTING_TEXT_CAPACITY);
    }
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        setting_set(&settings, id, SETTINGS[id].initial);
    }
    return settings;
}

int32_t setting_get(const Settings *settings, SettingId id)
{
    int32_t value = 0;
    SDL_memcpy(&value, (const char *)settings + SETTINGS[id].offset, sizeof value);
    return value;
}

void setting_set(Settings *settings, SettingId id, int32_t value)
{
    SDL_memcpy((char *)settings + SETTINGS[id].offset, &value, sizeof value);
}

const char *setting_word(SettingId id, int32_t value)
{
    return SETTINGS[id].word ? SETTINGS[id].word(value) : NULL;
}

bool setting_is_switch(SettingId id)
{
    return SETTINGS[id].word == switch_word;
}

// Any rate may be written in the file. The screen offers the common ones.
static int32_t next_frame_cap(int32_t value, int32_t step)
{
    const int32_t count = COUNT_OF(FRAME_CAPS);
    for (int32_t i = 0; i < count; i++) {
        const int32_t cap = FRAME_CAPS[step > 0 ? i : count - 1 - i];
        if ((cap - value) * step > 0) {
            return cap;
        }
    }
    return FRAME_CAPS[step > 0 ? 0 : count - 1];
}

void setting_step(Settings *settings, SettingId id, int32_t step)
{
    const SettingSpec *spec = &SETTINGS[id];
    int32_t value = setting_get(settings, id);
    int32_t word_count = 0;
    while (setting_word(id, word_count)) {
        word_count++;
    }
    if (id == SETTING_FRAME_CAP) {
        value = next_frame_cap(value, step);
    } else if (word_count > 0) {
        value = (value + step + word_count) % word_count;
    } else {
        value = SDL_clamp(value + step * spec->step, spec->min, spec->max);
    }
    setting_set(settings, id, value);
}

int32_t settings_speed(const Settings *settings)
{
    return GENTLE_SPEEDS[settings->gentle];
}

MazeRecipe settings_recipe(const Settings *settings, bool classic, uint64_t seed)
{
    if (classic) {
        return (MazeRecipe){(Algorithm)(ALGORITHM_BACKTRACKER + settings->classic_algorithm),
                            2 * settings->classic_columns + 1, 2 * settings->classic_rows + 1, seed,
                            .loops = settings->classic_loops};
    }
    return (MazeRecipe){(Algorithm)settings->maze_algorithm,
                        settings->maze_width,
                        settings->maze_height,
                        seed,
                        .loops = settings->maze_loops,
                        .season = (Season)settings->maze_season,
                        .items = settings->maze_items,
                        .lantern = settings->maze_lantern};
}

void settings_remember_recipe(Settings *settings, bool classic, const MazeRecipe *recipe)
{
    if (classic) {
        settings->classic_algorithm = (int32_t)recipe->algorithm - ALGORITHM_BACKTRACKER;
        settings->classic_columns = recipe->width / 2;
        settings->classic_rows = recipe->height / 2;
        settings->classic_loops = recipe->loops;
    } else {
        settings->maze_algorithm = (int32_t)recipe->algorithm;
        settings->maze_width = recipe->width;
        settings->maze_height = recipe->height;
        settings->maze_loops = recipe->loops;
        settings->maze_season = (int32_t)recipe->season;
        settings->maze_items = recipe->items;
        settings->maze_lantern = recipe->lantern;
    }
}
