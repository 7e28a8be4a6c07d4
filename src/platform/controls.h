// What a scene is told about the player in one tick.
#pragma once

#include "platform/actions.h"
#include "warren/rabbit.h"

typedef enum {
    PRESS_NONE,
    PRESS_KEY,
    PRESS_BUTTON,
    PRESS_STICK,
    PRESS_REPEAT, // a direction that has been held, for menus
    PRESS_CLICK,
    PRESS_WHEEL,
    PRESS_CHARACTER, // only while typing
    PRESS_ERASE,
    PRESS_COPY,
    PRESS_PASTE,
} PressKind;

typedef struct {
    PressKind kind;
    ActionSet actions;
    uint8_t menu_direction; // one Direction, or 0; arrows and d-pad give it whatever is bound
    int32_t code;           // the Control or the character
} Press;

typedef struct {
    TickInput move; // never two opposite directions
    ActionSet held;
    Press press; // presses queue up, so a tick sees one at most and none is lost

    SDL_Point pointer; // window coordinates
    bool pointer_moved, pointer_down;

    bool focus_lost;
    bool interrupted; // the pad in use is gone, or the window is minimised
    bool stalled;     // the game could not run for a while
} Controls;

static inline bool controls_pressed(const Controls *controls, Action action)
{
    return (controls->press.actions & action_bit(action)) != 0;
}

// -1, 0 or 1 on each axis, for moving about a menu.
static inline Point controls_menu_way(const Controls *controls)
{
    return input_heading((TickInput){controls->press.menu_direction});
}

static inline bool controls_held(const Controls *controls, Action action)
{
    return (controls->held & action_bit(action)) != 0;
}
