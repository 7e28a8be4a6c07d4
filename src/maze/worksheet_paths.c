#include "worksheet_parts.h"

// XML readers refuse very long attributes, so a path is cut into elements of this size.
enum { PATH_CAPACITY = 32768, LONGEST_FIGURE = 64 };

typedef struct {
    Sink sink;
    size_t size;
    char data[PATH_CAPACITY];
} Pen;

static void pen_lift(Pen *pen)
{
    if (pen->size > 0) {
        sink_print(pen->sink, "<path d=\"");
        sink_write(pen->sink, pen->data, pen->size);
        sink_print(pen->sink, "\"/>\n");
    }
    pen->size = 0;
}

// By hand, as printf would take most of the time for a large maze.
static void pen_put(Pen *pen, char command, int32_t number)
{
    char *next = &pen->data[pen->size];
    *next++ = command;
    if (number < 0) {
        *next++ = '-';
        number = -number;
    }
    const int32_t digits = 1 + (number >= 10) + (number >= 100) + (number >= 1000);
    for (int32_t digit = digits - 1; digit >= 0; digit--) {
        next[digit] = (char)('0' + number % 10);
        number /= 10;
    }
    pen->size = (size_t)(next + digits - pen->data);
    _Static_assert(MAZE_MAX_SIDE < 10000, "four digits are enough");
}

static bool pen_is_full(const Pen *pen)
{
    return pen->size + LONGEST_FIGURE > PATH_CAPACITY;
}

static void pen_move(Pen *pen, int32_t x, int32_t y)
{
    if (pen_is_full(pen)) {
        pen_lift(pen);
    }
    pen_put(pen, 'M', x);
    pen_put(pen, ' ', y);
}

// In all of these, `row` points into the maze's tiles, whose ring of wall is not to be drawn.

// A wall tile on its own is a line of no length, which round caps make a dot.
static void draw_across(Pen *pen, const Maze *maze, const uint8_t *row, int32_t y)
{
    for (int32_t x = 0; x < maze->width; x++) {
        const int32_t from = x;
        while (x < maze->width && row[x] == TILE_WALL) {
            x++;
        }
        const bool is_joined = (y > 0 && row[from - maze->stride] == TILE_WALL) ||
                               (y + 1 < maze->height && row[from + maze->stride] == TILE_WALL);
        if (x - from > 1 || (x - from == 1 && !is_joined)) {
            pen_move(pen, from, y);
            pen_put(pen, 'h', x - from - 1);
        }
    }
}

// `heights` counts the wall tiles that each column has had in a row.
static void draw_down(Pen *pen, const Maze *maze, const uint8_t *row, int32_t y, int16_t *heights)
{
    const bool is_last = y + 1 == maze->height;
    for (int32_t x = 0; x < maze->width; x++) {
        heights[x] = (int16_t)((heights[x] + 1) * (row[x] == TILE_WALL));
        if (heights[x] > 1 && (is_last || row[x + maze->stride] != TILE_WALL)) {
            pen_move(pen, x, y);
            pen_put(pen, 'v', 1 - heights[x]);
        }
    }
}

// Between this row and the next: fills the inside of thick walls, and joins walls that touch only
// at a corner, where there is no way through either.
static void draw_between(Pen *pen, const Maze *maze, const uint8_t *row, int32_t y)
{
    enum { FALLING = 0x9, RISING = 0x6, SOLID = 0xF }; // a bit for each of four tiles
    const uint8_t *below = row + maze->stride;
    uint32_t walls = 0;
    int32_t solid = 0;
    for (int32_t x = 0; x <= maze->width; x++) {
        const uint32_t column = 2U * (row[x] == TILE_WALL) + (below[x] == TILE_WALL);
        walls = x < maze->width ? (walls << 2 | column) & SOLID : 0;
        if (walls == SOLID) {
            solid++;
        } else if (solid > 0) {
            pen_move(pen, x - 1, y);
            pen_put(pen, 'v', 1);
            pen_put(pen, 'h', -solid);
            pen_put(pen, 'v', -1);
            solid = 0;
        } else if (walls == FALLING || walls == RISING) {
            pen_move(pen, walls == FALLING ? x - 1 : x, y);
            pen_put(pen, 'l', walls == FALLING ? 1 : -1);
            pen_put(pen, ' ', 1);
        }
    }
}

void worksheet_write_hedges(Sink sink, const Maze *maze)
{
    Pen pen = {.sink = sink};
    int16_t heights[MAZE_MAX_SIDE] = {0};
    for (int32_t y = 0; y < maze->height; y++) {
        const uint8_t *row = &maze->tiles[maze_index(maze, 0, y)];
        draw_across(&pen, maze, row, y);
        draw_down(&pen, maze, row, y, heights);
        if (y + 1 < maze->height) {
            draw_between(&pen, maze, row, y);
        }
    }
    pen_lift(&pen);
}

void worksheet_write_route(Sink sink, const Route *route)
{
    Pen pen = {.sink = sink};
    Point tile = route->from;
    for (uint32_t step = 0; step < route->steps;) {
        if (step == 0 || pen_is_full(&pen)) {
            pen_move(&pen, tile.x, tile.y);
        }
        const Compass way = (Compass)route->moves[step];
        for (; step < route->steps && route->moves[step] == way; step++) {
            tile = point_step(tile, way);
        }
        const bool is_level = way == COMPASS_LEFT || way == COMPASS_RIGHT;
        pen_put(&pen, is_level ? 'H' : 'V', is_level ? tile.x : tile.y);
    }
    pen_lift(&pen);
}
