// Scenes ask for actions, never for keys. An action has controls that the player may rebind,
// and some have fixed ones as well, so that no binding can lock anyone out of the menus.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// The first four are in the order of the Direction bits.
typedef enum {
    ACTION_UP,
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_HINT,
    ACTION_MAP,
    ACTION_AUTO_WALK,
    ACTION_RESTART,
    ACTION_PAUSE,
    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_FULL_SCREEN,
    ACTION_SCREENSHOT,
    ACTION_COUNT,
    ACTION_BINDABLE_COUNT = ACTION_CONFIRM + 1,
} Action;

// A bit for each Action.
typedef uint32_t ActionSet;

enum { ACTION_SET_DIRECTIONS = 0xF };

// Each bindable action has two keys and a pad button.
typedef enum { SLOT_KEY, SLOT_OTHER_KEY, SLOT_BUTTON, SLOT_COUNT } BindingSlot;

// An SDL_Scancode in a key slot, an SDL_GameControllerButton in the button slot. Scancodes are
// places on the keyboard, so WASD stays a cross on AZERTY.
typedef int32_t Control;

enum { CONTROL_NONE = -1 };

typedef struct {
    Control controls[ACTION_BINDABLE_COUNT][SLOT_COUNT];
} Bindings;

// What the player has chosen about input.
typedef struct {
    Bindings bindings;
    int32_t dead_zone;    // percent of the stick's travel
    int32_t swap_confirm; // 1: B confirms and A goes back
} InputOptions;

typedef enum { BIND_DONE, BIND_SWAPPED, BIND_RESERVED, BIND_LAST_CONTROL } BindResult;

static inline ActionSet action_bit(Action action)
{
    return 1U << action;
}

// As settings.ini and the language files spell it.
const char *action_name(Action action);

ActionSet actions_fixed_to_key(SDL_Scancode key);
ActionSet actions_of_key(const InputOptions *options, SDL_Scancode key);
ActionSet actions_of_button(const InputOptions *options, SDL_GameControllerButton button);
// The one that cannot be rebound, or CONTROL_NONE.
Control action_fixed_control(const InputOptions *options, Action action, BindingSlot slot);
// The control to show in a prompt, or CONTROL_NONE.
Control action_shown_key(const InputOptions *options, Action action);
Control action_shown_button(const InputOptions *options, Action action);

Bindings bindings_default(void);
bool control_is_reserved(BindingSlot slot, Control control);
// An action that had the control gets this slot's old one in exchange, and is named in `other`.
// Nothing changes if the control is reserved, or if the exchange would leave it with none.
BindResult bindings_assign(Bindings *bindings, Action action, BindingSlot slot, Control control,
                           Action *other);
