#include "view/items.h"

#include "view/scatter.h"
#include "view/tiles.h"

enum { GATE_FOOT = 12 }; // below its tile's middle

static const AnimStep BOB_STEPS[] = {{0, 22}, {1, 18}, {2, 22}, {3, 18}};
static const AnimDef CARROT = {SPRITE_CARROT_0, ANIM_STEPS(BOB_STEPS), .loops = true};

static Sprite of_kind(Sprite first, Tile tile)
{
    return sprite_frame(first, (uint32_t)tile_kind(tile));
}

static AnimEntry gate_entry(const Level *level, Point tile, Tile gate)
{
    const Vec middle = tile_middle(tile);
    const bool across = !maze_is_wall(level->maze, tile.x, tile.y - 1) &&
                        !maze_is_wall(level->maze, tile.x, tile.y + 1);
    if (!level_has_item(level, tile)) {
        // The posts of one that is passed from the side would hide the rabbit's face.
        return (AnimEntry){across ? SPRITE_GATE_ACROSS_OPEN : SPRITE_GATE_ALONG_OPEN,
                           .position = middle,
                           .depth = across ? middle.y + GATE_FOOT : DEPTH_GROUND};
    }
    return (AnimEntry){of_kind(across ? SPRITE_GATE_ACROSS_0 : SPRITE_GATE_ALONG_0, gate),
                       .position = middle, .depth = middle.y + GATE_FOOT};
}

static void show_item(const Level *level, AnimList *list, Point tile, uint32_t ticks)
{
    const Tile item = maze_tile(level->maze, tile.x, tile.y);
    const Vec middle = tile_middle(tile);
    // Each has its own rhythm, or they would bob like one machine.
    const uint32_t own_ticks =
        ticks > 0 ? ticks + scatter(tile.x, tile.y, 0) % TICKS_PER_SECOND : 0;
    if (tile_family(item) == TILE_GATE) {
        anim_list_add_still(list, gate_entry(level, tile, item));
    } else if (item == TILE_EXIT && level_exit_is_shut(level)) {
        anim_list_add_still(list, (AnimEntry){SPRITE_GATE_CARROT, .position = middle,
                                              .depth = middle.y + GATE_FOOT});
    } else if (item == TILE_CARROT && level_has_item(level, tile)) {
        anim_list_add(list, (Anim){&CARROT, own_ticks, middle, .depth = middle.y});
    } else if (tile_family(item) == TILE_KEY && level_has_item(level, tile)) {
        const Vec place = {middle.x, middle.y - 8 + 3 * sin(own_ticks / 16.0)};
        anim_list_add_still(list,
                            (AnimEntry){SPRITE_SHADOW_2, .position = {middle.x, middle.y + 14},
                                        .depth = DEPTH_GROUND});
        anim_list_add_still(
            list, (AnimEntry){of_kind(SPRITE_KEY_0, item), .position = place, .depth = middle.y});
    }
}

void items_show(const Level *level, AnimList *list, Rect area, uint32_t ticks)
{
    const TileRange near = tiles_under(rect_inset(area, -TILE_PIXELS / 2.0), TILE_PIXELS);
    for (int32_t y = near.first.y; level->maze->items.any && y <= near.last.y; y++) {
        for (int32_t x = near.first.x; x <= near.last.x; x++) {
            show_item(level, list, (Point){x, y}, ticks);
        }
    }
}
