#include "warren/rabbit.h"

#include "collision.h"

static Point slide(const Footing *footing, Point position, Axis axis, int32_t distance)
{
    const int32_t travelled = collision_sweep(footing, rabbit_box(position), axis, distance);
    return axis == AXIS_X ? (Point){position.x + travelled, position.y}
                          : (Point){position.x, position.y + travelled};
}

static bool can_go(const Footing *footing, Point position, Axis axis, int32_t sign)
{
    return sign != 0 && collision_sweep(footing, rabbit_box(position), axis, sign) != 0;
}

// One direction is held into a wall: slide towards an opening beside it, if there is one.
static Point assist_corner(const Footing *footing, Point position, Axis axis, int32_t sign)
{
    const int32_t opening =
        collision_find_opening(footing, rabbit_box(position), axis, sign, RABBIT_ASSIST_REACH);
    const int32_t offset = int_clamp(opening, -footing->speed, footing->speed);
    return slide(footing, position, axis == AXIS_X ? AXIS_Y : AXIS_X, offset);
}

Point rabbit_move_on(const Footing *footing, Point position, TickInput input)
{
    const Point heading = input_heading(input);
    const int32_t speed = footing->speed;
    const int32_t diagonal = footing->diagonal_speed;
    const bool x_free = can_go(footing, position, AXIS_X, heading.x);
    const bool y_free = can_go(footing, position, AXIS_Y, heading.y);
    if (x_free && y_free) {
        position = slide(footing, position, AXIS_X, heading.x * diagonal);
        return slide(footing, position, AXIS_Y, heading.y * diagonal);
    }
    if (x_free) {
        return slide(footing, position, AXIS_X, heading.x * speed);
    }
    if (y_free) {
        return slide(footing, position, AXIS_Y, heading.y * speed);
    }
    if (heading.x != 0 && heading.y == 0) {
        return assist_corner(footing, position, AXIS_X, heading.x);
    }
    if (heading.y != 0 && heading.x == 0) {
        return assist_corner(footing, position, AXIS_Y, heading.y);
    }
    return position;
}

Point rabbit_move(const Maze *maze, Point position, TickInput input)
{
    const Footing footing = footing_plain(maze);
    return rabbit_move_on(&footing, position, input);
}
