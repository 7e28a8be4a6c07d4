// Puts a season's items into a generated maze. They are strung along its shortest route, so that
// they matter at any size, and each is placed in a way that cannot leave a trap.
#pragma once

#include "queue.h"
#include "warren/random.h"

// A note below these is the number of the latest flood that reached the tile.
enum { NOTE_ROUTE = UINT8_MAX, NOTE_ICE_FIELD = UINT8_MAX - 1 };

// It has failed for want of memory if its queue has.
typedef struct {
    Maze *maze; // borrowed
    Random random;
    uint32_t *route; // owned; the index of the start, and of the tile after each step
    uint32_t steps;
    uint8_t *notes; // owned; one for each tile
    uint8_t floods;
    WaypointQueue queue;
} Furnisher;

// A stretch of the route, in steps from the start. `end` is exclusive.
typedef struct {
    uint32_t first, end;
} Stretch;

// The maze must be plain and have a route. False only when memory runs out.
bool furnish(Maze *maze, Season season, Random random);

// Into how many parts to cut the route for each to be about `steps` long: 1 to `most`.
uint32_t furnish_count_parts(const Furnisher *furnisher, uint32_t steps, uint32_t most);
Stretch furnish_part(const Furnisher *furnisher, uint32_t part, uint32_t parts);
// A bare tile at most `depth` steps down a side path of the stretch: a dead end if there is one,
// and as deep as can be. Without a side path it digs one of a tile, or failing that gives 0.
uint32_t furnish_find_nook(Furnisher *furnisher, Stretch stretch, uint32_t depth);
// Puts an item into such a nook, or failing that on the stretch itself.
void furnish_hide(Furnisher *furnisher, Stretch stretch, uint32_t depth, Tile item);

void furnish_gates(Furnisher *furnisher);
void furnish_ice_fields(Furnisher *furnisher);
