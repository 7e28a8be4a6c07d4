// Pictures of keys and buttons. They follow the player's bindings, keyboard layout and pad, and
// show whichever device was touched last.
#pragma once

#include "view/words.h"
#include "warren/rabbit.h"

typedef struct {
    Action action;
    const char *phrase_key; // may be NULL in a bar
} Prompt;

// Centred on `centre`, and no wider than `max_width`.
void prompt_draw_control(View *view, BindingSlot slot, Control control, Vec centre,
                         double max_width);
// A row of prompts, each with its words, on a dark plate. `anchor.y` is the row's middle.
void prompt_draw_bar(View *view, const Prompt *prompts, size_t count, Vec anchor, Align align);
// A button that shows the control which presses it.
void prompt_draw_button(View *view, Prompt prompt, Rect rect, bool stands_out);
// For fingers, which have no Escape key: a button in the corner that pauses, or else goes back.
void prompt_draw_escape(View *view, bool pauses);
// The four direction keys as they lie under the hand, or the stick and the d-pad.
void prompt_draw_movement(View *view, Vec centre);
// The directions that are held, for those who watch a run.
void prompt_draw_input(View *view, TickInput input, Vec centre);
// The action of the prompt that is drawn at that point of the window, if there is one.
ActionSet prompt_actions_at(const View *view, SDL_Point pointer);
// A bar that fills as a button is held. `share` is 0 to 1.
void prompt_draw_progress(View *view, Rect rect, double share);
