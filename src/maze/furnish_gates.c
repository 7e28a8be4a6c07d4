// In a maze with loops, one gate could be walked around. But every way to the exit crosses the
// tiles that lie at some one distance from the start, so those of them that lead on all get a gate.
#include <stdlib.h>

#include "furnish.h"
#include "grid.h"

enum { STEPS_PER_GATE = 24, KEY_DEPTH = 16, LEAST_STEPS = 3 };

// Zones count up with the distance from the start: 1 before the first gates, 2 at their distance,
// 3 before the second, and so on. Wall has none, nor has what a flood has passed.
enum { NO_ZONE = TILE_WALL }; // so that grid_open_ways() gives the neighbours that have one

static uint32_t gate_distance(const Furnisher *furnisher, uint32_t kind, uint32_t kinds)
{
    return furnish_part(furnisher, kind, kinds).end - 1;
}

static void find_zones(Furnisher *furnisher, uint8_t *zones, uint32_t kinds)
{
    const Maze *maze = furnisher->maze;
    zones[furnisher->route[0]] = 1;
    queue_push(&furnisher->queue, (Waypoint){.index = furnisher->route[0]});
    uint32_t kind = 0;
    uint32_t distance = gate_distance(furnisher, kind, kinds);
    for (Waypoint at; queue_pop(&furnisher->queue, &at);) {
        if (at.steps == distance) {
            distance = ++kind < kinds ? gate_distance(furnisher, kind, kinds) : UINT32_MAX;
        }
        const Waypoint *upcoming = queue_upcoming(&furnisher->queue);
        if (upcoming) {
            grid_prefetch(&maze->tiles[upcoming->index], maze->stride);
            grid_prefetch(&zones[upcoming->index], maze->stride);
        }
        Ways ways = grid_open_ways(&maze->tiles[at.index], maze->stride) &
                    ~grid_open_ways(&zones[at.index], maze->stride);
        for (; ways; ways &= ways - 1) {
            const uint32_t next = grid_step(maze, at.index, ways_first(ways));
            zones[next] = (uint8_t)(2 * kind + 1 + (at.steps + 1 == distance));
            queue_push(&furnisher->queue, (Waypoint){.index = next, .steps = at.steps + 1});
        }
    }
}

// Floods on towards the start, and puts a gate wherever it meets the kind's zone. It leaves those
// gates in the queue, from where the flood for the kind before goes on.
static void fence_off(Furnisher *furnisher, uint8_t *zones, uint32_t kind)
{
    Maze *maze = furnisher->maze;
    WaypointQueue gates = {0};
    for (Waypoint at; queue_pop(&furnisher->queue, &at);) {
        const Waypoint *upcoming = queue_upcoming(&furnisher->queue);
        if (upcoming) {
            grid_prefetch(&zones[upcoming->index], maze->stride);
        }
        for (Ways ways = grid_open_ways(&zones[at.index], maze->stride); ways; ways &= ways - 1) {
            const uint32_t next = grid_step(maze, at.index, ways_first(ways));
            const bool is_gate = zones[next] == 2 * (kind + 1);
            if (is_gate) {
                maze->tiles[next] = (uint8_t)(TILE_GATE + kind);
            }
            zones[next] = NO_ZONE;
            queue_push(is_gate ? &gates : &furnisher->queue, (Waypoint){.index = next});
        }
    }
    gates.failed |= furnisher->queue.failed;
    queue_destroy(&furnisher->queue);
    furnisher->queue = gates;
}

void furnish_gates(Furnisher *furnisher)
{
    if (furnisher->steps < LEAST_STEPS) {
        return;
    }
    uint8_t *zones = calloc(grid_size(furnisher->maze), 1);
    if (!zones) {
        furnisher->queue.failed = true;
        return;
    }
    const uint32_t kinds = furnish_count_parts(furnisher, STEPS_PER_GATE, KEY_KINDS);
    find_zones(furnisher, zones, kinds);
    queue_push(&furnisher->queue, (Waypoint){.index = furnisher->route[furnisher->steps]});
    for (uint32_t kind = kinds; kind-- > 0;) {
        fence_off(furnisher, zones, kind);
    }
    queue_clear(&furnisher->queue); // no flood goes on from the first gates
    free(zones);
    for (uint32_t kind = 0; kind < kinds; kind++) {
        Stretch before_gate = furnish_part(furnisher, kind, kinds);
        before_gate.end--;
        furnish_hide(furnisher, before_gate, KEY_DEPTH, (Tile)(TILE_KEY + kind));
    }
}
