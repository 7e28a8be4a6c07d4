// The name of every sheet and sprite, from the list that tools/render-art writes. The numbered
// frames of a sprite follow each other.
#pragma once

#include <stdint.h>

typedef enum {
#define SHEET(name, file) SHEET_##name,
#define SPRITE(name, sheet, x, y, w, h, anchor_x, anchor_y)
#include "sprites/sprites.def"
#undef SHEET
#undef SPRITE
    SHEET_COUNT
} Sheet;

typedef enum {
    SPRITE_NONE,
#define SHEET(name, file)
#define SPRITE(name, sheet, x, y, w, h, anchor_x, anchor_y) SPRITE_##name,
#include "sprites/sprites.def"
#undef SHEET
#undef SPRITE
    SPRITE_COUNT
} Sprite;

static inline Sprite sprite_frame(Sprite first, uint32_t frame)
{
    return (Sprite)(first + frame);
}
