// The frontier of a breadth-first search among items. Only what still waits is kept.
#pragma once

#include "warren/maze.h"

typedef struct {
    uint32_t index; // of the tile
    uint32_t steps;
    uint8_t keys;
    uint8_t forced; // the Ways that the next step may take on ice, or 0 for any
} Waypoint;

// Zeroed, it is empty. Once memory has run out it stays `failed`, and gives nothing more.
typedef struct {
    Waypoint *waypoints; // owned
    size_t head, tail, capacity;
    bool failed;
} WaypointQueue;

void queue_push(WaypointQueue *queue, Waypoint waypoint);
// False when there is none.
bool queue_pop(WaypointQueue *queue, Waypoint *waypoint);
void queue_destroy(WaypointQueue *queue);
