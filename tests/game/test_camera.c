// The camera as the stage sets it up, in mazes and windows of many shapes.
#include "game/harness.h"
#include "support/mazes.h"
#include "view/hud.h"
#include "view/stage.h"

static const SDL_Point WINDOWS[] = {{320, 180}, {341, 192}, {320, 240}, {430, 180},
                                    {640, 180}, {320, 320}, {320, 569}};
static const Vec MINIMAP_ROOM = {232, 192};

static Stage stage;

static View *view_in(SDL_Point window)
{
    resize_window(window.x, window.y);
    fresh_screen();
    return &the_game()->view;
}

// From the world to the page, while the rabbit stands there.
static Vec shift_for(Vec rabbit)
{
    const View *view = &the_game()->view;
    stage.previous_focus = stage.focus = rabbit;
    const Vec start = tile_middle(stage.trail.tile);
    return vec_add(stage_door_on_page(&stage, view, hud_rect(view, 0)), (Vec){-start.x, -start.y});
}

static void assert_in_plain_sight(const char *what, Rect subject, Vec shift)
{
    const View *view = &the_game()->view;
    const Maze *maze = stage.scenery.maze;
    const Rect bounds = view->canvas.bounds;
    const Vec map = map_size(&stage.minimap, &view->canvas, MINIMAP_ROOM);
    const Rect minimap = {bounds.x + HUD_MARGIN, rect_bottom(bounds) - HUD_MARGIN - map.y, map.x,
                          map.y};
    const Rect seen = {subject.x + shift.x, subject.y + shift.y, subject.w, subject.h};
    const char *fault = NULL;
    if (!rect_contains(bounds, (Vec){seen.x, seen.y}) ||
        !rect_contains(bounds, (Vec){rect_right(seen), rect_bottom(seen)})) {
        fault = "off the screen";
    } else if (rect_overlaps(seen, hud_rect(view, 0))) {
        fault = "under the HUD";
    } else if (rect_overlaps(seen, minimap)) {
        fault = "under the minimap";
    }
    if (fault) {
        fail_msg("the %s at %.0f,%.0f is %s: maze %dx%d, exit %d,%d, window %dx%d", what, subject.x,
                 subject.y, fault, maze->width, maze->height, maze->exit.x, maze->exit.y,
                 view->canvas.size.x, view->canvas.size.y);
    }
}

// With the rabbit pressed into each corner of the tile.
static void check_tile(Point tile)
{
    const Point exit = stage.scenery.maze->exit;
    for (int32_t corner = 0; corner < 4; corner++) {
        const Vec feet =
            vec_add(tile_middle(tile), (Vec){corner & 1 ? 18 : -18, corner & 2 ? 22 : -22});
        if (point_equal(tile, exit)) {
            assert_in_plain_sight("exit", stage.scenery.doorway.area, shift_for(feet));
        } else {
            assert_in_plain_sight("rabbit", (Rect){feet.x - 28, feet.y - 64, 56, 72},
                                  shift_for(feet));
        }
    }
}

static void check_maze(Maze maze)
{
    const Level level = level_start(&maze);
    stage_open(&stage, &the_game()->view, &level, MINIMAP_WHOLE);
    for (int32_t y = 0; y < maze.height; y++) {
        for (int32_t x = 0; x < maze.width; x++) {
            if (!maze_is_wall(&maze, x, y)) {
                check_tile((Point){x, y});
            }
        }
    }
    stage_close(&stage);
    maze_destroy(&maze);
}

// All floor, inside a border if that is 1.
static Maze room(Point size, int32_t border, Point exit)
{
    Maze maze;
    Error error;
    assert_true(maze_create(&maze, size.x, size.y, &error));
    for (int32_t y = border; y < size.y - border; y++) {
        for (int32_t x = border; x < size.x - border; x++) {
            maze_set_tile(&maze, x, y, TILE_FLOOR);
        }
    }
    maze.start = (Point){size.x / 2, size.y / 2};
    maze.exit = exit;
    maze_set_tile(&maze, exit.x, exit.y, TILE_EXIT);
    return maze;
}

static void check_exits(Point size)
{
    const Point last = {size.x - 1, size.y - 1};
    for (int32_t corner = 0; corner < 4; corner++) {
        const Point outer = {corner & 1 ? last.x : 0, corner & 2 ? last.y : 0};
        const Point inner = {corner & 1 ? last.x - 1 : 1, corner & 2 ? last.y - 1 : 1};
        check_maze(room(size, 1, inner));
        check_maze(room(size, 1, (Point){outer.x, inner.y}));
        check_maze(room(size, 1, (Point){inner.x, outer.y}));
        check_maze(room(size, 0, outer));
    }
}

static void test_rabbit_and_exit_are_never_covered_or_off_screen(void **state)
{
    (void)state;
    static const int32_t WIDTHS[] = {5, 9, 13, 15, 17, 18, 19, 21, 41};
    static const int32_t HEIGHTS[] = {5, 7, 9, 10, 11, 13, 19};
    start_at_intro();
    for (size_t window = 0; window < COUNT_OF(WINDOWS); window++) {
        view_in(WINDOWS[window]);
        for (size_t i = 0; i < COUNT_OF(WIDTHS) * COUNT_OF(HEIGHTS); i++) {
            check_exits((Point){WIDTHS[i / COUNT_OF(HEIGHTS)], HEIGHTS[i % COUNT_OF(HEIGHTS)]});
        }
    }
}

static void test_a_small_maze_is_centred_and_still(void **state)
{
    (void)state;
    start_at_intro();
    Maze maze = room((Point){7, 5}, 1, (Point){0, 1});
    for (size_t window = 0; window < COUNT_OF(WINDOWS); window++) {
        View *view = view_in(WINDOWS[window]);
        const Level level = level_start(&maze);
        stage_open(&stage, view, &level, MINIMAP_WHOLE);
        for (int32_t i = 1; i <= 3; i++) {
            const Vec shift = shift_for(tile_middle((Point){2 * i - 1, i}));
            const Vec middle = vec_add(tile_middle((Point){3, 2}), shift);
            assert_float_equal(middle.x, rect_centre(view->canvas.bounds).x, 0.01);
            assert_float_equal(middle.y, rect_centre(view->canvas.bounds).y, 0.01);
        }
    }
    stage_close(&stage);
    maze_destroy(&maze);
}

static void test_the_camera_keeps_step_with_the_rabbit_and_never_jumps(void **state)
{
    (void)state;
    start_at_intro();
    Maze maze = room((Point){61, 61}, 1, (Point){0, 1});
    const Level level = level_start(&maze);
    stage_open(&stage, &the_game()->view, &level, MINIMAP_WHOLE);
    Vec before = shift_for((Vec){TILE_PIXELS, TILE_PIXELS});
    for (int32_t along = TILE_PIXELS + 1; along < 60 * TILE_PIXELS; along++) {
        const Vec shift = shift_for((Vec){along, along});
        const Vec moved = {before.x - shift.x, before.y - shift.y};
        assert_true(moved.x >= 0 && moved.x <= 1 && moved.y >= 0 && moved.y <= 1);
        if (along > 15 * TILE_PIXELS && along < 45 * TILE_PIXELS) {
            assert_true(moved.x == 1 && moved.y == 1);
            assert_true(along + shift.x == PAGE_CENTRE_X);
        }
        before = shift;
    }
    stage_close(&stage);
    maze_destroy(&maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_rabbit_and_exit_are_never_covered_or_off_screen),
        GAME_TEST(test_a_small_maze_is_centred_and_still),
        GAME_TEST(test_the_camera_keeps_step_with_the_rabbit_and_never_jumps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
