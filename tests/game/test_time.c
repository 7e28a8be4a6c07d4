// The pacer, and the loop that it paces.
#include "game/rooms.h"
#include "support/runs.h"
#include "warren/random.h"

static uint32_t take_ticks(Pacer *pacer)
{
    uint32_t ticks = 0;
    while (pacer_take_tick(pacer)) {
        ticks++;
    }
    return ticks;
}

static void test_an_hour_of_uneven_frames_does_not_drift(void **state)
{
    (void)state;
    static const int32_t SPEEDS[] = {100, 70, 50};
    const Microseconds hour = (Microseconds)3600 * SECOND;
    for (size_t i = 0; i < COUNT_OF(SPEEDS); i++) {
        Random random = random_start(i);
        Pacer pacer = pacer_start(0);
        pacer.speed = SPEEDS[i];
        uint32_t ticks = 0;
        while (pacer.now < hour) {
            const Microseconds next = pacer.now + random_below(&random, 40 * MILLISECOND);
            pacer_advance(&pacer, SDL_min(next, hour));
            ticks += take_ticks(&pacer);
            assert_true(pacer_blend(&pacer) >= 0 && pacer_blend(&pacer) < 1);
        }
        assert_int_equal(ticks, 3600 * TICKS_PER_SECOND * SPEEDS[i] / 100);
    }
}

static void test_an_early_tick_is_paid_back(void **state)
{
    (void)state;
    Pacer pacer = pacer_start(0);
    assert_true(pacer_take_early_tick(&pacer));
    assert_false(pacer_take_early_tick(&pacer));
    assert_true(pacer_blend(&pacer) == 1);
    pacer_advance(&pacer, SECOND);
    assert_int_equal(take_ticks(&pacer), TICKS_PER_SECOND - 1);
}

static void test_the_pacer_knows_when_ticks_are_due(void **state)
{
    (void)state;
    Pacer pacer = pacer_start(0);
    pacer_skip(&pacer, SECOND);
    const Microseconds due = pacer_time_after(&pacer, 7);
    pacer_advance(&pacer, due - 1);
    assert_int_equal(take_ticks(&pacer), 6);
    pacer_advance(&pacer, due);
    assert_int_equal(take_ticks(&pacer), 1);
}

// The keys change every sixth of a second, which is a whole number of frames at each rate.
static Level play_at(int32_t rate)
{
    start("play --size 21x21 --seed 5");
    Random random = random_start(1);
    for (int32_t frame = 0; frame < 6 * rate; frame++) {
        if (frame % (rate / 6) == 0) {
            hold_directions((uint8_t)random_below(&random, 16));
            pass_frame(0);
        }
        pass_frame((Microseconds)(frame + 1) * SECOND / rate - (Microseconds)frame * SECOND / rate);
    }
    return the_run()->level;
}

static void test_the_same_result_at_30_60_and_144_frames_a_second(void **state)
{
    (void)state;
    const Level usual = play_at(60);
    assert_true(usual.steps > 3);
    for (int32_t rate = 30; rate <= 144; rate += 144 - 30) {
        const Level other = play_at(rate);
        assert_int_equal(other.ticks, usual.ticks);
        assert_int_equal(other.steps, usual.steps);
        assert_true(point_equal(other.position, usual.position));
    }
}

static Memory replay_with(const char *settings, const char *window)
{
    save_file("settings.ini", settings);
    start("play --size 15x15 --seed 5 --season winter --items --window %s", window);
    assert_false(is_told("notice.settings_line"));
    steer_to_exit();
    return replay_of(the_run());
}

static void test_sound_and_display_options_change_no_replay(void **state)
{
    (void)state;
    const Memory usual = replay_with("", "320x180");
    const Memory other = replay_with("music_volume = 0\neffects_volume = 0\nminimap = off\n"
                                     "reduced_motion = on\nhigh_contrast = on\nframe_cap = 30\n",
                                     "333x250");
    assert_string_equal(other.bytes, usual.bytes);
    free(usual.bytes);
    free(other.bytes);
}

static void test_slow_motion_shows_in_the_wall_time(void **state)
{
    (void)state;
    for (int32_t gentle = 0; gentle <= 1; gentle++) {
        start_in(LONG_CORRIDOR, "play");
        the_game()->settings.gentle = gentle;
        walk(DIRECTION_RIGHT, 3 * TICKS_PER_SECOND);
        assert_int_equal(replay_has_flag(the_run(), REPLAY_FLAG_SLOW), gentle);
    }
}

static uint64_t frames_in(Microseconds duration)
{
    const uint64_t before = the_app()->frames;
    pass_time(duration);
    return the_app()->frames - before;
}

static void test_the_cap_limits_frames_and_not_ticks(void **state)
{
    (void)state;
    static const uint32_t CAPS[] = {30, 60, 144};
    for (size_t i = 0; i < COUNT_OF(CAPS); i++) {
        save_file("settings.ini", words("frame_cap = %u", CAPS[i]).text);
        start_in(OPEN_ROOM, "play");
        assert_in_range(frames_in(SECOND), CAPS[i] - 1, CAPS[i] + 1);
        assert_int_equal(the_app()->ticks, TICKS_PER_SECOND);
    }
}

