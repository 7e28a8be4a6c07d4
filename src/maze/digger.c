// Diggers wander at random, each digging a tree of tunnels that never touches itself, until they
// break into another's. Two start at the ends of the maze; more fill the wall that is left.
// docs/mazes.md gives the rules in full.
#include "generators.h"
#include "grid.h"

// Bits that a tile may hold during the work. What finished diggers dug is plain TILE_FLOOR.
enum { DUG_FIRST = 2, DUG_SECOND = 4, DUG_ANY = TILE_FLOOR | DUG_FIRST | DUG_SECOND, BORDER = 8 };

typedef struct {
    uint8_t *tile;
    Compass way;
    uint8_t own; // what it marks its tiles with
} Digger;

static Digger digger_start(uint8_t *tile, uint8_t own)
{
    *tile = own;
    return (Digger){tile, COMPASS_DOWN, own};
}

// True when the digger is done.
static inline bool digger_step(Digger *digger, const Offsets *offsets)
{
    if (digger->tile[offsets->to[digger->way]] == BORDER) {
        digger->way = compass_reverse(digger->way);
    }
    const ptrdiff_t ahead = offsets->to[digger->way];
    const ptrdiff_t side = offsets->to[compass_turn(digger->way, 1)];
    uint8_t *const next = digger->tile + ahead;

    // It goes to the first of these that is its own. Only if none is does it dig.
    const ptrdiff_t landings[] = {0, ahead, side, -side};
    const uint8_t own = digger->own;
    const Ways owned =
        ways_of(*next == own, next[ahead] == own, next[side] == own, next[-side] == own);
    if (owned) {
        digger->tile = next + landings[ways_first(owned)];
        return false;
    }
    *next = own;
    digger->tile = next;
    return (next[ahead] | next[side] | next[-side]) & DUG_ANY;
}

static inline bool digger_take_turn(Digger *digger, const Offsets *offsets, Random *random)
{
    static const uint8_t RIGHT_TURNS[] = {2, 1, 1, 3, 3};
    const uint32_t draw = random_below(random, 2 * COUNT_OF(RIGHT_TURNS));
    const bool steps_twice = draw % 2;
    digger->way = compass_turn(digger->way, RIGHT_TURNS[draw / 2]);
    return digger_step(digger, offsets) || (steps_twice && digger_step(digger, offsets));
}

// Turns a digger's tree into floor, which frees its mark for the next digger. On the way out to
// each leaf it leaves a trail to come back by.
static void digger_retire(Digger digger, const Offsets *offsets)
{
    enum { TRAIL = 16 }; // plus the way by which the tile was entered
    const ptrdiff_t stride = offsets->to[COMPASS_DOWN];
    uint8_t *tile = digger.tile;
    *tile = TILE_FLOOR;
    for (;;) {
        const Ways owned = ways_of(tile[-stride] == digger.own, tile[1] == digger.own,
                                   tile[stride] == digger.own, tile[-1] == digger.own);
        if (owned) {
            tile += offsets->to[ways_first(owned)];
            *tile = (uint8_t)(TRAIL + ways_first(owned));
        } else if (tile == digger.tile) {
            return;
        } else {
            const ptrdiff_t ahead = offsets->to[*tile - TRAIL];
            *tile = TILE_FLOOR;
            tile -= ahead;
        }
    }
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

static void connect_ends(Maze *maze, Random *random)
{
    const Offsets offsets = grid_offsets(maze->stride);
    const Point inside = point_step(maze->exit, maze->exit.x == 0 ? COMPASS_RIGHT : COMPASS_DOWN);
    Digger first = digger_start(grid_at(maze, maze->start.x, maze->start.y), DUG_FIRST);
    Digger second = digger_start(grid_at(maze, inside.x, inside.y), DUG_SECOND);
    bool met = false;
    while (!met) {
        met = digger_take_turn(&first, &offsets, random) ||
              digger_take_turn(&second, &offsets, random);
    }
    grid_make_floor(maze);
}

static void fill_the_rest(Maze *maze, Random *random)
{
    const ptrdiff_t stride = maze->stride;
    const Offsets offsets = grid_offsets(stride);
    for (int32_t y = 1; y < maze->height - 1; y++) {
        uint8_t *const end = grid_at(maze, maze->width - 1, y);
        for (uint8_t *tile = grid_at(maze, 1, y); tile < end; tile++) {
            if ((*tile | tile[-stride] | tile[1] | tile[stride] | tile[-1]) & DUG_ANY) {
                continue;
            }
            Digger digger = digger_start(tile, DUG_FIRST);
            bool done = false;
            while (!done) {
                done = digger_take_turn(&digger, &offsets, random);
            }
            digger_retire(digger, &offsets);
        }
    }
}

bool digger_carve(Maze *maze, Random random)
{
    const Point exits[] = {{0, 1}, {maze->width - 2, 0}, {0, maze->height - 2}};
    maze->start = (Point){maze->width - 2, maze->height - 2};
    maze->exit = exits[random_below(&random, COUNT_OF(exits))];
    set_border(maze, BORDER);
    connect_ends(maze, &random);
    set_border(maze, BORDER);
    fill_the_rest(maze, &random);
    set_border(maze, TILE_WALL);
    return true;
}
