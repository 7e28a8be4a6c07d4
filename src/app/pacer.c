#include "app/pacer.h"

#include "warren/rabbit.h"

// With this many parts to a tick, a microsecond at any speed is a whole number of them.
enum { TICK_PARTS = MICROSECONDS_PER_SECOND * 100 };

static int64_t parts_per_microsecond(const Pacer *pacer)
{
    return (int64_t)TICKS_PER_SECOND * pacer->speed;
}

Pacer pacer_start(Microseconds now)
{
    return (Pacer){.now = now, .speed = 100};
}

void pacer_advance(Pacer *pacer, Microseconds now)
{
    pacer->owed += (now - pacer->now) * parts_per_microsecond(pacer);
    pacer->now = now;
}

void pacer_skip(Pacer *pacer, Microseconds now)
{
    pacer->now = now;
}

bool pacer_take_tick(Pacer *pacer)
{
    if (pacer->owed < TICK_PARTS) {
        return false;
    }
    pacer->owed -= TICK_PARTS;
    pacer->early = false;
    return true;
}

bool pacer_take_early_tick(Pacer *pacer)
{
    if (pacer->owed < 0) {
        return false;
    }
    pacer->owed -= TICK_PARTS;
    pacer->early = true;
    return true;
}

double pacer_blend(const Pacer *pacer)
{
    // An early tick was shown whole, and the picture must not go back on that.
    return pacer->early ? 1 : (double)pacer->owed / TICK_PARTS;
}

Microseconds pacer_time_after(const Pacer *pacer, uint32_t ticks)
{
    const int64_t parts = (int64_t)ticks * TICK_PARTS - pacer->owed;
    return pacer->now + parts / parts_per_microsecond(pacer) + 1;
}
