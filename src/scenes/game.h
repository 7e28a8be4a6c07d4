// What outlives any one scene: the window, the player's choices and the saves. Every tick is
// handed this, so the game has no globals.
#pragma once

#include "common/options.h"
#include "platform/audio.h"
#include "platform/host.h"
#include "platform/input.h"
#include "platform/livesplit.h"
#include "platform/window.h"
#include "store/adventure.h"
#include "store/records.h"
#include "store/settings_file.h"
#include "view/menu.h"
#include "view/notices.h"

typedef struct {
    double strength; // 0 to 1
    uint32_t milliseconds;
} Rumble;

// Its parts point at each other, so a game stays where it was opened.
typedef struct Game {
    Path assets;
    Path data; // empty if there is nowhere to save
    bool verbose;

    Settings settings;
    SettingsFile settings_file;
    Records *records;             // owned; NULL if there is nowhere to save
    RecordsProblem records_fault; // the last that the player was told of

    Adventure adventure;
    AdventureProgress progress;

    LanguageList languages;
    Language language;
    Window window;
    Input input;
    Audio audio;
    LiveSplit *livesplit; // owned; NULL while it is switched off
    View view;
    Notices notices;

    Microseconds now;   // real time, at this tick
    bool needs_drawing; // set it for a change that no press and no `rest` foretold
} Game;

// The game must be zeroed, but for `assets` and `adventure`. Close it whether this succeeds or not.
bool game_open(Game *game, const Options *options, Error *error);
void game_close(Game *game);
// Call each frame. Keeps the saves going, and tells the player if they fail.
void game_keep_saving(Game *game);

// Call after changing `settings`, to put them into effect and save them.
void game_settings_changed(Game *game);
// `code` may be LANGUAGE_AUTO.
void game_choose_language(Game *game, const char *code);
void game_toggle_full_screen(Game *game);

// Shows the phrase for `key`, with `detail` for its {1}.
void game_tell(Game *game, const char *key, const char *detail);
// The same for longer, and on standard error too.
void game_warn(Game *game, const char *key, const char *detail);
// For a problem that standard error has had already.
void game_warn_on_screen(Game *game, const char *key, const char *detail);
// A line on standard error, with --verbose.
void game_log(const Game *game, const char *format, ...) PRINTF_LIKE(2, 3);
// Does nothing unless the player has a pad in hand and wants it.
void game_rumble(Game *game, Rumble rumble);
void game_copy_text(Game *game, const char *text);
// menu_tick(), with its sounds.
MenuEvent game_tick_menu(Game *game, Menu *menu, const Controls *controls);
// An unused path, FOLDER/STEM-DATE-TIME.EXTENSION in the data folder. Tells the player if it fails.
bool game_new_file(Game *game, const char *folder, const char *stem, const char *extension,
                   Path *path);
// Says where such a file now is.
void game_tell_saved(Game *game, const Path *path);
