#include "furnish.h"

#include <stdlib.h>

#include "grid.h"
#include "warren/route.h"

enum {
    STEPS_PER_CARROT = 14,
    CARROT_DEPTH = 2, // a deeper detour costs more than the boost gives back
    STEPS_PER_TUNNEL = 60,
    MOST_HOLE_DEPTH = 12,
    TILES_PER_PATCH = 28,
    MOST_PATCH_LENGTH = 5,
};

_Static_assert(MAZE_MAX_CARROTS + 4 * TUNNEL_KINDS + KEY_KINDS < NOTE_ICE_FIELD,
               "every flood needs a number of its own");

uint32_t furnish_count_parts(const Furnisher *furnisher, uint32_t steps, uint32_t most)
{
    const uint32_t parts = furnisher->steps / steps;
    return parts < 1 ? 1 : parts > most ? most : parts;
}

Stretch furnish_part(const Furnisher *furnisher, uint32_t part, uint32_t parts)
{
    const uint64_t steps = furnisher->steps;
    return (Stretch){(uint32_t)(steps * part / parts), (uint32_t)(steps * (part + 1) / parts)};
}

static bool is_bare(const Furnisher *furnisher, uint32_t index)
{
    return furnisher->maze->tiles[index] == TILE_FLOOR && index != furnisher->route[0] &&
           furnisher->notes[index] != NOTE_ICE_FIELD;
}

static Ways open_ways(const Maze *maze, uint32_t index)
{
    return grid_open_ways(&maze->tiles[index], maze->stride);
}

// Opens a wall tile that touches the stretch and no other floor, so that no new way arises.
static uint32_t dig_nook(Furnisher *furnisher, Stretch stretch)
{
    Maze *maze = furnisher->maze;
    for (uint32_t step = stretch.first; step < stretch.end; step++) {
        const uint32_t from = furnisher->route[step];
        for (Compass way = 0; way < COMPASS_COUNT && is_bare(furnisher, from); way++) {
            const uint32_t wall = grid_step(maze, from, way);
            if (maze->tiles[wall] == TILE_WALL && furnisher->notes[wall] != NOTE_ICE_FIELD &&
                grid_is_inner(maze, grid_point(maze, wall)) &&
                ways_count(open_ways(maze, wall)) == 1) {
                maze->tiles[wall] = TILE_FLOOR;
                return wall;
            }
        }
    }
    return 0;
}

uint32_t furnish_find_nook(Furnisher *furnisher, Stretch stretch, uint32_t depth)
{
    uint8_t *notes = furnisher->notes;
    const uint8_t flood = ++furnisher->floods;
    for (uint32_t step = stretch.first; step < stretch.end; step++) {
        if (notes[furnisher->route[step]] == NOTE_ROUTE) {
            queue_push(&furnisher->queue, (Waypoint){.index = furnisher->route[step]});
        }
    }
    uint32_t deepest = 0;
    uint32_t dead_end = 0;
    for (Waypoint at; queue_pop(&furnisher->queue, &at);) {
        for (Compass way = 0; way < COMPASS_COUNT && at.steps < depth; way++) {
            const uint32_t next = grid_step(furnisher->maze, at.index, way);
            if (is_bare(furnisher, next) && notes[next] < flood) {
                notes[next] = flood;
                queue_push(&furnisher->queue, (Waypoint){.index = next, .steps = at.steps + 1});
                deepest = next;
                dead_end = ways_count(open_ways(furnisher->maze, next)) == 1 ? next : dead_end;
            }
        }
    }
    if (!deepest && depth > 0) {
        return dig_nook(furnisher, stretch);
    }
    return dead_end ? dead_end : deepest;
}

void furnish_hide(Furnisher *furnisher, Stretch stretch, uint32_t depth, Tile item)
{
    uint32_t index = furnish_find_nook(furnisher, stretch, depth);
    for (uint32_t step = stretch.first; !index && step < stretch.end; step++) {
        index = is_bare(furnisher, furnisher->route[step]) ? furnisher->route[step] : 0;
    }
    if (index) {
        furnisher->maze->tiles[index] = (uint8_t)item;
    }
}

// Each lies early in its part, so that they are spread out and the last can still pay.
static void add_carrots(Furnisher *furnisher)
{
    const uint32_t parts = furnish_count_parts(furnisher, STEPS_PER_CARROT, MAZE_MAX_CARROTS);
    for (uint32_t part = 0; part < parts; part++) {
        Stretch stretch = furnish_part(furnisher, part, parts);
        stretch.end -= (stretch.end - stretch.first) / 3;
        furnish_hide(furnisher, stretch, CARROT_DEPTH, TILE_CARROT);
    }
}

// With floor beside both holes, a rabbit can always step off and go back through.
static bool can_be_hole(const Maze *maze, uint32_t index)
{
    bool can = index != 0;
    for (Compass way = 0; can && way < COMPASS_COUNT; way++) {
        can = tile_family(maze->tiles[grid_step(maze, index, way)]) != TILE_TUNNEL;
    }
    return can;
}

