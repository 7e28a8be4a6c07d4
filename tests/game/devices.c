#include "game/harness.h"

static uint32_t rumbles;

void send_event(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void send_window_event(SDL_WindowEventID what)
{
    const uint32_t window = SDL_GetWindowID(the_game()->window.handle);
    send_event((SDL_Event){.window = {SDL_WINDOWEVENT, .windowID = window, .event = what}});
}

void resize_window(int32_t width, int32_t height)
{
    SDL_SetWindowSize(the_game()->window.handle, width, height);
}

void drop_file(const char *path)
{
    send_event((SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}});
} // NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees the name

static void send_key(SDL_Scancode key, SDL_Keymod modifier, bool down)
{
    send_event((SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down,
                                   .keysym = {key, SDL_GetKeyFromScancode(key), modifier, 0}}});
}

void key_down(SDL_Scancode key)
{
    send_key(key, KMOD_NONE, true);
}

void key_up(SDL_Scancode key)
{
    send_key(key, KMOD_NONE, false);
}

void tap_key_with(SDL_Keymod modifier, SDL_Scancode key)
{
    send_key(key, modifier, true);
    pass_ticks(1);
    send_key(key, modifier, false);
    pass_ticks(1);
}

void tap_key(SDL_Scancode key)
{
    tap_key_with(KMOD_NONE, key);
}

// As on a real keyboard, each character is a key as well as text.
void type_text(const char *text)
{
    for (; *text; text++) {
        const SDL_Scancode key = SDL_GetScancodeFromKey(SDL_tolower((unsigned char)*text));
        key_down(key);
        if (SDL_IsTextInputActive()) {
            send_event((SDL_Event){.text = {SDL_TEXTINPUT, .text = {*text}}});
        }
        key_up(key);
        pass_ticks(2);
    }
}

static SDL_Point mouse;

void move_mouse(Vec place)
{
    mouse = canvas_point(&the_game()->view.canvas, place);
    send_event((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = mouse.x, .y = mouse.y, .xrel = 1}});
}

void set_mouse_button(bool down)
{
    send_event((SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                      .button = SDL_BUTTON_LEFT, .state = down, .x = mouse.x,
                                      .y = mouse.y}});
}

void click(Vec place)
{
    move_mouse(place);
    set_mouse_button(true);
    pass_ticks(1);
    set_mouse_button(false);
    pass_ticks(1);
}

static int count_rumble(void *unused, uint16_t low, uint16_t high)
{
    (void)unused;
    rumbles += low > 0 || high > 0;
    return 0;
}

uint32_t take_rumbles(void)
{
    const uint32_t count = rumbles;
    rumbles = 0;
    return count;
}

SDL_Joystick *plug_in_pad(void)
{
    const SDL_VirtualJoystickDesc description = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        .naxes = SDL_CONTROLLER_AXIS_MAX,
        .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
        .Rumble = count_rumble,
    };
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    assert_non_null(pad);
    pass_frame(0);
    // SDL3 takes the first thing that a pad says for its place of rest.
    set_stick(pad, 0, 0);
    return pad;
}

void unplug_pad(SDL_Joystick *pad)
{
    for (int32_t index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad)) {
            assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
        }
    }
    SDL_JoystickClose(pad);
}

void set_button(SDL_Joystick *pad, SDL_GameControllerButton button, bool down)
{
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, down), 0);
    SDL_JoystickUpdate();
}

void tap_button(SDL_Joystick *pad, SDL_GameControllerButton button)
{
    set_button(pad, button, true);
    pass_ticks(1);
    set_button(pad, button, false);
    pass_ticks(1);
}

static void set_axis(SDL_Joystick *pad, SDL_GameControllerAxis axis, int32_t percent)
{
    const int16_t value = (int16_t)(percent * SDL_JOYSTICK_AXIS_MAX / 100);
    assert_int_equal(SDL_JoystickSetVirtualAxis(pad, axis, value), 0);
}

void set_stick(SDL_Joystick *pad, int32_t x, int32_t y)
{
    set_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    set_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, y);
    SDL_JoystickUpdate();
}
