// What lies over the maze in a single-maze run: the clock.
#pragma once

#include "view/view.h"
#include "warren/run.h"

enum { HUD_MARGIN = 14 };

// The same all through a run, so that the camera's limits do not move.
Rect hud_rect(const View *view);
void hud_draw(View *view, const Run *run);
// Shown while the restart button is held. `share` is 0 to 1.
void hud_draw_restart(View *view, double share);
