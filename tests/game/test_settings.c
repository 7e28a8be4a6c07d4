// Each setting, changed on its screen and then felt in a later launch.
#include "game/rooms.h"

#define PAD(name) SDL_CONTROLLER_BUTTON_##name

static void open_tab(const char *tab_key)
{
    start_at_intro();
    open_from_menu("mode.settings", "settings");
    choose(tab_key);
}

static void change(const char *tab_key, const char *key)
{
    open_tab(tab_key);
    step_item(key, 1);
}

static bool has_values(const MenuItem *item)
{
    return item->kind == ITEM_CHOICE || item->kind == ITEM_TOGGLE;
}

static void test_every_row_of_every_tab_survives_a_restart(void **state)
{
    (void)state;
    save_file("settings.ini", NO_LIVESPLIT_HOST);
    open_tab("settings.game");
    for (size_t tab = 0; the_menu()->items[tab].kind == ITEM_TAB; tab++) {
        choose_item(&the_menu()->items[tab]);
        for (size_t row = 0; row < the_menu()->count; row++) {
            const Settings before = the_game()->settings;
            if (has_values(&the_menu()->items[row])) {
                focus_item(&the_menu()->items[row]);
                walk(DIRECTION_LEFT, 1);
                assert_memory_not_equal(&the_game()->settings, &before, sizeof before);
            }
        }
    }
    const Settings chosen = the_game()->settings;
    start_at_intro();
    assert_string_equal(the_game()->settings.language, chosen.language);
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        assert_int_equal(setting_get(&the_game()->settings, id), setting_get(&chosen, id));
    }
    assert_int_equal(the_game()->notices.count, 0);
}

static void test_language(void **state)
{
    (void)state;
    open_tab("settings.game");
    step_item("setting.language", 1);
    assert_non_null(item_with_label("Language"));
    step_item("setting.language", 1);
    assert_non_null(item_with_label("语言"));
    start_at_intro();
    assert_string_equal(phrase(&the_game()->view, "setting.language"), "语言");
    start("--lang en");
    assert_string_equal(phrase(&the_game()->view, "setting.language"), "Language");
    start_at_intro();
    assert_string_equal(the_game()->settings.language, "zh-Hans");
}

static void test_gentle_mode(void **state)
{
    (void)state;
    static const uint32_t SPEEDS[] = {70, 50, 100};
    for (size_t i = 0; i < COUNT_OF(SPEEDS); i++) {
        change("settings.game", "setting.gentle");
        start_in(OPEN_ROOM, "play");
        hold_directions(DIRECTION_RIGHT);
        pass_time(SECOND);
        assert_int_equal(the_run()->ticks, TICKS_PER_SECOND * SPEEDS[i] / 100);
        assert_int_equal(the_run()->modifiers, SPEEDS[i] < 100 ? MODIFIER_GENTLE : 0);
    }
}

static void test_pause_on_focus_loss(void **state)
{
    (void)state;
    change("settings.game", "setting.pause_on_focus_loss");
    start_in(OPEN_ROOM, "play");
    key_down(SDL_SCANCODE_LEFT);
    assert_travel(5, -5, 0);
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_travel(TICKS_PER_SECOND, 0, 0);
    assert_scene("maze");
}

static void test_a_change_made_in_the_pause_shows_on_resuming(void **state)
{
    (void)state;
    start("play --seed 1");
    assert_true(count_colour(screen(), COLOUR_MAP_FLOOR, NULL) > 100);
    tap_action(ACTION_PAUSE);
    choose_item(item_with_icon(SPRITE_ICON_GEAR));
    step_item("setting.minimap", -1);
    choose("settings.display");
    choose("setting.high_contrast");
    choose("prompt.back");
    choose("pause.resume");
    const SDL_Surface *resumed = fresh_screen();
    assert_in_range(count_colour(resumed, COLOUR_MAP_FLOOR, NULL), 0, 10);
    assert_true(count_colour(resumed, COLOUR_PATH_CONTRAST, NULL) > 1000);
    assert_in_range(count_colour(resumed, COLOUR_PATH, NULL), 0, 10);
}

static void test_full_screen(void **state)
{
    (void)state;
    change("settings.display", "setting.full_screen");
    assert_true(window_is_full_screen(&the_game()->window));
    assert_true(item_for("setting.full_screen")->on);
    tap_key(SDL_SCANCODE_F11);
    assert_false(item_for("setting.full_screen")->on);
}

// The software renderer has no vsync, so the game is told that this one is a GPU.
static void test_vsync(void **state)
{
    (void)state;
    open_tab("settings.display");
    Window *window = &the_game()->window;
    window->accelerated = true;
    if (SDL_RenderSetVSync(window->renderer, false) != 0) {
        skip();
    }
    choose("setting.vsync");
    assert_false(window->vsync);
    choose("setting.vsync");
    assert_true(window->vsync);
}

static uint32_t motion_beside_the_rabbit(void)
{
    const Rect left_half = {0, 0, PAGE_CENTRE_X - 100, PAGE_HEIGHT};
    start_at_intro();
    wait_for_scene("pregame");
    const SDL_Surface *before = fresh_screen();
    pass_time(SECOND / 3);
    return count_differences(screen(), before, &left_half);
}

static void test_reduced_motion(void **state)
{
    (void)state;
    assert_true(motion_beside_the_rabbit() > 0);
    change("settings.display", "setting.reduced_motion");
    assert_int_equal(motion_beside_the_rabbit(), 0);
}

static void test_dead_zone(void **state)
{
    (void)state;
    change("settings.controls", "setting.dead_zone");
    start_in(OPEN_ROOM, "play");
    SDL_Joystick *pad = plug_in_pad();
    set_stick(pad, 28, 0);
    assert_travel(5, 0, 0);
    set_stick(pad, 32, 0);
    assert_travel(5, 5, 0);
}

static void test_swapped_confirm_and_back(void **state)
{
    (void)state;
    change("settings.controls", "setting.swap_confirm");
    start_in(OPEN_ROOM, "play");
    SDL_Joystick *pad = plug_in_pad();
    tap_button(pad, PAD(START));
    focus_item(item_with_icon(SPRITE_ICON_GEAR));
    tap_button(pad, PAD(B));
    assert_scene("settings");
    tap_button(pad, PAD(A));
    assert_scene("pause");
}

static uint32_t rumbles_in_a_maze(void)
{
    start_in(OPEN_ROOM, "play");
    use_device(BY_DPAD);
    take_rumbles();
    steer_to_exit();
    return take_rumbles();
}

static void test_rumble(void **state)
{
    (void)state;
    assert_true(rumbles_in_a_maze() > 0);
    change("settings.controls", "setting.rumble");
    assert_int_equal(rumbles_in_a_maze(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_every_row_of_every_tab_survives_a_restart),
        GAME_TEST(test_language),
        GAME_TEST(test_gentle_mode),
        GAME_TEST(test_pause_on_focus_loss),
        GAME_TEST(test_a_change_made_in_the_pause_shows_on_resuming),
        GAME_TEST(test_full_screen),
        GAME_TEST(test_vsync),
        GAME_TEST(test_reduced_motion),
        GAME_TEST(test_dead_zone),
        GAME_TEST(test_swapped_confirm_and_back),
        GAME_TEST(test_rumble),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
