// What drifts through a season's air: petals, butterflies, leaves or snow. Each mote's place is a
// function of the time, so there is no state to keep and nothing to rewind in a replay.
#pragma once

#include "view/anim.h"
#include "warren/maze.h"

// `area` is the part of the world that is seen. The motes keep their places in the world, and
// come back in on one side when they leave on the other.
void weather_show(Season season, AnimList *list, Rect area, double ticks);
