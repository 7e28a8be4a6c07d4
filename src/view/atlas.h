// Sprites, as textures of just the size that this window needs. Without a GPU, scaling or
// flipping while drawing costs many times a plain copy, so each is done once, on first use.
// A sheet is not read until one of its sprites is drawn.
#pragma once

#include "view/canvas.h"
#include "view/sprites.h"
#include "warren/error.h"

typedef enum { VARIANT_PLAIN = 0, VARIANT_FLIPPED = 1, VARIANT_FADED = 2 } SpriteVariant;

enum { VARIANT_COUNT = 4 };

// The maze sheet comes in several looks with one layout.
typedef enum { LOOK_SPRING, LOOK_SUMMER, LOOK_AUTUMN, LOOK_WINTER, LOOK_CONTRAST, LOOK_COUNT } Look;

typedef struct {
    const Canvas *canvas; // borrowed
    const char *assets;   // borrowed
    int32_t largest_density;
    Look look;
    uint32_t generation;
    SDL_Surface *sheets[SHEET_COUNT];
    SDL_Texture *textures[SPRITE_COUNT][VARIANT_COUNT];
    uint32_t panel_middles[SPRITE_COUNT]; // 0xAARRGGBB
    bool failed;                          // a sheet could not be read; `error` says why
    Error error;
} Atlas;

// Fails if a file is missing, so that this is known at launch and not in mid-game.
bool atlas_open(Atlas *atlas, const Canvas *canvas, const char *assets, Error *error);
void atlas_close(Atlas *atlas);
void atlas_set_look(Atlas *atlas, Look look);

// Where the sprite lies, if its anchor is at `position`.
Rect sprite_bounds(Sprite sprite, Vec position);

void atlas_draw(Atlas *atlas, Sprite sprite, Vec position);
// Puts the middle of the picture there, wherever its anchor is.
void atlas_draw_centred(Atlas *atlas, Sprite sprite, Vec centre);
void atlas_draw_variant(Atlas *atlas, Sprite sprite, Vec position, SpriteVariant variant);
// Keeps the sprite's corners, a third of its size each, and stretches the rest to fill `rect`.
// Such a sprite is square, has a middle of one colour, and is drawn in no other way.
void atlas_draw_panel(Atlas *atlas, Sprite sprite, Rect rect);
