#include "grid.h"

static bool list_item(MazeItems *items, int32_t *hole_counts, Tile tile, Point at, Error *error)
{
    items->any = true;
    if (tile == TILE_CARROT) {
        if (items->carrot_count == MAZE_MAX_CARROTS) {
            return error_set(error, "the carrot at %d,%d is one too many; the most is %d", at.x,
                             at.y, MAZE_MAX_CARROTS);
        }
        items->carrots[items->carrot_count++] = at;
    } else if (tile_family(tile) == TILE_TUNNEL) {
        const int32_t kind = tile_kind(tile);
        if (hole_counts[kind] == 2) {
            return error_set(error, "tunnel %d has a third hole at %d,%d", kind + 1, at.x, at.y);
        }
        items->holes[kind][hole_counts[kind]++] = at;
    }
    return true;
}

bool maze_list_items(Maze *maze, Error *error)
{
    MazeItems items = {0};
    int32_t hole_counts[TUNNEL_KINDS] = {0};
    for (int32_t y = 0; y < maze->height; y++) {
        const uint8_t *row = grid_at(maze, 0, y);
        for (int32_t x = 0; x < maze->width; x++) {
            if (tile_is_item(row[x]) &&
                !list_item(&items, hole_counts, row[x], (Point){x, y}, error)) {
                return false;
            }
        }
    }
    for (int32_t kind = 0; kind < TUNNEL_KINDS; kind++) {
        if (hole_counts[kind] == 1) {
            return error_set(error, "tunnel %d has only the hole at %d,%d; it needs two", kind + 1,
                             items.holes[kind][0].x, items.holes[kind][0].y);
        }
    }
    if (tile_is_item(maze_tile(maze, maze->start.x, maze->start.y))) {
        return error_set(error, "the start %d,%d is on an item", maze->start.x, maze->start.y);
    }
    maze->items = items;
    return true;
}

uint64_t maze_carrot_bit(const Maze *maze, Point tile)
{
    if (maze_tile(maze, tile.x, tile.y) == TILE_CARROT) {
        for (int32_t i = 0; i < maze->items.carrot_count; i++) {
            if (point_equal(maze->items.carrots[i], tile)) {
                return UINT64_C(1) << i;
            }
        }
    }
    return 0;
}

uint64_t maze_all_carrots(const Maze *maze)
{
    const int32_t count = maze->items.carrot_count;
    return count > 0 ? UINT64_MAX >> (MAZE_MAX_CARROTS - count) : 0;
}
