// The keyboard, the window's focus, and what a child may do with them.
#include "game/rooms.h"

enum { DEEP_TICKS = 20 * TICKS_PER_SECOND };

static void test_arrows_and_wasd_walk(void **state)
{
    (void)state;
    static const SDL_Scancode KEYS[][COMPASS_COUNT] = {
        {SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT},
        {SDL_SCANCODE_W, SDL_SCANCODE_D, SDL_SCANCODE_S, SDL_SCANCODE_A},
    };
    start_in(OPEN_ROOM, "play");
    for (size_t set = 0; set < COUNT_OF(KEYS); set++) {
        for (Compass way = 0; way < COMPASS_COUNT; way++) {
            const Point step = point_step((Point){0, 0}, way);
            key_down(KEYS[set][way]);
            assert_travel(10, 10 * step.x, 10 * step.y);
            key_up(KEYS[set][way]);
            assert_travel(10, 0, 0);
        }
    }
}

static void test_a_tap_shorter_than_a_frame_counts_once(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    key_down(SDL_SCANCODE_LEFT);
    key_up(SDL_SCANCODE_LEFT);
    assert_travel(10, -1, 0);
}

static void test_presses_within_one_frame_all_count_in_order(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    for (int32_t i = 0; i < 3; i++) {
        key_down(SDL_SCANCODE_ESCAPE);
        key_up(SDL_SCANCODE_ESCAPE);
    }
    pass_ticks(10);
    assert_scene("pause");
}

static void test_the_newest_of_two_opposite_keys_wins(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    for (int32_t way = -1; way <= 1; way += 2) {
        const SDL_Scancode older = way < 0 ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_LEFT;
        const SDL_Scancode newer = way < 0 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT;
        key_down(older);
        assert_travel(5, -5 * way, 0);
        key_down(newer);
        assert_travel(5, 5 * way, 0);
        key_up(newer);
        assert_travel(5, -5 * way, 0);
        key_up(older);
    }
}

static void test_one_of_two_keys_for_a_direction_is_enough(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    key_down(SDL_SCANCODE_UP);
    key_down(SDL_SCANCODE_W);
    assert_travel(5, 0, -5);
    key_up(SDL_SCANCODE_UP);
    assert_travel(5, 0, -5);
}

static void test_losing_the_focus_lets_go_and_pauses(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    key_down(SDL_SCANCODE_LEFT);
    assert_travel(5, -5, 0);
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    pass_time(SECOND / 4);
    assert_scene("pause");
    send_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    choose("pause.resume");
    assert_scene("maze");
    assert_travel(20, 0, 0);
}

static void test_a_flicker_of_the_focus_does_not_pause(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    pass_time(20 * MILLISECOND);
    send_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    pass_time(SECOND);
    assert_scene("maze");
}

static void test_keys_are_places_on_the_keyboard(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    // On AZERTY, the key that says W is where Z is on QWERTY, and the other way round.
    send_event((SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_Z, SDLK_w, 0, 0}}});
    assert_travel(5, 0, 0);
    send_event((SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_W, SDLK_z, 0, 0}}});
    assert_travel(5, 0, -5);
}

static void test_text_input_is_on_only_in_a_text_field(void **state)
{
    (void)state;
    start_at_intro();
    assert_false(SDL_IsTextInputActive());
    open_from_menu("mode.free_play", "setup");
    choose("setup.seed");
    assert_true(SDL_IsTextInputActive());
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_scene("setup");
    assert_false(SDL_IsTextInputActive());
}

static void test_the_intro_ends_by_itself_or_at_any_key(void **state)
{
    (void)state;
    start_at_intro();
    pass_time(SECOND);
    assert_scene("intro");
    pass_time(SECOND);
    assert_scene("pregame");
    start_at_intro();
    tap_key(SDL_SCANCODE_Q);
    assert_scene("pregame");
}

