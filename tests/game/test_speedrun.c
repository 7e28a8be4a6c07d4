// A speedrun's timing rules, its restarts, and what the runner may see.
#include <time.h>

#include "game/rooms.h"
#include "view/splits.h"

static void test_the_clock_starts_on_the_first_move(void **state)
{
    (void)state;
    start("speedrun sprint --seed 7");
    assert_scene("maze");
    tap_action(ACTION_MAP);
    pass_time(SECOND);
    assert_int_equal(the_run()->ticks, 0);
    walk(DIRECTION_UP, 1);
    pass_ticks(TICKS_PER_SECOND - 2);
    assert_int_equal(the_run()->ticks, TICKS_PER_SECOND);
    assert_in_range(the_run()->wall_milliseconds, 999, 1001);
}

static void test_the_next_maze_is_a_cut_that_keeps_the_keys_and_loses_no_tick(void **state)
{
    (void)state;
    start("speedrun sprint --seed 7");
    const Run *run = the_run();
    play_par(1, NULL);
    // The key of the last tick goes down again before the game has seen it go up.
    Playback played = playback_start(run, &run->inputs);
    playback_seek(&played, run->ticks);
    hold_directions(played.input.directions);

    Level expected = run_level_start(run, 1);
    for (uint32_t tick = 1; tick <= 20; tick++) {
        pass_ticks(1);
        level_step(&expected, played.input);
        assert_int_equal(run->ticks, run->splits[0] + tick);
        assert_true(point_equal(rabbit_position(), expected.position));
        assert_ptr_equal(the_stage()->level.maze, &run->courses[1].maze);
        assert_int_equal(the_app()->stack.darkness, 0);
    }
    const uint8_t held = played.input.directions;
    played = playback_start(run, &run->inputs);
    playback_seek(&played, run->ticks);
    assert_int_equal(played.input.directions, held);
}

static void test_the_big_map_never_stops_the_clock(void **state)
{
    (void)state;
    start("speedrun sprint --seed 7");
    tap_action(ACTION_MAP);
    play_par(1, NULL);
    pass_ticks(50);
    assert_true(the_stage()->big_map_open);
    assert_int_equal(the_run()->ticks, the_run()->splits[0] + 50);
    assert_int_equal(the_run()->pauses, 0);
}

static void pause_for(uint32_t seconds)
{
    tap_action(ACTION_PAUSE);
    assert_scene("pause");
    pass_ticks(seconds * TICKS_PER_SECOND - 3);
    tap_action(ACTION_PAUSE);
    assert_scene("maze");
}

static void test_pauses_are_counted_and_timed(void **state)
{
    (void)state;
    start("speedrun sprint --seed 7");
    const Run *run = the_run();
    pause_for(1); // before the start, so not of the run
    play_par(1, NULL);
    pause_for(2);
    pause_for(3);
    assert_true(is_phrase_shown("splits.pauses", NULL));
    steer_to_exit();
    steer_to_exit();
    assert_scene("win");
    pass_time(SECOND);
    assert_int_equal(run->pauses, 2);
    assert_in_range(run->paused_milliseconds, 4998, 5001);
    assert_in_range(run->wall_milliseconds - ticks_to_milliseconds(run->ticks), 4998, 5002);
    assert_int_equal(run_standing(run->modifiers), STANDING_RANKED);
}

static void test_a_restart_is_instant_until_the_run_is_deep(void **state)
{
    (void)state;
    for (Device device = BY_KEYS; device <= BY_DPAD; device++) {
        start("speedrun sprint --seed 7");
        use_device(device);
        play_par(1, NULL);
        pass_ticks(1);
        set_action(ACTION_RESTART, true);
        pass_ticks(1);
        assert_int_equal(the_run()->ticks, 0);
        assert_ptr_equal(the_stage()->level.maze, &the_run()->courses[0].maze);
        set_action(ACTION_RESTART, false);

        play_par(1, (const uint32_t[]){15 * TICKS_PER_SECOND});
        set_action(ACTION_RESTART, true);
        pass_ticks(HOLD_TICKS - 1);
        assert_true(is_phrase_shown("maze.hold_to_restart", NULL));
        set_action(ACTION_RESTART, false);
        pass_ticks(1);
        assert_int_equal(the_run()->current, 1);
        set_action(ACTION_RESTART, true);
        pass_ticks(HOLD_TICKS);
        assert_int_equal(the_run()->ticks, 0);
        assert_int_equal(the_run()->plan.seed, 7);
    }
}

static void test_a_random_seed_is_drawn_anew_and_played_again_is_a_set_one(void **state)
{
    (void)state;
    start("speedrun sprint");
    const uint64_t first = the_run()->plan.seed;
    walk(DIRECTION_UP, 5);
    tap_action(ACTION_RESTART);
    const RunPlan second = the_run()->plan;
    assert_true(second.random_seed && second.seed != first);
    play_sprint(0);
    pass_time(SECOND);
    follow_prompt(ACTION_HINT);
    assert_true(!the_run()->plan.random_seed && the_run()->plan.seed == second.seed);
    play_sprint(30);
    const uint32_t ticks = the_run()->ticks;

    const LeaderboardReport random = report_for(second);
    const LeaderboardReport set = report_for(the_run()->plan);
    assert_true(random.bests.attempts == 2 && random.bests.best_ticks == ticks - 30);
    assert_true(set.bests.attempts == 1 && set.bests.best_ticks == ticks);
}

