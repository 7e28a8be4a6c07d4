// Fingers on a touch screen.
#include "game/rooms.h"

static const Vec CORNER = {PAGE_WIDTH - 50, PAGE_HEIGHT - 50};
static const Vec MIDDLE = {PAGE_CENTRE_X, PAGE_CENTRE_Y};

// `place` is on the page, and the rest is in window coordinates.
static void finger(uint32_t type, SDL_FingerID id, Vec place, int32_t right, int32_t down)
{
    const Canvas *canvas = &the_game()->view.canvas;
    const SDL_Point point = canvas_point(canvas, place);
    send_event((SDL_Event){.tfinger = {type, .fingerId = id,
                                       .x = (float)(point.x + right) / (float)canvas->size.x,
                                       .y = (float)(point.y + down) / (float)canvas->size.y,
                                       .windowID = SDL_GetWindowID(the_game()->window.handle)}});
}

static void touch(Vec place, uint32_t ticks)
{
    finger(SDL_FINGERDOWN, 9, place, 0, 0);
    pass_ticks(ticks);
    finger(SDL_FINGERUP, 9, place, 3, -3);
    pass_ticks(4);
}

static void test_a_drag_steers_until_the_finger_lifts(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    finger(SDL_FINGERDOWN, 1, MIDDLE, 0, 0);
    finger(SDL_FINGERMOTION, 1, MIDDLE, -6, 0);
    assert_travel(5, 0, 0);
    finger(SDL_FINGERMOTION, 1, MIDDLE, -150, 0);
    assert_travel(5, -5, 0);
    // Turning back takes only a little of the way that the finger came.
    finger(SDL_FINGERMOTION, 1, MIDDLE, -95, 0);
    assert_travel(5, 5, 0);
    finger(SDL_FINGERDOWN, 2, MIDDLE, 50, 50);
    assert_travel(5, 5, 0);
    finger(SDL_FINGERUP, 1, MIDDLE, -95, 0);
    assert_travel(5, 0, 0);
}

static void test_a_drag_from_a_button_does_not_press_it(void **state)
{
    (void)state;
    start_at_intro();
    touch(MIDDLE, 1);
    wait_for_scene("pregame");
    finger(SDL_FINGERDOWN, 1, CORNER, 0, 0);
    finger(SDL_FINGERMOTION, 1, CORNER, -40, 0);
    pass_ticks(60);
    finger(SDL_FINGERUP, 1, CORNER, -40, 0);
    pass_ticks(4);
    assert_scene("pregame");
    touch(CORNER, 1);
    assert_scene("menu");
    touch(CORNER, 1);
    assert_scene("pregame");
}

static void test_fingers_alone_can_pause_and_leave(void **state)
{
    (void)state;
    static const char *const COMMANDS[] = {"play --seed 1", "classic --seed 1", "speedrun sprint"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        start("%s", COMMANDS[i]);
        finger(SDL_FINGERDOWN, 1, MIDDLE, 0, 0);
        finger(SDL_FINGERMOTION, 1, MIDDLE, 40, 0);
        pass_ticks(10);
        finger(SDL_FINGERMOTION, 1, MIDDLE, 8, 60);
        pass_ticks(10);
        assert_true(the_run()->ticks > 0);
        the_run()->ticks += 60 * TICKS_PER_SECOND; // so that leaving takes a hold
        touch(CORNER, 1);
        assert_scene("pause");
        finger(SDL_FINGERUP, 1, MIDDLE, 8, 60);

        const Vec leave = rect_centre(item_for("pause.meadow")->rect);
        touch(leave, 1);
        pass_ticks(2 * HOLD_TICKS);
        assert_scene("pause");
        touch(leave, HOLD_TICKS + TICKS_PER_SECOND / 2);
        wait_for_scene("pregame");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_a_drag_steers_until_the_finger_lifts),
        GAME_TEST(test_a_drag_from_a_button_does_not_press_it),
        GAME_TEST(test_fingers_alone_can_pause_and_leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
