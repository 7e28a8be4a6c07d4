// The meadow: the landscape behind every menu, and with its gateways and signposts, the place
// where the player chooses what to play. It is made of strips that repeat, to fill any window.
#pragma once

#include "view/words.h"

enum {
    MEADOW_HEDGE_Y = 352, // the foot of the back hedge
    MEADOW_PATH_Y = 530,
    MEADOW_GATE_PITCH = 192,
    MEADOW_MAX_GATES = 6,
};

#define MEADOW_RABBIT_START ((Vec){PAGE_CENTRE_X, MEADOW_PATH_Y})

typedef struct {
    const char *phrase_key;
    Sprite icon;
} Gate;

typedef struct {
    Gate gates[MEADOW_MAX_GATES];
    size_t gate_count;
} MeadowGates;

// Where the rabbit goes through.
Vec meadow_gate_position(const MeadowGates *gates, size_t index);
Rect meadow_gate_rect(const MeadowGates *gates, size_t index);

// With NULL, the bare landscape. Otherwise the title and the gates too, which must not change.
void meadow_draw(View *view, const MeadowGates *gates);
// Adds the butterflies.
void meadow_show_life(View *view, double ticks);
Rect meadow_signpost_rect(const View *view, bool left);
// They stand at the back of the path, so whoever walks there is drawn after them.
void meadow_draw_signposts(View *view, double ticks);
