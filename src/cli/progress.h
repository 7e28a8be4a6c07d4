// A line on the terminal that says what is being done and for how long, once work has taken over
// a second. A thread of its own draws it, so the engine needs no callbacks and no clock. When
// standard error is not a terminal there is no thread and no line.
#pragma once

#include <SDL_mutex.h>
#include <SDL_thread.h>

// Zeroed, it is stopped. It must stay where it is while it runs.
typedef struct {
    SDL_Thread *thread;
    SDL_sem *stop;
    SDL_mutex *lock; // guards `stage`
    const char *stage;
} Progress;

// Starts the clock on the first call. `stage` must outlive the progress.
void progress_show(Progress *progress, const char *stage);
// Wipes the line, so that something else can be printed. Safe when already stopped.
void progress_stop(Progress *progress);
