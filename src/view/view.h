// All that drawing needs, in one place to pass around. Drawing fills caches in here, and changes
// nothing about the game.
#pragma once

#include "common/language.h"
#include "platform/actions.h"
#include "view/anim.h"
#include "view/backdrop.h"
#include "view/label.h"
#include "view/lantern.h"

// What has been painted of a map.
typedef struct {
    Backdrop backdrop;
    double tile_side; // logical pixels that make whole real ones
} MapCache;

enum { VIEW_MAX_HOTSPOTS = 16 };

// A prompt as it was last drawn. Clicking it is as good as pressing its key.
typedef struct {
    Rect rect;
    Action action;
} Hotspot;

// The atlas and the labels point at the canvas, so a view stays where it was opened.
struct View {
    Canvas canvas;
    Atlas atlas;
    Labels labels;
    AnimList anims;
    Backdrop backdrop; // one for whichever picture fills the screen, as it takes much memory
    Lantern lantern;
    MapCache small_map, large_map;
    Hotspot hotspots[VIEW_MAX_HOTSPOTS];
    size_t hotspot_count;
    const Language *language;          // borrowed
    const InputOptions *input_options; // borrowed, for prompts
    bool pad_in_use, touch_in_use;
    SDL_GameControllerType pad_type;
    bool reduced_motion, high_contrast;
};

bool view_open(View *view, SDL_Renderer *renderer, const char *assets, Error *error);
// Safe on a zeroed view.
void view_close(View *view);
// False once a sheet or a font has turned out to be damaged.
bool view_check(const View *view, Error *error);

// For small print.
static inline Colour view_soft_ink(const View *view)
{
    return view->high_contrast ? COLOUR_INK : COLOUR_INK_SOFT;
}
