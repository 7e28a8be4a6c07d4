#include "warren/route.h"

#include <stdlib.h>
#include <string.h>

#include "cells.h"
#include "item_search.h"

// The search moves in hops: of one tile, or of two in a maze of cells, where the tile between two
// cells offers no choice. Each place that it reaches gets a mark, one more than the way by which it
// was entered, and the marks lead back from the exit.
enum { MARK_BITS = 4, MARK_MASK = 15, MARKS_PER_BYTE = 2, UNSEEN = 0 };

enum { NO_WAY = COMPASS_COUNT }; // by which the first place is entered

typedef struct {
    uint32_t index; // of the tile
    uint32_t entered_by;
    uint32_t hops;
} Visit;

// Visits wait from `head` up to `tail`. Only the search's frontier is ever stored.
typedef struct {
    Visit *visits; // owned
    Visit *head, *tail, *end;
} Queue;

// The first of a set of ways to be tried, and those that are left.
typedef struct {
    int32_t offset;
    uint8_t way, exists;
    uint16_t rest;
} Hop;

// A search either stops at the first exit, or goes everywhere and tallies what it meets.
typedef struct {
    bool surveys;
    Stop stop;
    bool by_cells;
    uint8_t *marks; // owned
    bool found;
    Visit exit;
    uint32_t shapes[WAYS_SETS]; // places, by their set of ways out
} Search;

// Cells all have even indexes, so their marks take half the room.
static size_t mark_slot(size_t index, bool by_cells)
{
    return index >> by_cells;
}

static uint32_t mark_shift(size_t slot)
{
    return slot % MARKS_PER_BYTE * MARK_BITS;
}

static uint32_t get_mark(const uint8_t *marks, size_t slot)
{
    return (uint32_t)marks[slot / MARKS_PER_BYTE] >> mark_shift(slot) & MARK_MASK;
}

static void set_mark(uint8_t *marks, size_t slot, uint32_t mark)
{
    marks[slot / MARKS_PER_BYTE] |= (uint8_t)(mark << mark_shift(slot));
}

static int32_t hop_length(const Search *search)
{
    return search->by_cells ? 2 : 1;
}

// Never goes back, and tries a turn first, so that a route crosses an open room diagonally.
static void plan_hops(Hop hops[WAYS_SETS], uint32_t entered_by, const Maze *maze, int32_t length)
{
    const Ways ahead = entered_by == NO_WAY ? 0 : ways_only(entered_by);
    const Ways back = entered_by == NO_WAY ? 0 : ways_only(compass_reverse(entered_by));
    const Offsets offsets = grid_offsets(maze->stride);
    for (Ways open = 0; open < WAYS_SETS; open++) {
        const Ways onward = open & ~back;
        const Compass way = ways_first(onward & ~ahead ? onward & ~ahead : onward);
        hops[open] = (Hop){(int32_t)offsets.to[way] * length, (uint8_t)way, onward != 0,
                           (uint16_t)(onward & ~ways_only(way))};
    }
}

// Moves the waiting visits to the front of a new array, with room to spare. Gives a zeroed queue
// when memory runs out.
static Queue queue_renew(Queue old)
{
    enum { SPARE = 1024 };
    const size_t count = (size_t)(old.tail - old.head);
    const size_t capacity = 4 * count + SPARE;
    Visit *visits = malloc(capacity * sizeof *visits);
    Queue queue = {0};
    if (visits) {
        memcpy(visits, old.head, count * sizeof *visits);
        queue = (Queue){visits, visits, visits + count, visits + capacity};
    }
    free(old.visits);
    return queue;
}

// Nearly every place has one way on, so the first is written without asking whether there is one.
static Visit *queue_onward(Visit *tail, Visit from, Ways ways, const Hop hops[WAYS_SETS])
{
    do {
        const Hop hop = hops[ways];
        *tail = (Visit){from.index + (uint32_t)hop.offset, hop.way, from.hops + 1};
        tail += hop.exists;
        ways = hop.rest;
    } while (ways);
    return tail;
}

