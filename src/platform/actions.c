#include "platform/actions.h"

typedef struct {
    const char *name;
    Control initial[SLOT_COUNT];
    Control fixed_key, fixed_button;
} ActionSpec;

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name
#define NONE CONTROL_NONE

static const ActionSpec ACTIONS[ACTION_COUNT] = {
    [ACTION_UP] = {"up", {KEY(UP), KEY(W), PAD(DPAD_UP)}, NONE, NONE},
    [ACTION_RIGHT] = {"right", {KEY(RIGHT), KEY(D), PAD(DPAD_RIGHT)}, NONE, NONE},
    [ACTION_DOWN] = {"down", {KEY(DOWN), KEY(S), PAD(DPAD_DOWN)}, NONE, NONE},
    [ACTION_LEFT] = {"left", {KEY(LEFT), KEY(A), PAD(DPAD_LEFT)}, NONE, NONE},
    [ACTION_HINT] = {"hint", {KEY(H), NONE, PAD(X)}, NONE, NONE},
    [ACTION_MAP] = {"map", {KEY(M), NONE, PAD(Y)}, NONE, NONE},
    [ACTION_AUTO_WALK] = {"auto_walk", {KEY(F2), NONE, PAD(RIGHTSHOULDER)}, NONE, NONE},
    [ACTION_RESTART] = {"restart", {KEY(R), NONE, PAD(BACK)}, NONE, NONE},
    [ACTION_PAUSE] = {"pause", {KEY(P), NONE, NONE}, KEY(ESCAPE), PAD(START)},
    [ACTION_CONFIRM] = {"confirm", {KEY(SPACE), KEY(KP_ENTER), NONE}, KEY(RETURN), PAD(A)},
    [ACTION_BACK] = {"back", {NONE, NONE, NONE}, KEY(ESCAPE), PAD(B)},
    [ACTION_FULL_SCREEN] = {"full_screen", {NONE, NONE, NONE}, KEY(F11), NONE},
    [ACTION_SCREENSHOT] = {"screenshot", {NONE, NONE, NONE}, KEY(F12), NONE},
};

const char *action_name(Action action)
{
    return ACTIONS[action].name;
}

static bool same_device(BindingSlot a, BindingSlot b)
{
    return (a == SLOT_BUTTON) == (b == SLOT_BUTTON);
}

static Control fixed_control(Action action, BindingSlot slot)
{
    return slot == SLOT_BUTTON ? ACTIONS[action].fixed_button : ACTIONS[action].fixed_key;
}

static ActionSet fixed_actions(BindingSlot slot, Control control)
{
    ActionSet actions = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        actions |= fixed_control(action, slot) == control ? action_bit(action) : 0;
    }
    return actions;
}

static ActionSet bound_actions(const Bindings *bindings, BindingSlot slot, Control control)
{
    ActionSet actions = 0;
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        actions |= bindings->controls[action][slot] == control ? action_bit(action) : 0;
    }
    return actions;
}

static Control swap_if_chosen(const InputOptions *options, Control button)
{
    if (options->swap_confirm && (button == PAD(A) || button == PAD(B))) {
        return button == PAD(A) ? PAD(B) : PAD(A);
    }
    return button;
}

ActionSet actions_fixed_to_key(SDL_Scancode key)
{
    return fixed_actions(SLOT_KEY, (Control)key);
}

ActionSet actions_of_key(const InputOptions *options, SDL_Scancode key)
{
    return actions_fixed_to_key(key) | bound_actions(&options->bindings, SLOT_KEY, (Control)key) |
           bound_actions(&options->bindings, SLOT_OTHER_KEY, (Control)key);
}

ActionSet actions_of_button(const InputOptions *options, SDL_GameControllerButton button)
{
    return fixed_actions(SLOT_BUTTON, swap_if_chosen(options, button)) |
           bound_actions(&options->bindings, SLOT_BUTTON, button);
}

Control action_fixed_control(const InputOptions *options, Action action, BindingSlot slot)
{
    const Control control = fixed_control(action, slot);
    return slot == SLOT_BUTTON ? swap_if_chosen(options, control) : control;
}

Control action_shown_key(const InputOptions *options, Action action)
{
    if (ACTIONS[action].fixed_key != NONE) {
        return ACTIONS[action].fixed_key;
    }
    const Control *controls = options->bindings.controls[action];
    return controls[SLOT_KEY] != NONE ? controls[SLOT_KEY] : controls[SLOT_OTHER_KEY];
}

Control action_shown_button(const InputOptions *options, Action action)
{
    if (ACTIONS[action].fixed_button != NONE || action >= ACTION_BINDABLE_COUNT) {
        return action_fixed_control(options, action, SLOT_BUTTON);
    }
    return options->bindings.controls[action][SLOT_BUTTON];
}

Bindings bindings_default(void)
{
    Bindings bindings;
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        SDL_memcpy(bindings.controls[action], ACTIONS[action].initial,
                   sizeof ACTIONS[action].initial);
    }
    return bindings;
}

bool control_is_reserved(BindingSlot slot, Control control)
{
    return control != NONE && fixed_actions(slot, control) != 0;
}

static bool is_reachable(const Bindings *bindings, Action action, BindingSlot device)
{
    bool reachable = fixed_control(action, device) != NONE;
    for (BindingSlot slot = 0; slot < SLOT_COUNT; slot++) {
        reachable |= same_device(slot, device) && bindings->controls[action][slot] != NONE;
    }
    return reachable;
}

BindResult bindings_assign(Bindings *bindings, Action action, BindingSlot slot, Control control,
                           Action *other)
{
    if (control_is_reserved(slot, control)) {
        return BIND_RESERVED;
    }
    Bindings changed = *bindings;
    *other = action;
    for (Action holder = 0; holder < ACTION_BINDABLE_COUNT; holder++) {
        for (BindingSlot held = 0; held < SLOT_COUNT; held++) {
            if (same_device(held, slot) && changed.controls[holder][held] == control) {
                changed.controls[holder][held] = bindings->controls[action][slot];
                *other = holder;
            }
        }
    }
    changed.controls[action][slot] = control;
    if (!is_reachable(&changed, *other, slot)) {
        return BIND_LAST_CONTROL;
    }
    *bindings = changed;
    return *other == action ? BIND_DONE : BIND_SWAPPED;
}
