#include "view/camera.h"
#include "view/hud.h"
#include "view/items.h"
#include "view/palette.h"
#include "view/stage.h"
#include "view/weather.h"

enum {
    HINT_SPREAD_TICKS = 3, // from one mote's appearing to the next one's
    LANTERN_HEIGHT = 16,
    RABBIT_EARS = 64, // how far its picture rises above its feet
    RABBIT_NOSE = 16, // and reaches past its box
};

static const Vec MINIMAP_ROOM = {232, 192};
static const Vec BIG_MAP_ROOM = {860, 672};

static const AnimStep HINT_STEPS[] = {{0, 12}, {1, 12}, {2, 12}, {3, 12}};
static const AnimDef HINT = {SPRITE_HINT_0, ANIM_STEPS(HINT_STEPS), .loops = true};

static Rect minimap_rect(const Stage *stage, const View *view)
{
    if (stage->minimap_mode == MINIMAP_OFF) {
        return (Rect){0};
    }
    const Vec size = map_size(&stage->minimap, &view->canvas, MINIMAP_ROOM);
    const Rect screen = rect_inset(view->canvas.bounds, HUD_MARGIN);
    return (Rect){screen.x, rect_bottom(screen) - size.y, size.x, size.y};
}

static Vec camera_at(const Stage *stage, const View *view, Rect hud, double blend)
{
    const Maze *maze = stage->scenery.maze;
    const Rect whole = {0, 0, maze->width * TILE_PIXELS, maze->height * TILE_PIXELS};
    // Most mazes have a border of hedge, which the rabbit cannot enter.
    const bool walled = maze_is_wall(maze, 0, maze->height - 1) &&
                        maze_is_wall(maze, maze->width - 1, 0) && maze->width > 2 &&
                        maze->height > 2;
    const Rect floor = rect_inset(whole, walled ? TILE_PIXELS : 0);
    const CameraScene scene = {
        .maze = whole,
        .roaming = {floor.x - RABBIT_NOSE, floor.y - RABBIT_EARS, floor.w + 2 * RABBIT_NOSE,
                    floor.h + RABBIT_EARS},
        .doorway = stage->scenery.doorway.area,
        .screen = view->canvas.bounds,
        .covers = {minimap_rect(stage, view), hud},
    };
    return camera_offset(&scene, vec_mix(stage->previous_focus, stage->focus, blend));
}

Vec stage_door_on_page(const Stage *stage, const View *view, Rect hud)
{
    const Vec camera = camera_at(stage, view, hud, 1);
    return vec_add(stage_home(stage), (Vec){-camera.x, -camera.y});
}

// A mote on each tile and one between neighbours, appearing one after another.
static void show_hint(const Stage *stage, const View *view, AnimList *list)
{
    for (uint32_t i = 0; i + 1 < 2 * stage->hint_length && stage->hint_ticks < STAGE_HINT_TICKS;
         i++) {
        const uint32_t delay = i * HINT_SPREAD_TICKS;
        const Point from = stage->hint[i / 2];
        const Point to = stage->hint[(i + 1) / 2];
        const Vec place = vec_mix(tile_middle(from), tile_middle(to), 0.5);
        const bool underground = SDL_abs(to.x - from.x) + SDL_abs(to.y - from.y) > 1;
        anim_list_add(list, (Anim){.def = &HINT,
                                   .ticks = view->reduced_motion ? 0 : stage->hint_ticks - delay,
                                   .position = {place.x, place.y - 6},
                                   .depth = DEPTH_GROUND,
                                   .hidden = underground || stage->hint_ticks < delay});
    }
}

static void show_actor(const Stage *stage, const Actor *actor, AnimList *list, double blend)
{
    if (!actor->hidden) {
        actor_show(actor, list, blend);
        scenery_add_overhangs(&stage->scenery, list, actor_position(actor, blend));
    }
}

static void show_carried_lantern(const Actor *rabbit, AnimList *list, double blend)
{
    static const Vec PAWS[FACING_COUNT] = {[FACING_DOWN] = {20, -12},
                                           [FACING_UP] = {-20, -14},
                                           [FACING_LEFT] = {-25, -12},
                                           [FACING_RIGHT] = {25, -12}};
    const Vec feet = actor_position(rabbit, blend);
    if (!rabbit->hidden && rabbit->pose != POSE_DIVE) {
        anim_list_add_still(list, (AnimEntry){SPRITE_LANTERN,
                                              .position = vec_add(feet, PAWS[rabbit->facing]),
                                              .depth = feet.y});
    }
}

