#include "platform/input.h"

#include "platform/host.h"

enum {
    NO_PAD = -1,
    TOUCH_SCREEN = -2,     // in place of a pad, as the source of a press
    FINGER_DEAD_ZONE = 35, // percent
    REPEAT_DELAY = TICKS_PER_SECOND * 35 / 100,
    REPEAT_INTERVAL = TICKS_PER_SECOND * 8 / 100,
    // sdl2-compat drops the focus for a moment at start-up, which must not pause the game.
    FOCUS_LOSS_TICKS = TICKS_PER_SECOND / 10,
};

_Static_assert(1 << ACTION_UP == DIRECTION_UP && 1 << ACTION_RIGHT == DIRECTION_RIGHT &&
                   1 << ACTION_DOWN == DIRECTION_DOWN && 1 << ACTION_LEFT == DIRECTION_LEFT,
               "an ActionSet holds Direction bits");

void input_open(Input *input, const InputOptions *options)
{
    *input =
        (Input){.options = options, .pad_in_use = NO_PAD, .touch_in_use = host_expects_touch()};
    input_set_typing(input, false);
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0"); // or every drag would begin with a click
}

void input_close(Input *input)
{
    for (size_t i = 0; i < PADS_MAX; i++) {
        pad_close(&input->pads.slots[i]);
    }
}

void input_set_typing(Input *input, bool typing)
{
    input->typing = typing;
    if (typing) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

SDL_GameController *input_pad_in_use(Input *input)
{
    const Pad *pad = pads_find(&input->pads, input->pad_in_use);
    return pad ? pad->controller : NULL;
}

void input_forget_held(Input *input)
{
    SDL_zeroa(input->key_actions);
    for (Pad *pad = input->pads.slots; pad < input->pads.slots + PADS_MAX; pad++) {
        pad->buttons = 0;
        pad->stick.ignored = true;
    }
    for (size_t i = 0; i < FINGERS_MAX; i++) {
        input->fingers[i].stick.ignored = true;
    }
    input->tapped = 0;
    input->repeating.kind = PRESS_NONE;
    input->pointer_down = false;
}

static uint8_t opposites(uint8_t directions)
{
    return (uint8_t)((directions << 2 | directions >> 2) & ACTION_SET_DIRECTIONS);
}

static void begin_moving(Input *input, ActionSet actions)
{
    const uint8_t directions = actions & ACTION_SET_DIRECTIONS;
    input->tapped |= directions;
    input->newest = (uint8_t)((input->newest & ~opposites(directions)) | directions);
}

static void note_source(Input *input, SDL_JoystickID source)
{
    input->touch_in_use = source == TOUCH_SCREEN;
    input->pad_in_use = input->touch_in_use ? NO_PAD : source;
}

static void enqueue(Input *input, Press press, SDL_JoystickID source)
{
    note_source(input, source);
    input->mouse_in_use = press.kind == PRESS_CLICK || press.kind == PRESS_WHEEL;
    if (input->queued < INPUT_QUEUE_CAPACITY) {
        input->queue[input->queued++] = press;
    }
    if (press.menu_direction && press.kind != PRESS_WHEEL) {
        input->repeating = press;
        input->repeating_ticks = 0;
    }
}

// The first binding of each direction is, by default, its arrow and its side of the d-pad.
static uint8_t menu_direction(BindingSlot slot, Control control, ActionSet actions)
{
    const Bindings defaults = bindings_default();
    for (Action action = ACTION_UP; action <= ACTION_LEFT; action++) {
        if (defaults.controls[action][slot] == control) {
            return (uint8_t)action_bit(action);
        }
    }
    return actions & ACTION_SET_DIRECTIONS;
}

static void press_control(Input *input, PressKind kind, Control control, ActionSet actions,
                          SDL_JoystickID source)
{
    const BindingSlot slot = kind == PRESS_KEY ? SLOT_KEY : SLOT_BUTTON;
    begin_moving(input, actions);
    enqueue(input, (Press){kind, actions, menu_direction(slot, control, actions), control}, source);
}

static void stop_repeating(Input *input, PressKind kind, int32_t code)
{
    if (input->repeating.kind == kind && input->repeating.code == code) {
        input->repeating.kind = PRESS_NONE;
    }
}

static PressKind editing_press(const Input *input, SDL_Keysym key)
{
    if (key.mod & (KMOD_CTRL | KMOD_GUI) && (key.sym == SDLK_c || key.sym == SDLK_v)) {
        return key.sym == SDLK_c ? PRESS_COPY : PRESS_PASTE;
    }
    return input->typing && key.sym == SDLK_BACKSPACE ? PRESS_ERASE : PRESS_NONE;
}

static void handle_key_down(Input *input, const SDL_KeyboardEvent *event)
{
    const SDL_Scancode key = event->keysym.scancode;
    const PressKind edit = editing_press(input, event->keysym);
    if (edit != PRESS_NONE) {
        enqueue(input, (Press){.kind = edit}, NO_PAD);
        return;
    }
    if (event->repeat || key == SDL_SCANCODE_UNKNOWN) {
        return;
    }
    ActionSet actions = actions_of_key(input->options, key);
    if (key == SDL_SCANCODE_RETURN && event->keysym.mod & KMOD_ALT) {
        actions = action_bit(ACTION_FULL_SCREEN);
    } else if (input->typing && key != SDL_SCANCODE_KP_ENTER) {
        actions = actions_fixed_to_key(key);
    }
    input->key_actions[key] = actions;
    press_control(input, PRESS_KEY, (Control)key, actions, NO_PAD);
}

static void handle_button(Input *input, const SDL_ControllerButtonEvent *event)
{
    Pad *pad = pads_find(&input->pads, event->which);
    if (!pad || event->button >= SDL_CONTROLLER_BUTTON_MAX) {
        return;
    }
    if (event->state == SDL_PRESSED) {
        pad->buttons |= 1U << event->button;
        press_control(input, PRESS_BUTTON, event->button,
                      actions_of_button(input->options, event->button), pad->id);
    } else {
        pad->buttons &= ~(1U << event->button);
        stop_repeating(input, PRESS_BUTTON, event->button);
    }
}

static bool y_follows(const SDL_ControllerAxisEvent *event)
{
    SDL_Event next;
    return SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_CONTROLLERAXISMOTION,
                          SDL_CONTROLLERAXISMOTION) == 1 &&
           next.caxis.which == event->which && next.caxis.axis == SDL_CONTROLLER_AXIS_LEFTY;
}

