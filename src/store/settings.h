// The player's choices, as one plain value. Each is a row in one table, which the reader, the
// writer and the settings screen all walk.
#pragma once

#include "common/language.h"
#include "platform/actions.h"
#include "warren/generate.h"

#define LANGUAGE_AUTO "auto" // follows the system
#define SEED_RANDOM "random"

enum { SETTING_TEXT_CAPACITY = 96 };

typedef enum { GHOST_BEST, GHOST_BOT, GHOST_OFF } GhostChoice;

typedef struct {
    char language[SETTING_TEXT_CAPACITY]; // a code, or LANGUAGE_AUTO
    InputOptions input;
    int32_t rumble;
    int32_t minimap; // a MinimapMode
    int32_t gentle;  // an index into GENTLE_SPEEDS
    int32_t pause_on_focus_loss;
    int32_t full_screen, vsync;
    int32_t frame_cap; // frames a second, or 0 for the display's rate
    int32_t reduced_motion, high_contrast;
    int32_t music_volume, effects_volume; // percent

    int32_t ghost; // a GhostChoice
    int32_t input_display;
    int32_t livesplit, livesplit_port;
    char livesplit_host[SETTING_TEXT_CAPACITY];

    // The last choices made for a new maze.
    int32_t maze_algorithm, maze_width, maze_height, maze_loops;
    int32_t maze_season, maze_items, maze_lantern;
    int32_t classic_algorithm; // counted from ALGORITHM_BACKTRACKER
    int32_t classic_columns, classic_rows, classic_loops;
    int32_t speedrun_category;                 // counted from CATEGORY_SPRINT
    char speedrun_seed[SETTING_TEXT_CAPACITY]; // a number, or SEED_RANDOM
} Settings;

typedef enum {
    SETTING_MINIMAP,
    SETTING_GENTLE,
    SETTING_PAUSE_ON_FOCUS_LOSS,
    SETTING_FULL_SCREEN,
    SETTING_VSYNC,
    SETTING_FRAME_CAP,
    SETTING_REDUCED_MOTION,
    SETTING_HIGH_CONTRAST,
    SETTING_MUSIC_VOLUME,
    SETTING_EFFECTS_VOLUME,
    SETTING_DEAD_ZONE,
    SETTING_SWAP_CONFIRM,
    SETTING_RUMBLE,
    SETTING_GHOST,
    SETTING_INPUT_DISPLAY,
    SETTING_LIVESPLIT,
    SETTING_LIVESPLIT_PORT,
    SETTING_SPEEDRUN_CATEGORY,
    SETTING_MAZE_ALGORITHM,
    SETTING_MAZE_WIDTH,
    SETTING_MAZE_HEIGHT,
    SETTING_MAZE_LOOPS,
    SETTING_MAZE_SEASON,
    SETTING_MAZE_ITEMS,
    SETTING_MAZE_LANTERN,
    SETTING_CLASSIC_ALGORITHM,
    SETTING_CLASSIC_COLUMNS,
    SETTING_CLASSIC_ROWS,
    SETTING_CLASSIC_LOOPS,
    SETTING_COUNT
} SettingId;

// A value is one of the words, which stand for 0, 1 and so on, or else a number in the range.
typedef struct {
    const char *name;
    size_t offset; // of an int32_t in Settings
    int32_t initial;
    int32_t step;                       // on the settings screen
    const char *(*word)(int32_t value); // gives NULL past the last; may itself be NULL
    int32_t min, max;                   // both 0 if only words will do
    const char *unit;                   // may follow a number; or NULL
} SettingSpec;

// The few settings that are text.
typedef struct {
    const char *name;
    size_t offset; // of SETTING_TEXT_CAPACITY characters in Settings
    const char *initial;
    const char *allowed; // in words
    bool (*is_allowed)(const char *text);
} TextSettingSpec;

enum { TEXT_SETTING_COUNT = 3 };

extern const SettingSpec SETTINGS[SETTING_COUNT];
extern const TextSettingSpec TEXT_SETTINGS[TEXT_SETTING_COUNT];

Settings settings_default(void);
int32_t setting_get(const Settings *settings, SettingId id);
void setting_set(Settings *settings, SettingId id, int32_t value);
// The word for a value, or NULL if it is written as a number.
const char *setting_word(SettingId id, int32_t value);
bool setting_is_switch(SettingId id);
// Moves to the next value up or down. Words go round, and numbers stop at the ends.
void setting_step(Settings *settings, SettingId id, int32_t step);

// In percent of the usual speed.
int32_t settings_speed(const Settings *settings);

// The last choices for free play, or for the classic mode.
MazeRecipe settings_recipe(const Settings *settings, bool classic, uint64_t seed);
void settings_remember_recipe(Settings *settings, bool classic, const MazeRecipe *recipe);
