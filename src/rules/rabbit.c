#include "warren/rabbit.h"

#include "collision.h"

static int32_t holds(TickInput input, Direction direction)
{
    return (input.directions & direction) != 0;
}

Point input_heading(TickInput input)
{
    return (Point){holds(input, DIRECTION_RIGHT) - holds(input, DIRECTION_LEFT),
                   holds(input, DIRECTION_DOWN) - holds(input, DIRECTION_UP)};
}

Box rabbit_box(Point position)
{
    return (Box){position.x - RABBIT_WIDTH / 2, position.y - RABBIT_HEIGHT / 2,
                 position.x + RABBIT_WIDTH / 2, position.y + RABBIT_HEIGHT / 2};
}

Point rabbit_tile(Point position)
{
    return (Point){position.x / TILE_SIZE, position.y / TILE_SIZE};
}

Point tile_centre(Point tile)
{
    return (Point){tile.x * TILE_SIZE + TILE_SIZE / 2, tile.y * TILE_SIZE + TILE_SIZE / 2};
}

static int32_t scaled(const Footing *footing, int32_t speed)
{
    return speed * footing->percent / 100;
}

static Point slide(const Footing *footing, Point position, Axis axis, int32_t distance)
{
    const int32_t travelled = collision_sweep(footing, rabbit_box(position), axis, distance);
    *(axis == AXIS_X ? &position.x : &position.y) += travelled;
    return position;
}

static bool can_go(const Footing *footing, Point position, Axis axis, int32_t sign)
{
    return sign != 0 && collision_sweep(footing, rabbit_box(position), axis, sign) != 0;
}

// One direction is held into a wall: slide towards an opening beside it, if there is one.
static Point assist_corner(const Footing *footing, Point position, Axis axis, int32_t sign)
{
    const int32_t speed = scaled(footing, RABBIT_SPEED);
    int32_t offset =
        collision_find_opening(footing, rabbit_box(position), axis, sign, RABBIT_ASSIST_REACH);
    offset = offset > speed ? speed : offset;
    offset = offset < -speed ? -speed : offset;
    return slide(footing, position, axis == AXIS_X ? AXIS_Y : AXIS_X, offset);
}

Point rabbit_move_on(const Footing *footing, Point position, TickInput input)
{
    const Point heading = input_heading(input);
    const int32_t speed = scaled(footing, RABBIT_SPEED);
    const int32_t diagonal = scaled(footing, RABBIT_DIAGONAL_SPEED);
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
    return rabbit_move_on(&(Footing){maze, tiles_solid(0, false), 100}, position, input);
}
