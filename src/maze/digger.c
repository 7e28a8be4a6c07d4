// Diggers wander at random, each digging a tree of tunnels that never touches itself, until they
// break into another's. Two start at the ends of the maze; more fill the wall that is left.
#include <stdlib.h>

#include "generators.h"
#include "grid.h"

// What a tile holds during the work, beside TILE_WALL and the TILE_FLOOR of finished diggers.
enum { DUG_FIRST = 2, DUG_SECOND = 4, DUG_ANY = TILE_FLOOR | DUG_FIRST | DUG_SECOND, BORDER = 8 };

typedef struct {
    uint8_t *tile;
    Compass way;
    uint8_t own; // what it marks its tiles with
    uint8_t *first, *last;
} Digger;

static Digger digger_start(uint8_t *tile, uint8_t own, Random *random)
{
    *tile = own;
    return (Digger){tile, (Compass)random_below(random, COMPASS_COUNT), own, tile, tile};
}

static bool digger_step(Digger *digger, const Offsets *offsets)
{
    if (digger->tile[offsets->to[digger->way]] == BORDER) {
        digger->way = compass_reverse(digger->way);
    }
    const ptrdiff_t ahead = offsets->to[digger->way];
    const ptrdiff_t side = offsets->to[compass_turn(digger->way, 1)];
    uint8_t *next = digger->tile + ahead;
    if (*next == digger->own) {
        digger->tile = next;
    } else if (next[ahead] == digger->own) {
        digger->tile = next + ahead;
    } else if (next[side] == digger->own) {
        digger->tile = next + side;
    } else if (next[-side] == digger->own) {
        digger->tile = next - side;
    } else {
        *next = digger->own;
        digger->tile = next;
        return (next[ahead] | next[side] | next[-side]) & DUG_ANY;
    }
    return false;
}

static bool digger_take_turn(Digger *digger, const Offsets *offsets, Random *random)
{
    static const uint8_t RIGHT_TURNS[] = {2, 1, 1, 3, 3};
    const uint32_t draw = random_below(random, 2 * COUNT_OF(RIGHT_TURNS));
    digger->way = compass_turn(digger->way, RIGHT_TURNS[draw / 2]);
    return digger_step(digger, offsets) || (draw % 2 && digger_step(digger, offsets));
}

static void set_border(Maze *maze, uint8_t value)
{
    for (int32_t x = 0; x < maze->width; x++) {
        *grid_at(maze, x, 0) = value;
        *grid_at(maze, x, maze->height - 1) = value;
    }
    for (int32_t y = 0; y < maze->height; y++) {
        *grid_at(maze, 0, y) = value;
        *grid_at(maze, maze->width - 1, y) = value;
    }
}

// Turns a digger's tree into floor by walking round it with one hand on the wall.
static void retire(const Digger *digger, const Offsets *offsets)
{
    enum { CAME_FROM = 16 };
    uint8_t *tile = digger->tile;
    *tile = TILE_FLOOR;
    for (;;) {
        const Ways ways = ways_of(tile[offsets->to[0]] == digger->own, tile[1] == digger->own,
                                  tile[offsets->to[2]] == digger->own, tile[-1] == digger->own);
        if (ways) {
            tile += offsets->to[ways_first(ways)];
            *tile = (uint8_t)(CAME_FROM + ways_first(ways));
        } else if (tile == digger->tile) {
            return;
        } else {
            const ptrdiff_t back = -offsets->to[*tile - CAME_FROM];
            *tile = TILE_FLOOR;
            tile += back;
        }
    }
}

bool digger_carve(Maze *maze, Random random)
{
    const Offsets offsets = grid_offsets(maze->stride);
    const Point exits[] = {{0, 1}, {maze->width - 2, 0}, {0, maze->height - 2}};
    maze->start = (Point){maze->width - 2, maze->height - 2};
    maze->exit = exits[random_below(&random, COUNT_OF(exits))];
    const Point inside = point_step(maze->exit, maze->exit.x == 0 ? COMPASS_RIGHT : COMPASS_DOWN);
    set_border(maze, BORDER);

    Digger first = digger_start(grid_at(maze, maze->start.x, maze->start.y), DUG_FIRST, &random);
    Digger second = digger_start(grid_at(maze, inside.x, inside.y), DUG_SECOND, &random);
    while (!digger_take_turn(&first, &offsets, &random) &&
           !digger_take_turn(&second, &offsets, &random)) {
    }
    retire(&first, &offsets);
    retire(&second, &offsets);

    for (int32_t y = 1; y < maze->height - 1; y++) {
        for (int32_t x = 1; x < maze->width - 1; x++) {
            uint8_t *tile = grid_at(maze, x, y);
            if ((*tile | tile[-1] | tile[1] | tile[-maze->stride] | tile[maze->stride]) & DUG_ANY) {
                continue;
            }
            Digger digger = digger_start(tile, DUG_FIRST, &random);
            while (!digger_take_turn(&digger, &offsets, &random)) {
            }
            retire(&digger, &offsets);
        }
    }
    set_border(maze, TILE_WALL);
    return true;
}