// A winding stretch may have no room for a hole, so there is a second to try.
static uint32_t find_hole(Furnisher *furnisher, Stretch stretch, Stretch further, uint32_t depth)
{
    const uint32_t hole = furnish_find_nook(furnisher, stretch, depth);
    return hole ? hole : furnish_find_nook(furnisher, further, depth);
}

// A tunnel serves the middle of its part, so that a maze is left to walk. The holes lie off the
// first and the last quarter of that, or beyond, and less than a quarter deep, so a tunnel is
// always shorter than the way that it spares.
static void add_tunnels(Furnisher *furnisher)
{
    uint8_t *tiles = furnisher->maze->tiles;
    const uint32_t parts = furnish_count_parts(furnisher, STEPS_PER_TUNNEL, TUNNEL_KINDS);
    for (uint32_t part = 0; part < parts; part++) {
        const Stretch before = furnish_part(furnisher, 5 * part, 5 * parts);
        const Stretch after = furnish_part(furnisher, 5 * part + 4, 5 * parts);
        const uint32_t quarter = (after.first - before.end) / 4;
        const uint32_t depth =
            quarter * 2 / 3 < MOST_HOLE_DEPTH ? quarter * 2 / 3 : MOST_HOLE_DEPTH;
        const Stretch early = {before.end, before.end + quarter};
        const Stretch late = {after.first - quarter, after.first};
        const uint32_t in = find_hole(furnisher, early, before, depth);
        if (can_be_hole(furnisher->maze, in)) {
            tiles[in] = (uint8_t)(TILE_TUNNEL + part);
            const uint32_t out = find_hole(furnisher, late, after, depth);
            if (can_be_hole(furnisher->maze, out)) {
                tiles[out] = tiles[in];
            } else {
                tiles[in] = TILE_FLOOR;
            }
        }
    }
}

// Ice is laid only in straight passages, where a slide can take the rabbit past no turning.
static bool can_be_patch(const Furnisher *furnisher, uint32_t index, Tile ground)
{
    if (!is_bare(furnisher, index)) {
        return false;
    }
    const Ways open = open_ways(furnisher->maze, index);
    return ground == TILE_MUD || open == ways_of(true, false, true, false) ||
           open == ways_of(false, true, false, true);
}

static void add_patches(Furnisher *furnisher, Tile ground)
{
    Maze *maze = furnisher->maze;
    const uint32_t size = (uint32_t)grid_size(maze);
    for (uint32_t first = 0; first < size;
         first += 1 + random_below(&furnisher->random, 2 * TILES_PER_PATCH)) {
        if (!can_be_patch(furnisher, first, ground)) {
            continue;
        }
        const Compass way = ways_pick(open_ways(maze, first), &furnisher->random);
        uint32_t index = first;
        for (int32_t i = 0; i < MOST_PATCH_LENGTH && can_be_patch(furnisher, index, ground); i++) {
            maze->tiles[index] = (uint8_t)ground;
            index = grid_step(maze, index, way);
        }
    }
}

static bool trace_route(Furnisher *furnisher)
{
    const Maze *maze = furnisher->maze;
    Route route;
    Error ignored;
    if (!route_find(&route, maze, maze->start, &ignored)) {
        return false;
    }
    furnisher->steps = route.steps;
    furnisher->route = malloc(((size_t)route.steps + 1) * sizeof *furnisher->route);
    uint32_t index = grid_index(maze, maze->start);
    for (uint32_t step = 0; furnisher->route && step <= route.steps; step++) {
        furnisher->route[step] = index;
        furnisher->notes[index] = NOTE_ROUTE;
        index = step < route.steps ? grid_step(maze, index, route.moves[step]) : 0;
    }
    route_destroy(&route);
    return furnisher->route != NULL;
}

static void add_items(Furnisher *furnisher, Season season)
{
    switch (season) {
    case SEASON_SUMMER:
        furnish_gates(furnisher);
        add_carrots(furnisher);
        break;
    case SEASON_AUTUMN:
        add_tunnels(furnisher);
        add_carrots(furnisher);
        add_patches(furnisher, TILE_MUD);
        break;
    case SEASON_WINTER:
        furnish_ice_fields(furnisher);
        add_carrots(furnisher);
        add_patches(furnisher, TILE_ICE);
        break;
    default:
        add_carrots(furnisher);
    }
}

bool furnish(Maze *maze, Season season, Random random)
{
    Furnisher furnisher = {.maze = maze, .random = random, .notes = calloc(grid_size(maze), 1)};
    bool done = furnisher.notes && trace_route(&furnisher);
    if (done) {
        add_items(&furnisher, season);
        done = !furnisher.queue.failed;
    }
    queue_destroy(&furnisher.queue);
    free(furnisher.route);
    free(furnisher.notes);
    return done;
}
