#include "platform/clock.h"

#include <SDL.h>

enum { PAD_POLL = 3, IDLE_PAD_POLL = 16, LONG_WAIT = 50 }; // milliseconds

Microseconds clock_now(void)
{
    const uint64_t count = SDL_GetPerformanceCounter();
    const uint64_t frequency = SDL_GetPerformanceFrequency();
    // Whole seconds apart from the rest, or a nanosecond counter would overflow within hours.
    return (Microseconds)(count / frequency * MICROSECONDS_PER_SECOND +
                          count % frequency * MICROSECONDS_PER_SECOND / frequency);
}

void clock_wait_for_event(Microseconds until)
{
    const Microseconds left = until - clock_now();
    if (left <= 0) {
        return;
    }
    const int32_t milliseconds = (int32_t)((left - 1) / MICROSECONDS_PER_MILLISECOND + 1);
    if (SDL_WasInit(SDL_INIT_JOYSTICK) && SDL_NumJoysticks() > 0) {
        // A pad cannot wake a sleeper, so SDL would look at it a thousand times a second.
        SDL_Delay(milliseconds > LONG_WAIT ? IDLE_PAD_POLL
                                           : (uint32_t)SDL_min(milliseconds, PAD_POLL));
    } else {
        SDL_WaitEventTimeout(NULL, milliseconds);
    }
}
