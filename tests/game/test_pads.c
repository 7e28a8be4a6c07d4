// Game controllers: virtual ones, which reach the game as real ones do.
#include "game/rooms.h"

#define PAD(name) SDL_CONTROLLER_BUTTON_##name

static const double DEGREE = 0.017453292519943295;

static void test_keys_dpad_and_stick_give_the_same_time(void **state)
{
    (void)state;
    uint32_t ticks[BY_STICK + 1];
    for (Device device = BY_KEYS; device <= BY_STICK; device++) {
        start("play --size 13x9 --seed 3");
        use_device(device);
        steer_to_exit();
        assert_scene("win");
        ticks[device] = the_run()->ticks;
        assert_int_equal(ticks[device], ticks[BY_KEYS]);
    }
}

static void test_losing_the_pad_in_use_pauses_and_another_takes_over(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    SDL_Joystick *pad = plug_in_pad();
    set_button(pad, PAD(DPAD_LEFT), true);
    assert_travel(5, -5, 0);
    unplug_pad(pad);
    pass_ticks(1);
    assert_scene("pause");

    pad = plug_in_pad();
    tap_button(pad, PAD(A));
    assert_scene("maze");
    assert_travel(5, 0, 0);
    set_stick(pad, 0, 100);
    assert_travel(5, 0, 5);
}

static void test_losing_an_idle_pad_changes_nothing(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    SDL_Joystick *idle = plug_in_pad();
    SDL_Joystick *used = plug_in_pad();
    set_stick(used, 100, 0);
    assert_travel(5, 5, 0);
    set_stick(idle, -5, 5);
    assert_travel(5, 5, 0);
    unplug_pad(idle);
    assert_travel(5, 5, 0);

    // The first pad has gone, so no pad's index is its id any more.
    SDL_Joystick *third = plug_in_pad();
    set_stick(used, 0, 0);
    set_button(third, PAD(DPAD_UP), true);
    assert_travel(5, 0, -5);
    unplug_pad(used);
    assert_travel(5, 0, -5);
    assert_scene("maze");
}

static void test_a_pad_can_be_replugged_without_end(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    for (int32_t i = 0; i <= PADS_MAX; i++) {
        unplug_pad(plug_in_pad());
    }
    set_stick(plug_in_pad(), -100, 0);
    assert_travel(5, -5, 0);
}

static void test_the_dead_zone_is_round(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    SDL_Joystick *pad = plug_in_pad();
    set_stick(pad, 24, 0);
    assert_travel(5, 0, 0);
    set_stick(pad, 17, 17);
    assert_travel(5, 0, 0);
    assert_int_equal(the_run()->ticks, 0);
    set_stick(pad, 19, 19);
    pass_ticks(1);
    assert_int_equal(the_run()->ticks, 1);
}

// SDL tells of the two axes one after the other, though they moved together.
static void test_a_flick_goes_only_where_it_points(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    SDL_Joystick *pad = plug_in_pad();
    set_stick(pad, 30, 95);
    assert_travel(5, 0, 5);
    set_stick(pad, 0, 0);

    tap_button(pad, PAD(START));
    set_stick(pad, 55, 83);
    pass_ticks(5);
    assert_ptr_equal(menu_focused(the_menu()), item_for("action.restart"));
}

static void test_a_flick_shorter_than_a_frame_counts(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    SDL_Joystick *pad = plug_in_pad();
    set_stick(pad, 100, 0);
    set_stick(pad, 0, 0);
    assert_travel(5, 1, 0);
}

static void test_each_of_eight_directions_has_its_share_of_the_circle(void **state)
{
    (void)state;
    uint32_t degrees[16] = {0};
    for (int32_t angle = 0; angle < 360; angle++) {
        const int32_t x = (int32_t)(30000 * SDL_cos(angle * DEGREE));
        const int32_t y = (int32_t)(30000 * SDL_sin(angle * DEGREE));
        degrees[stick_read(x, y, 25, (StickReading){0}).eight_way]++;
    }
    for (uint32_t way = 0; way < COMPASS_COUNT; way++) {
        assert_in_range(degrees[1U << way], 40, 50);
        assert_in_range(degrees[1U << way | 1U << (way + 1) % COMPASS_COUNT], 40, 50);
    }
}

static uint32_t count_focus_moves(uint32_t ticks)
{
    uint32_t moves = 0;
    for (uint32_t i = 0; i < ticks; i++) {
        const int32_t before = the_menu()->focus;
        pass_ticks(1);
        moves += the_menu()->focus != before;
    }
    return moves;
}

static void test_a_trembling_stick_moves_a_menu_once(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    SDL_Joystick *pad = plug_in_pad();
    tap_button(pad, PAD(START));
    uint32_t moves = 0;
    for (int32_t i = 0; i < 10; i++) {
        set_stick(pad, 0, i % 2 ? 46 : 54);
        moves += count_focus_moves(2);
    }
    assert_int_equal(moves, 1);
}

static void test_a_held_direction_repeats_in_a_menu(void **state)
{
    (void)state;
    for (Device device = BY_KEYS; device <= BY_STICK; device++) {
        start_in(OPEN_ROOM, "play");
        use_device(device);
        tap_action(ACTION_PAUSE);
        hold_directions(DIRECTION_DOWN);
        assert_int_equal(count_focus_moves(TICKS_PER_SECOND / 4), 1);
        assert_in_range(count_focus_moves(TICKS_PER_SECOND), 6, 15);
        hold_directions(0);
        assert_int_equal(count_focus_moves(TICKS_PER_SECOND), 0);
    }
}

static void test_prompts_show_the_device_in_use(void **state)
{
    (void)state;
    start_in(LONG_CORRIDOR, "classic");
    const SDL_Surface *by_keys = fresh_screen();
    SDL_Joystick *pad = plug_in_pad();
    assert_int_equal(count_differences(fresh_screen(), by_keys, NULL), 0);
    tap_button(pad, PAD(LEFTSTICK));
    assert_true(count_differences(fresh_screen(), by_keys, NULL) > 0);
    tap_key(SDL_SCANCODE_Q);
    assert_int_equal(count_differences(fresh_screen(), by_keys, NULL), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_keys_dpad_and_stick_give_the_same_time),
        GAME_TEST(test_losing_the_pad_in_use_pauses_and_another_takes_over),
        GAME_TEST(test_losing_an_idle_pad_changes_nothing),
        GAME_TEST(test_a_pad_can_be_replugged_without_end),
        GAME_TEST(test_the_dead_zone_is_round),
        GAME_TEST(test_a_flick_goes_only_where_it_points),
        GAME_TEST(test_a_flick_shorter_than_a_frame_counts),
        cmocka_unit_test(test_each_of_eight_directions_has_its_share_of_the_circle),
        GAME_TEST(test_a_trembling_stick_moves_a_menu_once),
        GAME_TEST(test_a_held_direction_repeats_in_a_menu),
        GAME_TEST(test_prompts_show_the_device_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
