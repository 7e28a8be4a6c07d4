// In a maze with loops, one gate could be walked around. But every way to the exit crosses the
// tiles that lie at some one distance from the start, so those of them that lead on all get a gate.
#include <stdlib.h>

#include "furnish.h"
#include "grid.h"

enum { STEPS_PER_GATE = 24, KEY_DEPTH = 16, LEAST_STEPS = 3 };

// Zones count up with the distance from the start: 1 before the first gates, 2 at their distance,
// 3 before the second, and so on. The high bits have the last flood from the exit to reach a tile.
enum { ZONE_BITS = 4, ZONE_MASK = (1 << ZONE_BITS) - 1 };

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
        for (Compass way = 0; way < COMPASS_COUNT; way++) {
            const uint32_t next = grid_step(maze, at.index, way);
            if (maze->tiles[next] != TILE_WALL && !zones[next]) {
                zones[next] = (uint8_t)(2 * kind + 1 + (at.steps + 1 == distance));
                queue_push(&furnisher->queue, (Waypoint){.index = next, .steps = at.steps + 1});
            }
        }
    }
}

// Floods back from the exit, and puts a gate wherever it meets the kind's zone.
static void fence_off(Furnisher *furnisher, uint8_t *zones, uint32_t kind)
{
    const uint32_t flood = kind + 1;
    queue_push(&furnisher->queue, (Waypoint){.index = furnisher->route[furnisher->steps]});
    for (Waypoint at; queue_pop(&furnisher->queue, &at);) {
        for (Compass way = 0; way < COMPASS_COUNT; way++) {
            const uint32_t next = grid_step(furnisher->maze, at.index, way);
            const uint32_t zone = zones[next] & ZONE_MASK;
            if (zone == 2 * flood) {
                furnisher->maze->tiles[next] = (uint8_t)(TILE_GATE + kind);
            } else if (zone > 2 * flood && zones[next] >> ZONE_BITS != flood) {
                zones[next] = (uint8_t)(zone | flood << ZONE_BITS);
                queue_push(&furnisher->queue, (Waypoint){.index = next});
            }
        }
    }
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
    for (uint32_t kind = 0; kind < kinds; kind++) {
        fence_off(furnisher, zones, kind);
    }
    free(zones);
    for (uint32_t kind = 0; kind < kinds; kind++) {
        Stretch before_gate = furnish_part(furnisher, kind, kinds);
        before_gate.end--;
        furnish_hide(furnisher, before_gate, KEY_DEPTH, (Tile)(TILE_KEY + kind));
    }
}
