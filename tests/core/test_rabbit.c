// Figures are written out in pixels and not taken from rabbit.h, so that changing a rule fails.
#include <stdlib.h>

#include "support/check.h"
#include "support/mazes.h"

enum { U = DIRECTION_UP, R = DIRECTION_RIGHT, D = DIRECTION_DOWN, L = DIRECTION_LEFT };
enum { PX = SUBPIXELS, STRAIGHT = 5 * PX / 2, DIAGONAL = 2 * PX };

static const char ROOM[] = "#####/"
                           "#   #/"
                           "#   #/"
                           "#   #/"
                           "#####/";
static const Point MIDDLE = {160 * PX, 160 * PX};

#define assert_at(position, left, down)                                                            \
    do {                                                                                           \
        const Point at = (position);                                                               \
        assert_int_equal(at.x, left);                                                              \
        assert_int_equal(at.y, down);                                                              \
    } while (0)

static Point hold(const char *picture, Point position, uint8_t directions, int ticks)
{
    Maze maze = maze_from_picture(picture);
    for (; ticks > 0; ticks--) {
        position = rabbit_move(&maze, position, (TickInput){directions});
    }
    maze_destroy(&maze);
    return position;
}

static void the_box_is_28_by_20_about_the_centre_of_a_64_px_tile(void **state)
{
    (void)state;
    const Box box = rabbit_box(tile_centre((Point){1, 2}));
    assert_at(((Point){box.left, box.top}), 82 * PX, 150 * PX);
    assert_at(((Point){box.right, box.bottom}), 110 * PX, 170 * PX);
    assert_at(rabbit_tile((Point){64 * PX - 1, 64 * PX}), 0, 1);
}

static void one_axis_is_300_px_a_second(void **state)
{
    (void)state;
    assert_int_equal(TICKS_PER_SECOND, 120);
    assert_at(hold("      /", (Point){32 * PX, 32 * PX}, R, 120), 332 * PX, 32 * PX);
    assert_at(hold(ROOM, MIDDLE, U, 2), 160 * PX, 155 * PX);
    assert_at(hold(ROOM, MIDDLE, D, 2), 160 * PX, 165 * PX);
    assert_at(hold(ROOM, MIDDLE, L, 2), 155 * PX, 160 * PX);
}

static void a_diagonal_is_240_px_a_second_on_each_axis(void **state)
{
    (void)state;
    assert_at(hold(ROOM, MIDDLE, U | R, 30), 220 * PX, 100 * PX);
    assert_at(hold(ROOM, MIDDLE, D | R, 30), 220 * PX, 220 * PX);
    assert_at(hold(ROOM, MIDDLE, D | L, 30), 100 * PX, 220 * PX);
    assert_at(hold(ROOM, MIDDLE, U | L, 30), 100 * PX, 100 * PX);
}

static void opposite_directions_cancel(void **state)
{
    (void)state;
    assert_at(hold(ROOM, MIDDLE, L | R, 2), 160 * PX, 160 * PX);
    assert_at(hold(ROOM, MIDDLE, U | D | L | R, 2), 160 * PX, 160 * PX);
    assert_at(hold(ROOM, MIDDLE, L | R | U, 2), 160 * PX, 155 * PX);
    assert_at(hold(ROOM, MIDDLE, U | D | R, 2), 165 * PX, 160 * PX);
}

static void there_is_no_inertia(void **state)
{
    (void)state;
    const Point running = hold(ROOM, MIDDLE, R, 20);
    assert_at(hold(ROOM, running, 0, 1), 210 * PX, 160 * PX);
    assert_at(hold(ROOM, running, L, 2), 205 * PX, 160 * PX);
}

static void the_box_stops_flush_with_a_wall(void **state)
{
    (void)state;
    assert_int_equal(rabbit_box(hold(ROOM, MIDDLE, U, 99)).top, 64 * PX);
    assert_int_equal(rabbit_box(hold(ROOM, MIDDLE, R, 99)).right, 256 * PX);
    assert_int_equal(rabbit_box(hold(ROOM, MIDDLE, D, 99)).bottom, 256 * PX);
    assert_int_equal(rabbit_box(hold(ROOM, MIDDLE, L, 99)).left, 64 * PX);
}

