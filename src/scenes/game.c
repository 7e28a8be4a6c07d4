// Opening and closing the game, and putting the settings into effect.
#include "scenes/game.h"

#include "common/paths.h"
#include "common/usage.h"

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

// Its index in the list, or -1.
static int32_t find_language(const Game *game, const char *code, Error *error)
{
    if (SDL_strcasecmp(code, LANGUAGE_AUTO) == 0) {
        return languages_find_preferred(&game->languages);
    }
    const int32_t found = languages_find(&game->languages, code);
    if (found >= 0) {
        return found;
    }
    char known[ERROR_CAPACITY / 2] = LANGUAGE_AUTO;
    for (int32_t i = 0; i < game->languages.count; i++) {
        SDL_strlcat(known, ", ", sizeof known);
        SDL_strlcat(known, game->languages.items[i].code, sizeof known);
    }
    error_set(error, "there is no language \"%s\"; choose from %s", code, known);
    return -1;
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
    // First, so that their thread works while this one waits for the window.
    if (has_folder) {
        game->records = records_open(game->data.text, &no_saving);
    }
    if (!open_language(game, options->language, &problems, error) ||
        !open_window(game, options, error)) {
        game->settings_file.wanted = false;
        return false;
    }
    if (problems.count > 0) {
        game_warn_on_screen(game, "notice.settings_line", problems.first.message);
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
