#include "warren/route.h"

#include <stdlib.h>

#include "grid.h"

// Neighbours differ in distance by one, so the distance modulo 3 is enough to tell the way back.
// That and "not seen" fit in two bits a tile.
enum { MARK_BITS = 2, MARK_MASK = 3, MARKS_PER_BYTE = 4, UNSEEN = 0 };

// The tiles at one distance from where the search began, each as its index and, in the low bits,
// the way by which it was entered.
typedef struct {
    uint32_t *entries;
    size_t count, capacity;
} Frontier;

typedef struct {
    uint8_t *marks; // owned
    uint32_t distance;
    size_t exit;                // the index of the exit that ended the search, or 0
    uint32_t shapes[WAYS_SETS]; // tiles visited, by their set of ways out
} Search;

static uint32_t mark_for(uint32_t distance)
{
    return distance % 3 + 1;
}

static uint32_t get_mark(const uint8_t *marks, size_t index)
{
    return (uint32_t)marks[index / MARKS_PER_BYTE] >> index % MARKS_PER_BYTE * MARK_BITS &
           MARK_MASK;
}

static void set_mark(uint8_t *marks, size_t index, uint32_t mark)
{
    marks[index / MARKS_PER_BYTE] |= (uint8_t)(mark << index % MARKS_PER_BYTE * MARK_BITS);
}

static bool reserve(Frontier *frontier, size_t count)
{
    if (count <= frontier->capacity) {
        return true;
    }
    uint32_t *entries = realloc(frontier->entries, 2 * count * sizeof *entries);
    if (!entries) {
        return false;
    }
    frontier->entries = entries;
    frontier->capacity = 2 * count;
    return true;
}

static bool search_run(Search *search, const Maze *maze, Point from, bool stop_at_exit)
{
    const Offsets offsets = grid_offsets(maze->stride);
    Frontier current = {0};
    Frontier next = {0};
    *search = (Search){.marks = calloc(grid_size(maze) / MARKS_PER_BYTE + 1, 1)};
    bool ok = search->marks && reserve(&current, 1);
    if (ok && !maze_is_wall(maze, from.x, from.y)) {
        current.entries[current.count++] = (uint32_t)maze_index(maze, from.x, from.y);
        set_mark(search->marks, current.entries[0], mark_for(0));
    }
    while (current.count > 0 && (ok = reserve(&next, current.count * COMPASS_COUNT))) {
        next.count = 0;
        for (size_t i = 0; i < current.count; i++) {
            const size_t index = current.entries[i];
            if (stop_at_exit && maze->tiles[index] == TILE_EXIT) {
                search->exit = index;
                break;
            }
            Ways ways = grid_open_ways(&maze->tiles[index], maze->stride);
            search->shapes[ways]++;
            for (; ways; ways &= ways - 1) {
                const size_t beside = index + (size_t)offsets.to[ways_first(ways)];
                if (get_mark(search->marks, beside) == UNSEEN) {
                    set_mark(search->marks, beside, mark_for(search->distance + 1));
                    next.entries[next.count++] = (uint32_t)beside;
                }
            }
        }
        if (search->exit) {
            break;
        }
        search->distance++;
        const Frontier spent = current;
        current = next;
        next = spent;
    }
    free(current.entries);
    free(next.entries);
    return ok;
}

static void trace_back(const Search *search, const Maze *maze, uint8_t *moves)
{
    const Offsets offsets = grid_offsets(maze->stride);
    size_t index = search->exit;
    Compass way = COMPASS_UP;
    for (uint32_t distance = search->distance; distance-- > 0;) {
        do {
            way = compass_turn(way, 1);
        } while (get_mark(search->marks, index - (size_t)offsets.to[way]) != mark_for(distance));
        index -= (size_t)offsets.to[way];
        moves[distance] = (uint8_t)way;
    }
}

static bool out_of_memory(const Maze *maze, Error *error)
{
    return error_set(error, "not enough memory to search a maze of %dx%d tiles", maze->width,
                     maze->height);
}

bool route_find(Route *route, const Maze *maze, Point from, Error *error)
{
    Search search;
    Route result = {.from = from};
    bool ok = search_run(&search, maze, from, true);
    if (ok && search.exit) {
        const size_t stride = (size_t)maze->stride;
        result.found = true;
        result.exit =
            (Point){(int32_t)(search.exit % stride) - 1, (int32_t)(search.exit / stride) - 1};
        result.steps = search.distance;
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
    Search search;
    const bool ok = search_run(&search, maze, maze->start, false);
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
