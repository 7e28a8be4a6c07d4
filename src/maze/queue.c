#include "queue.h"

#include <stdlib.h>
#include <string.h>

void queue_make_room(WaypointQueue *queue)
{
    enum { SPARE = 64 };
    const size_t count = queue->tail - queue->head;
    const size_t capacity = 2 * count + SPARE;
    if (count > 0) {
        memmove(queue->waypoints, queue->waypoints + queue->head, count * sizeof(Waypoint));
    }
    queue->head = 0;
    queue->tail = count;
    if (capacity > queue->capacity) {
        Waypoint *grown = realloc(queue->waypoints, capacity * sizeof *grown);
        queue->failed |= !grown;
        if (grown) {
            queue->waypoints = grown;
            queue->capacity = capacity;
        }
    }
}

void queue_destroy(WaypointQueue *queue)
{
    free(queue->waypoints);
    *queue = (WaypointQueue){0};
}
