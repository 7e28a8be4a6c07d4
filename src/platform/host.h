// What the game runs in: a desktop, where the program has its own loop, or a page in a browser,
// which calls the game and must never be kept waiting. A build has host_desktop.c or host_web.c.
#pragma once

#include <SDL.h>

#include "platform/clock.h"
#include "warren/error.h"

typedef struct {
    // Runs one frame and says when it wants the next. False once the game is over.
    bool (*frame)(void *context, Microseconds now, Microseconds *wake);
    // Called once, after the last frame. Gives the exit status.
    int (*finish)(void *context);
    void *context;
} HostLoop;

typedef enum {
    HOST_CANNOT_PLAY, // a link's code, or a dropped file
    HOST_NO_STORAGE,
    HOST_OTHER_TAB, // has the saves
    HOST_NO_CLIPBOARD,
    HOST_TROUBLE_COUNT,
} HostTrouble;

// Gives what main() should return. In a browser that is at once, and the frames come later.
int host_run(HostLoop loop);
// Says why the game cannot run.
void host_alert(const Error *error);
// The next thing that the player should be told, if there is one.
bool host_take_trouble(HostTrouble *trouble, Error *detail);
// True once each time that music has come, which a page fetches after the game has started.
bool host_take_late_files(void);
// Hands the player a file that the game has saved. Gives the name under which they will find it.
const char *host_deliver_file(const char *path);

// On failure, SDL_GetError() has the cause.
bool host_copy_text(const char *text);
// Free it with SDL_free(). NULL if the player must be asked first: a paste press then follows.
char *host_pasted_text(void);

// Whether fingers are the likeliest way to play, before anything has been pressed.
bool host_expects_touch(void);

// For window.c.

bool host_may_have_gpu(void);
// If so, frames come in step with the display whatever the renderer does.
bool host_paces_frames(void);
// 0 if it is not known.
int32_t host_refresh_rate(SDL_Window *window);
// SDL_WindowFlags for a window that starts in full screen.
uint32_t host_full_screen_flags(void);
bool host_is_full_screen(SDL_Window *window);
void host_set_full_screen(SDL_Window *window, bool full_screen);