static void test_vsync_that_never_waits_does_not_let_frames_run_away(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    the_game()->window.vsync = true;
    assert_in_range(frames_in(SECOND), 60, 70);
}

static void test_a_key_is_answered_without_waiting_for_a_frame(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    pass_time(SECOND + 2 * MILLISECOND);
    const Point before = rabbit_position();
    const uint64_t frames = the_app()->frames;
    key_down(SDL_SCANCODE_LEFT);
    pass_frame(0);
    assert_int_equal(rabbit_position().x, before.x - RABBIT_SPEED);
    assert_int_equal(the_app()->frames, frames + 1);
}

static void test_drumming_on_the_keys_does_not_hurry_the_clock(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    for (int32_t i = 0; i < 1000; i++) {
        key_down(SDL_SCANCODE_Q);
        key_up(SDL_SCANCODE_Q);
        pass_frame(MILLISECOND);
    }
    assert_in_range(the_app()->ticks, TICKS_PER_SECOND, TICKS_PER_SECOND + 1);
}

static void assert_asleep(void)
{
    pass_time(SECOND);
    const uint64_t frames = the_app()->frames;
    assert_in_range(pass_time(10 * SECOND), 1, 50);
    assert_int_equal(the_app()->frames, frames);
}

static void test_a_pause_sleeps_and_stops_the_clock(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    walk(DIRECTION_LEFT, 10);
    const uint32_t ticks = the_run()->ticks;
    tap_action(ACTION_PAUSE);
    assert_asleep();
    assert_int_equal(the_run()->ticks, ticks);
    tap_action(ACTION_PAUSE);
    assert_int_equal(the_run()->pauses, 1);
}

static void test_a_pause_straight_after_another_is_not_counted_twice(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    walk(DIRECTION_LEFT, 10);
    tap_action(ACTION_PAUSE);
    pass_time(2 * SECOND);
    for (int32_t presses = 0; presses < 2; presses++) {
        key_down(SDL_SCANCODE_ESCAPE);
        key_up(SDL_SCANCODE_ESCAPE);
    }
    pass_time(SECOND);
    assert_scene("pause");
    tap_action(ACTION_PAUSE);
    assert_int_equal(the_run()->pauses, 2);
    assert_in_range(the_run()->paused_milliseconds, 2900, 3100);
}

// The dummy driver cannot minimise a window, but it can hide one.
static void minimise(void)
{
    SDL_HideWindow(the_game()->window.handle);
    send_window_event(SDL_WINDOWEVENT_MINIMIZED);
}

static void test_a_minimised_game_sleeps(void **state)
{
    (void)state;
    start_at_intro();
    minimise();
    assert_asleep();

    stop();
    save_file("settings.ini", "pause_on_focus_loss = off");
    start_in(OPEN_ROOM, "play");
    minimise();
    assert_asleep();
    assert_scene("pause");
}

static void test_a_short_stall_is_caught_up_and_a_long_one_pauses(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    walk(DIRECTION_LEFT, 10);
    uint32_t ticks = the_run()->ticks;
    pass_frame(SECOND / 4);
    assert_scene("maze");
    assert_in_range(the_run()->ticks - ticks, 29, 30);

    ticks = the_run()->ticks;
    pass_frame(5 * SECOND);
    pass_ticks(1);
    assert_scene("pause");
    assert_int_equal(the_run()->ticks, ticks);
    tap_action(ACTION_PAUSE);
    assert_int_equal(the_run()->pauses, 1);
}

static void test_a_stall_before_the_first_move_does_not_pause(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    pass_frame(5 * SECOND);
    pass_ticks(1);
    assert_scene("maze");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_an_hour_of_uneven_frames_does_not_drift),
        cmocka_unit_test(test_an_early_tick_is_paid_back),
        cmocka_unit_test(test_the_pacer_knows_when_ticks_are_due),
        GAME_TEST(test_the_same_result_at_30_60_and_144_frames_a_second),
        GAME_TEST(test_sound_and_display_options_change_no_replay),
        GAME_TEST(test_slow_motion_shows_in_the_wall_time),
        GAME_TEST(test_the_cap_limits_frames_and_not_ticks),
        GAME_TEST(test_vsync_that_never_waits_does_not_let_frames_run_away),
        GAME_TEST(test_a_key_is_answered_without_waiting_for_a_frame),
        GAME_TEST(test_drumming_on_the_keys_does_not_hurry_the_clock),
        GAME_TEST(test_a_pause_sleeps_and_stops_the_clock),
        GAME_TEST(test_a_pause_straight_after_another_is_not_counted_twice),
        GAME_TEST(test_a_minimised_game_sleeps),
        GAME_TEST(test_a_short_stall_is_caught_up_and_a_long_one_pauses),
        GAME_TEST(test_a_stall_before_the_first_move_does_not_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
