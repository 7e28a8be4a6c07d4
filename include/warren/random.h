// Seeded random numbers that are the same on every machine, unlike rand(). The algorithm is
// SplitMix64: a counter put through a mixing function, so every seed is a good one.
// Draw once a statement, since C leaves the order of arguments open.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline Random random_start(uint64_t seed)
{
    return (Random){seed};
}

static inline uint64_t random_next(Random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t bits = random->state;
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

// 0 to limit - 1, each equally likely; the limit must be above 0. Lemire's method: scale by a
// multiplication, and draw again in the rare case that would favour some results.
static inline uint32_t random_below(Random *random, uint32_t limit)
{
    uint64_t scaled;
    do {
        scaled = (random_next(random) >> 32) * limit;
    } while ((uint32_t)scaled < limit && (uint32_t)scaled < (0U - limit) % limit);
    return (uint32_t)(scaled >> 32);
}
