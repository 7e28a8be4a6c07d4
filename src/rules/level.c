// Each tick the rabbit is moved by one of three things: a tunnel, ice or the player. Whatever an
// item does happens as the rabbit's centre enters its tile; only carrots are eaten at a touch.
#include "warren/level.h"

static Tile tile_at(const Level *level, Point tile)
{
    return maze_tile(level->maze, tile.x, tile.y);
}

// A plain maze is spared the look.
static bool stands_on(const Level *level, Tile item)
{
    return level->maze->items.any && tile_at(level, rabbit_tile(level->position)) == item;
}

static TileSet solid_tiles(const Level *level)
{
    return tiles_solid(level->keys, level_exit_is_shut(level));
}

static bool is_blocked(const Level *level, Compass way)
{
    const Point next = point_step(rabbit_tile(level->position), way);
    return tile_is_in(tile_at(level, next), solid_tiles(level));
}

static bool heads(Point heading, Compass way)
{
    const Point unit = point_step((Point){0, 0}, way);
    return heading.x * unit.x + heading.y * unit.y > 0;
}

static void glide_towards(Level *level, Point tile)
{
    const Point from = level->position;
    const Point to = tile_centre(tile);
    level->position = (Point){int_clamp(to.x, from.x - GLIDE_SPEED, from.x + GLIDE_SPEED),
                              int_clamp(to.y, from.y - GLIDE_SPEED, from.y + GLIDE_SPEED)};
}

static void bump(Level *level, Point heading, LevelEvents *events)
{
    level->against_wall = true;
    for (Compass way = 0; way < COMPASS_COUNT; way++) {
        const Point next = point_step(rabbit_tile(level->position), way);
        if (heads(heading, way) && is_blocked(level, way) && tile_at(level, next) != TILE_WALL) {
            events->locked = true;
            events->tile = next;
        }
    }
}

static void travel(Level *level, LevelEvents *events)
{
    Trip *trip = &level->trip;
    trip->ticks++;
    trip->active = trip->ticks < TRIP_TICKS;
    if (trip->ticks < TRIP_RISING_TICKS) {
        glide_towards(level, trip->from);
    } else if (trip->ticks == TRIP_RISING_TICKS) {
        level->position = tile_centre(trip->to);
        events->left_tunnel = true;
    }
}

static void slide(Level *level, LevelEvents *events)
{
    const Compass way = level->slide.way;
    const Point tile = rabbit_tile(level->position);
    const bool on_ice = stands_on(level, TILE_ICE);
    const bool stops_here = !on_ice || is_blocked(level, way);
    glide_towards(level, stops_here ? tile : point_step(tile, way));
    if (stops_here && point_equal(level->position, tile_centre(tile))) {
        level->slide.active = false;
        if (on_ice) {
            bump(level, point_step((Point){0, 0}, way), events);
        }
    }
}

// At rest on ice. Of two held directions, a turn comes before going back.
static void push_off(Level *level, Point heading, LevelEvents *events)
{
    static const uint32_t TURNS[COMPASS_COUNT] = {1, 3, 2, 0};
    for (size_t i = 0; i < COUNT_OF(TURNS); i++) {
        const Compass way = compass_turn(level->slide.way, TURNS[i]);
        if (heads(heading, way) && !is_blocked(level, way)) {
            level->slide = (Slide){true, way};
            events->began_slide = true;
            slide(level, events);
            return;
        }
    }
}

static void walk(Level *level, TickInput input)
{
    const Footing footing = level_footing(level);
    const Point from = rabbit_tile(level->position);
    level->position = rabbit_move_on(&footing, level->position, input);

    // Crossing two borders at once would skip a tile and its item, so the second waits a tick.
    const Point to = rabbit_tile(level->position);
    if (level->maze->items.any && from.x != to.x) {
        const int32_t top = from.y * TILE_SIZE;
        level->position.y = int_clamp(level->position.y, top, top + TILE_SIZE - 1);
    }
}

static void steer(Level *level, TickInput input, LevelEvents *events)
{
    const Point before = level->position;
    const Point heading = input_heading(input);
    if (stands_on(level, TILE_ICE)) {
        push_off(level, heading, events);
    } else {
        walk(level, input);
    }
    if (point_equal(before, level->position) && !point_equal(heading, (Point){0, 0})) {
        bump(level, heading, events);
    }
}

