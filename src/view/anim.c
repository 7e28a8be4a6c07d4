#include "view/anim.h"

#include <stdlib.h>

uint32_t anim_duration(const AnimDef *def)
{
    uint32_t ticks = 0;
    for (size_t i = 0; i < def->step_count; i++) {
        ticks += def->steps[i].ticks;
    }
    return ticks;
}

uint32_t anim_frame(const Anim *anim)
{
    const AnimDef *def = anim->def;
    const uint32_t duration = anim_duration(def);
    uint32_t ticks = def->loops && duration > 0 ? anim->ticks % duration : anim->ticks;
    size_t step = 0;
    while (step + 1 < def->step_count && ticks >= def->steps[step].ticks) {
        ticks -= def->steps[step++].ticks;
    }
    return def->steps[step].frame;
}

bool anim_is_over(const Anim *anim)
{
    return !anim->def->loops && anim->ticks >= anim_duration(anim->def);
}

void anim_list_add(AnimList *list, Anim anim)
{
    if (!anim.hidden) {
        const SpriteVariant variant =
            (anim.flipped ? VARIANT_FLIPPED : 0) | (anim.faded ? VARIANT_FADED : 0);
        anim_list_add_still(list,
                            (AnimEntry){.sprite = sprite_frame(anim.def->first, anim_frame(&anim)),
                                        .variant = variant,
                                        .position = anim.position,
                                        .depth = anim.depth});
    }
}

void anim_list_add_still(AnimList *list, AnimEntry entry)
{
    if (list->count < ANIM_LIST_CAPACITY) {
        entry.order = list->count;
        list->entries[list->count++] = entry;
    }
}

static int compare_entries(const void *first, const void *second)
{
    const AnimEntry *a = first;
    const AnimEntry *b = second;
    if (a->depth != b->depth) {
        return a->depth < b->depth ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

void anim_list_draw(AnimList *list, Atlas *atlas)
{
    qsort(list->entries, list->count, sizeof *list->entries, compare_entries);
    for (const AnimEntry *entry = list->entries; entry < list->entries + list->count; entry++) {
        const bool clipped = entry->clip.w > 0;
        if (clipped) {
            canvas_clip(atlas->canvas, entry->clip);
        }
        atlas_draw_variant(atlas, entry->sprite, entry->position, entry->variant);
        if (clipped) {
            canvas_unclip(atlas->canvas);
        }
    }
    list->count = 0;
}