static void read_stick(Input *input, Stick *stick, int32_t dead_zone, SDL_JoystickID source)
{
    const StickReading before = stick->reading;
    const StickReading now = stick_read(stick->x, stick->y, dead_zone, before);
    stick->reading = now;
    if (now.eight_way != before.eight_way) {
        stick->ignored = false;
    }
    if (now.eight_way & ~before.eight_way) {
        begin_moving(input, now.eight_way & ~(ActionSet)before.eight_way);
        note_source(input, source);
    }
    if (now.four_way != before.four_way) {
        stop_repeating(input, PRESS_STICK, source);
        if (now.four_way) {
            enqueue(input, (Press){PRESS_STICK, now.four_way, now.four_way, source}, source);
        }
    }
}

static void handle_stick(Input *input, const SDL_ControllerAxisEvent *event)
{
    Pad *pad = pads_find(&input->pads, event->which);
    if (!pad || event->axis > SDL_CONTROLLER_AXIS_LEFTY) {
        return;
    }
    // SDL reports one movement as x and then y, and an axis's first one after its value at rest.
    // Halfway, the stick points elsewhere.
    const bool is_x = event->axis == SDL_CONTROLLER_AXIS_LEFTX;
    const bool halfway = (is_x || event->value == pad->stick.y) && y_follows(event);
    *(is_x ? &pad->stick.x : &pad->stick.y) = event->value;
    if (!halfway) {
        read_stick(input, &pad->stick, input->options->dead_zone, pad->id);
    }
}

static void click_by_finger(Input *input, const Finger *finger)
{
    input->pointer = (SDL_Point){(int)finger->centre.x, (int)finger->centre.y};
    enqueue(input, (Press){.kind = PRESS_CLICK}, TOUCH_SCREEN);
}

static void handle_finger(Input *input, const SDL_TouchFingerEvent *event)
{
    Finger *finger = fingers_follow(input->fingers, event);
    if (!finger) {
        return;
    }
    if (event->type == SDL_FINGERUP) {
        if (finger->state == FINGER_LANDED) {
            click_by_finger(input, finger);
        }
        finger->state = FINGER_UP;
        finger->stick.x = finger->stick.y = 0;
    }
    read_stick(input, &finger->stick, FINGER_DEAD_ZONE, TOUCH_SCREEN);
}

static void handle_pad_removed(Input *input, SDL_JoystickID id)
{
    Pad *pad = pads_find(&input->pads, id);
    if (pad) {
        pad_close(pad);
    }
    if (id == input->pad_in_use) {
        input->pad_in_use = NO_PAD;
        input->repeating.kind = PRESS_NONE;
        input->interrupted = true;
    }
}

static void handle_click(Input *input, const SDL_MouseButtonEvent *event)
{
    input->pointer = (SDL_Point){event->x, event->y};
    if (event->button == SDL_BUTTON_LEFT) {
        input->pointer_down = event->state == SDL_PRESSED;
        if (input->pointer_down) {
            enqueue(input, (Press){.kind = PRESS_CLICK}, NO_PAD);
        }
    }
}

