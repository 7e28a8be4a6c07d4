// Rebinding keys and buttons.
#include "game/rooms.h"
#include "warren/random.h"

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

static Control bound(Action action, BindingSlot slot)
{
    return the_game()->settings.input.bindings.controls[action][slot];
}

static void open_bindings(Device device)
{
    start_at_intro();
    use_device(device);
    open_from_menu("mode.settings", "settings");
    choose("settings.controls");
    choose("setting.bindings");
}

static void listen_for(Action action, BindingSlot slot)
{
    choose_item(menu_item(the_menu(), (int32_t)(action * SLOT_COUNT + slot)));
}

static void test_a_new_key_works_after_a_restart_and_the_old_one_does_not(void **state)
{
    (void)state;
    open_bindings(BY_KEYS);
    listen_for(ACTION_LEFT, SLOT_OTHER_KEY);
    tap_key(KEY(J));
    start_in(OPEN_ROOM, "play");
    key_down(KEY(A));
    assert_travel(5, 0, 0);
    key_down(KEY(J));
    assert_travel(5, -5, 0);
}

static void test_a_new_button_works_after_a_restart(void **state)
{
    (void)state;
    open_bindings(BY_DPAD);
    listen_for(ACTION_PAUSE, SLOT_BUTTON);
    tap_button(the_pad(), PAD(LEFTSHOULDER));
    assert_scene("bindings");
    start_in(OPEN_ROOM, "play");
    tap_button(plug_in_pad(), PAD(LEFTSHOULDER));
    assert_scene("pause");
}

static void test_the_fixed_controls_are_shown_as_they_are_swapped(void **state)
{
    (void)state;
    open_bindings(BY_KEYS);
    assert_true(is_shown("A") && !is_shown("B"));
    the_game()->settings.input.swap_confirm = 1;
    assert_true(is_shown("B"));
}

static void test_a_taken_key_is_swapped_and_all_can_be_reset(void **state)
{
    (void)state;
    open_bindings(BY_KEYS);
    listen_for(ACTION_HINT, SLOT_KEY);
    tap_key(KEY(M));
    assert_true(is_told("bindings.swapped"));
    assert_int_equal(bound(ACTION_HINT, SLOT_KEY), KEY(M));
    assert_int_equal(bound(ACTION_MAP, SLOT_KEY), KEY(H));

    focus_item(item_for("bindings.reset"));
    tap_action(ACTION_CONFIRM);
    assert_int_equal(bound(ACTION_HINT, SLOT_KEY), KEY(M));
    choose("bindings.reset");
    assert_int_equal(bound(ACTION_HINT, SLOT_KEY), KEY(H));
}

static void test_fixed_keys_and_an_actions_last_key_cannot_be_taken(void **state)
{
    (void)state;
    open_bindings(BY_KEYS);
    listen_for(ACTION_HINT, SLOT_OTHER_KEY);
    tap_key(KEY(RETURN));
    assert_true(is_told("bindings.reserved"));
    listen_for(ACTION_HINT, SLOT_OTHER_KEY);
    tap_key(KEY(M));
    assert_true(is_told("bindings.last"));
    const Bindings defaults = bindings_default();
    assert_memory_equal(&the_game()->settings.input.bindings, &defaults, sizeof defaults);
}

static void test_waiting_for_a_key_ends_at_escape_a_button_or_in_time(void **state)
{
    (void)state;
    open_bindings(BY_DPAD);
    listen_for(ACTION_HINT, SLOT_KEY);
    tap_key(KEY(ESCAPE));
    listen_for(ACTION_HINT, SLOT_KEY);
    tap_button(the_pad(), PAD(B));
    listen_for(ACTION_HINT, SLOT_KEY);
    pass_time(6 * SECOND);
    tap_key(KEY(J));
    assert_scene("bindings");
    assert_int_equal(bound(ACTION_HINT, SLOT_KEY), KEY(H));
}

static void test_menus_work_whatever_the_file_binds(void **state)
{
    (void)state;
    save_file("settings.ini", "down_key = none\ndown_other_key = none\ndown_button = none\n"
                              "restart_key = Down\nrestart_button = dpdown\n"
                              "pause_key = none\nconfirm_key = none\nconfirm_other_key = none\n");
    start_at_intro();
    tap_key(KEY(RETURN));
    tap_key(KEY(ESCAPE));
    assert_scene("menu");
    tap_key(KEY(DOWN));
    assert_ptr_equal(menu_focused(the_menu()), &the_menu()->items[1]);
    tap_button(plug_in_pad(), PAD(DPAD_DOWN));
    assert_true(menu_focused(the_menu()) > &the_menu()->items[1]);
}

static void test_the_pause_menu_works_with_an_arrow_bound_to_restart(void **state)
{
    (void)state;
    save_file("settings.ini", "restart_key = Down\n");
    start_in(OPEN_ROOM, "play");
    tap_key(KEY(ESCAPE));
    tap_key(KEY(DOWN));
    assert_scene("pause");
}

static void assert_sound(const InputOptions *options)
{
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        const Control key = action_shown_key(options, action);
        const Control button = action_shown_button(options, action);
        assert_true(key != CONTROL_NONE && button != CONTROL_NONE);
        // Escape also goes back.
        const ActionSet by_key = actions_of_key(options, (SDL_Scancode)key);
        assert_int_equal(by_key & ~action_bit(ACTION_BACK), action_bit(action));
        assert_int_equal(actions_of_button(options, button), action_bit(action));
    }
}

static void test_no_series_of_changes_leaves_an_action_without_a_control_of_its_own(void **state)
{
    (void)state;
    Random random = random_start(1);
    InputOptions options = {.bindings = bindings_default()};
    for (int32_t i = 0; i < 20000; i++) {
        const Action action = random_below(&random, ACTION_BINDABLE_COUNT);
        const BindingSlot slot = random_below(&random, SLOT_COUNT);
        const uint32_t control = slot == SLOT_BUTTON
                                     ? random_below(&random, SDL_CONTROLLER_BUTTON_MAX)
                                     : KEY(A) + random_below(&random, KEY(UP));
        Action other;
        bindings_assign(&options.bindings, action, slot, (Control)control, &other);
        options.swap_confirm = i % 2;
        assert_sound(&options);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_a_new_key_works_after_a_restart_and_the_old_one_does_not),
        GAME_TEST(test_a_new_button_works_after_a_restart),
        GAME_TEST(test_the_fixed_controls_are_shown_as_they_are_swapped),
        GAME_TEST(test_a_taken_key_is_swapped_and_all_can_be_reset),
        GAME_TEST(test_fixed_keys_and_an_actions_last_key_cannot_be_taken),
        GAME_TEST(test_waiting_for_a_key_ends_at_escape_a_button_or_in_time),
        GAME_TEST(test_menus_work_whatever_the_file_binds),
        GAME_TEST(test_the_pause_menu_works_with_an_arrow_bound_to_restart),
        cmocka_unit_test(test_no_series_of_changes_leaves_an_action_without_a_control_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
