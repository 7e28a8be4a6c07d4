#include <stdlib.h>

#include "text_forms.h"
#include "warren/maze_text.h"

// A bit for each tile that the route crosses, found with maze_index().
static uint8_t *mark_route(const Maze *maze, const Route *route)
{
    uint8_t *marks = calloc(maze_index(maze, 0, maze->height) / 8 + 1, 1);
    Point tile = route->from;
    for (uint32_t step = 0; marks && step < route->steps; step++) {
        const size_t index = maze_index(maze, tile.x, tile.y);
        marks[index / 8] |= (uint8_t)(1U << index % 8);
        tile = route_step(maze, tile, (Compass)route->moves[step]);
    }
    return marks;
}

static void spell_row(char *row, const Maze *maze, int32_t y, const uint8_t *marks)
{
    const size_t first = maze_index(maze, 0, y);
    const size_t width = (size_t)maze->width;
    const uint8_t *const tiles = &maze->tiles[first];
    for (size_t x = 0; x < width; x++) {
        row[x] = (char)(tiles[x] == TILE_WALL ? '#' : tiles[x] == TILE_EXIT ? 'E' : ' ');
    }
    for (size_t x = 0; marks && x < width; x++) {
        if (marks[(first + x) / 8] >> (first + x) % 8 & 1) {
            row[x] = '.';
        }
    }
    for (size_t x = 0; maze->items.any && x < width; x++) {
        if (tile_is_item(tiles[x])) {
            row[x] = TILE_CHARACTERS[tiles[x]];
        }
    }
    if (y == maze->start.y) {
        row[maze->start.x] = 'S';
    }
    // Dots are floor too. They keep floor at the edge from being taken for stray white space.
    if (row[width - 1] == ' ') {
        row[width - 1] = '.';
    }
    if (y == 0 && row[0] == ' ') {
        row[0] = '.';
    }
    row[width] = '\n';
}

bool maze_text_write(Sink sink, const Maze *maze, const Route *solution, Error *error)
{
    uint8_t *marks = solution ? mark_route(maze, solution) : NULL;
    if (solution && !marks) {
        return error_set(error, "not enough memory to draw the route");
    }
    header_write(sink, maze);
    char row[MAZE_MAX_SIDE + 1] = {0};
    for (int32_t y = 0; y < maze->height; y++) {
        spell_row(row, maze, y, marks);
        sink_write(sink, row, (size_t)maze->width + 1);
    }
    free(marks);
    return true;
}