static void outside_the_maze_is_solid(void **state)
{
    (void)state;
    const Point centre = {32 * PX, 32 * PX};
    assert_at(hold(" /", centre, U | L, 99), 14 * PX, 10 * PX);
    assert_at(hold(" /", centre, D | R, 99), 50 * PX, 54 * PX);
    assert_at(hold(" /", (Point){14 * PX, 10 * PX}, L, 99), 14 * PX, 10 * PX);
}

static void it_slides_along_a_wall_at_full_speed(void **state)
{
    (void)state;
    assert_at(hold(ROOM, (Point){160 * PX, 74 * PX}, U | R, 20), 210 * PX, 74 * PX);
    assert_at(hold(ROOM, (Point){160 * PX, 246 * PX}, D | L, 20), 110 * PX, 246 * PX);
    assert_at(hold(ROOM, (Point){78 * PX, 160 * PX}, L | D, 20), 78 * PX, 210 * PX);
    assert_at(hold(ROOM, (Point){242 * PX, 160 * PX}, R | U, 20), 242 * PX, 110 * PX);
}

static void x_is_resolved_before_y(void **state)
{
    (void)state;
    // Corner to corner with the wall: whichever axis goes first gets past it.
    assert_at(hold("  / #/", (Point){50 * PX, 54 * PX}, D | R, 1), 52 * PX, 54 * PX);
}

static void it_never_slips_between_walls_that_touch_at_a_corner(void **state)
{
    (void)state;
    static const char *const PICTURES[] = {"S#/# /", "#S/ #/", " #/#S/", "# /S#/"};
    Random random = random_start(1);
    for (size_t i = 0; i < COUNT_OF(PICTURES); i++) {
        Maze maze = maze_from_picture(PICTURES[i]);
        Level level = level_start(&maze);
        for (int round = 0; round < 3000; round++) {
            level_wander(&level, &random);
        }
        assert_int_equal(level.steps, 0);
        maze_destroy(&maze);
    }
}

// Holds one direction from a room, `offset` to the side of the opening in its wall. Tells
// whether the rabbit got into the opening without once standing still, and checks its speed.
static bool enters_opening(Compass way, int32_t offset)
{
    Maze maze = maze_from_picture("## ##/"
                                  "#   #/"
                                  "     /"
                                  "#   #/"
                                  "## ##/");
    const TickInput input = {(uint8_t)(1 << way)};
    const Point ahead = input_heading(input);
    Point position = {MIDDLE.x + (ahead.x ? 0 : offset), MIDDLE.y + (ahead.y ? 0 : offset)};
    bool entered = false;
    for (int moved = 1; moved > 0 && !entered;) {
        const Point next = rabbit_move(&maze, position, input);
        moved = abs(next.x - position.x) + abs(next.y - position.y);
        assert_true(moved <= STRAIGHT);
        position = next;
        const Point tile = rabbit_tile(position);
        entered = tile.x % 4 == 0 || tile.y % 4 == 0;
    }
    maze_destroy(&maze);
    return entered;
}

static void corner_assist_reaches_8_px_past_an_opening_and_never_snags(void **state)
{
    (void)state;
    for (Compass way = 0; way < COMPASS_COUNT; way++) {
        const int32_t half_box = way == COMPASS_UP || way == COMPASS_DOWN ? 14 * PX : 10 * PX;
        for (int32_t offset = -70 * PX; offset <= 70 * PX; offset += PX / 4) {
            assert_int_equal(enters_opening(way, offset), abs(offset) < 40 * PX + half_box);
        }
    }
}

static void corner_assist_stops_level_with_the_opening(void **state)
{
    (void)state;
    const Point flush = {50 * PX, 60 * PX};
    assert_at(hold(" #/  /", flush, R, 2), 50 * PX, 65 * PX);
    assert_at(hold(" #/  /", flush, R, 6), 50 * PX, 74 * PX);
    assert_at(hold(" #/  /", flush, R, 8), 55 * PX, 74 * PX);
}

