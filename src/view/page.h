// The frame that every menu screen shares: a wooden panel with a title, and prompts below it.
#pragma once

#include "view/prompt.h"

enum { PAGE_MARGIN = 44, PAGE_TITLE_HEIGHT = 92 };

// A panel of this size, in the middle of the page and clear of the prompts.
Rect page_panel(double width, double height);
// The same, as high as a menu of that many rows needs.
Rect page_panel_for_rows(double width, size_t rows);
// What is left of a panel for content, inside its frame and below its title.
Rect page_content(Rect panel);

void page_draw_panel(View *view, Rect panel, const char *title);
// The meadow, the panel, and the prompts to choose and go back.
void page_draw(View *view, Rect panel, const char *title);
// The same for a list of mazes, of which the one in focus may have a replay to offer.
void page_draw_list(View *view, Rect panel, const char *title, bool has_replay);
// The same with other prompts.
void page_draw_with(View *view, Rect panel, const char *title, const Prompt *prompts, size_t count);
// Small, centred print that wraps to the width of `area`. `area.y` is the first line's middle.
void page_draw_note(View *view, const char *text, Rect area);
// The same on one line, set smaller if need be.
void page_draw_line(View *view, const char *text, Rect area);
// A name on the left of `row` and its value on the right. Moves the row down, for the next.
void page_draw_fact(View *view, const char *key, const char *value, Rect *row);
// A small wooden board with a name on it.
void page_draw_board(View *view, const char *text, Vec centre);
// A groove, filled from the left. `share` is 0 to 1.
void page_draw_meter(View *view, Rect rect, double share, Colour colour);
// Where a bar of prompts goes.
Vec page_prompt_anchor(const View *view);
