#include "collision.h"

// Both axes share their code by speaking of "along" the move and "across" it.
// A lane is a row or a column of tiles that runs along the move.
typedef struct {
    int32_t low, high; // high is exclusive
} Span;

static Span span_along(Box box, Axis axis)
{
    return axis == AXIS_X ? (Span){box.left, box.right} : (Span){box.top, box.bottom};
}

static Span span_across(Box box, Axis axis)
{
    return span_along(box, axis == AXIS_X ? AXIS_Y : AXIS_X);
}

// Rounds down for the tile just outside the maze too, where plain division would round up.
static int32_t tile_at(int32_t coordinate)
{
    return (coordinate + TILE_SIZE) / TILE_SIZE - 1;
}

static bool is_solid(const Footing *footing, Axis axis, int32_t along, int32_t lane)
{
    const Point tile = axis == AXIS_X ? (Point){along, lane} : (Point){lane, along};
    return tile_is_in(maze_tile(footing->maze, tile.x, tile.y), footing->solid);
}

int32_t collision_sweep(const Footing *footing, Box box, Axis axis, int32_t distance)
{
    const Span along = span_along(box, axis);
    const Span across = span_across(box, axis);
    const int32_t reached = tile_at((distance > 0 ? along.high - 1 : along.low) + distance);
    if (!is_solid(footing, axis, reached, tile_at(across.low)) &&
        !is_solid(footing, axis, reached, tile_at(across.high - 1))) {
        return distance;
    }
    return distance > 0 ? reached * TILE_SIZE - along.high : (reached + 1) * TILE_SIZE - along.low;
}

int32_t collision_find_opening(const Footing *footing, Box box, Axis axis, int32_t sign,
                               int32_t reach)
{
    const int32_t here = tile_at(span_along(box, axis).low);
    const Span across = span_across(box, axis);
    const int32_t low_lane = tile_at(across.low - reach);
    const int32_t high_lane = tile_at(across.high - 1 + reach);

    // A lane must be open here as well as ahead, or the box would cut between two corners.
    if (!is_solid(footing, axis, here, low_lane) &&
        !is_solid(footing, axis, here + sign, low_lane)) {
        return (low_lane + 1) * TILE_SIZE - across.high;
    }
    if (!is_solid(footing, axis, here, high_lane) &&
        !is_solid(footing, axis, here + sign, high_lane)) {
        return high_lane * TILE_SIZE - across.low;
    }
    return 0;
}