static void test_the_daily_run_has_the_date_for_its_seed(void **state)
{
    (void)state;
    const uint64_t before = category_daily_seed((int64_t)time(NULL));
    start("speedrun daily");
    walk(DIRECTION_UP, 5);
    tap_action(ACTION_RESTART);
    assert_in_range(the_run()->plan.seed, before, category_daily_seed((int64_t)time(NULL)));
    assert_false(the_run()->plan.random_seed);
    assert_int_equal(the_run()->course_count, 5);
}

static void test_the_seconds_stand_still_while_the_thousandths_run(void **state)
{
    (void)state;
    save_file("settings.ini", "reduced_motion = on");
    start("speedrun sprint --seed 7 --window 640x360");
    walk(DIRECTION_DOWN, TICKS_PER_SECOND);
    const Rect plate = splits_rect(&the_game()->view, the_run());
    const Rect clock = {plate.x + 10, plate.y + 14, plate.w - 20, 40};
    Rect seconds = clock;
    seconds.w -= label_digits_width("000", 36) + 10;
    const SDL_Surface *first = fresh_screen();
    for (int32_t i = 0; i < 9; i++) {
        pass_ticks(12 + (i == 0));
        const SDL_Surface *later = fresh_screen();
        assert_int_equal(count_differences(first, later, &seconds), 0);
        assert_true(count_differences(first, later, &clock) > 0);
    }
    pass_ticks(20);
    assert_true(count_differences(first, fresh_screen(), &seconds) > 0);
}

static void test_every_shape_of_window_shows_the_same(void **state)
{
    (void)state;
    static const SDL_Point MARGINS[] = {{110, 0}, {0, 60}};
    start("speedrun marathon --seed 7");
    const SDL_Surface *usual = fresh_screen();
    for (const SDL_Point *margin = MARGINS; margin < MARGINS + COUNT_OF(MARGINS); margin++) {
        resize_window(usual->w + 2 * margin->x, usual->h + 2 * margin->y);
        const SDL_Surface *other = fresh_screen();
        assert_true(other->w + other->h > usual->w + usual->h);
        for (int32_t i = 0; i < other->w * other->h; i++) {
            const SDL_Point at = {i % other->w - margin->x, i / other->w - margin->y};
            const bool inside = SDL_PointInRect(&at, &(SDL_Rect){0, 0, usual->w, usual->h});
            assert_int_equal(pixel_at(other, i % other->w, i / other->w),
                             inside ? pixel_at(usual, at.x, at.y) : (uint32_t)COLOUR_NIGHT);
        }
    }
}

static uint32_t floor_on_the_map(void)
{
    return count_colour(fresh_screen(), COLOUR_MAP_FLOOR, NULL);
}

static void test_the_map_shows_only_what_was_explored(void **state)
{
    (void)state;
    save_file("settings.ini", "minimap = whole\nghost = off");
    start("speedrun standard --seed 7");
    tap_action(ACTION_MAP);
    play_par(4, NULL);
    pass_ticks(1);
    const uint32_t at_first = floor_on_the_map();
    assert_true(the_stage()->minimap.explored_only);
    steer(5 * TICKS_PER_SECOND);
    assert_true(at_first > 0 && floor_on_the_map() > at_first * 3 / 2);
}

static void test_the_input_display_is_a_setting_and_follows_the_keys(void **state)
{
    (void)state;
    const Rect corner = {PAGE_WIDTH - 120, PAGE_HEIGHT - 90, 120, 90};
    for (int32_t shown = 0; shown <= 1; shown++) {
        stop();
        save_file("settings.ini",
                  words("reduced_motion = on\ninput_display = %s", shown ? "on" : "off").text);
        start("speedrun sprint --seed 7");
        const Maze *maze = the_run()->level.maze;
        const uint8_t into_wall =
            maze_is_wall(maze, maze->start.x, maze->start.y + 1) ? DIRECTION_DOWN : DIRECTION_UP;
        walk(into_wall, 30);
        const SDL_Surface *idle = fresh_screen();
        hold_directions(into_wall);
        pass_ticks(1);
        assert_int_equal(count_differences(idle, fresh_screen(), &corner) > 0, shown);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_the_clock_starts_on_the_first_move),
        GAME_TEST(test_the_next_maze_is_a_cut_that_keeps_the_keys_and_loses_no_tick),
        GAME_TEST(test_the_big_map_never_stops_the_clock),
        GAME_TEST(test_pauses_are_counted_and_timed),
        GAME_TEST(test_a_restart_is_instant_until_the_run_is_deep),
        GAME_TEST(test_a_random_seed_is_drawn_anew_and_played_again_is_a_set_one),
        GAME_TEST(test_the_daily_run_has_the_date_for_its_seed),
        GAME_TEST(test_the_seconds_stand_still_while_the_thousandths_run),
        GAME_TEST(test_every_shape_of_window_shows_the_same),
        GAME_TEST(test_the_map_shows_only_what_was_explored),
        GAME_TEST(test_the_input_display_is_a_setting_and_follows_the_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
