#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): SDL_strdup may be strdup

#include "platform/host.h"

#include "common/paths.h"
#include "platform/web_page.h"

// The page calls in from outside, with nothing of ours to hand back.
static HostLoop running;
static char *pasted; // owned until the game takes it

int host_run(HostLoop loop)
{
    running = loop;
    return 0;
}

bool web_frame(double milliseconds)
{
    Microseconds wake = 0; // of no use: the browser calls for each picture of the display
    const Microseconds now = (Microseconds)(milliseconds * MICROSECONDS_PER_MILLISECOND);
    if (running.frame(running.context, now, &wake)) {
        return true;
    }
    running.finish(running.context);
    return false;
}

void web_interrupt(void)
{
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}});
}

void web_drop(const char *path)
{
    SDL_Event event = {.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}};
    if (event.drop.file && SDL_PushEvent(&event) != 1) {
        SDL_free(event.drop.file);
    }
} // NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees its file

// A browser gives up its clipboard in an event of its own, which becomes the key that pastes.
void web_paste(const char *text)
{
    SDL_free(pasted);
    pasted = SDL_strdup(text);
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = SDLK_v, .mod = KMOD_CTRL}}});
}

char *host_pasted_text(void)
{
    char *text = pasted;
    pasted = NULL;
    if (!text) {
        page_ask_for_paste();
    }
    return text;
}

// A refusal comes later, as a trouble.
bool host_copy_text(const char *text)
{
    page_copy(text);
    return true;
}

void host_alert(const Error *error)
{
    page_alert(error->message);
}

bool host_take_trouble(HostTrouble *trouble, Error *detail)
{
    const int32_t kind = page_take_trouble(detail->message, sizeof detail->message);
    if (kind < 0) {
        return false;
    }
    *trouble = (HostTrouble)kind;
    return true;
}

bool host_take_late_files(void)
{
    return page_take_late_files();
}

const char *host_deliver_file(const char *path)
{
    page_download(path, path_last_part(path));
    return path_last_part(path);
}

bool host_expects_touch(void)
{
    return page_expects_touch();
}

bool host_may_have_gpu(void)
{
    return page_has_gpu();
}

bool host_paces_frames(void)
{
    return true;
}

int32_t host_refresh_rate(SDL_Window *window)
{
    (void)window;
    return page_refresh_rate();
}

// A page gets the full screen only in answer to the player.
uint32_t host_full_screen_flags(void)
{
    return 0;
}

bool host_is_full_screen(SDL_Window *window)
{
    (void)window;
    return page_is_full_screen();
}

void host_set_full_screen(SDL_Window *window, bool full_screen)
{
    (void)window;
    page_set_full_screen(full_screen);
}
