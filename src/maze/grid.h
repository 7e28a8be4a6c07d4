// The tiles as the engine's inner loops see them: one flat array, in which a neighbour is a fixed
// offset away and a set of ways out is four bits. Looking such sets up in tables, and not testing
// each way in turn, spares the processor branches that it cannot predict in a random maze.
#pragma once

#include "warren/maze.h"
#include "warren/random.h"

// Bit n stands for Compass n.
typedef uint32_t Ways;

enum { WAYS_SETS = 1 << COMPASS_COUNT };

typedef struct {
    ptrdiff_t to[COMPASS_COUNT];
} Offsets;

static inline Offsets grid_offsets(ptrdiff_t stride)
{
    return (Offsets){{-stride, 1, stride, -1}};
}

static inline Ways ways_of(bool up, bool right, bool down, bool left)
{
    return (Ways)(up + 2 * right + 4 * down + 8 * left);
}

static inline Ways ways_only(Compass way)
{
    return 1U << way;
}

static inline uint32_t ways_count(Ways ways)
{
    static const uint8_t COUNT[WAYS_SETS] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return COUNT[ways];
}

// COMPASS_UP for the empty set.
static inline Compass ways_first(Ways ways)
{
    static const uint8_t FIRST[WAYS_SETS] = {0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};
    return (Compass)FIRST[ways];
}

// Any one of a set that is not empty, each equally likely.
static inline Compass ways_pick(Ways ways, Random *random)
{
    // Twelve draws share out evenly among one, two, three or four ways.
    static const uint8_t CHOICES[WAYS_SETS][12] = {
        {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
        {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, {0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1},
        {2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2}, {0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2},
        {1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2}, {0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2},
        {3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3}, {0, 3, 0, 3, 0, 3, 0, 3, 0, 3, 0, 3},
        {1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3}, {0, 1, 3, 0, 1, 3, 0, 1, 3, 0, 1, 3},
        {2, 3, 2, 3, 2, 3, 2, 3, 2, 3, 2, 3}, {0, 2, 3, 0, 2, 3, 0, 2, 3, 0, 2, 3},
        {1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3}, {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3},
    };
    return (Compass)CHOICES[ways][random_below(random, sizeof CHOICES[0])];
}

// The neighbours that are not wall.
static inline Ways grid_open_ways(const uint8_t *tile, ptrdiff_t stride)
{
    return ways_of(tile[-stride] != TILE_WALL, tile[1] != TILE_WALL, tile[stride] != TILE_WALL,
                   tile[-1] != TILE_WALL);
}

// The frontier of a search in a large maze outgrows the cache, so it asks for the three rows around
// each place this many places before it gets there.
enum { GRID_PREFETCH_LEAD = 16 };

static inline void grid_prefetch(const uint8_t *tile, ptrdiff_t stride)
{
#ifdef __GNUC__
    __builtin_prefetch(tile - stride);
    __builtin_prefetch(tile);
    __builtin_prefetch(tile + stride);
#else
    (void)tile;
    (void)stride;
#endif
}

// In tiles, the ring included.
static inline size_t grid_size(const Maze *maze)
{
    return maze_index(maze, maze->width, maze->height) + 1;
}

// The reverse of maze_index().
static inline Point grid_point(const Maze *maze, uint32_t index)
{
    return (Point){(int32_t)index % maze->stride - 1, (int32_t)index / maze->stride - 1};
}

static inline uint32_t grid_index(const Maze *maze, Point point)
{
    return (uint32_t)maze_index(maze, point.x, point.y);
}

static inline uint32_t grid_step(const Maze *maze, uint32_t index, Compass way)
{
    return index + (uint32_t)grid_offsets(maze->stride).to[way];
}

static inline uint8_t *grid_at(Maze *maze, int32_t x, int32_t y)
{
    return &maze->tiles[maze_index(maze, x, y)];
}

// Whether a tile lies inside the maze's outermost tiles, its border.
static inline bool grid_is_inner(const Maze *maze, Point point)
{
    return point.x > 0 && point.y > 0 && point.x < maze->width - 1 && point.y < maze->height - 1;
}

// Turns all that is not wall into plain floor.
static inline void grid_make_floor(Maze *maze)
{
    uint8_t *const tiles = maze->tiles;
    const size_t size = grid_size(maze);
    for (size_t index = 0; index < size; index++) {
        tiles[index] = tiles[index] == TILE_WALL ? TILE_WALL : TILE_FLOOR;
    }
}
