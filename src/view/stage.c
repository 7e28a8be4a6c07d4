#include "view/stage.h"

enum { GLINT_TICKS = 9, WANTED_TICKS = 2 * TICKS_PER_SECOND };

static Vec focus_of(const Level *level)
{
    const Trip *trip = &level->trip;
    if (!trip->active || trip->ticks <= TRIP_DIVED_TICKS || trip->ticks >= TRIP_RISING_TICKS) {
        return world_position(level->position);
    }
    const double share =
        (double)(trip->ticks - TRIP_DIVED_TICKS) / (TRIP_RISING_TICKS - TRIP_DIVED_TICKS);
    return vec_mix(tile_middle(trip->from), tile_middle(trip->to), share * share * (3 - 2 * share));
}

void stage_open(Stage *stage, View *view, const Level *level, MinimapMode minimap_mode)
{
    stage_close(stage);
    stage->level = *level;
    stage->backdrop = &view->backdrop;
    backdrop_forget(stage->backdrop);
    trail_open(&stage->trail, level->maze);
    stage->scenery = (Scenery){level->maze, &stage->trail, doorway_of(level->maze)};
    stage->minimap.cache = &view->small_map;
    stage->big_map.cache = &view->large_map;
    stage_set_minimap(stage, minimap_mode);
    stage->rabbit = actor_at(world_position(level->position));
    stage->previous_focus = stage->focus = focus_of(level);
}

Playback stage_open_at(Stage *stage, View *view, const Run *run, uint32_t ticks,
                       MinimapMode minimap_mode)
{
    Trail trail = {0};
    const Playback playback = trail_retrace(&trail, run, ticks);
    stage_open(stage, view, &playback.level, minimap_mode);
    trail_close(&stage->trail);
    stage->trail = trail;
    actor_follow(&stage->rabbit, &playback.level, playback.input, NULL);
    return playback;
}

void stage_cut_to(Stage *stage, View *view, const Level *level)
{
    const bool big_map_open = stage->big_map_open;
    stage_open(stage, view, level, stage->minimap_mode);
    stage->big_map_open = big_map_open;
}

void stage_close(Stage *stage)
{
    trail_close(&stage->trail);
    SDL_zerop(stage);
}

void stage_set_minimap(Stage *stage, MinimapMode mode)
{
    const Maze *maze = stage->scenery.maze;
    const bool explored_only = mode != MINIMAP_WHOLE || maze->lantern;
    stage->minimap_mode = mode;
    stage->minimap = map_of(maze, &stage->trail, explored_only, stage->minimap.cache);
    stage->big_map = map_of(maze, &stage->trail, explored_only, stage->big_map.cache);
    stage->minimap.level = stage->big_map.level = &stage->level;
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
    const TileRange changed = stage->minimap.explored_only ? trail_sight(&stage->trail)
                                                           : tiles_around(tile, (Point){1, 1});
    map_touch(&stage->minimap, changed);
    map_touch(&stage->big_map, changed);
}

Vec stage_home(const Stage *stage)
{
    const Doorway *doorway = &stage->scenery.doorway;
    return point_equal(stage->trail.tile, doorway->exit) ? doorway->door
                                                         : tile_middle(stage->trail.tile);
}

static void tick_ending(Stage *stage)
{
    if (stage->ending == ENDING_HOPPING &&
        actor_hop_to(&stage->rabbit, stage_home(stage), &stage->particles)) {
        stage->ending = ENDING_DIVING;
    } else if (stage->ending == ENDING_DIVING && actor_perform(&stage->rabbit, POSE_DIVE)) {
        stage->ending = ENDING_HOME;
        stage->rabbit.hidden = true;
        particles_add_confetti(&stage->particles, vec_add(stage_home(stage), (Vec){0, -20}));
        particles_add_sparkles(&stage->particles, vec_add(stage_home(stage), (Vec){0, -20}));
    }
}

static void show_events(Stage *stage, LevelEvents events)
{
    if (events.ate_carrot || events.took_key || events.opened_gate) {
        particles_add_sparkles(&stage->particles, tile_middle(events.tile));
        // A key takes all of its kind off the map.
        stage_set_minimap(stage, stage->minimap_mode);
    }
    stage->wanted_ticks -= stage->wanted_ticks > 0;
    if (events.locked) {
        const Tile barrier = maze_tile(stage->level.maze, events.tile.x, events.tile.y);
        stage->wanted = barrier == TILE_EXIT
                            ? SPRITE_ICON_CARROT
                            : sprite_frame(SPRITE_KEY_0, (uint32_t)tile_kind(barrier));
        stage->wanted_ticks = WANTED_TICKS;
    }
    if (stage->level.boost > 0 && stage->rabbit.pose == POSE_HOP &&
        stage->ticks % GLINT_TICKS == 0) {
        particles_add_glint(&stage->particles, stage->rabbit.position);
    }
}

void stage_tick(Stage *stage, const Level *level, TickInput input, LevelEvents events)
{
    stage->ticks++;
    stage->hint_ticks += stage->hint_ticks < STAGE_HINT_TICKS;
    stage->previous_focus = stage->focus;
    particles_tick(&stage->particles);
    if (stage->ending != ENDING_NOT_YET) {
        tick_ending(stage);
        return;
    }
    const Point tile = rabbit_tile(level->position);
    stage->level = *level;
    stage->focus = focus_of(level);
    stage->particles.muddy = maze_tile(level->maze, tile.x, tile.y) == TILE_MUD;
    actor_follow(&stage->rabbit, level, input, &stage->particles);
    extend_trail(stage, tile);
    show_events(stage, events);
}

void stage_end(Stage *stage)
{
    stage->ending = ENDING_HOPPING;
    stage->big_map_open = false;
    stage->hint_length = 0;
    stage->has_ghost = false;
}

void stage_tick_ghost(Stage *stage, const Level *level, TickInput input)
{
    if (level && !stage->has_ghost) {
        stage->ghost = actor_at(world_position(level->position));
        stage->ghost.ghostly = true;
    }
    stage->has_ghost = level != NULL;
    if (level) {
        actor_follow(&stage->ghost, level, input, NULL);
    }
}

void stage_show_hint(Stage *stage, const Point *tiles, size_t count)
{
    stage->hint_length = SDL_min(count, STAGE_HINT_TILES);
    stage->hint_ticks = 0;
    SDL_memcpy(stage->hint, tiles, stage->hint_length * sizeof *tiles);
}
