// How the game answers the player: notices, the log, rumble and the sounds of menus.
#include "scenes/game.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/usage.h"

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

void game_warn_on_screen(Game *game, const char *key, const char *detail)
{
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

void game_rumble(Game *game, Rumble rumble)
{
    SDL_GameController *pad = input_pad_in_use(&game->input);
    if (pad && game->settings.rumble) {
        const uint16_t level = (uint16_t)(rumble.strength * UINT16_MAX);
        SDL_GameControllerRumble(pad, level, level, rumble.milliseconds);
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