// False when memory runs out. Either way the caller frees the marks.
static bool search_run(Search *search, const Maze *maze, Point from)
{
    const bool by_cells = point_is_cell(from) && maze_is_made_of_cells(maze);
    uint8_t *const marks = calloc(mark_slot(grid_size(maze), by_cells) / MARKS_PER_BYTE + 1, 1);
    search->by_cells = by_cells;
    search->marks = marks;
    if (!marks || maze_is_wall(maze, from.x, from.y)) {
        return marks != NULL;
    }
    Hop hops[NO_WAY + 1][WAYS_SETS];
    for (uint32_t entered_by = 0; entered_by <= NO_WAY; entered_by++) {
        plan_hops(hops[entered_by], entered_by, maze, hop_length(search));
    }
    const uint8_t *const tiles = maze->tiles;
    const ptrdiff_t stride = maze->stride;
    const bool surveys = search->surveys;
    Visit first = {grid_index(maze, from), NO_WAY, 0};
    Queue queue = {NULL, &first, &first + 1, &first + 1};
    while (queue.head < queue.tail) {
        if (queue.end - queue.tail < COMPASS_COUNT) {
            queue = queue_renew(queue);
            if (!queue.visits) {
                return false;
            }
            if (stop_is_wanted(search->stop)) {
                break;
            }
        }
        const Visit visit = *queue.head++;
        const size_t slot = mark_slot(visit.index, by_cells);
        if (get_mark(marks, slot) != UNSEEN) {
            continue;
        }
        set_mark(marks, slot, visit.entered_by + 1);
        const Ways open = grid_open_ways(&tiles[visit.index], stride);
        if (surveys) {
            search->shapes[open]++;
        } else if (tiles[visit.index] == TILE_EXIT) {
            search->found = true;
            search->exit = visit;
            break;
        }
        queue.tail = queue_onward(queue.tail, visit, open, hops[visit.entered_by]);
    }
    free(queue.visits);
    return true;
}

static void trace_back(const Search *search, const Maze *maze, uint8_t *moves)
{
    const Offsets offsets = grid_offsets(maze->stride);
    const size_t length = (size_t)hop_length(search);
    const uint8_t *const marks = search->marks;
    size_t slot = mark_slot(search->exit.index, search->by_cells);
    for (size_t step = search->exit.hops * length; step > 0; step -= length) {
        const Compass way = get_mark(marks, slot) - 1;
        moves[step - 1] = (uint8_t)way;
        moves[step - length] = (uint8_t)way;
        slot -= (size_t)offsets.to[way];
    }
}

bool search_out_of_memory(const Maze *maze, Error *error)
{
    return error_set(error, "not enough memory to search a maze of %dx%d tiles", maze->width,
                     maze->height);
}

static bool find_plain_route(Route *route, const Maze *maze, Seeker seeker, Error *error)
{
    Search search = {.stop = seeker.stop};
    Route result = {.from = seeker.tile};
    bool ok = search_run(&search, maze, seeker.tile);
    if (ok && search.found) {
        result.found = true;
        result.exit = grid_point(maze, search.exit.index);
        result.steps = search.exit.hops * (uint32_t)hop_length(&search);
        result.moves = malloc((size_t)result.steps + 1); // malloc(0) may give NULL
        ok = result.moves != NULL;
        if (ok) {
            trace_back(&search, maze, result.moves);
        }
    }
    free(search.marks);
    if (!ok) {
        return search_out_of_memory(maze, error);
    }
    *route = result;
    return true;
}

bool route_find_for(Route *route, const Maze *maze, Seeker seeker, Error *error)
{
    return maze->items.any ? item_search_route(route, maze, seeker, error)
                           : find_plain_route(route, maze, seeker, error);
}

bool route_find(Route *route, const Maze *maze, Point from, Error *error)
{
    return route_find_for(route, maze, (Seeker){.tile = from}, error);
}

void route_destroy(Route *route)
{
    free(route->moves);
    *route = (Route){0};
}

size_t route_first_tiles(const Route *route, const Maze *maze, Point *tiles, size_t capacity)
{
    size_t count = 0;
    Point tile = route->from;
    for (uint32_t step = 0; step < route->steps && count < capacity; step++) {
        const Point entered = point_step(tile, (Compass)route->moves[step]);
        tiles[count++] = entered;
        tile = maze_tunnel_end(maze, entered);
        if (!point_equal(tile, entered) && count < capacity) {
            tiles[count++] = tile;
        }
    }
    return count;
}

bool maze_survey(MazeSurvey *survey, const Maze *maze, Error *error)
{
    Search search = {.surveys = true};
    const bool ok = search_run(&search, maze, maze->start);
    free(search.marks);
    if (!ok) {
        return search_out_of_memory(maze, error);
    }
    *survey = (MazeSurvey){0};
    uint32_t passage_ends = 0;
    for (Ways ways = 0; ways < WAYS_SETS; ways++) {
        survey->floor += search.shapes[ways];
        survey->dead_ends += ways_count(ways) == 1 ? search.shapes[ways] : 0;
        passage_ends += ways_count(ways) * search.shapes[ways];
    }
    // A tree has one passage fewer than it has tiles; each passage beyond those closes a loop.
    survey->loops = survey->floor > 0 ? passage_ends / 2 - (survey->floor - 1) : 0;
    survey->floor += search.by_cells ? passage_ends / 2 : 0; // the tiles that were hopped over
    return true;
}
