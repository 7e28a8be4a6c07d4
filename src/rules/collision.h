// A box against the tiles, one axis at a time. No move may be longer than a tile.
#pragma once

#include "warren/rabbit.h"

typedef enum { AXIS_X, AXIS_Y } Axis;

// How much of a signed distance the box can travel before it is flush with a wall.
int32_t collision_sweep(const Footing *footing, Box box, Axis axis, int32_t distance);

// For a box that is flush with a wall in the direction `sign` of `axis`: the signed distance
// sideways that lines it up with an opening no more than `reach` away, or 0 if there is none.
int32_t collision_find_opening(const Footing *footing, Box box, Axis axis, int32_t sign,
                               int32_t reach);
