// What lies over the maze: plates in the top right corner, the first of them with the clock.
#pragma once

#include "view/splits.h"

enum { HUD_MARGIN = 14 };

Rect hud_rect(const View *view, int32_t row);
void hud_draw_plate(View *view, int32_t row, Sprite icon, const char *digits);
void hud_draw_clock(View *view, uint32_t ticks, uint32_t modifiers, int32_t decimals);

// The same all through a maze, so that the camera's limits do not move.
Rect hud_area_of_run(const View *view, const Run *run, const Maze *maze);
// The clock, or a speedrun's splits, as they stood at `ticks`.
void hud_draw_run(View *view, const Splits *splits, const Level *level, uint32_t ticks);
// The name of a level of the adventure, and the time that earns a star.
void hud_draw_title(View *view, const char *title, const char *star_time);
void hud_draw_input(View *view, TickInput input);
// Shown while the restart button is held. `share` is 0 to 1.
void hud_draw_restart(View *view, double share);
