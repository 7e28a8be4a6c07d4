// The search marks every state that can be reached. Working back from the exits then rubs out the
// mark of each state that can win, and any mark that is left is a trap.
#include "grid.h"
#include "item_search.h"

static void rub_out(ItemSearch *search, uint32_t index, uint8_t keys)
{
    uint8_t *marks = search->marks[keys];
    if (marks && marks[index] & MARK_RESTED) {
        marks[index] = 0;
        queue_push(&search->queue, (Waypoint){.index = index, .keys = keys});
    }
}

// Finds the states from which setting off one way, with `keys`, ends on the tile `entered`.
static void look_back(ItemSearch *search, uint32_t entered, Compass way, uint8_t keys)
{
    const Maze *maze = search->maze;
    const Tile ahead = maze->tiles[grid_step(maze, entered, way)];
    if (maze->tiles[entered] == TILE_ICE && !tile_is_in(ahead, tiles_solid(keys, false))) {
        return;
    }
    uint32_t index = entered;
    do {
        index = grid_step(maze, index, compass_reverse(way));
        rub_out(search, index, keys);
    } while (maze->tiles[index] == TILE_ICE);
}

static void rub_out_winners(ItemSearch *search)
{
    const Maze *maze = search->maze;
    const uint32_t size = (uint32_t)grid_size(maze);
    for (uint32_t index = 0; index < size; index++) {
        for (int32_t keys = 0; maze->tiles[index] == TILE_EXIT && keys < KEY_SETS; keys++) {
            rub_out(search, index, (uint8_t)keys);
        }
    }
    for (Waypoint won; queue_pop(&search->queue, &won);) {
        const uint32_t entered = item_search_tunnel_end(maze, won.index);
        const uint8_t key = tile_key_bit(maze->tiles[entered]);
        for (Compass way = 0; way < COMPASS_COUNT; way++) {
            look_back(search, entered, way, won.keys);
            if (key) {
                look_back(search, entered, way, won.keys ^ key);
            }
        }
    }
}

static Trap first_marked(const ItemSearch *search)
{
    const uint32_t size = (uint32_t)grid_size(search->maze);
    for (int32_t keys = 0; keys < KEY_SETS; keys++) {
        for (uint32_t index = 0; search->marks[keys] && index < size; index++) {
            if (search->marks[keys][index] & MARK_RESTED) {
                return (Trap){true, grid_point(search->maze, index), (uint8_t)keys};
            }
        }
    }
    return (Trap){0};
}

bool maze_find_trap(Trap *trap, const Maze *maze, Error *error)
{
    ItemSearch search = {.maze = maze};
    item_search_begin(&search, maze->start, 0);
    for (Waypoint state; item_search_next(&search, &state);) {
    }
    rub_out_winners(&search);
    const Trap found = first_marked(&search);
    if (!item_search_end(&search, error)) {
        return false;
    }
    *trap = found;
    return true;
}
