// A maze is a grid of tiles with a start and one or more exits. 0,0 is the top left.
// The grid is stored inside a ring of wall, so code that walks it needs no bounds checks.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "warren/error.h"
#include "warren/tile.h"

enum { MAZE_MAX_SIDE = 8193, MAZE_MAX_CARROTS = 64 };

// Maze codes store these numbers.
typedef enum { SEASON_SPRING, SEASON_SUMMER, SEASON_AUTUMN, SEASON_WINTER, SEASON_COUNT } Season;

typedef struct {
    int32_t x, y;
} Point;

// The four ways out of a tile, clockwise, so that adding 1 turns right.
typedef enum { COMPASS_UP, COMPASS_RIGHT, COMPASS_DOWN, COMPASS_LEFT, COMPASS_COUNT } Compass;

// Where the items are that a tile alone cannot tell about. maze_list_items() fills it in.
typedef struct {
    bool any; // false for a plain maze, which has only wall, floor and exits
    int32_t carrot_count;
    Point carrots[MAZE_MAX_CARROTS]; // in reading order
    Point holes[TUNNEL_KINDS][2];
} MazeItems;

typedef struct {
    int32_t width, height;
    int32_t stride; // from a tile to the one below it
    uint8_t *tiles; // owned; Tile values, found with maze_index()
    Point start;
    Point exit; // one of the TILE_EXIT tiles
    MazeItems items;
    // Only the look: neither the rules nor maze_hash() read these.
    Season season;
    bool lantern; // dark but for a light around the rabbit
} Maze;

// End points to use in place of a maze's own. A zeroed value moves nothing.
typedef struct {
    bool has_start, has_exit;
    Point start, exit;
} MazeEnds;

// Makes a maze of solid wall. The sides must be 1 to MAZE_MAX_SIDE.
bool maze_create(Maze *maze, int32_t width, int32_t height, Error *error);
// Safe on a zeroed or already destroyed maze.
void maze_destroy(Maze *maze);
bool maze_copy(Maze *copy, const Maze *maze, Error *error);

// Call it after putting items into the tiles. Fails if there are too many carrots, if a tunnel has
// not exactly two holes, or if the start is on an item.
bool maze_list_items(Maze *maze, Error *error);
// The bit that stands for the carrot on a tile in a set of carrots, or 0 if there is none.
uint64_t maze_carrot_bit(const Maze *maze, Point tile);
uint64_t maze_all_carrots(const Maze *maze);

// In lower case, as the command line and files spell it.
const char *season_name(Season season);

// Whether they lie inside a maze of that width (x) and height (y).
bool maze_ends_fit(const MazeEnds *ends, Point size, Error *error);
// Both must be bare floor, and apart. A new exit replaces all the old ones, which become floor.
bool maze_move_ends(Maze *maze, const MazeEnds *ends, Error *error);

// Whether it can be drawn with thin walls: a closed border, a cell at every odd x and y, wall at
// every even x and y, start and exits on cells, and no items.
bool maze_is_made_of_cells(const Maze *maze);

// Of the size, the start and every tile. Records are keyed by it, so it never changes.
uint64_t maze_hash(const Maze *maze);

static inline int32_t int_clamp(int32_t value, int32_t least, int32_t most)
{
    return value < least ? least : value > most ? most : value;
}

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Compass compass_turn(Compass way, uint32_t right_turns)
{
    return (Compass)((way + right_turns) % COMPASS_COUNT);
}

static inline Compass compass_reverse(Compass way)
{
    return compass_turn(way, 2);
}

static inline Point point_step(Point point, Compass way)
{
    return (Point){point.x + (way == COMPASS_RIGHT) - (way == COMPASS_LEFT),
                   point.y + (way == COMPASS_DOWN) - (way == COMPASS_UP)};
}

// The way from a tile to one beside it.
static inline Compass point_way_to(Point from, Point to)
{
    if (from.x != to.x) {
        return to.x > from.x ? COMPASS_RIGHT : COMPASS_LEFT;
    }
    return to.y > from.y ? COMPASS_DOWN : COMPASS_UP;
}

static inline bool maze_contains(const Maze *maze, int32_t x, int32_t y)
{
    return x >= 0 && y >= 0 && x < maze->width && y < maze->height;
}

// Good for the ring too: x and y may be -1, or the width and the height.
static inline size_t maze_index(const Maze *maze, int32_t x, int32_t y)
{
    return (size_t)(y + 1) * (size_t)maze->stride + (size_t)(x + 1);
}

// Everything outside the maze is wall.
static inline Tile maze_tile(const Maze *maze, int32_t x, int32_t y)
{
    return maze_contains(maze, x, y) ? (Tile)maze->tiles[maze_index(maze, x, y)] : TILE_WALL;
}

static inline bool maze_is_wall(const Maze *maze, int32_t x, int32_t y)
{
    return maze_tile(maze, x, y) == TILE_WALL;
}

// The other hole of the tunnel on a tile. Any other tile leads to itself.
static inline Point maze_tunnel_end(const Maze *maze, Point tile)
{
    const Tile hole = maze_tile(maze, tile.x, tile.y);
    if (tile_family(hole) != TILE_TUNNEL) {
        return tile;
    }
    const Point *holes = maze->items.holes[tile_kind(hole)];
    return holes[point_equal(tile, holes[0])];
}

static inline void maze_set_tile(Maze *maze, int32_t x, int32_t y, Tile tile)
{
    maze->tiles[maze_index(maze, x, y)] = (uint8_t)tile;
}
