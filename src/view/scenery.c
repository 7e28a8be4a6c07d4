#include "view/scenery.h"

#include "view/palette.h"
#include "view/scatter.h"

enum {
    HALF_TILE = TILE_PIXELS / 2,
    MASK_ALL = 15,
    MASK_COUNT = 16,
    HEDGE_VARIANTS = 3,
    PLAIN_HEDGE_PERCENT = 60,
    RARE_HEDGE_PERCENT = 1, // the rest flower
    GROUND_DECOR_PERCENT = 65,
    HEDGE_PLAIN_DECOR = 6,
    HEDGE_FLOWER_DECOR = 9,
    GROUND_DECOR = 8,
    PATCH_DECOR = 4,
    OVERHANG = 22, // the hedge's height and its leaves
    ACTOR_REACH = 36,
    SHADOW_REACH = 8, // below the rabbit's box
};

typedef enum { SALT_VARIANT, SALT_DECOR, SALT_CHANCE } Salt;

typedef bool (*TileTest)(const Scenery *scenery, int32_t x, int32_t y);

static bool is_hedge(const Scenery *scenery, int32_t x, int32_t y)
{
    const Maze *maze = scenery->maze;
    if (maze_contains(maze, x, y)) {
        return maze_is_wall(maze, x, y);
    }
    // Outside is solid. Where a maze has no outer wall, show the player what stops them.
    const Point inside = {SDL_clamp(x, 0, maze->width - 1), SDL_clamp(y, 0, maze->height - 1)};
    return SDL_abs(x - inside.x) <= 1 && SDL_abs(y - inside.y) <= 1 &&
           maze_tile(maze, inside.x, inside.y) == TILE_FLOOR;
}

static bool is_path(const Scenery *scenery, int32_t x, int32_t y)
{
    const Maze *maze = scenery->maze;
    const bool within_border = x > 0 && y > 0 && x < maze->width - 1 && y < maze->height - 1;
    return within_border || !maze_is_wall(maze, x, y) || doorway_has_path(&scenery->doorway, x, y);
}

static bool is_mud(const Scenery *scenery, int32_t x, int32_t y)
{
    return maze_tile(scenery->maze, x, y) == TILE_MUD;
}

static bool is_ice(const Scenery *scenery, int32_t x, int32_t y)
{
    return maze_tile(scenery->maze, x, y) == TILE_ICE;
}

// A piece is named by the tile to its south-east.
static uint32_t piece_mask(const Scenery *scenery, TileTest test, int32_t x, int32_t y)
{
    return (uint32_t)(test(scenery, x - 1, y - 1) | test(scenery, x, y - 1) << 1 |
                      test(scenery, x - 1, y) << 2 | test(scenery, x, y) << 3);
}

static Vec piece_corner(int32_t x, int32_t y)
{
    return vec_add(tile_corner(x, y), (Vec){-HALF_TILE, -HALF_TILE});
}

static Sprite hedge_piece(const Scenery *scenery, int32_t x, int32_t y)
{
    const uint32_t mask = piece_mask(scenery, is_hedge, x, y);
    const uint32_t variant = scatter(x, y, SALT_VARIANT) % HEDGE_VARIANTS;
    return mask ? sprite_frame(SPRITE_HEDGE_0, variant * MASK_COUNT + mask) : SPRITE_NONE;
}

static Sprite hedge_decor(int32_t x, int32_t y)
{
    const uint32_t chance = scatter(x, y, SALT_CHANCE) % 100;
    const uint32_t pick = scatter(x, y, SALT_DECOR);
    if (chance < PLAIN_HEDGE_PERCENT) {
        return sprite_frame(SPRITE_HEDGE_DECOR_0, pick % HEDGE_PLAIN_DECOR);
    }
    return chance < 100 - RARE_HEDGE_PERCENT
               ? sprite_frame(SPRITE_HEDGE_DECOR_0, HEDGE_PLAIN_DECOR + pick % HEDGE_FLOWER_DECOR)
               : SPRITE_HEDGE_DECOR_15;
}

static void paint_ground(const Scenery *scenery, View *view, int32_t x, int32_t y)
{
    const uint32_t mask = piece_mask(scenery, is_path, x, y);
    const Palette palette = palette_of(view, scenery->maze->season);
    const Vec corner = piece_corner(x, y);
    canvas_fill(&view->canvas, (Rect){corner.x, corner.y, TILE_PIXELS, TILE_PIXELS},
                mask == MASK_ALL ? palette.path : palette.grass);
    if (mask != 0 && mask != MASK_ALL) {
        atlas_draw(&view->atlas, sprite_frame(SPRITE_PATH_PATCH_0, mask), corner);
    }
}

static void paint_patches(const Scenery *scenery, View *view, int32_t x, int32_t y)
{
    const uint32_t mud = piece_mask(scenery, is_mud, x, y);
    const uint32_t ice = piece_mask(scenery, is_ice, x, y);
    if (mud) {
        atlas_draw(&view->atlas, sprite_frame(SPRITE_MUD_PATCH_0, mud), piece_corner(x, y));
    }
    if (ice) {
        atlas_draw(&view->atlas, sprite_frame(SPRITE_ICE_PATCH_0, ice), piece_corner(x, y));
    }
}

