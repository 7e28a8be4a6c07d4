// How items, tunnels, weather and the lantern look.
#include "game/rooms.h"

// Small enough for the camera to stand still, with the middle tile in the middle of the page.
static void start_with_row(const char *look, const char *row)
{
    start_in(words("warren %s\n#########\n%s\n#########\n", look, row).text,
             "play --window 640x360");
}

static Rect tile_on_page(int32_t x)
{
    return rect_around((Vec){PAGE_CENTRE_X + (x - 4) * TILE_PIXELS, PAGE_CENTRE_Y}, 40, 40);
}

static void test_items_are_drawn_and_gone_once_taken(void **state)
{
    (void)state;
    static const struct {
        const char *row;
        bool is_taken;
    } ITEMS[] = {
        {"#S c   E#", true}, {"#S w   E#", true}, {"#S ~   E#", false}, {"#S =   E#", false}};
    const Rect place = tile_on_page(3);
    save_file("settings.ini", "reduced_motion = on");
    start_with_row("spring", "#S     E#");
    const SDL_Surface *bare = fresh_screen();
    walk(DIRECTION_RIGHT, 110);
    const SDL_Surface *trodden = fresh_screen();
    for (size_t i = 0; i < COUNT_OF(ITEMS); i++) {
        start_with_row("spring", ITEMS[i].row);
        assert_true(count_differences(bare, fresh_screen(), &place) > 50);
        hold_directions(DIRECTION_RIGHT);
        WAIT_UNTIL(rabbit_tile(rabbit_position()).x == 5);
        assert_int_equal(count_differences(trodden, fresh_screen(), &place) == 0,
                         ITEMS[i].is_taken);
    }
}

static void test_each_kind_of_key_and_gate_looks_its_own(void **state)
{
    (void)state;
    const SDL_Surface *kinds[KEY_KINDS];
    const Rect key = tile_on_page(3);
    const Rect gate = rect_inset(tile_on_page(5), -12);
    save_file("settings.ini", "reduced_motion = on");
    for (int32_t kind = 0; kind < KEY_KINDS; kind++) {
        start_with_row("summer", words("#S %c %c E#", 'w' + kind, 'W' + kind).text);
        kinds[kind] = fresh_screen();
        for (int32_t other = 0; other < kind; other++) {
            assert_true(count_differences(kinds[kind], kinds[other], &key) > 0);
            assert_true(count_differences(kinds[kind], kinds[other], &gate) > 0);
        }
    }
}

static void test_the_camera_glides_through_a_tunnel_and_the_trail_skips_it(void **state)
{
    (void)state;
    start_in("warren autumn\n"
             "#################################\n"
             "#S 1#                      #1  E#\n"
             "#################################\n",
             "play");
    const Stage *stage = the_stage();
    bool was_hidden = false;
    hold_directions(DIRECTION_RIGHT);
    while (rabbit_tile(rabbit_position()).x < 30) {
        const double before = stage->focus.x;
        pass_ticks(1);
        assert_true(SDL_fabs(stage->focus.x - before) < 1.5 * TILE_PIXELS);
        was_hidden |= stage->rabbit.hidden;
    }
    assert_true(was_hidden && !stage->rabbit.hidden);
    for (int32_t x = 1; x <= 30; x++) {
        assert_int_equal((trail_mark(&stage->trail, x, 1) & MARK_SIDES) != 0, x <= 3 || x >= 28);
    }
}

static void test_the_lantern_hides_what_is_far_away_also_on_the_maps(void **state)
{
    (void)state;
    static const char *const LOOKS[] = {"winter", "winter lantern"};
    save_file("settings.ini", "reduced_motion = on\nminimap = whole");
    for (size_t dark = 0; dark < COUNT_OF(LOOKS); dark++) {
        const SDL_Surface *screens[2][2];
        for (size_t i = 0; i < 2; i++) {
            start_with_row(LOOKS[dark], i ? "#E=    S#" : "#E     S#");
            screens[i][0] = fresh_screen();
            tap_action(ACTION_MAP);
            screens[i][1] = fresh_screen();
        }
        assert_int_equal(count_differences(screens[0][0], screens[1][0], NULL) == 0, dark);
        assert_int_equal(count_differences(screens[0][1], screens[1][1], NULL) == 0, dark);
    }
    start_with_row("winter lantern", "#E     S#");
    const SDL_Surface *bare = fresh_screen();
    start_with_row("winter lantern", "#E   = S#");
    const Rect near = tile_on_page(5);
    assert_true(count_differences(bare, fresh_screen(), &near) > 0);
}

