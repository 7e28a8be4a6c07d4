// The items that come and go: carrots, keys and gates.
#pragma once

#include "view/anim.h"
#include "warren/level.h"

// Adds those in `area` of the world. With `ticks` at 0 they hold still.
void items_show(const Level *level, AnimList *list, Rect area, uint32_t ticks);