static void corner_assist_gives_way_to_a_second_direction(void **state)
{
    (void)state;
    assert_at(hold(" #/  /", (Point){50 * PX, 60 * PX}, R | U, 2), 50 * PX, 55 * PX);
}

static void corner_assist_ignores_an_opening_behind_a_wall(void **state)
{
    (void)state;
    assert_at(hold("# / #/", (Point){50 * PX, 78 * PX}, R, 9), 50 * PX, 78 * PX);
    assert_at(hold(" #/# /", (Point){50 * PX, 50 * PX}, R, 9), 50 * PX, 50 * PX);
}

static bool overlaps_wall(const Maze *maze, Box box)
{
    const Point low = rabbit_tile((Point){box.left, box.top});
    const Point high = rabbit_tile((Point){box.right - 1, box.bottom - 1});
    return box.left < 0 || box.top < 0 || maze_is_wall(maze, low.x, low.y) ||
           maze_is_wall(maze, high.x, low.y) || maze_is_wall(maze, low.x, high.y) ||
           maze_is_wall(maze, high.x, high.y);
}

// Whether any part of the box could go one sub-pixel further.
static bool is_level_with_opening(const Maze *maze, Point position, Point heading)
{
    const Box box = rabbit_box((Point){position.x + heading.x, position.y + heading.y});
    const int32_t x = heading.x > 0 ? box.right - 1 : box.left;
    const int32_t y = heading.y > 0 ? box.bottom - 1 : box.top;
    const Point other = {heading.x ? x : box.right - 1, heading.y ? y : box.bottom - 1};
    return !overlaps_wall(maze, (Box){x, y, x + 1, y + 1}) ||
           !overlaps_wall(maze, (Box){other.x, other.y, other.x + 1, other.y + 1});
}

static Point check_tick(const Maze *maze, Point position, TickInput input)
{
    const Point next = rabbit_move(maze, position, input);
    const Point moved = {abs(next.x - position.x), abs(next.y - position.y)};
    const int32_t most = moved.x && moved.y ? DIAGONAL : STRAIGHT;
    const Point heading = input_heading(input);
    assert_false(overlaps_wall(maze, rabbit_box(next)));
    assert_true(moved.x <= most && moved.y <= most);
    if (abs(heading.x) + abs(heading.y) == 1 && is_level_with_opening(maze, position, heading)) {
        assert_true(moved.x + moved.y > 0);
    }
    return next;
}

static void random_input_never_overlaps_a_wall_speeds_or_snags(void **state)
{
    (void)state;
    Random random = random_start(2);
    for (int round = 0; round < 300; round++) {
        Maze maze = round % 2 ? maze_from_recipe(recipe_random(&random, 15))
                              : maze_scattered(&random, 10, 35, 1);
        Point position = tile_centre(maze.start);
        for (int span = 0; span < 200; span++) {
            const TickInput input = {(uint8_t)random_below(&random, 16)};
            for (uint32_t ticks = 1 + random_below(&random, 40); ticks > 0; ticks--) {
                position = check_tick(&maze, position, input);
            }
        }
        maze_destroy(&maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_box_is_28_by_20_about_the_centre_of_a_64_px_tile),
        cmocka_unit_test(one_axis_is_300_px_a_second),
        cmocka_unit_test(a_diagonal_is_240_px_a_second_on_each_axis),
        cmocka_unit_test(opposite_directions_cancel),
        cmocka_unit_test(there_is_no_inertia),
        cmocka_unit_test(the_box_stops_flush_with_a_wall),
        cmocka_unit_test(outside_the_maze_is_solid),
        cmocka_unit_test(it_slides_along_a_wall_at_full_speed),
        cmocka_unit_test(x_is_resolved_before_y),
        cmocka_unit_test(it_never_slips_between_walls_that_touch_at_a_corner),
        cmocka_unit_test(corner_assist_reaches_8_px_past_an_opening_and_never_snags),
        cmocka_unit_test(corner_assist_stops_level_with_the_opening),
        cmocka_unit_test(corner_assist_gives_way_to_a_second_direction),
        cmocka_unit_test(corner_assist_ignores_an_opening_behind_a_wall),
        cmocka_unit_test(random_input_never_overlaps_a_wall_speeds_or_snags),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
