#include "view/stage.h"

#include "view/camera.h"

enum {
    SCREEN_MARGIN = 14,
    HINT_TICKS = 4 * TICKS_PER_SECOND,
    HINT_SPREAD_TICKS = 3, // from one mote's appearing to the next one's
    RABBIT_EARS = 64,      // how far its picture rises above its feet
    RABBIT_NOSE = 16,      // and reaches past its box
};

static const Vec MINIMAP_ROOM = {232, 192};
static const Vec BIG_MAP_ROOM = {860, 672};

static const AnimStep HINT_STEPS[] = {{0, 12}, {1, 12}, {2, 12}, {3, 12}};
static const AnimDef HINT = {SPRITE_HINT_0, ANIM_STEPS(HINT_STEPS), .loops = true};

void stage_open(Stage *stage, View *view, const Maze *maze, MinimapMode minimap_mode)
{
    stage_close(stage);
    stage->backdrop = &view->backdrop;
    backdrop_forget(stage->backdrop);
    trail_open(&stage->trail, maze);
    stage->scenery = (Scenery){maze, &stage->trail, doorway_of(maze)};
    stage->minimap.cache = &view->small_map;
    stage->big_map.cache = &view->large_map;
    stage_set_minimap(stage, minimap_mode);
    stage->rabbit = actor_at(tile_middle(maze->start));
    stage->ghost.hidden = true;
}

Playback stage_open_at(Stage *stage, View *view, const Run *run, uint32_t ticks,
                       MinimapMode minimap_mode)
{
    Trail trail = {0};
    const Playback playback = trail_retrace(&trail, run, ticks);
    stage_open(stage, view, playback.level.maze, minimap_mode);
    trail_close(&stage->trail);
    stage->trail = trail;
    const Vec position = world_position(playback.level.position);
    stage->rabbit = actor_at(position);
    actor_tick(&stage->rabbit, position, input_heading(playback.input), NULL);
    return playback;
}

void stage_close(Stage *stage)
{
    trail_close(&stage->trail);
    SDL_zerop(stage);
}

void stage_set_minimap(Stage *stage, MinimapMode mode)
{
    const Maze *maze = stage->scenery.maze;
    stage->minimap_mode = mode;
    stage->minimap = map_of(maze, &stage->trail, mode != MINIMAP_WHOLE, stage->minimap.cache);
    stage->big_map = map_of(maze, &stage->trail, mode != MINIMAP_WHOLE, stage->big_map.cache);
}

static void extend_trail(Stage *stage, Point tile)
{
    const Point from = stage->trail.tile;
    if (point_equal(from, tile)) {
        return;
    }
    trail_extend(&stage->trail, tile);
    backdrop_touch(stage->backdrop, tile_rect(from));
    backdrop_touch(stage->backdrop, tile_rect((Point){tile.x, from.y}));
    const TileRange near = {{tile.x - 1, tile.y - 1}, {tile.x + 1, tile.y + 1}};
    const TileRange changed = stage->minimap.explored_only ? trail_sight(tile) : near;
    map_touch(&stage->minimap, changed);
    map_touch(&stage->big_map, changed);
}

static Vec home_of(const Stage *stage)
{
    const Doorway *doorway = &stage->scenery.doorway;
    return point_equal(stage->trail.tile, doorway->exit) ? doorway->door
                                                         : tile_middle(stage->trail.tile);
}

static void tick_ending(Stage *stage)
{
    if (stage->ending == ENDING_HOPPING &&
        actor_hop_to(&stage->rabbit, home_of(stage), &stage->particles)) {
        stage->ending = ENDING_DIVING;
    } else if (stage->ending == ENDING_DIVING && actor_perform(&stage->rabbit, POSE_DIVE)) {
        stage->ending = ENDING_HOME;
        stage->rabbit.hidden = true;
        particles_add_confetti(&stage->particles, vec_add(home_of(stage), (Vec){0, -20}));
        particles_add_sparkles(&stage->particles, vec_add(home_of(stage), (Vec){0, -20}));
    }
}

void stage_tick(Stage *stage, const Level *level, TickInput input)
{
    stage->ticks++;
    stage->hint_ticks += stage->hint_ticks < HINT_TICKS;
    particles_tick(&stage->particles);
    if (stage->ending != ENDING_NOT_YET) {
        tick_ending(stage);
        return;
    }
    actor_tick(&stage->rabbit, world_position(level->position), input_heading(input),
               &stage->particles);
    extend_trail(stage, rabbit_tile(level->position));
}

void stage_end(Stage *stage)
{
    stage->ending = ENDING_HOPPING;
    stage->last_stand = stage->rabbit.position;
    stage->big_map_open = false;
    stage->hint_length = 0;
    stage->ghost.hidden = true;
}

