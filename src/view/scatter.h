// Randomness for looks alone. It never touches the generator that digs mazes, and it keeps no
// state, so a flower stays where it is however often its tile is painted.
#pragma once

#include <stdint.h>

static inline uint32_t scatter(int32_t x, int32_t y, uint32_t salt)
{
    uint32_t bits = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U + salt * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 12) * 0x297A2D39U;
    return bits ^ bits >> 15;
}

static inline double scatter_between(uint32_t bits, double low, double high)
{
    return low + (high - low) * bits / UINT32_MAX;
}