static void test_the_key_that_leaves_the_meadow_does_not_start_the_clock(void **state)
{
    (void)state;
    start_at_intro();
    hold_directions(DIRECTION_RIGHT);
    wait_for_scene("maze");
    pass_ticks(TICKS_PER_SECOND);
    assert_int_equal(the_run()->ticks, 0);
}

static void test_restarting_is_instant_while_there_is_little_to_lose(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    const Point home = rabbit_position();
    walk(DIRECTION_LEFT, 30);
    tap_action(ACTION_RESTART);
    assert_int_equal(the_run()->ticks, 0);
    assert_true(point_equal(rabbit_position(), home));
}

static void play_deep(void)
{
    start_in(OPEN_ROOM, "play");
    walk(DIRECTION_RIGHT, 1);
    for (uint32_t i = 0; i < DEEP_TICKS / 30; i++) {
        pass_frame(SECOND / 4);
    }
}

static void test_restarting_a_long_run_takes_a_hold(void **state)
{
    (void)state;
    play_deep();
    tap_action(ACTION_RESTART);
    pass_ticks(2 * HOLD_TICKS);
    assert_true(the_run()->ticks > DEEP_TICKS);
    set_action(ACTION_RESTART, true);
    pass_ticks(HOLD_TICKS);
    assert_int_equal(the_run()->ticks, 0);
}

static void test_mashing_in_the_pause_throws_nothing_away(void **state)
{
    (void)state;
    static const char *const DESTRUCTIVE[] = {"action.restart", "pause.meadow"};
    play_deep();
    tap_action(ACTION_PAUSE);
    for (size_t i = 0; i < COUNT_OF(DESTRUCTIVE); i++) {
        focus_item(item_for(DESTRUCTIVE[i]));
        for (uint32_t taps = 0; taps < HOLD_TICKS; taps++) {
            tap_action(taps % 3 ? ACTION_CONFIRM : ACTION_RESTART);
        }
        assert_scene("pause");
        assert_true(the_run()->ticks >= DEEP_TICKS);
    }
    choose("pause.meadow");
    wait_for_scene("pregame");
}

static void test_f11_and_alt_enter_toggle_full_screen(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    tap_action(ACTION_PAUSE);
    tap_key(SDL_SCANCODE_F11);
    assert_true(window_is_full_screen(&the_game()->window));
    tap_key_with(KMOD_LALT, SDL_SCANCODE_RETURN);
    assert_false(window_is_full_screen(&the_game()->window));
    assert_scene("pause");
}

static void test_f12_saves_a_screenshot(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    tap_key(SDL_SCANCODE_F12);
    WAIT_UNTIL(is_told("notice.saved"));
    assert_int_equal(system_examine(the_app()->screenshot.path.text).kind, PATH_FILE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_arrows_and_wasd_walk),
        GAME_TEST(test_a_tap_shorter_than_a_frame_counts_once),
        GAME_TEST(test_presses_within_one_frame_all_count_in_order),
        GAME_TEST(test_the_newest_of_two_opposite_keys_wins),
        GAME_TEST(test_one_of_two_keys_for_a_direction_is_enough),
        GAME_TEST(test_losing_the_focus_lets_go_and_pauses),
        GAME_TEST(test_a_flicker_of_the_focus_does_not_pause),
        GAME_TEST(test_keys_are_places_on_the_keyboard),
        GAME_TEST(test_text_input_is_on_only_in_a_text_field),
        GAME_TEST(test_the_intro_ends_by_itself_or_at_any_key),
        GAME_TEST(test_the_key_that_leaves_the_meadow_does_not_start_the_clock),
        GAME_TEST(test_restarting_is_instant_while_there_is_little_to_lose),
        GAME_TEST(test_restarting_a_long_run_takes_a_hold),
        GAME_TEST(test_mashing_in_the_pause_throws_nothing_away),
        GAME_TEST(test_f11_and_alt_enter_toggle_full_screen),
        GAME_TEST(test_f12_saves_a_screenshot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
