#include "warren/replay.h"

// A real run drifts from its ticks only by short stalls and the last frame.
enum { DRIFT_PERCENT = 5, DRIFT_MILLISECONDS = 500 };

// Wall time without the pauses, less the time in ticks.
static int64_t drift_milliseconds(const Run *run)
{
    const uint64_t wall = run->wall_milliseconds;
    const uint64_t played = wall > run->paused_milliseconds ? wall - run->paused_milliseconds : 0;
    return (int64_t)played - (int64_t)ticks_to_milliseconds(run->ticks);
}

bool replay_has_flag(const Run *run, ReplayFlag flag)
{
    const int64_t allowed =
        (int64_t)ticks_to_milliseconds(run->ticks) * DRIFT_PERCENT / 100 + DRIFT_MILLISECONDS;
    const bool had_clock = !(run->modifiers & (MODIFIER_BOT | MODIFIER_SIMULATED));
    switch (flag) {
    case REPLAY_FLAG_SLOW:
        return drift_milliseconds(run) > allowed;
    case REPLAY_FLAG_FAST:
        return had_clock && drift_milliseconds(run) < -allowed;
    case REPLAY_FLAG_BOT:
        return run->modifiers & MODIFIER_BOT;
    case REPLAY_FLAG_SIMULATED:
        return run->modifiers & MODIFIER_SIMULATED;
    case REPLAY_FLAG_ASSISTED:
        return run->modifiers & MODIFIERS_ASSISTED;
    default:
        return run->modifiers & MODIFIER_CONTINUED;
    }
}

const char *replay_flag_name(ReplayFlag flag)
{
    static const char *const NAMES[REPLAY_FLAG_COUNT] = {
        [REPLAY_FLAG_SLOW] = "slow",         [REPLAY_FLAG_FAST] = "fast",
        [REPLAY_FLAG_BOT] = "bot",           [REPLAY_FLAG_SIMULATED] = "simulated",
        [REPLAY_FLAG_ASSISTED] = "assisted", [REPLAY_FLAG_CONTINUED] = "continued",
    };
    return NAMES[flag];
}
