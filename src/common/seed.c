#include "common/seed.h"

#include <time.h>

#include <SDL_atomic.h>
#include <SDL_timer.h>

uint32_t seed_fresh(void)
{
    // The count parts calls on a coarse clock, and the address parts programs started together.
    static SDL_atomic_t calls;
    const uint64_t ingredients[] = {
        (uint64_t)time(NULL),
        SDL_GetPerformanceCounter(),
        (uint64_t)SDL_AtomicAdd(&calls, 1),
        (uintptr_t)&calls,
    };
    return SDL_crc32(0, ingredients, sizeof ingredients);
}

RunPlan seed_fresh_plan(Category category)
{
    switch (category_seeding(category)) {
    case SEEDING_CHOSEN:
        return (RunPlan){category, seed_fresh(), .random_seed = true};
    case SEEDING_DATE:
        return (RunPlan){category, .seed = category_daily_seed((int64_t)time(NULL))};
    default:
        return (RunPlan){.category = category};
    }
}
