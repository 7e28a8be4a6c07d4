// Who races alongside.
#include "game/rooms.h"

enum { ONE = TICKS_PER_SECOND }; // second

// It must be where that run was when its clock showed the same.
static void assert_ghost_follows(const Run *run)
{
    Playback playback = playback_start(run, &run->inputs);
    playback_seek(&playback, the_run()->ticks);
    const Vec expected = world_position(playback.level.position);
    const Stage *stage = the_stage();
    assert_true(stage->has_ghost);
    assert_true(stage->ghost.position.x == expected.x && stage->ghost.position.y == expected.y);
}

static Run *bot_run(void)
{
    Error error;
    Run *bot = playback_record_bot(the_run(), &error);
    assert_non_null(bot);
    return bot;
}

// By a push into the hedge, so that the rabbit stays behind.
static void start_the_clock(void)
{
    walk(DIRECTION_DOWN, 1);
}

static void test_the_best_run_is_the_ghost_and_a_slower_one_never_replaces_it(void **state)
{
    (void)state;
    start("speedrun sprint --seed 7");
    wait_for_records();
    assert_false(the_stage()->has_ghost);
    Run *best = bot_run();
    play_sprint(0, 0, ONE);
    tap_action(ACTION_RESTART);
    WAIT_UNTIL(the_stage()->has_ghost);
    start_the_clock();
    pass_ticks(ONE);
    assert_ghost_follows(best);
    for (int32_t maze = 0; maze < 3; maze++) {
        steer_to_exit();
    }
    assert_true(the_run()->ticks > best->ticks + ONE);

    start("speedrun sprint --seed 7");
    WAIT_UNTIL(the_stage()->has_ghost);
    start_the_clock();
    pass_ticks(ONE / 2);
    assert_ghost_follows(best);
    run_destroy(best);

    start("speedrun sprint --seed 8");
    wait_for_records();
    wait_for_records();
    assert_false(the_stage()->has_ghost);
}

static void test_the_bot_is_a_ghost_that_is_seen_only_in_the_same_maze(void **state)
{
    (void)state;
    save_file("settings.ini", "ghost = bot");
    start("speedrun sprint --seed 7");
    Run *bot = bot_run();
    play_par(1, (const uint32_t[]){30});
    pass_ticks(1);
    assert_ghost_follows(bot);
    set_drawing(false);
    pass_ticks(bot->splits[1] - the_run()->ticks);
    set_drawing(true);
    assert_false(the_stage()->has_ghost);
    run_destroy(bot);
}

static void test_a_ghost_is_drawn_in_the_maze_and_on_the_minimap(void **state)
{
    (void)state;
    const SDL_Surface *screens[2];
    for (int32_t i = 0; i < 2; i++) {
        stop();
        save_file("settings.ini", words("reduced_motion = on\nghost = %s", i ? "bot" : "off").text);
        start("speedrun sprint --seed 7 --window 640x360");
        start_the_clock();
        pass_ticks(ONE / 2);
        screens[i] = fresh_screen();
    }
    const Rect minimap = {0, PAGE_HEIGHT - 210, 250, 210};
    const Rect maze = {250, 0, PAGE_WIDTH - 250 - 290, PAGE_HEIGHT};
    assert_true(count_differences(screens[0], screens[1], &minimap) > 0);
    assert_true(count_differences(screens[0], screens[1], &maze) > 0);
}

static void test_a_random_seed_has_no_ghost(void **state)
{
    (void)state;
    for (int32_t bot = 0; bot <= 1; bot++) {
        stop();
        save_file("settings.ini", bot ? "ghost = bot" : "ghost = best");
        start("speedrun sprint");
        play_sprint(0);
        tap_action(ACTION_RESTART);
        wait_for_records();
        wait_for_records();
        assert_false(the_stage()->has_ghost);
    }
}

static void test_a_seed_played_again_does_not_get_the_ghost_of_another(void **state)
{
    (void)state;
    start("speedrun sprint");
    play_sprint(0);
    tap_action(ACTION_RESTART);
    wait_for_records();
    play_sprint(ONE);
    tap_action(ACTION_HINT);
    for (int32_t i = 0; i < 3; i++) {
        assert_false(the_stage()->has_ghost);
        wait_for_records();
    }
}

static void test_a_friends_file_is_raced_as_a_set_seed(void **state)
{
    (void)state;
    start("speedrun sprint");
    const uint64_t seed = the_run()->plan.seed;
    play_sprint(0);
    Run *rival = bot_run();
    tap_action(ACTION_MAP);
    tap_action(ACTION_HINT);
    const Path file = only_file_in("replays");

    start("%s", file.text);
    follow_prompt(ACTION_RESTART);
    wait_for_scene("maze");
    assert_true(the_run()->plan.seed == seed && !the_run()->plan.random_seed);
    for (int32_t attempt = 0; attempt < 2; attempt++) {
        start_the_clock();
        pass_ticks(ONE / 2);
        assert_ghost_follows(rival);
        tap_action(ACTION_RESTART);
    }
    run_destroy(rival);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_the_best_run_is_the_ghost_and_a_slower_one_never_replaces_it),
        GAME_TEST(test_the_bot_is_a_ghost_that_is_seen_only_in_the_same_maze),
        GAME_TEST(test_a_ghost_is_drawn_in_the_maze_and_on_the_minimap),
        GAME_TEST(test_a_random_seed_has_no_ghost),
        GAME_TEST(test_a_seed_played_again_does_not_get_the_ghost_of_another),
        GAME_TEST(test_a_friends_file_is_raced_as_a_set_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
