// The game controllers that are plugged in. Any of them can play, so each keeps its own state
// and an idle one cancels nothing.
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { PADS_MAX = 16 };

// Direction bits, read two ways from one stick.
typedef struct {
    uint8_t eight_way; // for walking
    uint8_t four_way;  // for menus: one bit at most, and it takes a firmer push
} StickReading;

typedef struct {
    int32_t x, y; // as SDL's axes
    StickReading reading;
    bool ignored; // until it points somewhere else
} Stick;

typedef struct {
    SDL_GameController *controller; // owned; NULL in a free slot
    SDL_JoystickID id;
    uint32_t buttons; // a bit for each button that is down
    Stick stick;
} Pad;

typedef struct {
    Pad slots[PADS_MAX];
} Pads;

// SDL names a new pad by its device index, and from then on by its instance id.
void pads_add(Pads *pads, int32_t device_index);
// NULL for a pad that is not open.
Pad *pads_find(Pads *pads, SDL_JoystickID id);
void pad_close(Pad *pad);

// A direction is easier to keep than to start, so that a stick resting on a boundary does not
// flicker. `dead_zone` is a radius, in percent of the stick's travel.
StickReading stick_read(int32_t x, int32_t y, int32_t dead_zone, StickReading previous);
