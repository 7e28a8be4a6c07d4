// The replay viewer, and the ways into it.
#include "common/file_read.h"
#include "game/rooms.h"
#include "store/replay_file.h"

enum { ONE = TICKS_PER_SECOND }; // second

static const Run *watched;

// The clock, worked out from the maze that is on screen and the ticks spent in it.
static uint32_t tick_on_screen(void)
{
    const Level *level = &the_stage()->level;
    int32_t course = 0;
    while (level->maze != &watched->courses[course].maze) {
        assert_true(++course < watched->course_count);
    }
    const uint32_t ticks = level->ticks + (course > 0 ? watched->splits[course - 1] : 0);
    Playback playback = playback_start(watched, &watched->inputs);
    playback_seek(&playback, ticks);
    assert_true(point_equal(playback.level.position, level->position));
    return ticks;
}

static uint32_t ticks_played_in(uint32_t ticks)
{
    const uint32_t before = tick_on_screen();
    pass_ticks(ticks);
    return tick_on_screen() - before;
}

static void watch_the_win(void)
{
    watched = the_run();
    tap_action(ACTION_MAP);
    assert_scene("replay");
}

static void watch_a_sprint(void)
{
    start("speedrun sprint --seed 7");
    play_sprint(0);
    watch_the_win();
}

static void test_it_pauses_and_steps_both_ways(void **state)
{
    (void)state;
    watch_a_sprint();
    assert_int_equal(ticks_played_in(30), 30);
    tap_action(ACTION_CONFIRM);
    assert_int_equal(ticks_played_in(30), 0);
    const uint32_t ticks = tick_on_screen();
    walk(DIRECTION_RIGHT, 1);
    assert_int_equal(tick_on_screen(), ticks + 1);
    walk(DIRECTION_LEFT, 1);
    walk(DIRECTION_LEFT, 1);
    assert_int_equal(tick_on_screen(), ticks - 1);
    tap_key(SDL_SCANCODE_P);
    assert_int_equal(ticks_played_in(30), 30);
    tap_action(ACTION_BACK);
    assert_scene("win");
}

static void test_a_held_step_is_drawn_as_it_repeats(void **state)
{
    (void)state;
    watch_a_sprint();
    tap_action(ACTION_CONFIRM);
    hold_directions(DIRECTION_RIGHT);
    pass_ticks(10);
    const SDL_Surface *first = screen();
    pass_ticks(ONE);
    assert_true(count_differences(first, screen(), NULL) > 0);
}

static void test_the_speed_goes_from_an_eighth_to_eightfold(void **state)
{
    (void)state;
    watch_a_sprint();
    for (uint32_t i = 1; i <= 4; i++) {
        walk(DIRECTION_DOWN, 1);
        assert_int_equal(ticks_played_in(16), 16 >> SDL_min(i, 3));
    }
    for (uint32_t i = 1; i <= 7; i++) {
        walk(DIRECTION_UP, 1);
        assert_int_equal(ticks_played_in(16), 2 << SDL_min(i, 6));
    }
}

static void test_seeking_crosses_mazes_and_stops_at_the_ends(void **state)
{
    (void)state;
    watch_a_sprint();
    tap_action(ACTION_MAP);
    for (int32_t way = 1; way >= -1; way -= 2) {
        for (uint32_t i = 0; i <= watched->ticks / (5 * ONE) + 1; i++) {
            const int64_t wanted = (int64_t)tick_on_screen() + way * 5 * ONE;
            walk(way > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT, 1);
            // Two ticks have played since.
            assert_int_equal(tick_on_screen(), SDL_min(SDL_max(wanted, 0) + 2, watched->ticks));
        }
    }
    assert_true(the_stage()->big_map_open);
}

static void test_steps_cross_from_maze_to_maze_with_the_big_map_open(void **state)
{
    (void)state;
    watch_a_sprint();
    tap_action(ACTION_MAP);
    set_drawing(false);
    pass_ticks(watched->splits[0] - 4);
    set_drawing(true);
    tap_action(ACTION_CONFIRM);
    const uint32_t ticks = tick_on_screen();
    assert_true(ticks < watched->splits[0]);
    for (uint32_t i = 1; i <= 8; i++) {
        walk(i <= 4 ? DIRECTION_RIGHT : DIRECTION_LEFT, 1);
        assert_int_equal(tick_on_screen(), ticks + (i <= 4 ? i : 8 - i));
        assert_true(the_stage()->big_map_open);
    }
}

