// Every screen from launch to quit, with one device alone.
#include "game/harness.h"

static void return_to_meadow(void)
{
    wait_for_scene("win");
    pass_ticks(TICKS_PER_SECOND);
    follow_prompt(ACTION_CONFIRM);
    wait_for_scene("pregame");
}

static void enter_number(const char *field_key, const char *digit)
{
    choose(field_key);
    assert_scene("keypad");
    choose_item(item_with_label(digit));
    choose("keypad.done");
    assert_scene("setup");
    assert_string_equal(item_for(field_key)->value, digit);
}

static void tour_free_play(void)
{
    go_through_gate("mode.free_play", "setup");
    enter_number("setup.width", "9");
    enter_number("setup.height", "7");
    step_item("setup.algorithm", 1);
    choose("setup.play");
    wait_for_scene("maze");
    assert_int_equal(the_run()->level.maze->width, 9);
    assert_int_equal(the_run()->level.maze->height, 7);

    tap_action(ACTION_PAUSE);
    assert_scene("pause");
    choose_item(item_with_icon(SPRITE_ICON_GEAR));
    assert_scene("settings");
    choose("prompt.back");
    choose("pause.resume");
    assert_scene("maze");
    steer_to_exit();
    return_to_meadow();
}

static void tour_classic(void)
{
    go_through_gate("mode.classic", "setup");
    enter_number("setup.columns", "4");
    enter_number("setup.rows", "3");
    choose("setup.play");
    wait_for_scene("classic");
    steer_to_exit();
    return_to_meadow();
}

static void tour_viewer(const char *back_to)
{
    assert_scene("replay");
    assert_false(the_stage()->level.finished);
    follow_prompt(ACTION_UP);
    assert_true(is_shown("2 ×"));
    follow_prompt(ACTION_CONFIRM);
    const uint32_t ticks = the_stage()->level.ticks;
    follow_prompt(ACTION_RIGHT);
    assert_int_equal(the_stage()->level.ticks, ticks + 1);
    follow_prompt(ACTION_BACK);
    assert_scene(back_to);
}

static void tour_speedrun(void)
{
    go_through_gate("mode.speedrun", "speedrun");
    step_item("speedrun.mazes", 1);
    step_item("setting.ghost", 1);
    choose("setup.seed");
    choose_item(item_with_label("7"));
    choose("keypad.done");
    choose("speedrun.start");
    wait_for_scene("maze");
    assert_int_equal(the_run()->plan.seed, 7);
    play_sprint(0);
    pass_ticks(TICKS_PER_SECOND);
    follow_prompt(ACTION_MAP);
    tour_viewer("win");
    return_to_meadow();

    open_from_menu("mode.speedrun", "speedrun");
    choose("speedrun.leaderboard");
    wait_for_records();
    choose_item(menu_item(the_menu(), 0));
    tour_viewer("leaderboard");
    choose("records.assisted");
    choose("records.export");
    WAIT_UNTIL(is_told("notice.saved"));
    choose("prompt.back");
    choose("prompt.back");
    choose("prompt.back");
    assert_scene("pregame");
}

static void tour_adventure(void)
{
    open_from_menu("mode.adventure", "journey");
    follow_prompt(ACTION_BACK);
    choose("mode.adventure");
    follow_prompt(ACTION_CONFIRM);
    for (int32_t level = 0; level < 2; level++) {
        wait_for_scene("maze");
        steer_to_exit();
        pass_ticks(2 * TICKS_PER_SECOND);
        follow_prompt(level == 0 ? ACTION_RIGHT : ACTION_CONFIRM);
    }
    wait_for_scene("pregame");
    assert_true(the_game()->progress.levels[1].stars != 0);
}

static void tour_records(void)
{
    go_through_gate("mode.records", "records");
    WAIT_UNTIL(the_menu()->count == 5); // two tabs, the two mazes, and the way back
    choose_item(menu_item(the_menu(), 0));
    WAIT_UNTIL(the_app()->stack.count == 1 && the_app()->stack.darkness == 0);
    assert_int_equal(the_run()->level.maze->width, 9);
    tap_action(ACTION_PAUSE);
    choose("pause.meadow");
    wait_for_scene("pregame");
}

static void tour_settings(void)
{
    open_from_menu("mode.settings", "settings");
    choose("settings.display");
    choose("setting.high_contrast");
    assert_true(the_game()->view.high_contrast);
    choose("settings.sound");
    const int32_t volume = the_game()->audio.music_percent;
    step_item("setting.music_volume", -1);
    assert_int_equal(the_game()->audio.music_percent, volume - 10);
    choose("mode.speedrun");
    choose("setting.input_display");
    assert_true(the_game()->settings.input_display);
    choose("settings.controls");
    step_item("setting.dead_zone", -1);
    assert_int_equal(the_game()->settings.input.dead_zone, 20);
    choose("setting.bindings");
    assert_scene("bindings");
    choose("bindings.reset");
    choose("prompt.back");
    choose("prompt.back");
    assert_scene("menu");
}

static void tour(Device device, const char *language)
{
    start("--lang %s", language);
    assert_scene("intro");
    use_device(device);
    tour_free_play();
    tour_classic();
    tour_records();
    tour_speedrun();
    tour_adventure();
    tour_settings();
    choose("pause.quit");
    assert_scene("");
    assert_int_equal(the_app()->status, STATUS_DONE);
}

static void test_by_keys(void **state)
{
    (void)state;
    tour(BY_KEYS, "en");
}

static void test_by_dpad(void **state)
{
    (void)state;
    tour(BY_DPAD, "en");
}

static void test_by_stick_in_chinese(void **state)
{
    (void)state;
    tour(BY_STICK, "zh-Hans");
}

static void test_by_mouse(void **state)
{
    (void)state;
    tour(BY_MOUSE, "en");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_by_keys),
        GAME_TEST(test_by_dpad),
        GAME_TEST(test_by_stick_in_chinese),
        GAME_TEST(test_by_mouse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