static Sprite ground_decor(const Scenery *scenery, int32_t x, int32_t y)
{
    const uint32_t pick = scatter(x, y, SALT_DECOR);
    if (is_mud(scenery, x, y) || is_ice(scenery, x, y)) {
        return sprite_frame(is_mud(scenery, x, y) ? SPRITE_MUD_DECOR_0 : SPRITE_ICE_DECOR_0,
                            pick % PATCH_DECOR);
    }
    return sprite_frame(is_path(scenery, x, y) ? SPRITE_PATH_DECOR_0 : SPRITE_GRASS_DECOR_0,
                        pick % GROUND_DECOR);
}

static void paint_ground_decor(const Scenery *scenery, View *view, int32_t x, int32_t y)
{
    const Tile ground = maze_tile(scenery->maze, x, y);
    if (is_hedge(scenery, x, y)) {
        return;
    }
    if (tile_family(ground) == TILE_TUNNEL) {
        atlas_draw(&view->atlas, sprite_frame(SPRITE_TUNNEL_0, (uint32_t)tile_kind(ground)),
                   tile_middle((Point){x, y}));
        return;
    }
    if (scatter(x, y, SALT_CHANCE) % 100 < GROUND_DECOR_PERCENT) {
        atlas_draw(&view->atlas, ground_decor(scenery, x, y), tile_corner(x, y));
    }
    const Point tile = {x, y};
    const uint8_t mark = trail_mark(scenery->trail, x, y);
    if (mark & MARK_LEFT_BEHIND && ground != TILE_ICE) {
        static const Sprite PAWS[] = {SPRITE_PAW_UP, SPRITE_PAW_RIGHT, SPRITE_PAW_DOWN,
                                      SPRITE_PAW_LEFT};
        atlas_draw(&view->atlas, PAWS[(mark >> MARK_LAST_SIDE_SHIFT) % COMPASS_COUNT],
                   vec_add(tile_middle(tile), (Vec){0, -4}));
    }
    if (ground == TILE_EXIT && !point_equal(tile, scenery->doorway.exit)) {
        atlas_draw(&view->atlas, SPRITE_BURROW_HOLE, tile_middle(tile));
    }
}

static void paint_shadow(const Scenery *scenery, View *view, int32_t x, int32_t y)
{
    const uint32_t mask = piece_mask(scenery, is_hedge, x, y);
    if (mask != 0 && mask != MASK_ALL) {
        atlas_draw(&view->atlas, sprite_frame(SPRITE_HEDGE_SHADOW_0, mask), piece_corner(x, y));
    }
}

static void paint_hedge(const Scenery *scenery, View *view, int32_t x, int32_t y)
{
    atlas_draw(&view->atlas, hedge_piece(scenery, x, y), piece_corner(x, y));
}

static void paint_hedge_decor(const Scenery *scenery, View *view, int32_t x, int32_t y)
{
    if (is_hedge(scenery, x, y)) {
        atlas_draw(&view->atlas, hedge_decor(x, y), tile_corner(x, y));
    }
}

static void paint_layer(const Scenery *scenery, View *view, TileRange range,
                        void (*paint)(const Scenery *, View *, int32_t x, int32_t y))
{
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            paint(scenery, view, x, y);
        }
    }
}

void scenery_paint(const void *subject, View *view, Rect area)
{
    const Scenery *scenery = subject;
    const TileRange pieces =
        tiles_under((Rect){area.x + HALF_TILE, area.y + HALF_TILE, area.w, area.h}, TILE_PIXELS);
    // What grows on the row below reaches up into this one.
    const TileRange tiles =
        tiles_under((Rect){area.x, area.y, area.w, area.h + OVERHANG}, TILE_PIXELS);
    paint_layer(scenery, view, pieces, paint_ground);
    if (scenery->maze->items.any) {
        paint_layer(scenery, view, pieces, paint_patches);
    }
    paint_layer(scenery, view, tiles, paint_ground_decor);
    if (rect_overlaps(area, scenery->doorway.area)) {
        atlas_draw(&view->atlas, scenery->doorway.sprite, scenery->doorway.door);
    }
    paint_layer(scenery, view, pieces, paint_shadow);
    paint_layer(scenery, view, pieces, paint_hedge);
    paint_layer(scenery, view, tiles, paint_hedge_decor);
}

void scenery_add_overhangs(const Scenery *scenery, AnimList *list, Vec feet)
{
    const TileRange near =
        tiles_under((Rect){feet.x - ACTOR_REACH, feet.y, 2 * ACTOR_REACH, 1}, TILE_PIXELS);
    const int32_t y = near.first.y + 1;
    for (int32_t x = near.first.x; x <= near.last.x; x++) {
        if (!is_hedge(scenery, x, y) || is_hedge(scenery, x, y - 1)) {
            continue;
        }
        const Vec corner = tile_corner(x, y);
        AnimEntry strip = {
            .depth = corner.y,
            .clip = {corner.x, corner.y - OVERHANG, TILE_PIXELS, OVERHANG + SHADOW_REACH}};
        for (int32_t piece = x; piece <= x + 1; piece++) {
            strip.sprite = hedge_piece(scenery, piece, y);
            strip.position = piece_corner(piece, y);
            anim_list_add_still(list, strip);
        }
        strip.sprite = hedge_decor(x, y);
        strip.position = corner;
        anim_list_add_still(list, strip);
    }
}