// `seen` is in world pixels.
static void show_life(const Stage *stage, View *view, Rect seen, double blend)
{
    AnimList *list = &view->anims;
    const uint32_t ticks = view->reduced_motion ? 0 : stage->ticks;
    if (stage->ending == ENDING_NOT_YET && !level_exit_is_shut(&stage->level)) {
        anim_list_add(list, doorway_marker(&stage->scenery.doorway, ticks));
    }
    show_hint(stage, view, list);
    if (stage->has_ghost) {
        show_actor(stage, &stage->ghost, list, blend);
    }
    show_actor(stage, &stage->rabbit, list, blend);
    if (stage->level.maze->lantern) {
        show_carried_lantern(&stage->rabbit, list, blend);
    }
    items_show(&stage->level, list, seen, ticks);
    if (!view->reduced_motion) {
        particles_show(&stage->particles, list, blend);
    }
    if (!view->reduced_motion && !view->high_contrast) {
        weather_show(stage->level.maze->season, list, seen, stage->ticks + blend);
    }
}

static void draw_thought(View *view, Sprite thought, Vec feet)
{
    const Vec centre = {feet.x + 44, feet.y - RABBIT_EARS - 24};
    atlas_draw_panel(&view->atlas, SPRITE_BUTTON,
                     rect_around(vec_add(centre, (Vec){-27, 36}), 14, 14));
    atlas_draw_panel(&view->atlas, SPRITE_BUTTON, rect_around(centre, 62, 62));
    atlas_draw_centred(&view->atlas, thought, centre);
}

static void draw_world(const Stage *stage, View *view, Vec camera, double blend)
{
    Canvas *canvas = &view->canvas;
    const bool dark = stage->level.maze->lantern && stage->ending == ENDING_NOT_YET;
    const Vec focus = vec_mix(stage->previous_focus, stage->focus, blend);
    const Rect lit =
        dark ? lantern_area(canvas, (Vec){focus.x - camera.x, focus.y - camera.y - LANTERN_HEIGHT})
             : canvas->bounds;
    const SDL_Point page_origin = canvas->origin;
    const SDL_Point world_origin = {page_origin.x - canvas_length(canvas, camera.x),
                                    page_origin.y - canvas_length(canvas, camera.y)};
    backdrop_draw(stage->backdrop, view, (Painter){scenery_paint, &stage->scenery}, lit,
                  world_origin);
    show_life(stage, view, (Rect){lit.x + camera.x, lit.y + camera.y, lit.w, lit.h}, blend);
    canvas->origin = world_origin;
    anim_list_draw(&view->anims, &view->atlas);
    if (stage->wanted_ticks > 0 && stage->ending == ENDING_NOT_YET) {
        draw_thought(view, stage->wanted, focus);
    }
    canvas->origin = page_origin;
    if (dark) {
        lantern_draw(&view->lantern, canvas, lit);
    }
}

void stage_draw(const Stage *stage, View *view, Rect hud, double blend)
{
    atlas_set_look(&view->atlas, palette_of(view, stage->level.maze->season).look);
    const Vec camera = camera_at(stage, view, hud, blend);
    draw_world(stage, view, camera, blend);

    const Rect screen = view->canvas.bounds;
    const Vec ghost = actor_position(&stage->ghost, blend);
    const MapMarks marks = {
        .rabbit = vec_mix(stage->previous_focus, stage->focus, blend),
        .ghost = stage->has_ghost ? &ghost : NULL,
        .in_view = {screen.x + camera.x, screen.y + camera.y, screen.w, screen.h},
    };
    if (stage->big_map_open) {
        map_draw(&stage->big_map, view, rect_centre(screen), BIG_MAP_ROOM, marks);
    } else if (stage->minimap_mode != MINIMAP_OFF && stage->ending == ENDING_NOT_YET) {
        map_draw(&stage->minimap, view, rect_centre(minimap_rect(stage, view)), MINIMAP_ROOM,
                 marks);
    }
}
