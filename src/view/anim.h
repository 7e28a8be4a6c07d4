// An AnimDef is a table of frames, shared and constant. An Anim is one playing of it, somewhere.
// Each frame, a scene adds its Anims to the list in any order, and the list draws them back to
// front.
#pragma once

#include "view/atlas.h"

enum { ANIM_LIST_CAPACITY = 512 };

// What stands on the ground takes its y as depth, so that lower on the screen is in front.
enum { DEPTH_GROUND = -1000000, DEPTH_AIR = 1000000 };

typedef struct {
    uint8_t frame;  // counted from the definition's first sprite
    uint16_t ticks; // how long it stays
} AnimStep;

typedef struct {
    Sprite first;
    const AnimStep *steps;
    uint32_t step_count;
    bool loops; // otherwise it stays on its last frame
} AnimDef;

// For a definition: `{SPRITE_FOG_0, ANIM_STEPS(FOG_STEPS), .loops = false}`.
#define ANIM_STEPS(table) (table), COUNT_OF(table)

typedef struct {
    const AnimDef *def;
    uint32_t ticks; // since it started
    Vec position;
    double depth;
    bool hidden, flipped, faded;
} Anim;

typedef struct {
    Sprite sprite;
    SpriteVariant variant;
    Vec position;
    double depth;
    Rect clip;      // all of the sprite is drawn if this is empty
    uint32_t order; // breaks ties, so that equal depths never flicker
} AnimEntry;

typedef struct {
    AnimEntry entries[ANIM_LIST_CAPACITY];
    uint32_t count;
} AnimList;

uint32_t anim_duration(const AnimDef *def);
uint32_t anim_frame(const Anim *anim);
bool anim_is_over(const Anim *anim);

// A full list ignores more.
void anim_list_add(AnimList *list, Anim anim);
void anim_list_add_still(AnimList *list, AnimEntry entry);
// Draws the list and empties it.
void anim_list_draw(AnimList *list, Atlas *atlas);
