#include "platform/touch.h"

#include "warren/rabbit.h"

enum {
    // In window coordinates, which are about as large on any screen.
    TAP_SLOP = 12,
    STICK_REACH = 32,
    HOLD_DELAY = TICKS_PER_SECOND * 40 / 100,
};

static SDL_FPoint place_of(const SDL_TouchFingerEvent *event)
{
    SDL_Point size = {0, 0};
    SDL_GetWindowSize(SDL_GetWindowFromID(event->windowID), &size.x, &size.y);
    return (SDL_FPoint){event->x * (float)size.x, event->y * (float)size.y};
}

// Past the stick's reach the finger pulls the centre along, so that turning back is always quick.
static void move(Finger *finger, SDL_FPoint place)
{
    const SDL_FPoint way = {place.x - finger->centre.x, place.y - finger->centre.y};
    const float distance = SDL_sqrtf(way.x * way.x + way.y * way.y);
    if (finger->state != FINGER_DRAGGING && distance < TAP_SLOP) {
        return;
    }
    const float whole = SDL_max(distance, (float)STICK_REACH);
    const SDL_FPoint push = {way.x / whole, way.y / whole};
    finger->state = FINGER_DRAGGING;
    finger->centre = (SDL_FPoint){place.x - push.x * STICK_REACH, place.y - push.y * STICK_REACH};
    finger->stick.x = (int32_t)(push.x * SDL_JOYSTICK_AXIS_MAX);
    finger->stick.y = (int32_t)(push.y * SDL_JOYSTICK_AXIS_MAX);
}

Finger *fingers_follow(Finger fingers[FINGERS_MAX], const SDL_TouchFingerEvent *event)
{
    // A laptop's touchpad has fingers too, but they are not on the picture.
    if (SDL_GetTouchDeviceType(event->touchId) > SDL_TOUCH_DEVICE_DIRECT) {
        return NULL;
    }
    for (Finger *finger = fingers; finger < fingers + FINGERS_MAX; finger++) {
        if (event->type == SDL_FINGERDOWN && finger->state == FINGER_UP) {
            *finger = (Finger){FINGER_LANDED, event->fingerId, .centre = place_of(event)};
            return finger;
        }
        if (event->type != SDL_FINGERDOWN && finger->state != FINGER_UP &&
            finger->id == event->fingerId) {
            move(finger, place_of(event));
            return finger;
        }
    }
    return NULL;
}

bool finger_tick(Finger *finger)
{
    if (finger->state != FINGER_LANDED || ++finger->ticks < HOLD_DELAY) {
        return false;
    }
    finger->state = FINGER_HOLDING;
    return true;
}
