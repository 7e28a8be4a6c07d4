// A monkey at every device at once: keys, pads that come and go, the mouse, focus, the window's
// size and dropped files. Each of its lives begins on another screen, and must end with a way back
// to the meadow by the keys that cannot be rebound. The sanitizers see most of what it can find.
//
// For a long run, in a build with -Db_sanitize=address,undefined:
//     MONKEY_EVENTS=1000000 MONKEY_SEED=1 MONKEY_VERBOSE=1 nice BUILD/tests/game/test_mashing
// A seed gives the same events each time, though background jobs and fresh mazes vary.
#include "game/rooms.h"
#include "scenes/scenes.h"
#include "warren/random.h"

enum {
    SHORT_LIFE = 400, // events
    LONG_LIFE = 2000,
    SPELL = 40, // events in a row that are drawn, or not: drawing takes most of the time
    MOST_SCENES_TO_LEAVE = 24,
};

static const SDL_Scancode KEYS[] = {
    SDL_SCANCODE_UP,     SDL_SCANCODE_RIGHT,  SDL_SCANCODE_DOWN,      SDL_SCANCODE_LEFT,
    SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_H,         SDL_SCANCODE_M,
    SDL_SCANCODE_R,      SDL_SCANCODE_F2,     SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_P,
};

static const char SETTINGS_TEXT[] = NO_LIVESPLIT_HOST "maze_width = 9\nmaze_height = 9\n"
                                                      "classic_columns = 3\nclassic_rows = 3\n";

static const char *const DROPPED[] = {"maze.txt", "bot.warren", "cut.warren", "settings.ini", ""};

static SDL_Joystick *pad; // NULL while it is unplugged

static void enter_level(int32_t level)
{
    open_from_menu("mode.adventure", "journey");
    stack_change(&the_app()->stack, the_game(),
                 digging_start(the_game(), (Wish){WISH_LEVEL, .level = level}));
    wait_for_scene("maze");
}

static void begin_with_results(void)
{
    start("speedrun sprint --seed 1");
    play_sprint(0);
    save_bot_replay(the_run());
}

static void begin_with_viewer(void)
{
    const Path replay = data_path("bot.warren");
    start("%s", replay.text);
}

static void begin_with_ending(void)
{
    start_at_intro();
    enter_level(ADVENTURE_LEVELS - 1);
    steer_to_exit();
    tap_action(ACTION_CONFIRM);
    wait_for_scene("ending");
}

static void (*const BEGINNINGS[])(void) = {begin_with_results, begin_with_viewer, open_leaderboard,
                                           begin_with_ending};
static const char *const COMMANDS[] = {"", "play --size 15x11 --season autumn --items",
                                       "classic --cells 3x3", "speedrun sprint",
                                       "speedrun adventure-100"};
static const char *const GATES[][2] = {{"mode.adventure", "journey"},
                                       {"mode.speedrun", "speedrun"},
                                       {"mode.free_play", "setup"},
                                       {"mode.records", "records"},
                                       {"mode.settings", "settings"}};

enum { KINDS_OF_LIFE = COUNT_OF(BEGINNINGS) + COUNT_OF(COMMANDS) + COUNT_OF(GATES) + 1 };

static void begin_life(uint64_t life, Random *random)
{
    const size_t kind = life % KINDS_OF_LIFE;
    const size_t command = kind - COUNT_OF(BEGINNINGS);
    const size_t gate = command - COUNT_OF(COMMANDS);
    save_file("settings.ini", SETTINGS_TEXT);
    if (kind < COUNT_OF(BEGINNINGS)) {
        BEGINNINGS[kind]();
    } else if (command < COUNT_OF(COMMANDS)) {
        start("%s", COMMANDS[command]);
    } else if (gate < COUNT_OF(GATES)) {
        start_at_intro();
        open_from_menu(GATES[gate][0], GATES[gate][1]);
    } else {
        start_at_intro();
        enter_level((int32_t)random_below(random, ADVENTURE_LEVELS));
    }
    pad = plug_in_pad();
}

static void do_something_rare(uint32_t kind, int32_t x, int32_t y)
{
    if (kind < 4) {
        type_text("7");
    } else if (kind < 8) {
        tap_key_with(KMOD_LCTRL, x % 2 ? SDL_SCANCODE_C : SDL_SCANCODE_V);
    } else if (kind < 12) {
        send_window_event(x % 2 ? SDL_WINDOWEVENT_FOCUS_LOST : SDL_WINDOWEVENT_FOCUS_GAINED);
    } else if (kind < 13) {
        const Path path = data_path(DROPPED[(size_t)y % COUNT_OF(DROPPED)]);
        drop_file(path.text);
    } else if (kind < 14 && x % 4 == 0) {
        resize_window(320 + x / 8, 180 + y / 4);
    } else if (kind < 15 && pad) {
        unplug_pad(pad);
        pad = NULL;
    } else if (kind < 19) {
        pad = pad ? pad : plug_in_pad();
    } else if (x % 8 == 0) {
        // Time enough for the auto-walk to get home.
        key_down(SDL_SCANCODE_F2);
        key_up(SDL_SCANCODE_F2);
        set_drawing(false);
        pass_ticks(8 * TICKS_PER_SECOND);
    }
}

