#include "scenes/game.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#include "common/paths.h"
#include "common/usage.h"

#define AUTO_LANGUAGE "auto"

static const char *const RECORDS_PHRASES[RECORDS_PROBLEM_COUNT] = {
    [RECORDS_DAMAGED] = "notice.records_damaged",
    [RECORDS_FOREIGN] = "notice.records_damaged",
    [RECORDS_NEWER] = "notice.records_newer",
    [RECORDS_READ_ONLY] = "notice.records_read_only",
    [RECORDS_DISK_FULL] = "notice.records_disk_full",
    [RECORDS_BUSY] = "notice.records_busy",
    [RECORDS_FAILED] = "notice.cannot_save",
};

static const char *const HOST_PHRASES[HOST_TROUBLE_COUNT] = {
    [HOST_CANNOT_PLAY] = "notice.cannot_play",
    [HOST_NO_STORAGE] = "notice.no_storage",
    [HOST_OTHER_TAB] = "notice.other_tab",
    [HOST_NO_CLIPBOARD] = "notice.no_clipboard",
};

static void add_notice(Game *game, const char *key, const char *detail, bool is_problem)
{
    char text[NOTICE_CAPACITY];
    phrase_fill(text, sizeof text, language_text(&game->language, key), detail, NULL);
    notices_add(&game->notices, text, is_problem);
    game->needs_drawing = true;
}

void game_tell(Game *game, const char *key, const char *detail)
{
    add_notice(game, key, detail, false);
}

void game_warn(Game *game, const char *key, const char *detail)
{
    Error error;
    error_set(&error, "%s", detail);
    usage_complain(PROGRAM_GAME, &error);
    add_notice(game, key, detail, true);
}

void game_log(const Game *game, const char *format, ...)
{
    if (game->verbose) {
        char line[ERROR_CAPACITY];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(line, sizeof line, format, arguments);
        va_end(arguments);
        fprintf(stderr, "%s\n", line);
        fflush(stderr);
    }
}

// Problems turn up before there is a language to tell them in. The screen gets the first, and
// standard error all.
typedef struct {
    size_t count;
    Error first;
} SettingsProblems;

static void note_problem(void *listener, const Error *problem)
{
    SettingsProblems *problems = listener;
    Error named = *problem;
    error_prefix(&named, "settings.ini");
    usage_complain(PROGRAM_GAME, &named);
    if (problems->count++ == 0) {
        problems->first = named;
    }
}

static int32_t find_language(const Game *game, const char *code, Error *error)
{
    if (SDL_strcasecmp(code, AUTO_LANGUAGE) == 0) {
        return languages_find_preferred(&game->languages);
    }
    const int32_t found = languages_find(&game->languages, code);
    char known[ERROR_CAPACITY / 2] = AUTO_LANGUAGE;
    for (int32_t i = 0; found < 0 && i < game->languages.count; i++) {
        SDL_strlcat(known, ", ", sizeof known);
        SDL_strlcat(known, game->languages.items[i].code, sizeof known);
        error_set(error, "there is no language \"%s\"; choose from %s", code, known);
    }
    return found;
}

static bool open_language(Game *game, const char *asked_for, SettingsProblems *problems,
                          Error *error)
{
    if (!languages_read(&game->languages, game->assets.text, error)) {
        return false;
    }
    int32_t index = find_language(game, asked_for ? asked_for : game->settings.language, error);
    if (index < 0 && !asked_for) {
        note_problem(problems, error);
        index = languages_find_preferred(&game->languages);
    }
    return index >= 0 &&
           language_load(&game->language, &game->languages, index, game->assets.text, error);
}

static void apply_settings(Game *game)
{
    View *view = &game->view;
    if (view->high_contrast != (bool)game->settings.high_contrast) {
        view->high_contrast = game->settings.high_contrast;
        view->canvas.generation++;
    }
    view->reduced_motion = game->settings.reduced_motion;
    window_set_vsync(&game->window, game->settings.vsync);
    audio_set_volumes(&game->audio, game->settings.music_volume, game->settings.effects_volume);
    if (!game->settings.livesplit) {
        livesplit_close(game->livesplit);
        game->livesplit = NULL;
    } else if (!game->livesplit) {
        game->livesplit =
            livesplit_open(game->settings.livesplit_host, (uint16_t)game->settings.livesplit_port);
    }
}

static bool open_window(Game *game, const Options *options, Error *error)
{
    const SDL_Point size = {options->window_width, options->window_height};
    const bool full_screen = options->fullscreen || (game->settings.full_screen && size.x == 0);
    game->view.language = &game->language;
    game->view.input_options = &game->settings.input;
    if (!window_open(&game->window, size, full_screen, error) ||
        !view_open(&game->view, game->window.renderer, game->assets.text, error)) {
        return false;
    }
    input_open(&game->input, &game->settings.input);
    apply_settings(game);
    return true;
}

