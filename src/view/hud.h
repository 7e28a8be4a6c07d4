// What lies over the maze: plates in the top right corner, the first of them with the clock.
#pragma once

#include "view/words.h"
#include "warren/run.h"

enum { HUD_MARGIN = 14 };

// The same all through a run, so that the camera's limits do not move.
Rect hud_rect(const View *view, int32_t row);
void hud_draw_plate(View *view, int32_t row, Sprite icon, const char *digits);
void hud_draw_clock(View *view, const Run *run, int32_t decimals);
// Shown while the restart button is held. `share` is 0 to 1.
void hud_draw_restart(View *view, double share);
