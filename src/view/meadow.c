#include "view/meadow.h"

#include "view/page.h"
#include "view/scatter.h"
#include "view/tiles.h"

enum {
    HORIZON_Y = 280,
    HILLS_Y = 290,
    SKY_BAND = 4,
    DECOR_KINDS = 10,
    DECOR_CELL = 96,
    SIGNPOST_INSET = 84,
    SIGNPOST_Y = 478,
    GATE_ICON_HEIGHT = 100,
    GATE_NAME_HEIGHT = 144,
};

typedef struct {
    Sprite sprite;
    Vec position;
} Prop;

// Both lists repeat from page to page in a window that is wider than one.
static const Prop CLOUDS[] = {
    {SPRITE_CLOUD_0, {250, 78}},  {SPRITE_CLOUD_1, {990, 138}}, {SPRITE_CLOUD_2, {1215, 60}},
    {SPRITE_CLOUD_2, {300, 165}}, {SPRITE_CLOUD_1, {420, -70}}, {SPRITE_CLOUD_0, {900, -130}},
};
static const Prop TREES[] = {{SPRITE_TREE_0, {44, 322}}, {SPRITE_TREE_1, {1236, 322}}};

static const Vec SUN = {1090, 72};
static const Vec LOGO = {PAGE_CENTRE_X, 100};

static const AnimStep FLUTTER_STEPS[] = {{0, 7}, {1, 7}, {2, 7}, {3, 7}};
static const AnimDef BUTTERFLY = {SPRITE_BUTTERFLY_0, ANIM_STEPS(FLUTTER_STEPS), .loops = true};

Vec meadow_gate_position(const MeadowGates *gates, size_t index)
{
    const double from_middle = (double)index - (double)(gates->gate_count - 1) / 2;
    return (Vec){PAGE_CENTRE_X + from_middle * MEADOW_GATE_PITCH, MEADOW_HEDGE_Y};
}

Rect meadow_gate_rect(const MeadowGates *gates, size_t index)
{
    return sprite_bounds(SPRITE_ARCH, meadow_gate_position(gates, index));
}

static void paint_sprite(View *view, Rect area, Sprite sprite, Vec position)
{
    if (rect_overlaps(rect_inset(area, -1), sprite_bounds(sprite, position))) {
        atlas_draw(&view->atlas, sprite, position);
    }
}

static void paint_strip(View *view, Rect area, Sprite sprite, double y)
{
    const double width = sprite_bounds(sprite, (Vec){0, 0}).w;
    const TileRange repeats = tiles_under(area, width);
    for (int32_t i = repeats.first.x; i <= repeats.last.x; i++) {
        paint_sprite(view, area, sprite, (Vec){i * width, y});
    }
}

static void paint_props(View *view, Rect area, const Prop *props, size_t count)
{
    const TileRange pages = tiles_under(rect_inset(area, -PAGE_WIDTH / 4.0), PAGE_WIDTH);
    for (int32_t page = pages.first.x; page <= pages.last.x; page++) {
        // Pages beside the first are mirrored and spread out, so the repeat does not show.
        for (const Prop *prop = props; prop < props + count; prop++) {
            const double x = page == 0 ? prop->position.x : 1100 - prop->position.x * 0.72;
            paint_sprite(view, area, prop->sprite, (Vec){page * PAGE_WIDTH + x, prop->position.y});
        }
    }
}

static void paint_sky_and_grass(View *view, Rect area)
{
    const TileRange bands = tiles_under(area, SKY_BAND);
    for (int32_t band = bands.first.y; band <= bands.last.y; band++) {
        const double y = band * SKY_BAND;
        const Colour sky = colour_mix(COLOUR_SKY_TOP, COLOUR_SKY_HORIZON, fmax(0, y / HORIZON_Y));
        canvas_fill(&view->canvas, (Rect){area.x, y, area.w, SKY_BAND},
                    y < HORIZON_Y ? sky : COLOUR_MEADOW);
    }
}

// Under the picture of the controls.
static bool is_kept_clear(Vec place)
{
    return place.y > MEADOW_PATH_Y && fabs(place.x - PAGE_CENTRE_X) < 110;
}

static void paint_flowers(View *view, Rect area)
{
    const TileRange cells = tiles_under(rect_inset(area, -DECOR_CELL), DECOR_CELL);
    for (int32_t y = cells.first.y; y <= cells.last.y; y++) {
        for (int32_t x = cells.first.x; x <= cells.last.x; x++) {
            const Vec place = {(x + scatter_between(scatter(x, y, 1), 0.15, 0.85)) * DECOR_CELL,
                               (y + scatter_between(scatter(x, y, 2), 0.15, 0.85)) * DECOR_CELL};
            if (place.y > MEADOW_HEDGE_Y + 40 && !is_kept_clear(place) &&
                fabs(place.y - MEADOW_PATH_Y) > 62) {
                const uint32_t kind = scatter(x, y, 3) % DECOR_KINDS;
                paint_sprite(view, area, sprite_frame(SPRITE_MEADOW_DECOR_0, kind), place);
            }
        }
    }
}

