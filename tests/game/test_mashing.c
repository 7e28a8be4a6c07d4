// Random input from every device at once. The sanitizers see most of what it can find.
#include "game/rooms.h"
#include "warren/random.h"

static const SDL_Scancode KEYS[] = {
    SDL_SCANCODE_UP,     SDL_SCANCODE_RIGHT,  SDL_SCANCODE_DOWN,      SDL_SCANCODE_LEFT,
    SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_H,         SDL_SCANCODE_M,
    SDL_SCANCODE_R,      SDL_SCANCODE_F2,     SDL_SCANCODE_BACKSPACE,
};

static void mash(Random *random, SDL_Joystick *pad, const Path *maze)
{
    const uint32_t kind = random_below(random, 100);
    const int32_t x = (int32_t)random_below(random, PAGE_WIDTH);
    const int32_t y = (int32_t)random_below(random, PAGE_HEIGHT);
    if (kind < 50) {
        (x % 2 ? key_down : key_up)(KEYS[(size_t)y % COUNT_OF(KEYS)]);
    } else if (kind < 70) {
        set_button(pad, y % SDL_CONTROLLER_BUTTON_MISC1, x % 2);
    } else if (kind < 78) {
        set_stick(pad, x % 201 - 100, y % 201 - 100);
    } else if (kind < 94) {
        click((Vec){x, y});
    } else if (kind < 96) {
        type_text("7");
    } else if (kind < 98) {
        tap_key_with(KMOD_LCTRL, x % 2 ? SDL_SCANCODE_C : SDL_SCANCODE_V);
    } else if (kind < 99) {
        send_window_event(x % 2 ? SDL_WINDOWEVENT_FOCUS_LOST : SDL_WINDOWEVENT_FOCUS_GAINED);
    } else if (x % 4 == 0) {
        drop_file(y % 2 ? maze->text : data_folder());
    }
    pass_frame(random_below(random, 60 * MILLISECOND));
}

static void test_nothing_breaks_and_the_settings_stay_readable(void **state)
{
    (void)state;
    const Path maze = save_file("maze.txt", "#####\n#S E#\n#####\n");
    for (uint64_t seed = 0; seed < 8; seed++) {
        Random random = random_start(seed);
        start("%s", (const char *[]){"", "", "play --size 7x7", "classic --cells 3x3"}[seed % 4]);
        assert_false(is_told("notice.settings_line"));
        SDL_Joystick *pad = plug_in_pad();
        for (int32_t i = 0; i < 600 && app_is_running(the_app()); i++) {
            mash(&random, pad, &maze);
        }
        assert_int_equal(the_app()->status, STATUS_DONE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_nothing_breaks_and_the_settings_stay_readable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
