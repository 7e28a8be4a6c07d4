#include "platform/clock.h"

#include <SDL.h>

Microseconds clock_now(void)
{
    const uint64_t count = SDL_GetPerformanceCounter();
    const uint64_t frequency = SDL_GetPerformanceFrequency();
    // Whole seconds apart from the rest, or a nanosecond counter would overflow within hours.
    return (Microseconds)(count / frequency * MICROSECONDS_PER_SECOND +
                          count % frequency * MICROSECONDS_PER_SECOND / frequency);
}