static void mash(Random *random)
{
    const View *view = &the_game()->view;
    const uint32_t kind = random_below(random, 400);
    const int32_t x = (int32_t)random_below(random, PAGE_WIDTH);
    const int32_t y = (int32_t)random_below(random, PAGE_HEIGHT);
    if (kind < 20) {
        do_something_rare(kind, x, y);
    } else if (kind < 60) {
        const bool aims = x % 4 == 0 && view->hotspot_count > 0;
        click(aims ? rect_centre(view->hotspots[(size_t)y % view->hotspot_count].rect)
                   : (Vec){x, y});
    } else if (kind < 90) {
        move_mouse((Vec){x, y});
    } else if (kind < 100) {
        set_mouse_button(x % 2);
    } else if (kind < 170 && pad) {
        set_button(pad, y % SDL_CONTROLLER_BUTTON_MISC1, x % 2);
    } else if (kind < 200 && pad) {
        set_stick(pad, x % 201 - 100, y % 201 - 100);
    } else {
        // Escape is rarer than the rest, or the monkey would never stay anywhere.
        const SDL_Scancode key = KEYS[(size_t)y % COUNT_OF(KEYS)];
        const bool leaves = key == SDL_SCANCODE_ESCAPE || key == SDL_SCANCODE_P;
        (x % (leaves ? 8 : 2) == 0 ? key_down : key_up)(key);
    }
    pass_frame(random_below(random, 40 * MILLISECOND));
}

static void let_go_of_everything(void)
{
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        key_up(KEYS[i]);
    }
    set_mouse_button(false);
    if (pad) {
        unplug_pad(pad);
    }
    send_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    pass_ticks(TICKS_PER_SECOND);
}

static bool is_in(const char *scene)
{
    return SDL_strcmp(scene_name(), scene) == 0;
}

static void leave_scene(void)
{
    if (is_in("pause")) {
        for (size_t i = 0;
             i < MENU_MAX_ITEMS && menu_focused(the_menu()) != item_for("pause.meadow"); i++) {
            tap_key(SDL_SCANCODE_DOWN);
        }
        key_down(SDL_SCANCODE_RETURN);
        pass_ticks(HOLD_TICKS);
        key_up(SDL_SCANCODE_RETURN);
    } else if (is_in("digging")) {
        WAIT_UNTIL(!is_in("digging"));
    } else {
        tap_key(SDL_SCANCODE_ESCAPE);
    }
    pass_ticks(TICKS_PER_SECOND / 2);
}

static void find_the_way_out(void)
{
    set_drawing(false);
    let_go_of_everything();
    for (size_t i = 0; app_is_running(the_app()) && !is_in("pregame"); i++) {
        if (i == MOST_SCENES_TO_LEAVE) {
            fail_msg("there is no way out of the scene \"%s\"", scene_name());
        }
        leave_scene();
    }
}

static uint64_t number_from_environment(const char *name, uint64_t usual)
{
    const char *text = SDL_getenv(name);
    if (text && !text_to_number(text_from(text), UINT64_MAX, &usual)) {
        fail_msg("%s must be a whole number", name);
    }
    return usual;
}

static void test_nothing_breaks_and_every_screen_has_a_way_out(void **state)
{
    (void)state;
    const uint64_t short_run = (uint64_t)KINDS_OF_LIFE * SHORT_LIFE;
    const uint64_t wanted = number_from_environment("MONKEY_EVENTS", short_run);
    const uint32_t life_length = wanted > short_run ? LONG_LIFE : SHORT_LIFE;
    Random random = random_start(number_from_environment("MONKEY_SEED", 0));
    save_file("maze.txt", "#####\n#S E#\n#####\n");
    save_file("cut.warren", "warren replay 1\nrules: 1\n");
    for (uint64_t life = 0, events = 0; events < wanted; life++) {
        if (SDL_getenv("MONKEY_VERBOSE")) {
            print_message("life %lu, after %lu events\n", (unsigned long)life,
                          (unsigned long)events);
        }
        begin_life(life, &random);
        for (uint32_t i = 0; i < life_length && app_is_running(the_app()); i++, events++) {
            if (i % SPELL == 0) {
                set_drawing(i == 0 || random_below(&random, life_length / 200) == 0);
            }
            mash(&random);
        }
        find_the_way_out();
        assert_int_equal(the_app()->status, STATUS_DONE);

        // What it saved must be readable.
        start("play --size 5x5");
        wait_for_records();
        assert_int_equal(the_game()->notices.count, 0);
        stop();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_nothing_breaks_and_every_screen_has_a_way_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
