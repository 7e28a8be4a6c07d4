#include "platform/host.h"

#ifdef __linux__
#include <unistd.h>
#endif

#include "platform/alert.h"

int host_run(HostLoop loop)
{
    for (Microseconds wake = 0; loop.frame(loop.context, clock_now(), &wake);) {
        clock_wait_for_event(wake);
    }
    return loop.finish(loop.context);
}

void host_alert(const Error *error)
{
    alert_failure(error);
}

// NOLINTNEXTLINE(readability-non-const-parameter): only a browser has any
bool host_take_trouble(HostTrouble *trouble, Error *detail)
{
    (void)trouble;
    (void)detail;
    return false;
}

bool host_take_late_files(void)
{
    return false;
}

const char *host_deliver_file(const char *path)
{
    return path;
}

bool host_copy_text(const char *text)
{
    return SDL_SetClipboardText(text) == 0;
}

char *host_pasted_text(void)
{
    return SDL_GetClipboardText();
}

bool host_expects_touch(void)
{
    return false;
}

// Merely asking OpenGL costs more than the rest of the launch, so look for a device first.
bool host_may_have_gpu(void)
{
#ifdef __linux__
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
        return access("/dev/dri", F_OK) == 0 || access("/dev/nvidiactl", F_OK) == 0 ||
               access("/dev/dxg", F_OK) == 0;
    }
#endif
    return true;
}

bool host_paces_frames(void)
{
    return false;
}

int32_t host_refresh_rate(SDL_Window *window)
{
    SDL_DisplayMode mode;
    const bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode) == 0;
    return known ? mode.refresh_rate : 0;
}

uint32_t host_full_screen_flags(void)
{
    return SDL_WINDOW_FULLSCREEN_DESKTOP;
}

bool host_is_full_screen(SDL_Window *window)
{
    return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void host_set_full_screen(SDL_Window *window, bool full_screen)
{
    SDL_SetWindowFullscreen(window, full_screen ? host_full_screen_flags() : 0);
}
