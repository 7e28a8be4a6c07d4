// Wilson's algorithm walks at random until it meets what is already built, and adds that walk
// without its loops. Every perfect maze of the size is equally likely.
//
// It builds the walls here, from post to post, and not the passages. A maze is perfect exactly
// when its walls form one tree with the border as its root, so the odds are the same. But a walk
// soon finds the border, where one in search of a single first cell takes very long in a thin maze.
#include <string.h>

#include "generators.h"
#include "grid.h"

// A post that no wall has reached holds LOOSE plus the way by which a walk last left it.
// Following those ways from where the walk began skips its loops.
enum { LOOSE = 4 };

static void clear_to_posts(Maze *maze)
{
    for (int32_t y = 1; y < maze->height - 1; y++) {
        uint8_t *row = grid_at(maze, 0, y);
        memset(row + 1, TILE_FLOOR, (size_t)maze->width - 2);
        for (int32_t x = 2; y % 2 == 0 && x < maze->width - 1; x += 2) {
            row[x] = LOOSE;
        }
    }
}

static void wander(uint8_t *post, const Offsets *offsets, Random *random)
{
    enum { WAY_BITS = 2, WAYS_PER_DRAW = 64 / WAY_BITS };
    for (;;) {
        uint64_t ways = random_next(random);
        for (int32_t i = 0; i < WAYS_PER_DRAW; i++, ways >>= WAY_BITS) {
            const Compass way = (Compass)(ways % COMPASS_COUNT);
            *post = (uint8_t)(LOOSE + way);
            post += 2 * offsets->to[way];
            if (*post == TILE_WALL) {
                return;
            }
        }
    }
}

static void build_wall(uint8_t *post, const Offsets *offsets)
{
    do {
        const ptrdiff_t ahead = offsets->to[*post - LOOSE];
        post[0] = TILE_WALL;
        post[ahead] = TILE_WALL;
        post += 2 * ahead;
    } while (*post != TILE_WALL);
}

bool wilson_carve(Maze *maze, Random random)
{
    const Offsets offsets = grid_offsets(maze->stride);
    clear_to_posts(maze);
    for (int32_t y = 2; y < maze->height - 1; y += 2) {
        uint8_t *row = grid_at(maze, 0, y);
        for (int32_t x = 2; x < maze->width - 1; x += 2) {
            if (row[x] != TILE_WALL) {
                wander(&row[x], &offsets, &random);
                build_wall(&row[x], &offsets);
            }
        }
    }
    return true;
}
