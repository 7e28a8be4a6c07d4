// The frontier of a breadth-first search among items. Only what still waits is kept.
#pragma once

#include "grid.h"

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

// For queue_push().
void queue_make_room(WaypointQueue *queue);
void queue_destroy(WaypointQueue *queue);

static inline void queue_push(WaypointQueue *queue, Waypoint waypoint)
{
    if (queue->tail == queue->capacity) {
        queue_make_room(queue);
    }
    if (!queue->failed) {
        queue->waypoints[queue->tail++] = waypoint;
    }
}

// False when there is none.
static inline bool queue_pop(WaypointQueue *queue, Waypoint *waypoint)
{
    if (queue->failed || queue->head == queue->tail) {
        return false;
    }
    *waypoint = queue->waypoints[queue->head++];
    return true;
}

static inline void queue_clear(WaypointQueue *queue)
{
    queue->head = queue->tail;
}

// One that will soon be popped, for grid_prefetch(). NULL if few are waiting.
static inline const Waypoint *queue_upcoming(const WaypointQueue *queue)
{
    const size_t place = queue->head + GRID_PREFETCH_LEAD;
    return place < queue->tail ? &queue->waypoints[place] : NULL;
}
