// The model of a maze with items. A state is a tile on which the rabbit can be steered, with the
// keys that it holds. A step goes to a tile beside it that is not solid; from a hole it goes on to
// the other hole, and from ice straight on unless that way is solid. The rules allow no more and
// no less, so a breadth-first search of these states describes the game.
#pragma once

#include "queue.h"
#include "warren/route.h"

enum { KEY_SETS = 1 << KEY_KINDS };

// A byte for each tile under each set of keys.
enum {
    MARK_RESTED = 7,   // the Compass by which the rabbit first came to rest here, plus one
    MARK_BEGAN = 5,    // in place of that, where the search began
    MARK_TOOK_KEY = 8, // and it had no such key before
    MARK_SLID = 16,    // shifted by a Compass: it slid over the tile that way before any rest here
};

// Zeroed but for the maze to begin with. It has failed for want of memory if its queue has.
typedef struct {
    const Maze *maze;         // borrowed
    uint8_t *marks[KEY_SETS]; // owned; NULL for keys that were never held
    WaypointQueue queue;
    bool exit_shut;
} ItemSearch;

void item_search_begin(ItemSearch *search, Point tile, uint8_t keys);
// Gives the next nearest state. False when all have been given.
bool item_search_next(ItemSearch *search, Waypoint *state);
// Returns whether memory lasted, and sets `error` if not.
bool item_search_end(ItemSearch *search, Error *error);

// Always false.
bool search_out_of_memory(const Maze *maze, Error *error);

static inline bool stop_is_wanted(Stop stop)
{
    return stop.is_wanted && stop.is_wanted(stop.data);
}

// maze_tunnel_end(), for an index.
uint32_t item_search_tunnel_end(const Maze *maze, uint32_t index);

// route_find_for(), in a maze with items.
bool item_search_route(Route *route, const Maze *maze, Seeker seeker, Error *error);