static void handle_window(Input *input, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        input_forget_held(input);
        input->focus_loss_countdown = FOCUS_LOSS_TICKS;
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        input->focus_loss_countdown = 0;
    } else if (event->event == SDL_WINDOWEVENT_MINIMIZED) {
        input->interrupted = true;
    }
}

void input_handle_event(Input *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        handle_key_down(input, &event->key);
        break;
    case SDL_KEYUP:
        input->key_actions[event->key.keysym.scancode] = 0;
        stop_repeating(input, PRESS_KEY, (int32_t)event->key.keysym.scancode);
        break;
    case SDL_TEXTINPUT:
        for (const char *byte = event->text.text; *byte; byte++) {
            enqueue(input, (Press){.kind = PRESS_CHARACTER, .code = (uint8_t)*byte}, NO_PAD);
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        handle_button(input, &event->cbutton);
        break;
    case SDL_CONTROLLERAXISMOTION:
        handle_stick(input, &event->caxis);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        pads_add(&input->pads, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        handle_pad_removed(input, event->cdevice.which);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        handle_finger(input, &event->tfinger);
        break;
    case SDL_MOUSEMOTION:
        input->pointer = (SDL_Point){event->motion.x, event->motion.y};
        // A window that opens under a resting mouse is told where it is, with no distance.
        if (event->motion.xrel != 0 || event->motion.yrel != 0) {
            input->pointer_moved = input->mouse_in_use = true;
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_click(input, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y != 0) {
            const uint8_t direction = event->wheel.y > 0 ? DIRECTION_UP : DIRECTION_DOWN;
            enqueue(input, (Press){.kind = PRESS_WHEEL, .menu_direction = direction}, NO_PAD);
        }
        break;
    case SDL_WINDOWEVENT:
        handle_window(input, &event->window);
        break;
    default:
        break;
    }
}

static ActionSet held_by_stick(const Stick *stick)
{
    return stick->ignored ? 0 : stick->reading.eight_way;
}

static bool has_finger(const Input *input, FingerState state)
{
    bool found = false;
    for (size_t i = 0; i < FINGERS_MAX; i++) {
        found |= input->fingers[i].state == state;
    }
    return found;
}

static ActionSet held_actions(const Input *input)
{
    ActionSet held = 0;
    for (size_t key = 0; key < SDL_NUM_SCANCODES; key++) {
        held |= input->key_actions[key];
    }
    for (size_t i = 0; i < FINGERS_MAX; i++) {
        held |= held_by_stick(&input->fingers[i].stick);
    }
    for (const Pad *pad = input->pads.slots; pad < input->pads.slots + PADS_MAX; pad++) {
        held |= held_by_stick(&pad->stick);
        for (int32_t button = 0; pad->buttons >> button; button++) {
            held |= pad->buttons >> button & 1 ? actions_of_button(input->options, button) : 0;
        }
    }
    return held;
}

static Press next_press(Input *input)
{
    if (input->queued > 0) {
        const Press press = input->queue[0];
        SDL_memmove(input->queue, input->queue + 1, --input->queued * sizeof press);
        return press;
    }
    if (input->repeating.kind != PRESS_NONE && ++input->repeating_ticks >= REPEAT_DELAY) {
        input->repeating_ticks -= REPEAT_INTERVAL;
        return (Press){.kind = PRESS_REPEAT, .menu_direction = input->repeating.menu_direction};
    }
    return (Press){0};
}

Controls input_next_tick(Input *input)
{
    for (size_t i = 0; i < FINGERS_MAX; i++) {
        if (finger_tick(&input->fingers[i])) {
            click_by_finger(input, &input->fingers[i]);
        }
    }
    Controls controls = {
        .held = held_actions(input),
        .press = next_press(input),
        .pointer = input->pointer,
        .pointer_moved = input->pointer_moved,
        .pointer_down = input->pointer_down || has_finger(input, FINGER_HOLDING),
        .focus_lost = input->focus_loss_countdown == 1,
        .interrupted = input->interrupted,
    };
    // A tap counts even if it is already over. Of two opposites, the newer wins.
    const uint8_t wanted = (controls.held | input->tapped) & ACTION_SET_DIRECTIONS;
    controls.move.directions = (uint8_t)(wanted & ~opposites(wanted & input->newest));

    input->last_move = controls.move.directions;
    input->tapped = 0;
    input->pointer_moved = input->interrupted = false;
    input->focus_loss_countdown -= input->focus_loss_countdown > 0;
    return controls;
}

bool input_is_urgent(const Input *input)
{
    // While the rabbit runs, a frame out of step would show as a jerk, and the next is near.
    return input->last_move == 0 && (input->queued > 0 || input->tapped != 0);
}

bool input_is_active(const Input *input)
{
    return input->queued > 0 || input->tapped != 0 || input->repeating.kind != PRESS_NONE ||
           input->pointer_moved || input->interrupted || input->focus_loss_countdown > 0 ||
           has_finger(input, FINGER_LANDED);
}
