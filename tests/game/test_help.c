// Hints, the auto-walk, the maps and the paw prints.
#include "game/rooms.h"

static const Rect MINIMAP_CORNER = {0, 480, 260, 240};
static const Rect MIDDLE = {300, 100, 680, 520};

// A maze that fits the window, so the camera stands still. The way out is to the left.
static const char FORK[] = "#############\n"
                           "E     S     #\n"
                           "#############\n";
static const Rect LEFT_ARM = {340, 340, 220, 40};
static const Rect RIGHT_ARM = {720, 340, 220, 40};

static void test_a_hint_shows_the_way_for_a_while_and_marks_the_run(void **state)
{
    (void)state;
    for (Device device = BY_KEYS; device <= BY_DPAD; device++) {
        start_in(FORK, "play");
        use_device(device);
        const SDL_Surface *before = screen();
        assert_int_equal(the_run()->modifiers, 0);
        tap_action(ACTION_HINT);
        WAIT_UNTIL(the_run()->modifiers == MODIFIER_HINTED);
        pass_time(SECOND);
        assert_true(count_differences(screen(), before, &LEFT_ARM) > 0);
        assert_int_equal(count_differences(screen(), before, &RIGHT_ARM), 0);
        pass_time(5 * SECOND);
        assert_int_equal(count_differences(screen(), before, &LEFT_ARM), 0);
    }
}

static void test_the_auto_walk_finishes_from_anywhere_and_marks_the_run(void **state)
{
    (void)state;
    for (Device device = BY_KEYS; device <= BY_DPAD; device++) {
        start("play --size 11x9 --seed 4");
        use_device(device);
        walk(DIRECTION_UP | DIRECTION_LEFT, 25);
        tap_action(ACTION_AUTO_WALK);
        WAIT_UNTIL(the_run()->modifiers == MODIFIER_AUTO_WALKED);
        pass_time(8 * SECOND);
        assert_scene("win");
    }
}

static void test_any_move_takes_control_back(void **state)
{
    (void)state;
    start_in(LONG_CORRIDOR, "play");
    tap_action(ACTION_AUTO_WALK);
    WAIT_UNTIL(the_run()->level.steps == 2);
    hold_directions(DIRECTION_LEFT);
    assert_travel(5, -5, 0);
    hold_directions(0);
    assert_travel(30, 0, 0);
    assert_int_equal(the_run()->modifiers, MODIFIER_AUTO_WALKED);
}

static void test_trying_again_clears_the_marks(void **state)
{
    (void)state;
    start_in(FORK, "play");
    tap_action(ACTION_AUTO_WALK);
    wait_for_scene("win");
    tap_key(SDL_SCANCODE_R);
    assert_scene("maze");
    assert_travel(30, 0, 0);
    assert_int_equal(the_run()->ticks, 0);
    assert_int_equal(the_run()->modifiers, 0);
}

static void test_paw_prints_stay_where_the_rabbit_has_been(void **state)
{
    (void)state;
    save_file("settings.ini", "reduced_motion = on");
    start_in(FORK, "play");
    const SDL_Surface *before = screen();
    walk(DIRECTION_RIGHT, 100);
    walk(DIRECTION_LEFT, 100);
    pass_time(SECOND);
    assert_true(count_differences(screen(), before, &RIGHT_ARM) > 0);
    assert_int_equal(count_differences(screen(), before, &LEFT_ARM), 0);
    assert_int_equal(count_colour(before, COLOUR_MAP_TRAIL, &MINIMAP_CORNER), 0);
    assert_true(count_colour(screen(), COLOUR_MAP_TRAIL, &MINIMAP_CORNER) > 0);
}

static uint32_t floor_on_map(const Rect *area)
{
    return count_colour(fresh_screen(), COLOUR_MAP_FLOOR, area);
}

static uint32_t floor_on_minimap(const char *mode)
{
    save_file("settings.ini", words("minimap = %s", mode).text);
    start("play --seed 1 --window 640x360");
    return floor_on_map(&MINIMAP_CORNER);
}

static void test_the_minimap_shows_all_or_what_was_seen_or_nothing(void **state)
{
    (void)state;
    assert_int_equal(floor_on_minimap("off"), 0);
    const uint32_t whole = floor_on_minimap("whole");
    const uint32_t explored = floor_on_minimap("explored");
    assert_in_range(explored, 1, whole / 3);
    tap_action(ACTION_AUTO_WALK);
    WAIT_UNTIL(the_run()->level.steps == 15);
    assert_in_range(floor_on_map(&MINIMAP_CORNER), explored + 1, whole);
}

static void test_the_big_map_opens_and_closes(void **state)
{
    (void)state;
    start("play --seed 1");
    const uint32_t closed = floor_on_map(&MIDDLE);
    tap_key(SDL_SCANCODE_M);
    assert_true(floor_on_map(&MIDDLE) > closed + 1000);
    tap_key(SDL_SCANCODE_M);
    assert_in_range(floor_on_map(&MIDDLE), 0, closed + 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_a_hint_shows_the_way_for_a_while_and_marks_the_run),
        GAME_TEST(test_the_auto_walk_finishes_from_anywhere_and_marks_the_run),
        GAME_TEST(test_any_move_takes_control_back),
        GAME_TEST(test_trying_again_clears_the_marks),
        GAME_TEST(test_paw_prints_stay_where_the_rabbit_has_been),
        GAME_TEST(test_the_minimap_shows_all_or_what_was_seen_or_nothing),
        GAME_TEST(test_the_big_map_opens_and_closes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
