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

static Point slide(const Maze *maze, Point position, Axis axis, int32_t distance)
{
    const int32_t travelled = collision_sweep(maze, rabbit_box(position), axis, distance);
    *(axis == AXIS_X ? &position.x : &position.y) += travelled;
    return position;
}

static bool can_go(const Maze *maze, Point position, Axis axis, int32_t sign)
{
    return sign != 0 && collision_sweep(maze, rabbit_box(position), axis, sign) != 0;
}

// One direction is held into a wall: slide towards an opening beside it, if there is one.
static Point assist_corner(const Maze *maze, Point position, Axis axis, int32_t sign)
{
    int32_t offset =
        collision_find_opening(maze, rabbit_box(position), axis, sign, RABBIT_ASSIST_REACH);
    offset = offset > RABBIT_SPEED ? RABBIT_SPEED : offset;
    offset = offset < -RABBIT_SPEED ? -RABBIT_SPEED : offset;
    return slide(maze, position, axis == AXIS_X ? AXIS_Y : AXIS_X, offset);
}

Point rabbit_move(const Maze *maze, Point position, TickInput input)
{
    const Point heading = input_heading(input);
    const bool x_free = can_go(maze, position, AXIS_X, heading.x);
    const bool y_free = can_go(maze, position, AXIS_Y, heading.y);
    if (x_free && y_free) {
        position = slide(maze, position, AXIS_X, heading.x * RABBIT_DIAGONAL_SPEED);
        return slide(maze, position, AXIS_Y, heading.y * RABBIT_DIAGONAL_SPEED);
    }
    if (x_free) {
        return slide(maze, position, AXIS_X, heading.x * RABBIT_SPEED);
    }
    if (y_free) {
        return slide(maze, position, AXIS_Y, heading.y * RABBIT_SPEED);
    }
    if (heading.x != 0 && heading.y == 0) {
        return assist_corner(maze, position, AXIS_X, heading.x);
    }
    if (heading.y != 0 && heading.x == 0) {
        return assist_corner(maze, position, AXIS_Y, heading.y);
    }
    return position;
}
