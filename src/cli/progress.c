#include "cli/progress.h"

#include <SDL_timer.h>

#include "common/system.h"

enum { QUIET_MILLISECONDS = 1000, REDRAW_MILLISECONDS = 100, LINE_WIDTH = 40 };

// Spaces do the wiping, as not every Windows console knows escape sequences.
static int SDLCALL draw_until_stopped(void *argument)
{
    Progress *progress = argument;
    const uint64_t began = SDL_GetTicks64();
    if (SDL_SemWaitTimeout(progress->stop, QUIET_MILLISECONDS) != SDL_MUTEX_TIMEDOUT) {
        return 0;
    }
    do {
        const unsigned tenths = (unsigned)((SDL_GetTicks64() - began) / 100);
        char line[LINE_WIDTH + 1];
        SDL_LockMutex(progress->lock);
        snprintf(line, sizeof line, "%s... %u.%u s", progress->stage, tenths / 10, tenths % 10);
        SDL_UnlockMutex(progress->lock);
        fprintf(stderr, "\r%-*s", LINE_WIDTH, line);
        fflush(stderr);
    } while (SDL_SemWaitTimeout(progress->stop, REDRAW_MILLISECONDS) == SDL_MUTEX_TIMEDOUT);
    fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    fflush(stderr);
    return 0;
}

void progress_show(Progress *progress, const char *stage)
{
    if (progress->thread) {
        SDL_LockMutex(progress->lock);
        progress->stage = stage;
        SDL_UnlockMutex(progress->lock);
    } else if (system_is_terminal(stderr)) {
        *progress =
            (Progress){.stop = SDL_CreateSemaphore(0), .lock = SDL_CreateMutex(), .stage = stage};
        if (progress->stop && progress->lock) {
            progress->thread = SDL_CreateThread(draw_until_stopped, "progress", progress);
        }
        if (!progress->thread) {
            progress_stop(progress); // the work can do without
        }
    }
}

void progress_stop(Progress *progress)
{
    if (progress->thread) {
        SDL_SemPost(progress->stop);
        SDL_WaitThread(progress->thread, NULL);
    }
    if (progress->stop) { // on Windows, SDL crashes on NULL until it has made a semaphore
        SDL_DestroySemaphore(progress->stop);
    }
    SDL_DestroyMutex(progress->lock);
    *progress = (Progress){0};
}
