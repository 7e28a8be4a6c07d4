// A maze is a grid of tiles with a start and one or more exits. 0,0 is the top left.
// The grid is stored inside a ring of wall, so code that walks it needs no bounds checks.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "warren/error.h"

enum { MAZE_MAX_SIDE = 8193 };

typedef enum { TILE_WALL, TILE_FLOOR, TILE_EXIT } Tile;

typedef struct {
    int32_t x, y;
} Point;

typedef struct {
    int32_t width, height;
    int32_t stride; // from a tile to the one below it
    uint8_t *tiles; // owned; Tile values, found with maze_index()
    Point start;
    Point exit; // one of the TILE_EXIT tiles
} Maze;

// Makes a maze of solid wall. The sides must be 1 to MAZE_MAX_SIDE.
bool maze_create(Maze *maze, int32_t width, int32_t height, Error *error);
// Safe on a zeroed or already destroyed maze.
void maze_destroy(Maze *maze);

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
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

static inline void maze_set_tile(Maze *maze, int32_t x, int32_t y, Tile tile)
{
    maze->tiles[maze_index(maze, x, y)] = (uint8_t)tile;
}