void stage_tick_ghost(Stage *stage, const Level *level, TickInput input)
{
    if (!level) {
        stage->ghost.hidden = true;
        return;
    }
    if (stage->ghost.hidden) {
        stage->ghost = actor_at(world_position(level->position));
        stage->ghost.ghostly = true;
    }
    actor_tick(&stage->ghost, world_position(level->position), input_heading(input), NULL);
}

void stage_show_hint(Stage *stage, const Point *tiles, size_t count)
{
    stage->hint_length = SDL_min(count, STAGE_HINT_TILES);
    stage->hint_ticks = 0;
    SDL_memcpy(stage->hint, tiles, stage->hint_length * sizeof *tiles);
}

static Rect minimap_rect(const Stage *stage, const View *view)
{
    if (stage->minimap_mode == MINIMAP_OFF) {
        return (Rect){0};
    }
    const Vec size = map_size(&stage->minimap, &view->canvas, MINIMAP_ROOM);
    const Rect screen = rect_inset(view->canvas.bounds, SCREEN_MARGIN);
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
    const bool out = stage->ending != ENDING_NOT_YET;
    return camera_offset(&scene, out ? stage->last_stand : actor_position(&stage->rabbit, blend));
}

Vec stage_door_on_page(const Stage *stage, const View *view, Rect hud)
{
    const Vec camera = camera_at(stage, view, hud, 1);
    return vec_add(home_of(stage), (Vec){-camera.x, -camera.y});
}

// Two motes to a tile, appearing one after another away from the rabbit.
static void show_hint(const Stage *stage, const View *view, AnimList *list)
{
    for (uint32_t i = 1; i + 1 < 2 * stage->hint_length && stage->hint_ticks < HINT_TICKS; i++) {
        const uint32_t delay = (i - 1) * HINT_SPREAD_TICKS;
        const Vec place =
            vec_mix(tile_middle(stage->hint[i / 2]), tile_middle(stage->hint[(i + 1) / 2]), 0.5);
        anim_list_add(list, (Anim){.def = &HINT,
                                   .ticks = view->reduced_motion ? 0 : stage->hint_ticks - delay,
                                   .position = {place.x, place.y - 6},
                                   .depth = DEPTH_GROUND,
                                   .hidden = stage->hint_ticks < delay});
    }
}

static void show_actor(const Stage *stage, const Actor *actor, AnimList *list, double blend)
{
    if (!actor->hidden) {
        actor_show(actor, list, blend);
        scenery_add_overhangs(&stage->scenery, list, actor_position(actor, blend));
    }
}

static void draw_world(const Stage *stage, View *view, Vec camera, double blend)
{
    Canvas *canvas = &view->canvas;
    const SDL_Point page_origin = canvas->origin;
    const SDL_Point world_origin = {page_origin.x - canvas_length(canvas, camera.x),
                                    page_origin.y - canvas_length(canvas, camera.y)};
    backdrop_draw(stage->backdrop, view, (Painter){scenery_paint, &stage->scenery}, canvas->bounds,
                  world_origin);

    Anim marker = doorway_marker(&stage->scenery.doorway, view->reduced_motion ? 0 : stage->ticks);
    marker.hidden = stage->ending != ENDING_NOT_YET;
    anim_list_add(&view->anims, marker);
    show_hint(stage, view, &view->anims);
    show_actor(stage, &stage->ghost, &view->anims, blend);
    show_actor(stage, &stage->rabbit, &view->anims, blend);
    if (!view->reduced_motion) {
        particles_show(&stage->particles, &view->anims, blend);
    }
    canvas->origin = world_origin;
    anim_list_draw(&view->anims, &view->atlas);
    canvas->origin = page_origin;
}

void stage_draw(const Stage *stage, View *view, Rect hud, double blend)
{
    atlas_set_look(&view->atlas, view->high_contrast ? LOOK_CONTRAST : LOOK_SPRING);
    const Vec camera = camera_at(stage, view, hud, blend);
    draw_world(stage, view, camera, blend);

    const Rect screen = view->canvas.bounds;
    const Vec ghost = actor_position(&stage->ghost, blend);
    const MapMarks marks = {
        .rabbit = actor_position(&stage->rabbit, blend),
        .ghost = stage->ghost.hidden ? NULL : &ghost,
        .in_view = {screen.x + camera.x, screen.y + camera.y, screen.w, screen.h},
    };
    if (stage->big_map_open) {
        map_draw(&stage->big_map, view, rect_centre(screen), BIG_MAP_ROOM, marks);
    } else if (stage->minimap_mode != MINIMAP_OFF && stage->ending == ENDING_NOT_YET) {
        map_draw(&stage->minimap, view, rect_centre(minimap_rect(stage, view)), MINIMAP_ROOM,
                 marks);
    }
}
