// Saves what is on screen as a PNG in the data folder. Packing one takes many frames' time, so
// that is done in the background.
#pragma once

#include "scenes/game.h"

// Zeroed, it is idle.
typedef struct {
    bool wanted;
    bool saving; // the job has the rest to itself
    Job *job;
    SDL_Surface *pixels; // owned
    Path path;
    bool saved;
    Error error;
} Screenshot;

// Call between drawing and presenting.
void screenshot_take(Screenshot *screenshot, Game *game);
// Call each frame. Tells the player how the last one went.
void screenshot_report(Screenshot *screenshot, Game *game);
void screenshot_close(Screenshot *screenshot);
