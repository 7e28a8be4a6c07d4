// Frame tables, and the list that draws them.
#include "game/harness.h"

static const AnimStep STEPS[] = {{2, 3}, {0, 1}, {1, 2}};
static const AnimDef LOOPING = {SPRITE_FOG_0, ANIM_STEPS(STEPS), .loops = true};
static const AnimDef ONCE = {SPRITE_FOG_0, ANIM_STEPS(STEPS), .loops = false};

static const AnimStep STILL[] = {{0, 1}};
static const AnimDef SIGN = {SPRITE_SIGNPOST, ANIM_STEPS(STILL), .loops = true};
static const AnimDef BURROW = {SPRITE_BURROW, ANIM_STEPS(STILL), .loops = true};

static void test_a_table_plays_in_a_loop_or_once(void **state)
{
    (void)state;
    static const uint32_t FRAMES[] = {2, 2, 2, 0, 1, 1};
    assert_int_equal(anim_duration(&ONCE), COUNT_OF(FRAMES));
    for (uint32_t ticks = 0; ticks < 20; ticks++) {
        const Anim looping = {&LOOPING, .ticks = ticks};
        const Anim once = {&ONCE, .ticks = ticks};
        assert_int_equal(anim_frame(&looping), FRAMES[ticks % COUNT_OF(FRAMES)]);
        assert_int_equal(anim_frame(&once), FRAMES[SDL_min(ticks, COUNT_OF(FRAMES) - 1)]);
        assert_false(anim_is_over(&looping));
        assert_int_equal(anim_is_over(&once), ticks >= COUNT_OF(FRAMES));
    }
}

// Both stand in the middle of an empty page.
static const SDL_Surface *picture_of(Anim first, Anim second)
{
    View *view = &the_game()->view;
    first.position = second.position = (Vec){PAGE_CENTRE_X, PAGE_CENTRE_Y};
    canvas_fill(&view->canvas, view->canvas.bounds, COLOUR_NIGHT);
    anim_list_add(&view->anims, first);
    anim_list_add(&view->anims, second);
    anim_list_draw(&view->anims, &view->atlas);
    assert_int_equal(view->anims.count, 0);
    return screen();
}

static void test_depth_decides_and_order_breaks_ties(void **state)
{
    (void)state;
    start_at_intro();
    const Anim sign = {.def = &SIGN};
    const Anim burrow = {.def = &BURROW};
    const SDL_Surface *sign_in_front = picture_of(burrow, sign);
    assert_true(count_differences(picture_of(sign, burrow), sign_in_front, NULL) > 0);
    const Anim near_sign = {&SIGN, .depth = 0.5};
    assert_int_equal(count_differences(picture_of(near_sign, burrow), sign_in_front, NULL), 0);
}

static void test_a_sprite_can_be_hidden_or_flipped(void **state)
{
    (void)state;
    start_at_intro();
    const Anim hidden = {&BURROW, .hidden = true};
    const SDL_Surface *empty = picture_of(hidden, hidden);
    assert_int_equal(count_colour(empty, COLOUR_NIGHT, NULL), empty->w * empty->h);

    const SDL_Surface *plain = picture_of((Anim){.def = &SIGN}, hidden);
    const SDL_Surface *flipped = picture_of((Anim){&SIGN, .flipped = true}, hidden);
    assert_true(count_differences(plain, flipped, NULL) > 0);
    for (int32_t y = 0; y < plain->h; y++) {
        for (int32_t x = 0; x < plain->w; x++) {
            assert_int_equal(pixel_at(flipped, x, y), pixel_at(plain, plain->w - 1 - x, y));
        }
    }
}

static void test_a_full_list_ignores_more(void **state)
{
    (void)state;
    static AnimList list;
    for (size_t i = 0; i < ANIM_LIST_CAPACITY + 10; i++) {
        anim_list_add(&list, (Anim){.def = &SIGN});
    }
    assert_int_equal(list.count, ANIM_LIST_CAPACITY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_table_plays_in_a_loop_or_once),
        GAME_TEST(test_depth_decides_and_order_breaks_ties),
        GAME_TEST(test_a_sprite_can_be_hidden_or_flipped),
        cmocka_unit_test(test_a_full_list_ignores_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
