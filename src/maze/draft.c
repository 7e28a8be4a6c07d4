#include "draft.h"

#include <stdio.h>
#include <string.h>

#include "grid.h"
#include "warren/text.h"

enum { ASCII_DELETE = 0x7F, LOWER_CASE_BIT = 0x20 };

// The first and the last of some open tiles, in reading order.
typedef struct {
    int32_t count;
    Point first, last;
} Candidates;

void draft_mark_start(Draft *draft, Point tile)
{
    maze_set_tile(&draft->maze, tile.x, tile.y, TILE_FLOOR);
    if (!draft->start_letter) {
        draft->start_letter = 'S';
        draft->maze.start = tile;
    }
}

void draft_mark_exit(Draft *draft, Point tile)
{
    maze_set_tile(&draft->maze, tile.x, tile.y, TILE_EXIT);
    if (!draft->exit_letter) {
        draft->exit_letter = 'E';
        draft->maze.exit = tile;
    }
}

bool draft_refuse(uint32_t character, Place place, const char *expected, Error *error)
{
    char name[32];
    if (character == CHARACTER_MALFORMED) {
        snprintf(name, sizeof name, "byte that is not UTF-8");
    } else if (character == '\t') {
        snprintf(name, sizeof name, "tab");
    } else if (character >= ' ' && character < ASCII_DELETE) {
        snprintf(name, sizeof name, "'%c'", (char)character);
    } else {
        snprintf(name, sizeof name, "character U+%04X", character);
    }
    return error_set(error, "line %d, column %d: unexpected %s; expected %s", place.line,
                     place.column, name, expected);
}

static bool is_one_of(uint32_t character, const char *letters)
{
    return character > 0 && character < ASCII_DELETE && strchr(letters, (int)character);
}

bool draft_mark(Draft *draft, uint32_t character, Point tile, Place place, const char *expected,
                Error *error)
{
    if (is_one_of(character, "SsAp")) {
        if (draft->start_letter && !draft->chosen->has_start) {
            return error_set(error, "line %d, column %d: '%c' is a second start", place.line,
                             place.column, (char)character);
        }
        if (maze_tile(&draft->maze, tile.x, tile.y) == TILE_EXIT) {
            return error_set(error, "line %d, column %d: the start shares its cell with an exit",
                             place.line, place.column);
        }
        draft_mark_start(draft, tile);
        return true;
    }
    if (!is_one_of(character, "EeFTGgB")) {
        return draft_refuse(character, place, expected, error);
    }
    // Beside an E, a T is more likely a trap or a treasure than another exit.
    if (draft->exit_letter && !draft->chosen->has_exit &&
        (draft->exit_letter | LOWER_CASE_BIT) != (character | LOWER_CASE_BIT)) {
        return error_set(error, "line %d, column %d: both '%c' and '%c' mark exits; use one letter",
                         place.line, place.column, (char)draft->exit_letter, (char)character);
    }
    draft_mark_exit(draft, tile);
    draft->exit_letter = character;
    return true;
}

static void consider(Candidates *candidates, const Maze *maze, Point tile)
{
    if (!maze_is_wall(maze, tile.x, tile.y) && !tile_is_item(maze_tile(maze, tile.x, tile.y))) {
        candidates->first = candidates->count++ == 0 ? tile : candidates->first;
        candidates->last = tile;
    }
}

static Candidates find_openings(const Maze *maze)
{
    Candidates openings = {0};
    for (int32_t y = 0; y < maze->height; y++) {
        const bool is_whole_row = y == 0 || y == maze->height - 1 || maze->width == 1;
        for (int32_t x = 0; x < maze->width; x += is_whole_row ? 1 : maze->width - 1) {
            consider(&openings, maze, (Point){x, y});
        }
    }
    return openings;
}

static Candidates find_outermost(const Maze *maze)
{
    Candidates open = {0};
    const int32_t tiles = maze->width * maze->height;
    int32_t first = 0;
    for (; first < tiles && open.count == 0; first++) {
        consider(&open, maze, (Point){first % maze->width, first / maze->width});
    }
    for (int32_t last = tiles - 1; last >= first && open.count == 1; last--) {
        consider(&open, maze, (Point){last % maze->width, last / maze->width});
    }
    return open;
}

// Where the ends go when nothing marks them.
static Candidates find_unmarked_ends(const Draft *draft)
{
    const Maze *maze = &draft->maze;
    const Candidates openings = find_openings(maze);
    const bool has_marker = draft->start_letter || draft->exit_letter;
    const bool is_only_way_out =
        openings.count == 1 && has_marker &&
        grid_is_inner(maze, draft->start_letter ? maze->start : maze->exit);
    return openings.count == 2 || is_only_way_out ? openings : find_outermost(maze);
}

static bool settle_ends(Draft *draft, Error *error)
{
    Maze *maze = &draft->maze;
    MazeEnds ends = *draft->chosen;
    if (!ends.has_start && draft->start_letter) {
        ends.has_start = true;
        ends.start = maze->start;
    }
    const bool knows_exit = ends.has_exit || draft->exit_letter;
    if (ends.has_start && knows_exit) {
        return maze_move_ends(maze, &ends, error);
    }

    const Candidates found = find_unmarked_ends(draft);
    if (found.count == 0 || (found.count == 1 && !ends.has_start && !knows_exit)) {
        return error_set(error, "the maze has too little floor for a start and an exit");
    }
    if (!ends.has_start) {
        const bool is_taken = ends.has_exit
                                  ? point_equal(found.first, ends.exit)
                                  : maze_tile(maze, found.first.x, found.first.y) == TILE_EXIT;
        ends.has_start = true;
        ends.start = is_taken ? found.last : found.first;
    }
    if (!knows_exit) {
        draft_mark_exit(draft, point_equal(found.last, ends.start) ? found.first : found.last);
    }
    return maze_move_ends(maze, &ends, error);
}

bool draft_finish(Draft *draft, bool read, Maze *maze, Error *error)
{
    if (!read || !settle_ends(draft, error) ||
        (draft->may_have_items && !maze_list_items(&draft->maze, error))) {
        maze_destroy(&draft->maze);
        return false;
    }
    *maze = draft->maze;
    return true;
}
