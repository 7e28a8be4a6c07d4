// Fingers on a screen. One that drags is a stick whose centre is where it landed; one that does
// not is the mouse's button. Each is on its own, so a resting palm cancels nothing.
#pragma once

#include "platform/pads.h"

enum { FINGERS_MAX = 5 };

typedef enum {
    FINGER_UP,      // a free slot
    FINGER_LANDED,  // it may yet become any of the others, or a tap
    FINGER_HOLDING, // it has stayed put for long enough to count as a button held down
    FINGER_DRAGGING,
} FingerState;

typedef struct {
    FingerState state;
    SDL_FingerID id;
    SDL_FPoint centre; // window coordinates
    uint32_t ticks;    // since it landed
    Stick stick;
} Finger;

// The finger that the event is about, brought up to date if it landed or moved. NULL for one too
// many, or one that was forgotten. Lifting it is left to the caller.
Finger *fingers_follow(Finger fingers[FINGERS_MAX], const SDL_TouchFingerEvent *event);
// True in the one tick in which the finger begins to hold.
bool finger_tick(Finger *finger);
