// Turns SDL's events, which come at any time, into one Controls for each tick.
#pragma once

#include "platform/controls.h"
#include "platform/touch.h"

enum { INPUT_QUEUE_CAPACITY = 64 };

typedef struct {
    const InputOptions *options; // borrowed
    Pads pads;
    SDL_JoystickID pad_in_use; // -1 when it is the keyboard, the mouse or a finger
    Finger fingers[FINGERS_MAX];
    bool mouse_in_use, touch_in_use;
    bool typing;

    ActionSet key_actions[SDL_NUM_SCANCODES]; // what each key that is down stands for
    uint8_t tapped;                           // directions pressed since the last tick
    uint8_t newest;                           // on each axis, the direction pressed last
    uint8_t last_move;

    Press queue[INPUT_QUEUE_CAPACITY];
    size_t queued;
    Press repeating; // PRESS_NONE once it is let go
    uint32_t repeating_ticks;

    SDL_Point pointer;
    bool pointer_moved, pointer_down;
    uint32_t focus_loss_countdown; // ticks; 0 when no loss is pending
    bool interrupted;
} Input;

void input_open(Input *input, const InputOptions *options);
void input_close(Input *input);
void input_handle_event(Input *input, const SDL_Event *event);
Controls input_next_tick(Input *input);

// True when a press waits that the player should see answered without delay.
bool input_is_urgent(const Input *input);
// False when the coming ticks will see nothing, unless there is a new event.
bool input_is_active(const Input *input);

// Whatever is down counts as let go until it is pressed again.
void input_forget_held(Input *input);
// While typing, letters are text and not actions. At other times an input method is kept off,
// as it would swallow keys.
void input_set_typing(Input *input, bool typing);
// NULL when the player is at the keyboard.
SDL_GameController *input_pad_in_use(Input *input);
