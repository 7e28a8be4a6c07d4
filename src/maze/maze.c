#include "warren/maze.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "cells.h"
#include "warren/random.h"

bool maze_create(Maze *maze, int32_t width, int32_t height, Error *error)
{
    if (width < 1 || height < 1 || width > MAZE_MAX_SIDE || height > MAZE_MAX_SIDE) {
        return error_set(error, "the maze is %dx%d tiles; a side must be 1 to %d", width, height,
                         MAZE_MAX_SIDE);
    }
    _Static_assert(TILE_WALL == 0, "calloc fills the grid with wall");
    uint8_t *tiles = calloc((size_t)height + 2, (size_t)width + 2);
    if (!tiles) {
        return error_set(error, "not enough memory for a maze of %dx%d tiles", width, height);
    }
    *maze = (Maze){.width = width, .height = height, .stride = width + 2, .tiles = tiles};
    return true;
}

void maze_destroy(Maze *maze)
{
    free(maze->tiles);
    *maze = (Maze){0};
}

bool maze_copy(Maze *copy, const Maze *maze, Error *error)
{
    Maze blank = {0};
    if (!maze_create(&blank, maze->width, maze->height, error)) {
        return false;
    }
    assert(blank.tiles);
    *copy = *maze;
    copy->tiles = memcpy(blank.tiles, maze->tiles, grid_size(maze));
    return true;
}

const char *season_name(Season season)
{
    static const char *const NAMES[SEASON_COUNT] = {"spring", "summer", "autumn", "winter"};
    assert((uint32_t)season < SEASON_COUNT);
    return NAMES[season];
}

static bool check_inside(Point size, const char *name, Point end, Error *error)
{
    return (end.x >= 0 && end.y >= 0 && end.x < size.x && end.y < size.y) ||
           error_set(error, "the %s %d,%d is outside the maze of %dx%d tiles", name, end.x, end.y,
                     size.x, size.y);
}

bool maze_ends_fit(const MazeEnds *ends, Point size, Error *error)
{
    return (!ends->has_start || check_inside(size, "start", ends->start, error)) &&
           (!ends->has_exit || check_inside(size, "exit", ends->exit, error));
}

static bool check_end(const Maze *maze, const char *name, Point end, Error *error)
{
    if (maze_is_wall(maze, end.x, end.y)) {
        return error_set(error, "the %s %d,%d is in a wall", name, end.x, end.y);
    }
    if (tile_is_item(maze_tile(maze, end.x, end.y))) {
        return error_set(error, "the %s %d,%d is on an item", name, end.x, end.y);
    }
    return true;
}

static void remove_exits(Maze *maze)
{
    uint8_t *const tiles = maze->tiles;
    const size_t size = grid_size(maze);
    for (size_t index = 0; index < size; index++) {
        tiles[index] = tiles[index] == TILE_EXIT ? TILE_FLOOR : tiles[index];
    }
}

bool maze_move_ends(Maze *maze, const MazeEnds *ends, Error *error)
{
    if (!maze_ends_fit(ends, (Point){maze->width, maze->height}, error) ||
        (ends->has_start && !check_end(maze, "start", ends->start, error)) ||
        (ends->has_exit && !check_end(maze, "exit", ends->exit, error))) {
        return false;
    }
    const Point start = ends->has_start ? ends->start : maze->start;
    if (ends->has_exit ? point_equal(start, ends->exit)
                       : maze_tile(maze, start.x, start.y) == TILE_EXIT) {
        return error_set(error, "the start and the exit are both at %d,%d", start.x, start.y);
    }
    maze->start = start;
    if (ends->has_exit) {
        remove_exits(maze);
        maze->exit = ends->exit;
        maze_set_tile(maze, maze->exit.x, maze->exit.y, TILE_EXIT);
    }
    return true;
}

// A bit for each kind of tile that lies at an even x in a row, and the same for an odd x.
typedef struct {
    uint32_t even, odd;
} Kinds;

static uint8_t kind_of(uint8_t tile)
{
    _Static_assert(TILE_EXIT == 2, "this is 1 << tile, in a form that compilers vectorise");
    return (uint8_t)(2 * tile + (tile == TILE_WALL));
}

// Leaves out the last tile, as the width is odd.
static Kinds kinds_in_row(const uint8_t *row, int32_t width)
{
    uint8_t even = 0;
    uint8_t odd = 0;
    for (int32_t pair = 0; pair < width / 2; pair++) {
        even |= kind_of(row[2 * pair]);
        odd |= kind_of(row[2 * pair + 1]);
    }
    return (Kinds){even, odd};
}

static bool row_fits_among_cells(const Maze *maze, int32_t y)
{
    enum { WALL = 1 << TILE_WALL, FLOOR = 1 << TILE_FLOOR, EXIT = 1 << TILE_EXIT };
    const Kinds border = {WALL, WALL};
    const Kinds posts = {WALL, WALL | FLOOR};
    const Kinds cells = {WALL | FLOOR, FLOOR | EXIT};
    const Kinds allowed = y == 0 || y == maze->height - 1 ? border : (y % 2 ? cells : posts);
    const uint8_t *row = &maze->tiles[maze_index(maze, 0, y)];
    const Kinds found = kinds_in_row(row, maze->width);
    return row[0] == TILE_WALL && row[maze->width - 1] == TILE_WALL &&
           !(found.even & ~allowed.even) && !(found.odd & ~allowed.odd);
}

bool maze_is_made_of_cells(const Maze *maze)
{
    bool fits = !maze->items.any && maze->width % 2 == 1 && maze->height % 2 == 1 &&
                point_is_cell(maze->start);
    for (int32_t y = 0; fits && y < maze->height; y++) {
        fits = row_fits_among_cells(maze, y);
    }
    return fits;
}

static uint64_t hash_add(uint64_t hash, uint64_t value)
{
    Random mixer = random_start(hash ^ value);
    return random_next(&mixer);
}

uint64_t maze_hash(const Maze *maze)
{
    const int32_t tile_bits = maze->items.any ? 8 : 2;
    const int32_t tiles_per_word = 64 / tile_bits;
    uint64_t hash = hash_add(0, (uint64_t)maze->width << 32 | (uint64_t)maze->height);
    hash = hash_add(hash, (uint64_t)maze->start.x << 32 | (uint64_t)maze->start.y);
    for (int32_t y = 0; y < maze->height; y++) {
        const uint8_t *row = &maze->tiles[maze_index(maze, 0, y)];
        for (int32_t left = 0; left < maze->width; left += tiles_per_word) {
            uint64_t word = 0;
            for (int32_t x = left; x < left + tiles_per_word && x < maze->width; x++) {
                word = word << tile_bits | row[x];
            }
            hash = hash_add(hash, word);
        }
    }
    return hash;
}