static void paint_landscape(const void *subject, View *view, Rect area)
{
    (void)subject;
    paint_sky_and_grass(view, area);
    paint_sprite(view, area, SPRITE_SUN, SUN);
    paint_props(view, area, CLOUDS, COUNT_OF(CLOUDS));
    paint_strip(view, area, SPRITE_MEADOW_HILLS, HILLS_Y);
    paint_props(view, area, TREES, COUNT_OF(TREES));
    paint_strip(view, area, SPRITE_MEADOW_HEDGE, MEADOW_HEDGE_Y);
    paint_flowers(view, area);
    paint_strip(view, area, SPRITE_MEADOW_PATH, MEADOW_PATH_Y);
    paint_strip(view, area, SPRITE_MEADOW_FRONT, rect_bottom(view->canvas.bounds));
}

static void paint_gate(View *view, Rect area, const Gate *gate, Vec foot)
{
    if (rect_overlaps(
            area, (Rect){foot.x - MEADOW_GATE_PITCH / 2.0, foot.y - 200, MEADOW_GATE_PITCH, 240})) {
        atlas_draw(&view->atlas, SPRITE_ARCH, foot);
        atlas_draw(&view->atlas, gate->icon, (Vec){foot.x, foot.y - GATE_ICON_HEIGHT});
        page_draw_board(view, phrase(view, gate->phrase_key),
                        (Vec){foot.x, foot.y - GATE_NAME_HEIGHT});
    }
}

static void paint_home(const void *subject, View *view, Rect area)
{
    const MeadowGates *gates = subject;
    paint_landscape(NULL, view, area);
    paint_sprite(view, area, SPRITE_LOGO, LOGO);
    for (size_t i = 0; i < gates->gate_count; i++) {
        paint_gate(view, area, &gates->gates[i], meadow_gate_position(gates, i));
    }
}

void meadow_draw(View *view, const MeadowGates *gates)
{
    backdrop_draw(&view->backdrop, view, (Painter){gates ? paint_home : paint_landscape, gates},
                  view->canvas.bounds, view->canvas.origin);
}

static const Vec SIGNPOST_ICON = {24, -65}; // from the foot of the one that points left

static Vec signpost_position(const View *view, bool left)
{
    const Rect room = rect_inset(view->canvas.bounds, SIGNPOST_INSET);
    return (Vec){left ? room.x : rect_right(room), SIGNPOST_Y};
}

Rect meadow_signpost_rect(const View *view, bool left)
{
    return rect_around(vec_add(signpost_position(view, left), (Vec){0, 20}), 2 * SIGNPOST_INSET,
                       260);
}

void meadow_show_life(View *view, double ticks)
{
    const double seconds = ticks / TICKS_PER_SECOND;
    for (uint32_t i = 0; i < 2; i++) {
        const double phase = seconds * 0.35 + i * 2.4;
        anim_list_add(&view->anims, (Anim){.def = &BUTTERFLY,
                                           .ticks = (uint32_t)ticks + 5 * i,
                                           .position = {330 + 620 * i + 130 * sin(phase),
                                                        420 + 170 * i + 26 * sin(phase * 3.1) +
                                                            5 * sin(seconds * 7)},
                                           .depth = DEPTH_AIR,
                                           .hidden = view->reduced_motion,
                                           .flipped = cos(phase) > 0});
    }
}

void meadow_draw_signposts(View *view, double ticks)
{
    const Vec bob = {0, view->reduced_motion ? 0 : 4 * sin(4 * ticks / TICKS_PER_SECOND)};
    for (int32_t left = 0; left <= 1; left++) {
        const Vec foot = vec_add(signpost_position(view, left), bob);
        atlas_draw_variant(&view->atlas, SPRITE_SIGNPOST, foot,
                           left ? VARIANT_PLAIN : VARIANT_FLIPPED);
        atlas_draw(
            &view->atlas, left ? SPRITE_ICON_JOURNEY : SPRITE_ICON_MAZE,
            vec_add(foot, (Vec){left ? SIGNPOST_ICON.x : -SIGNPOST_ICON.x, SIGNPOST_ICON.y}));
        page_draw_board(view, phrase(view, left ? "meadow.left" : "meadow.right"),
                        (Vec){foot.x, foot.y - 14});
    }
}