bool game_open(Game *game, const Options *options, Error *error)
{
    game->verbose = options->verbose;
    if (!audio_check_assets(game->assets.text, error)) {
        return false;
    }
    Error no_saving;
    const bool has_folder = paths_find_data(options->data_folder, &game->data, &no_saving);
    SettingsProblems problems = {0};
    game->settings = settings_file_open(&game->settings_file, has_folder ? game->data.text : NULL,
                                        (ProblemSink){note_problem, &problems});
    if (!open_language(game, options->language, &problems, error) ||
        !open_window(game, options, error)) {
        game->settings_file.wanted = false;
        return false;
    }
    if (problems.count > 0) {
        add_notice(game, "notice.settings_line", problems.first.message, true);
    }
    if (has_folder) {
        game->records = records_open(game->data.text, &no_saving);
    }
    if (!game->records) {
        game->data.text[0] = '\0';
        game_warn(game, "notice.cannot_save", no_saving.message);
    }
    return true;
}

void game_close(Game *game)
{
    livesplit_close(game->livesplit);
    audio_close(&game->audio);
    input_close(&game->input);
    view_close(&game->view);
    window_close(&game->window);
    language_destroy(&game->language);
    Error error;
    if (!settings_file_close(&game->settings_file, &game->settings, &error)) {
        usage_complain(PROGRAM_GAME, &error);
    }
    if (game->records && !records_close(game->records, &error)) {
        usage_complain(PROGRAM_GAME, &error);
    }
}

void game_keep_saving(Game *game)
{
    Error error;
    if (!settings_file_update(&game->settings_file, &game->settings, &error)) {
        game_warn(game, "notice.settings_not_saved", error.message);
    }
    for (HostTrouble trouble; host_take_trouble(&trouble, &error);) {
        game_warn(game, HOST_PHRASES[trouble], error.message);
    }
    if (game->records) {
        const RecordsFault fault = records_status(game->records).fault;
        if (fault.problem != game->records_fault && fault.problem != RECORDS_FINE) {
            game_warn(game, RECORDS_PHRASES[fault.problem], fault.detail.message);
        }
        game->records_fault = fault.problem;
        records_adventure(game->records, &game->progress);
    }
}

void game_settings_changed(Game *game)
{
    apply_settings(game);
    settings_file_save(&game->settings_file);
}

void game_choose_language(Game *game, const char *code)
{
    Error error;
    const int32_t index = find_language(game, code, &error);
    if (index < 0 ||
        !language_load(&game->language, &game->languages, index, game->assets.text, &error)) {
        game_warn(game, "notice.problem", error.message);
        return;
    }
    SDL_strlcpy(game->settings.language, code, sizeof game->settings.language);
    game->view.canvas.generation++;
    game_settings_changed(game);
}

void game_toggle_full_screen(Game *game)
{
    game->settings.full_screen = !window_is_full_screen(&game->window);
    window_set_full_screen(&game->window, game->settings.full_screen);
    game_settings_changed(game);
}

void game_rumble(Game *game, double strength, uint32_t milliseconds)
{
    SDL_GameController *pad = input_pad_in_use(&game->input);
    if (pad && game->settings.rumble) {
        const uint16_t level = (uint16_t)(strength * UINT16_MAX);
        SDL_GameControllerRumble(pad, level, level, milliseconds);
    }
}

void game_copy_text(Game *game, const char *text)
{
    if (host_copy_text(text)) {
        game_tell(game, "notice.copied", text);
    } else {
        game_warn(game, "notice.problem", SDL_GetError());
    }
}

MenuEvent game_tick_menu(Game *game, Menu *menu, const Controls *controls)
{
    game->needs_drawing |= controls->press.kind == PRESS_REPEAT;
    const MenuEvent event = menu_tick(menu, controls, &game->view.canvas);
    if (event.kind == MENU_CHOSEN) {
        audio_play(&game->audio, event.id == MENU_BACK_ID ? SOUND_MENU_BACK : SOUND_MENU_CHOOSE);
    } else if (event.kind != MENU_NOTHING) {
        audio_play(&game->audio, SOUND_MENU_MOVE);
    }
    return event;
}

bool game_new_file(Game *game, const char *folder, const char *stem, const char *extension,
                   Path *path)
{
    Path made;
    Error error = {"there is no data folder"};
    if (!game->data.text[0] || !path_format(path, "%s%s", game->data.text, folder) ||
        !paths_find_data(path->text, &made, &error)) {
        game_warn(game, "notice.problem", error.message);
        return false;
    }
    char stamp[sizeof "YYYYMMDD-HHMMSS"] = "";
    const time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime(&now));
    path_format(path, "%s%s-%s.%s", made.text, stem, stamp, extension);
    for (int32_t number = 2; system_examine(path->text).kind == PATH_FILE; number++) {
        path_format(path, "%s%s-%s-%d.%s", made.text, stem, stamp, number, extension);
    }
    return true;
}

void game_tell_saved(Game *game, const Path *path)
{
    game_log(game, "saved: %s", path->text);
    game_tell(game, "notice.saved", host_deliver_file(path->text));
}
