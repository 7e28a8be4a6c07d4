// The game's loop, as one function that never waits: a frame runs the ticks that are due, draws
// if there is something new to see, and says when it wants to be called again.
#pragma once

#include "app/pacer.h"
#include "app/screenshot.h"
#include "scenes/game.h"
#include "scenes/stack.h"

typedef struct {
    Game game;
    SceneStack stack;
    Pacer pacer;
    Screenshot screenshot;

    Microseconds wake;       // when the last frame asked to be called again
    bool slept;              // that was later than at once
    Microseconds next_frame; // the soonest that the frame cap allows
    bool stalled;            // for the next tick to hear of
    uint64_t ticks, frames;

    ExitStatus status;
    Error error; // unless the status is STATUS_DONE
} App;

// The app must be zeroed, and stays where it is. Close it whether this succeeds or not.
bool app_open(App *app, const Options *options);
bool app_is_running(const App *app);
// Call it again at the time that it returns, or sooner if there is an event.
Microseconds app_frame(App *app, Microseconds now);
void app_close(App *app);
