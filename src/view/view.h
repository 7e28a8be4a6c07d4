// All that drawing needs, in one place to pass around. Drawing fills caches in here, and changes
// nothing about the game.
#pragma once

#include "common/language.h"
#include "platform/actions.h"
#include "view/anim.h"
#include "view/backdrop.h"
#include "view/label.h"

// The atlas and the labels point at the canvas, so a view stays where it was opened.
struct View {
    Canvas canvas;
    Atlas atlas;
    Labels labels;
    AnimList anims;
    Backdrop backdrop; // one for whichever picture fills the screen, as it takes much memory
    const Language *language;          // borrowed
    const InputOptions *input_options; // borrowed, for prompts
    bool pad_in_use;
    SDL_GameControllerType pad_type;
    bool reduced_motion, high_contrast;
};

bool view_open(View *view, SDL_Renderer *renderer, const char *assets, Error *error);
// Safe on a zeroed view.
void view_close(View *view);
// False once a sheet or a font has turned out to be damaged.
bool view_check(const View *view, Error *error);

// The text for a key such as "pause.resume", in the player's language.
static inline const char *phrase(const View *view, const char *key)
{
    return language_text(view->language, key);
}
