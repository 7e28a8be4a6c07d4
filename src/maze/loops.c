// One pass over the dead ends opens each with the odds (still wanted) in (still to come). That
// picks a fair sample of the right size, though one opening may end two dead ends.
#include "generators.h"
#include "grid.h"

typedef struct {
    int32_t wanted, to_come;
} Quota;

static bool is_dead_end(const uint8_t *tile, ptrdiff_t stride)
{
    return (*tile != TILE_WALL) & (ways_count(grid_open_ways(tile, stride)) == 1);
}

static int32_t count_dead_ends(Maze *maze)
{
    int32_t count = 0;
    for (int32_t y = 1; y < maze->height - 1; y++) {
        for (int32_t x = 1; x < maze->width - 1; x++) {
            count += is_dead_end(grid_at(maze, x, y), maze->stride);
        }
    }
    return count;
}

// The walls of a dead end that have floor behind them or, failing that, floor to a side.
static Ways find_thin_walls(Maze *maze, Point dead_end)
{
    Ways behind = 0;
    Ways aside = 0;
    for (Compass way = 0; way < COMPASS_COUNT; way++) {
        const Point wall = point_step(dead_end, way);
        const uint8_t *tile = grid_at(maze, wall.x, wall.y);
        if (grid_is_inner(maze, wall)) {
            const Ways beyond = grid_open_ways(tile, maze->stride);
            behind |= (Ways)(*tile == TILE_WALL) << way & beyond;
            aside |= (Ways)((*tile == TILE_WALL) & (ways_count(beyond) > 1)) << way;
        }
    }
    return behind ? behind : aside;
}

static void open_dead_end(Maze *maze, Point dead_end, Quota *quota, Random *random)
{
    const Ways thin_walls = find_thin_walls(maze, dead_end);
    if (!thin_walls) {
        return;
    }
    const Offsets offsets = grid_offsets(maze->stride);
    uint8_t *const tile = grid_at(maze, dead_end.x, dead_end.y);
    uint8_t *const wall = tile + offsets.to[ways_pick(thin_walls, random)];
    for (Compass way = 0; way < COMPASS_COUNT; way++) {
        const uint8_t *beside = wall + offsets.to[way];
        const bool ends = is_dead_end(beside, maze->stride);
        quota->wanted -= ends;
        quota->to_come -= ends && beside > tile;
    }
    *wall = TILE_FLOOR;
}

void loops_open(Maze *maze, int32_t percent, Random random)
{
    Quota quota = {.to_come = count_dead_ends(maze)};
    quota.wanted = (int32_t)(((int64_t)quota.to_come * percent + 99) / 100);
    for (int32_t y = 1; y < maze->height - 1; y++) {
        for (int32_t x = 1; x < maze->width - 1; x++) {
            if (is_dead_end(grid_at(maze, x, y), maze->stride) &&
                (int32_t)random_below(&random, (uint32_t)quota.to_come--) < quota.wanted) {
                open_dead_end(maze, (Point){x, y}, &quota, &random);
            }
        }
    }
}
