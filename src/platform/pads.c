#include "platform/pads.h"

#include "warren/rabbit.h"

// All in percent.
enum {
    MENU_PUSH = 50,  // of the stick's travel
    KEEP_PUSH = 80,  // of the push that starts a direction
    START_AXIS = 46, // of the other axis; 41 would be an even eighth of the circle
    KEEP_AXIS = 37,
    KEEP_MENU_AXIS = 70,
    HORIZONTAL = DIRECTION_LEFT | DIRECTION_RIGHT,
    VERTICAL = DIRECTION_UP | DIRECTION_DOWN,
};

void pads_add(Pads *pads, int32_t device_index)
{
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (pads_find(pads, id)) {
        return;
    }
    for (Pad *pad = pads->slots; pad < pads->slots + PADS_MAX; pad++) {
        if (!pad->controller) {
            *pad = (Pad){.controller = SDL_GameControllerOpen(device_index), .id = id};
            return;
        }
    }
}

Pad *pads_find(Pads *pads, SDL_JoystickID id)
{
    for (Pad *pad = pads->slots; pad < pads->slots + PADS_MAX; pad++) {
        if (pad->controller && pad->id == id) {
            return pad;
        }
    }
    return NULL;
}

void pad_close(Pad *pad)
{
    if (pad->controller) {
        SDL_GameControllerClose(pad->controller);
    }
    *pad = (Pad){0};
}

static bool is_pushed(int64_t x, int64_t y, int32_t percent, bool was_pushed)
{
    const int64_t radius = SDL_JOYSTICK_AXIS_MAX * percent / 100 * (was_pushed ? KEEP_PUSH : 100);
    return (x * x + y * y) * 100 * 100 > radius * radius;
}

static bool outweighs(int32_t axis, int32_t other, int32_t percent)
{
    return SDL_abs(axis) * 100 > SDL_abs(other) * percent;
}

StickReading stick_read(int32_t x, int32_t y, int32_t dead_zone, StickReading previous)
{
    const uint8_t horizontal = x < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
    const uint8_t vertical = y < 0 ? DIRECTION_UP : DIRECTION_DOWN;
    StickReading reading = {0};
    if (is_pushed(x, y, dead_zone, previous.eight_way != 0)) {
        if (outweighs(x, y, previous.eight_way & HORIZONTAL ? KEEP_AXIS : START_AXIS)) {
            reading.eight_way |= horizontal;
        }
        if (outweighs(y, x, previous.eight_way & VERTICAL ? KEEP_AXIS : START_AXIS)) {
            reading.eight_way |= vertical;
        }
    }
    if (is_pushed(x, y, SDL_max(dead_zone, MENU_PUSH), previous.four_way != 0)) {
        if (previous.four_way & VERTICAL) {
            reading.four_way = outweighs(y, x, KEEP_MENU_AXIS) ? vertical : horizontal;
        } else {
            const int32_t share = previous.four_way ? KEEP_MENU_AXIS : 100;
            reading.four_way = outweighs(x, y, share) ? horizontal : vertical;
        }
    }
    return reading;
}
