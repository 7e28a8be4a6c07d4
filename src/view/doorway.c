#include "view/doorway.h"

enum { MARKER_SIZE = 56 };

static const AnimStep MARKER_STEPS[] = {{0, 12}, {1, 12}, {2, 12}, {3, 12},
                                        {4, 12}, {5, 12}, {6, 12}, {7, 12}};
static const AnimDef MARKER_LEFT = {SPRITE_EXIT_LEFT_0, ANIM_STEPS(MARKER_STEPS), .loops = true};
static const AnimDef MARKER_UP = {SPRITE_EXIT_UP_0, ANIM_STEPS(MARKER_STEPS), .loops = true};
static const AnimDef MARKER_DOWN = {SPRITE_EXIT_DOWN_0, ANIM_STEPS(MARKER_STEPS), .loops = true};

static Point outward_from(const Maze *maze, Point exit)
{
    if (exit.x == 0 || exit.x == maze->width - 1) {
        return (Point){exit.x == 0 ? -1 : 1, 0};
    }
    if (exit.y == 0 || exit.y == maze->height - 1) {
        return (Point){0, exit.y == 0 ? -1 : 1};
    }
    return (Point){0, 0};
}

Doorway doorway_of(const Maze *maze)
{
    Doorway doorway = {maze->exit, outward_from(maze, maze->exit), .sprite = SPRITE_BURROW};
    Vec offset = {0, 0};
    if (doorway.outward.x != 0) {
        offset = (Vec){doorway.outward.x * 1.75 * TILE_PIXELS, -0.3 * TILE_PIXELS};
    } else if (doorway.outward.y < 0) {
        offset.y = -1.25 * TILE_PIXELS;
    } else {
        // The burrow's door faces the viewer, so from below the maze it would face away.
        offset.y = doorway.outward.y * TILE_PIXELS;
        doorway.sprite = SPRITE_BURROW_HOLE;
    }
    doorway.door = vec_add(tile_middle(doorway.exit), offset);
    const Rect marker = rect_around(doorway_marker(&doorway, 0).position, MARKER_SIZE, MARKER_SIZE);
    doorway.area = rect_union(rect_union(tile_rect(doorway.exit), marker),
                              sprite_bounds(doorway.sprite, doorway.door));
    return doorway;
}

bool doorway_has_path(const Doorway *doorway, int32_t x, int32_t y)
{
    const Point along = {x - doorway->exit.x, y - doorway->exit.y};
    const Point twice = {2 * doorway->outward.x, 2 * doorway->outward.y};
    return point_equal(along, doorway->outward) || (twice.x != 0 && point_equal(along, twice));
}

Anim doorway_marker(const Doorway *doorway, uint32_t ticks)
{
    const Point outward = doorway->outward;
    const bool inside = outward.x == 0 && outward.y == 0;
    return (Anim){
        .def = outward.x != 0 ? &MARKER_LEFT : (outward.y < 0 ? &MARKER_UP : &MARKER_DOWN),
        .ticks = ticks,
        .position = vec_add(tile_middle(doorway->exit), (Vec){0, inside ? -30 : -8}),
        .depth = DEPTH_AIR,
        .flipped = outward.x > 0,
    };
}