static void test_each_season_has_its_look_and_weather_which_reduced_motion_stills(void **state)
{
    (void)state;
    const Rect sky = {0, 80, PAGE_WIDTH, 150}; // clear of the rabbit and the clock
    const SDL_Surface *still[SEASON_COUNT];
    for (Season season = 0; season < SEASON_COUNT; season++) {
        for (int32_t reduced = 0; reduced <= 1; reduced++) {
            stop();
            save_file("settings.ini", reduced ? "reduced_motion = on" : "");
            start_in(words("warren %s\n#####\n#ScE#\n#####\n", season_name(season)).text, "play");
            const Rect carrot = tile_on_page(4);
            still[season] = fresh_screen();
            uint32_t changes = 0;
            for (int32_t i = 0; i < 4; i++) {
                pass_ticks(25);
                const SDL_Surface *later = fresh_screen();
                changes += count_differences(still[season], later, &sky);
                assert_true(!reduced || count_differences(still[season], later, &carrot) == 0);
            }
            assert_int_equal(changes == 0, reduced);
        }
        for (Season other = 0; other < season; other++) {
            assert_true(count_differences(still[season], still[other], NULL) > 10000);
        }
    }
}

static void test_free_play_offers_each_season_with_its_items(void **state)
{
    (void)state;
    static const Tile IDEAS[] = {TILE_CARROT, TILE_KEY, TILE_TUNNEL, TILE_ICE, TILE_ICE};
    for (size_t i = 0; i < COUNT_OF(IDEAS); i++) {
        start_at_intro();
        open_from_menu("mode.free_play", "setup");
        // It remembers the choices of the time before.
        step_item(i == 0 ? "items.spring" : "setup.season", 1);
        choose("setup.seed");
        type_text("7");
        choose("keypad.done");
        choose("setup.play");
        wait_for_scene("maze");
        const Maze *maze = the_stage()->level.maze;
        assert_int_equal(maze->season, SDL_min(i, SEASON_WINTER));
        assert_int_equal(maze->lantern, i == SEASON_COUNT);
        bool has_idea = false;
        for (int32_t at = 0; at < maze->width * maze->height; at++) {
            has_idea |=
                tile_family(maze_tile(maze, at % maze->width, at / maze->width)) == IDEAS[i];
        }
        assert_true(has_idea);
        steer_to_exit();
    }
}

static void test_speedrun_mazes_have_the_seasons_looks_and_no_items(void **state)
{
    (void)state;
    start("speedrun marathon --seed 7");
    uint32_t seasons = 0;
    for (int32_t i = 0; i < the_run()->course_count; i++) {
        const Maze *maze = &the_run()->courses[i].maze;
        assert_false(maze->items.any || maze->lantern);
        seasons |= 1U << maze->season;
    }
    assert_int_equal(seasons, (1U << SEASON_COUNT) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_items_are_drawn_and_gone_once_taken),
        GAME_TEST(test_each_kind_of_key_and_gate_looks_its_own),
        GAME_TEST(test_the_camera_glides_through_a_tunnel_and_the_trail_skips_it),
        GAME_TEST(test_the_lantern_hides_what_is_far_away_also_on_the_maps),
        GAME_TEST(test_each_season_has_its_look_and_weather_which_reduced_motion_stills),
        GAME_TEST(test_free_play_offers_each_season_with_its_items),
        GAME_TEST(test_speedrun_mazes_have_the_seasons_looks_and_no_items),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