static void test_the_mouse_drags_the_timeline_and_the_end_plays_again(void **state)
{
    (void)state;
    watch_a_sprint();
    move_mouse((Vec){720, 630});
    set_mouse_button(true);
    pass_ticks(10);
    assert_in_range(tick_on_screen(), watched->ticks * 2 / 5, watched->ticks * 3 / 5);
    move_mouse((Vec){PAGE_WIDTH - 4, 100});
    pass_ticks(1);
    set_mouse_button(false);
    pass_ticks(1);
    assert_int_equal(tick_on_screen(), watched->ticks);
    WAIT_UNTIL(the_stage()->ending == ENDING_HOME);
    tap_action(ACTION_CONFIRM);
    assert_int_equal(tick_on_screen(), 2);
}

static void test_a_step_back_in_a_tunnel_keeps_the_camera(void **state)
{
    (void)state;
    start_in("warren autumn\n#################\n#S1###########1E#\n#################\n", "play");
    steer_to_exit();
    watch_the_win();
    WAIT_UNTIL(the_stage()->level.trip.ticks > (TRIP_DIVED_TICKS + TRIP_RISING_TICKS) / 2);
    tap_action(ACTION_CONFIRM);
    const Vec focus = the_stage()->focus;
    walk(DIRECTION_RIGHT, 1);
    walk(DIRECTION_LEFT, 1);
    assert_true(the_stage()->focus.x == focus.x);
}

static void test_a_saved_replay_is_the_run(void **state)
{
    (void)state;
    start("speedrun sprint --seed 7");
    play_par(1, NULL);
    tap_action(ACTION_PAUSE);
    pass_time(SECOND);
    tap_action(ACTION_PAUSE);
    steer_to_exit();
    steer_to_exit();
    watch_the_win();
    follow_prompt(ACTION_HINT);
    assert_true(is_told("notice.saved"));
    const Path file = only_file_in("replays");
    Run *saved = NULL;
    Error error;
    assert_string_equal(path_extension(file.text), "warren");
    assert_int_equal(replay_file_read(&saved, file.text, &error), REPLAY_VALID);
    assert_memory_equal(saved->splits, watched->splits, sizeof saved->splits);
    assert_true(saved->pauses == 1 && saved->wall_milliseconds == watched->wall_milliseconds);
    for (ReplayFlag flag = 0; flag < REPLAY_FLAG_COUNT; flag++) {
        assert_false(replay_has_flag(saved, flag));
    }
    run_destroy(saved);
}

static void test_a_free_maze_is_watched_from_the_records(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    steer_to_exit();
    const Level end = the_run()->level;
    start_at_intro();
    open_from_menu("mode.records", "records");
    wait_for_records();
    follow_prompt(ACTION_MAP);
    assert_false(the_stage()->level.finished);
    pass_ticks(end.ticks);
    assert_true(the_stage()->level.finished && the_stage()->level.ticks == end.ticks);
    tap_action(ACTION_BACK);
    assert_scene("records");
}

static void drop_and_expect_refusal(const char *text)
{
    const Path file = save_file("bad.warren", text);
    start_in(OPEN_ROOM, "play");
    walk(DIRECTION_UP, 10);
    drop_file(file.text);
    WAIT_UNTIL(is_told("notice.cannot_play"));
    assert_scene("maze");
    assert_true(the_run()->ticks > 10);
}

static void test_a_dropped_replay_plays_unless_it_is_false_or_cut_short(void **state)
{
    (void)state;
    start("speedrun sprint --seed 7");
    const Path file = save_bot_replay(the_run());
    drop_file(file.text);
    wait_for_scene("replay");
    assert_true(the_stage()->level.ticks > 0);
    tap_action(ACTION_BACK);
    wait_for_scene("pregame");

    Contents replay;
    Error error;
    assert_true(file_read_text(file.text, INT32_MAX, &replay, &error));
    char *seed = SDL_strstr(replay.bytes, "seed: 7") + SDL_strlen("seed: ");
    *seed = '8';
    drop_and_expect_refusal(replay.bytes);
    *seed = '7';
    replay.bytes[replay.size / 2] = '\0';
    drop_and_expect_refusal(replay.bytes);
    contents_destroy(&replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_it_pauses_and_steps_both_ways),
        GAME_TEST(test_a_held_step_is_drawn_as_it_repeats),
        GAME_TEST(test_the_speed_goes_from_an_eighth_to_eightfold),
        GAME_TEST(test_seeking_crosses_mazes_and_stops_at_the_ends),
        GAME_TEST(test_steps_cross_from_maze_to_maze_with_the_big_map_open),
        GAME_TEST(test_the_mouse_drags_the_timeline_and_the_end_plays_again),
        GAME_TEST(test_a_step_back_in_a_tunnel_keeps_the_camera),
        GAME_TEST(test_a_saved_replay_is_the_run),
        GAME_TEST(test_a_free_maze_is_watched_from_the_records),
        GAME_TEST(test_a_dropped_replay_plays_unless_it_is_false_or_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
