// The classic mode's steps, its timing, and how seldom it draws.
#include "game/rooms.h"

static const Colour PLAYER_RED = (Colour)0xE0202A;

static uint32_t steps(void)
{
    return the_run()->level.steps;
}

static SDL_Point find_player(const SDL_Surface *picture)
{
    for (int32_t i = 0; i < picture->w * picture->h; i++) {
        if (pixel_at(picture, i % picture->w, i / picture->w) == PLAYER_RED) {
            return (SDL_Point){i % picture->w, i / picture->w};
        }
    }
    fail_msg("there is no red square");
    abort();
}

static void test_the_usual_maze_has_32_by_32_cells_of_20_pixels(void **state)
{
    (void)state;
    start("classic --seed 1 --window 1280x720");
    const Maze *maze = the_run()->level.maze;
    assert_true(point_equal(maze->start, (Point){1, 1}) &&
                point_equal(maze->exit, (Point){63, 63}));
    assert_int_equal(the_run()->courses[0].recipe.algorithm, ALGORITHM_BACKTRACKER);
    const SDL_Point before = find_player(screen());
    walk(maze_is_wall(maze, 2, 1) ? DIRECTION_DOWN : DIRECTION_RIGHT, 1);
    const SDL_Point after = find_player(fresh_screen());
    assert_int_equal(after.x - before.x + after.y - before.y, 20);
}

static void test_a_large_maze_is_scaled_to_fit(void **state)
{
    (void)state;
    start("classic --cells 240x100 --window 640x360");
    assert_true(count_colour(screen(), PLAYER_RED, &(Rect){200, 0, 440, 360}) > 0);
    assert_true(count_colour(screen(), COLOUR_GOLD, &(Rect){640, 360, 440, 360}) > 0);
}

static void test_a_press_is_one_cell_and_a_wall_is_none(void **state)
{
    (void)state;
    for (Device device = BY_KEYS; device <= BY_STICK; device++) {
        start_in(LONG_CORRIDOR, "classic");
        use_device(device);
        walk(DIRECTION_UP, 5);
        walk(DIRECTION_LEFT, 5);
        assert_int_equal(steps(), 0);
        assert_int_equal(the_run()->ticks, 0);
        walk(DIRECTION_RIGHT, 10);
        walk(DIRECTION_RIGHT, 1);
        walk(DIRECTION_DOWN, 1);
        pass_time(SECOND);
        assert_int_equal(steps(), 2);
    }
}

static void test_taps_within_one_frame_all_count(void **state)
{
    (void)state;
    start_in(LONG_CORRIDOR, "classic");
    for (int32_t i = 0; i < 4; i++) {
        hold_directions(DIRECTION_RIGHT);
        hold_directions(0);
    }
    pass_time(SECOND);
    assert_int_equal(steps(), 4);
}

static void test_a_held_key_repeats_every_120_milliseconds(void **state)
{
    (void)state;
    start_in(LONG_CORRIDOR, "classic");
    hold_directions(DIRECTION_RIGHT);
    pass_time(60 * MILLISECOND);
    for (uint32_t expected = 1; expected < 29; expected++) {
        assert_int_equal(steps(), expected);
        pass_time(120 * MILLISECOND);
    }
    assert_scene("win");
    assert_in_range(ticks_to_milliseconds(the_run()->ticks), 28 * 120, 28 * 120 + 20);
}

static void test_the_auto_walk_takes_50_milliseconds_a_cell_from_where_it_stands(void **state)
{
    (void)state;
    start_in(LONG_CORRIDOR, "classic");
    walk(DIRECTION_DOWN, 1);
    tap_key(SDL_SCANCODE_F2);
    WAIT_UNTIL(steps() == 2);
    const uint32_t ticks = the_run()->ticks;
    pass_time(2 * SECOND);
    assert_scene("win");
    assert_int_equal(steps(), 2 + 29);
    assert_int_equal(ticks_to_milliseconds(the_run()->ticks - ticks), 29 * 50);
    assert_int_equal(the_run()->modifiers, MODIFIER_AUTO_WALKED);
}

static void test_a_move_ends_the_auto_walk(void **state)
{
    (void)state;
    start_in(LONG_CORRIDOR, "classic");
    tap_key(SDL_SCANCODE_F2);
    WAIT_UNTIL(steps() == 3);
    walk(DIRECTION_LEFT, 1);
    pass_time(SECOND);
    assert_int_equal(steps(), 4);
}

static void test_it_draws_only_when_something_changes(void **state)
{
    (void)state;
    start_in(LONG_CORRIDOR, "classic");
    pass_time(SECOND);
    uint64_t frames = the_app()->frames;
    assert_in_range(pass_time(10 * SECOND), 1, 50);
    assert_int_equal(the_app()->frames, frames);

    walk(DIRECTION_RIGHT, 1);
    pass_time(SECOND / 2);
    frames = the_app()->frames;
    for (uint64_t seconds = 1; seconds <= 5; seconds++) {
        const SDL_Surface *before = screen();
        pass_time(SECOND);
        assert_true(count_differences(screen(), before, NULL) > 0); // the clock
        assert_int_equal(the_app()->frames, frames + seconds);
    }
}

static void test_it_draws_once_for_each_step(void **state)
{
    (void)state;
    start_in(LONG_CORRIDOR, "classic");
    hold_directions(DIRECTION_RIGHT);
    pass_time(SECOND / 2);
    const uint64_t frames = the_app()->frames - steps();
    pass_time(2 * SECOND);
    assert_in_range(the_app()->frames - steps(), frames, frames + 2); // the clock
}

static void test_a_pause_keeps_the_place_and_a_restart_does_not(void **state)
{
    (void)state;
    start_in(LONG_CORRIDOR, "classic");
    const SDL_Point home = find_player(screen());
    walk(DIRECTION_RIGHT, 1);
    const SDL_Point away = find_player(fresh_screen());
    assert_true(away.x > home.x);
    tap_action(ACTION_PAUSE);
    choose("pause.resume");
    assert_int_equal(find_player(fresh_screen()).x, away.x);
    tap_action(ACTION_RESTART);
    assert_int_equal(find_player(fresh_screen()).x, home.x);
    assert_int_equal(steps() + the_run()->ticks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_the_usual_maze_has_32_by_32_cells_of_20_pixels),
        GAME_TEST(test_a_large_maze_is_scaled_to_fit),
        GAME_TEST(test_a_press_is_one_cell_and_a_wall_is_none),
        GAME_TEST(test_taps_within_one_frame_all_count),
        GAME_TEST(test_a_held_key_repeats_every_120_milliseconds),
        GAME_TEST(test_the_auto_walk_takes_50_milliseconds_a_cell_from_where_it_stands),
        GAME_TEST(test_a_move_ends_the_auto_walk),
        GAME_TEST(test_it_draws_only_when_something_changes),
        GAME_TEST(test_it_draws_once_for_each_step),
        GAME_TEST(test_a_pause_keeps_the_place_and_a_restart_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
