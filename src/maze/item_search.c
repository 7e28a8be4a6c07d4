#include "item_search.h"

#include <stdlib.h>

#include "grid.h"

enum { STATES_BETWEEN_STOPS = 1024 };

uint32_t item_search_tunnel_end(const Maze *maze, uint32_t index)
{
    if (tile_family(maze->tiles[index]) != TILE_TUNNEL) {
        return index;
    }
    return grid_index(maze, maze_tunnel_end(maze, grid_point(maze, index)));
}

// NULL when memory runs out.
static uint8_t *find_mark(ItemSearch *search, uint32_t index, uint8_t keys)
{
    if (!search->marks[keys]) {
        search->marks[keys] = calloc(grid_size(search->maze), 1);
        // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): item_search_end() frees every set's
        search->queue.failed |= !search->marks[keys];
    }
    return search->marks[keys] ? &search->marks[keys][index] : NULL;
}

static void take_step(ItemSearch *search, Waypoint from, Compass way)
{
    const Maze *maze = search->maze;
    const TileSet solid = tiles_solid(from.keys, search->exit_shut);
    const uint32_t entered = grid_step(maze, from.index, way);
    const Tile tile = maze->tiles[entered];
    if (tile_is_in(tile, solid)) {
        return;
    }
    const bool slides =
        tile == TILE_ICE && !tile_is_in(maze->tiles[grid_step(maze, entered, way)], solid);
    const Waypoint to = {.index = item_search_tunnel_end(maze, entered),
                         .steps = from.steps + 1,
                         .keys = from.keys | tile_key_bit(tile),
                         .forced = slides ? (uint8_t)ways_only(way) : 0};
    const uint32_t slid = slides ? (uint32_t)MARK_SLID << way : 0;
    uint8_t *mark = find_mark(search, to.index, to.keys);
    // From a rest on this tile every way has been tried, this slide's among them.
    if (mark && !(*mark & (MARK_RESTED | slid))) {
        *mark |= (uint8_t)(slides ? slid : (way + 1) | (to.keys != from.keys ? MARK_TOOK_KEY : 0));
        queue_push(&search->queue, to);
    }
}

void item_search_begin(ItemSearch *search, Point tile, uint8_t keys)
{
    const Waypoint first = {.index = grid_index(search->maze, tile), .keys = keys};
    uint8_t *mark = find_mark(search, first.index, keys);
    if (mark && !maze_is_wall(search->maze, tile.x, tile.y)) {
        *mark = MARK_BEGAN;
        queue_push(&search->queue, first);
    }
}

static inline bool is_untried(const uint8_t *tile, const uint8_t *mark, ptrdiff_t offset)
{
    return (tile[offset] > TILE_FLOOR) |
           ((tile[offset] == TILE_FLOOR) & !(mark[offset] & MARK_RESTED));
}

// Leaves out wall, and bare floor that has been reached, without a branch for each.
static Ways untried_ways(const ItemSearch *search, Waypoint from)
{
    const uint8_t *tile = &search->maze->tiles[from.index];
    const uint8_t *mark = &search->marks[from.keys][from.index];
    const ptrdiff_t stride = search->maze->stride;
    return ways_of(is_untried(tile, mark, -stride), is_untried(tile, mark, 1),
                   is_untried(tile, mark, stride), is_untried(tile, mark, -1));
}

bool item_search_next(ItemSearch *search, Waypoint *state)
{
    const Maze *maze = search->maze;
    while (queue_pop(&search->queue, state)) {
        const Waypoint *upcoming = queue_upcoming(&search->queue);
        if (upcoming) {
            grid_prefetch(&maze->tiles[upcoming->index], maze->stride);
            grid_prefetch(&search->marks[upcoming->keys][upcoming->index], maze->stride);
        }
        if (state->forced) {
            take_step(search, *state, ways_first(state->forced));
            continue;
        }
        if (maze->tiles[state->index] != TILE_EXIT) {
            for (Ways ways = untried_ways(search, *state); ways; ways &= ways - 1) {
                take_step(search, *state, ways_first(ways));
            }
        }
        return true;
    }
    return false;
}

bool item_search_end(ItemSearch *search, Error *error)
{
    const bool failed = search->queue.failed;
    for (int32_t keys = 0; keys < KEY_SETS; keys++) {
        free(search->marks[keys]);
    }
    queue_destroy(&search->queue);
    return !failed || search_out_of_memory(search->maze, error);
}

static void trace_back(const ItemSearch *search, Waypoint at, uint8_t *moves)
{
    const Maze *maze = search->maze;
    Compass way = COMPASS_COUNT;
    for (; at.steps > 0; at.steps--) {
        const uint8_t mark = search->marks[at.keys][at.index];
        if (!(mark & MARK_SLID << way)) {
            way = (Compass)((mark & MARK_RESTED) - 1);
        }
        if (mark & MARK_TOOK_KEY) {
            at.keys ^= tile_key_bit(maze->tiles[at.index]);
        }
        moves[at.steps - 1] = (uint8_t)way;
        at.index = grid_step(maze, item_search_tunnel_end(maze, at.index), compass_reverse(way));
    }
}

static bool is_sought(const Maze *maze, uint32_t index, uint64_t carrots)
{
    if (!carrots) {
        return maze->tiles[index] == TILE_EXIT;
    }
    return maze->tiles[index] == TILE_CARROT &&
           (maze_carrot_bit(maze, grid_point(maze, index)) & carrots);
}

// Adds the way to the nearest carrot that is wanted, or else to the nearest exit, and moves the
// seeker there.
static bool add_leg(Route *route, const Maze *maze, Seeker *seeker, Error *error)
{
    ItemSearch search = {.maze = maze, .exit_shut = seeker->carrots != 0};
    item_search_begin(&search, seeker->tile, seeker->keys);
    Waypoint at = {0};
    route->found = false;
    for (uint32_t seen = 0; !route->found && item_search_next(&search, &at); seen++) {
        if (seen % STATES_BETWEEN_STOPS == 0 && stop_is_wanted(seeker->stop)) {
            break;
        }
        route->found = is_sought(maze, at.index, seeker->carrots);
    }
    if (route->found) {
        uint8_t *moves = realloc(route->moves, (size_t)route->steps + at.steps + 1);
        search.queue.failed |= !moves;
        if (moves) {
            trace_back(&search, at, moves + route->steps);
            route->moves = moves;
            route->steps += at.steps;
            route->exit = grid_point(maze, at.index);
            seeker->tile = route->exit;
            seeker->keys = at.keys;
            seeker->carrots &= ~maze_carrot_bit(maze, route->exit);
        }
    }
    return item_search_end(&search, error);
}

bool item_search_route(Route *route, const Maze *maze, Seeker seeker, Error *error)
{
    const Route none = {.from = seeker.tile};
    Route result = none;
    do {
        if (!add_leg(&result, maze, &seeker, error)) {
            route_destroy(&result);
            return false;
        }
    } while (result.found && maze_tile(maze, result.exit.x, result.exit.y) != TILE_EXIT);
    if (!result.found) {
        route_destroy(&result);
        result = none;
    }
    *route = result;
    return true;
}