static void enter_tile(Level *level, Point from, Point to, LevelEvents *events)
{
    const Tile tile = tile_at(level, to);
    level->steps += (uint32_t)((from.x != to.x) + (from.y != to.y));
    events->entered_tile = true;
    if (tile == TILE_EXIT) {
        level->finished = events->finished = true;
        level->slide.active = false;
    } else if (tile == TILE_ICE && !level->slide.active) {
        level->slide = (Slide){true, point_way_to(from, to)};
        events->began_slide = true;
    } else if (tile_family(tile) == TILE_TUNNEL) {
        level->trip = (Trip){.active = true, .from = to, .to = maze_tunnel_end(level->maze, to)};
        level->slide.active = false;
        events->entered_tunnel = true;
    } else if (tile_key_bit(tile) & ~level->keys) {
        level->keys |= tile_key_bit(tile);
        events->took_key = true;
        events->tile = to;
    }
}

// One a tick, so that each has its cue.
static bool eat_carrot(Level *level, LevelEvents *events)
{
    const Box box = rabbit_box(level->position);
    for (int32_t y = box.top / TILE_SIZE; y <= (box.bottom - 1) / TILE_SIZE; y++) {
        for (int32_t x = box.left / TILE_SIZE; x <= (box.right - 1) / TILE_SIZE; x++) {
            const uint64_t carrot = maze_carrot_bit(level->maze, (Point){x, y}) & ~level->eaten;
            if (carrot) {
                level->eaten |= carrot;
                level->carrots++;
                level->boost = BOOST_TICKS;
                events->tile = (Point){x, y};
                return true;
            }
        }
    }
    return false;
}

// A gate lets the rabbit by from the moment that it has the key. This only says when to show it.
static bool open_gate(Level *level, LevelEvents *events)
{
    for (Compass way = 0; level->opened != level->keys && way < COMPASS_COUNT; way++) {
        const Point next = point_step(rabbit_tile(level->position), way);
        const Tile tile = tile_at(level, next);
        if (tile_family(tile) == TILE_GATE && level_has_item(level, next) &&
            !is_blocked(level, way)) {
            level->opened |= (uint8_t)(1U << tile_kind(tile));
            events->tile = next;
            return true;
        }
    }
    return false;
}

Level level_start(const Maze *maze)
{
    Level level = {.maze = maze, .position = tile_centre(maze->start)};
    level.finished = tile_at(&level, maze->start) == TILE_EXIT;
    return level;
}

LevelEvents level_step(Level *level, TickInput input)
{
    LevelEvents events = {0};
    if (level->finished) {
        return events;
    }
    const bool was_against_wall = level->against_wall;
    level->against_wall = false;
    level->ticks++;
    if (level->trip.active) {
        travel(level, &events);
        return events;
    }
    const Point from = rabbit_tile(level->position);
    if (level->slide.active) {
        slide(level, &events);
    } else {
        steer(level, input, &events);
    }
    level->boost -= level->boost > 0;
    events.bumped = level->against_wall && !was_against_wall;
    events.locked &= events.bumped;

    const Point to = rabbit_tile(level->position);
    if (!point_equal(from, to)) {
        enter_tile(level, from, to, &events);
    }
    // The cues share `tile`, so one that would clash waits for the next tick.
    if (level->maze->items.any && !events.took_key && !events.locked) {
        events.ate_carrot = eat_carrot(level, &events);
        events.opened_gate = !events.ate_carrot && open_gate(level, &events);
    }
    return events;
}

bool level_has_item(const Level *level, Point tile)
{
    const Tile item = tile_at(level, tile);
    switch (tile_family(item)) {
    case TILE_CARROT:
        return !(level->eaten & maze_carrot_bit(level->maze, tile));
    case TILE_KEY:
        return !(level->keys & tile_key_bit(item));
    case TILE_GATE:
        return !(level->opened >> tile_kind(item) & 1);
    default:
        return tile_is_item(item);
    }
}

bool level_exit_is_shut(const Level *level)
{
    return level->needs_carrots && level->carrots < level->maze->items.carrot_count;
}

Footing level_footing(const Level *level)
{
    if (!level->maze->items.any) {
        return footing_plain(level->maze);
    }
    const int32_t boosted = level->boost > 0 ? BOOST_PERCENT : 100;
    const int32_t percent = stands_on(level, TILE_MUD) ? boosted * MUD_PERCENT / 100 : boosted;
    return (Footing){level->maze, solid_tiles(level), RABBIT_SPEED * percent / 100,
                     RABBIT_DIAGONAL_SPEED * percent / 100};
}
