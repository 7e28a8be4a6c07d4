#include "warren/route.h"

#include <stdlib.h>
#include <string.h>

#include "grid.h"

// The search keeps two bits a tile: whether it was reached, and bit 1 of its distance. That is
// enough to find the way back, as every neighbour is either one step nearer or one further.
enum { MARK_BITS = 2, MARK_MASK = 3, MARKS_PER_BYTE = 4, UNSEEN = 0, SEEN = 1 };

typedef struct {
    uint32_t index; // of the tile
    Ways onward;    // all but the way back
    uint32_t distance;
} Visit;

// Visits wait from `head` up to `tail`. Only the search's frontier is ever stored.
typedef struct {
    Visit *visits; // owned
    Visit *head, *tail, *end;
} Queue;

// A search either stops at the first exit, or goes everywhere and tallies what it meets.
typedef struct {
    bool surveys;
    uint8_t *marks; // owned
    bool found;
    Visit exit;
    uint32_t shapes[WAYS_SETS]; // tiles, by their set of ways out
} Search;

static uint32_t mark_for(uint32_t distance)
{
    return SEEN | (distance & 2);
}

static uint32_t mark_shift(size_t index)
{
    return index % MARKS_PER_BYTE * MARK_BITS;
}

static uint32_t get_mark(const uint8_t *marks, size_t index)
{
    return (uint32_t)marks[index / MARKS_PER_BYTE] >> mark_shift(index) & MARK_MASK;
}

static void set_mark(uint8_t *marks, size_t index, uint32_t mark)
{
    marks[index / MARKS_PER_BYTE] |= (uint8_t)(mark << mark_shift(index));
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

// Nearly every tile has one way on, so the first is written without asking whether there is one.
static Visit *queue_onward(Visit *tail, Visit from, Ways ways, const Offsets *offsets)
{
    do {
        const Compass way = ways_first(ways);
        *tail = (Visit){(uint32_t)(from.index + offsets->to[way]), ~ways_only(compass_reverse(way)),
                        from.distance + 1};
        tail += ways != 0;
        ways &= ways - 1;
    } while (ways);
    return tail;
}

// False when memory runs out. Either way the caller frees the marks.
static bool search_run(Search *search, const Maze *maze, Point from)
{
    uint8_t *const marks = calloc(grid_size(maze) / MARKS_PER_BYTE + 1, 1);
    search->marks = marks;
    if (!marks || maze_is_wall(maze, from.x, from.y)) {
        return marks != NULL;
    }
    const uint8_t *const tiles = maze->tiles;
    const ptrdiff_t stride = maze->stride;
    const Offsets offsets = grid_offsets(stride);
    const bool surveys = search->surveys;
    Visit first = {(uint32_t)maze_index(maze, from.x, from.y), WAYS_ALL, 0};
    Queue queue = {NULL, &first, &first + 1, &first + 1};
    while (queue.head < queue.tail) {
        if (queue.end - queue.tail < COMPASS_COUNT) {
            queue = queue_renew(queue);
            if (!queue.visits) {
                return false;
            }
        }
        const Visit visit = *queue.head++;
        if (get_mark(marks, visit.index) != UNSEEN) {
            continue;
        }
        set_mark(marks, visit.index, mark_for(visit.distance));
        const Ways open = grid_open_ways(&tiles[visit.index], stride);
        if (surveys) {
            search->shapes[open]++;
        } else if (tiles[visit.index] == TILE_EXIT) {
            search->found = true;
            search->exit = visit;
            break;
        }
        queue.tail = queue_onward(queue.tail, visit, open & visit.onward, &offsets);
    }
    free(queue.visits);
    return true;
}

// The way to a neighbour at `distance`. Given the choice it takes the axes in turn, so that a
// route crosses an open room diagonally.
static Compass way_back(const uint8_t *marks, size_t index, size_t stride, uint32_t distance)
{
    const uint32_t mark = mark_for(distance);
    const Ways nearer =
        ways_of(get_mark(marks, index - stride) == mark, get_mark(marks, index + 1) == mark,
                get_mark(marks, index + stride) == mark, get_mark(marks, index - 1) == mark);
    const Ways vertical = ways_only(COMPASS_UP) | ways_only(COMPASS_DOWN);
    const Ways preferred = nearer & (distance % 2 ? vertical : ~vertical);
    return ways_first(preferred ? preferred : nearer);
}

static void trace_back(const Search *search, const Maze *maze, uint8_t *moves)
{
    const Offsets offsets = grid_offsets(maze->stride);
    const uint8_t *const tiles = maze->tiles;
    const uint8_t *tile = &tiles[search->exit.index];
    for (uint32_t left = search->exit.distance; left > 0;) {
        const Compass back =
            way_back(search->marks, (size_t)(tile - tiles), (size_t)maze->stride, left - 1);
        const ptrdiff_t side = offsets.to[compass_turn(back, 1)];
        tile += offsets.to[back];
        moves[--left] = (uint8_t)compass_reverse(back);
        // Between two walls there is nothing to look up, and among cells that is every other step.
        if (left > 0 && tile[side] == TILE_WALL && tile[-side] == TILE_WALL) {
            tile += offsets.to[back];
            moves[--left] = (uint8_t)compass_reverse(back);
        }
    }
}

static bool out_of_memory(const Maze *maze, Error *error)
{
    return error_set(error, "not enough memory to search a maze of %dx%d tiles", maze->width,
                     maze->height);
}

bool route_find(Route *route, const Maze *maze, Point from, Error *error)
{
    Search search = {.surveys = false};
    Route result = {.from = from};
    bool ok = search_run(&search, maze, from);
    if (ok && search.found) {
        result.found = true;
        result.exit = grid_point(maze, search.exit.index);
        result.steps = search.exit.distance;
        result.moves = malloc((size_t)result.steps + 1); // malloc(0) may give NULL
        ok = result.moves != NULL;
        if (ok) {
            trace_back(&search, maze, result.moves);
        }
    }
    free(search.marks);
    if (!ok) {
        return out_of_memory(maze, error);
    }
    *route = result;
    return true;
}

void route_destroy(Route *route)
{
    free(route->moves);
    *route = (Route){0};
}

bool maze_survey(MazeSurvey *survey, const Maze *maze, Error *error)
{
    Search search = {.surveys = true};
    const bool ok = search_run(&search, maze, maze->start);
    free(search.marks);
    if (!ok) {
        return out_of_memory(maze, error);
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
    return true;
}
