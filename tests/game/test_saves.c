// What the player sees of the saves, and of files dropped on the window.
#include "game/rooms.h"
#include "records/folder.h"
#include "scenes/entrances.h"

static const char SHORT_MAZE[] = "#####\n#S E#\n#####\n";

static void wait_for_offer(void)
{
    start_at_intro();
    wait_for_scene("pregame");
    WAIT_UNTIL(entrance_can_continue(the_game()));
    pass_ticks(1);
}

static void test_a_maze_is_continued_where_it_was_left(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play");
    walk(DIRECTION_UP | DIRECTION_RIGHT, 77);
    const Level left = the_run()->level;
    send_event((SDL_Event){.type = SDL_QUIT});
    pass_ticks(1);
    assert_scene("");
    const Path file = data_path("maze.txt");
    assert_true(system_remove(file.text));

    wait_for_offer();
    tap_action(ACTION_CONFIRM);
    wait_for_scene("maze");
    pass_time(SECOND);
    assert_true(point_equal(rabbit_position(), left.position));
    assert_int_equal(the_run()->ticks, left.ticks);
    steer_to_exit();
    assert_scene("win");
    assert_int_equal(the_run()->modifiers, MODIFIER_CONTINUED);
}

static void test_the_bot_can_take_over_a_run_that_was_saved_in_mid_slide(void **state)
{
    (void)state;
    start_in("warren winter\n############\n#S======  E#\n############\n", "play");
    walk(DIRECTION_RIGHT, 30);
    assert_true(the_run()->level.slide.active);
    stop();

    wait_for_offer();
    tap_action(ACTION_CONFIRM);
    wait_for_scene("maze");
    tap_action(ACTION_AUTO_WALK);
    wait_for_scene("win");
}

static void test_a_classic_maze_is_continued_too(void **state)
{
    (void)state;
    start_in(LONG_CORRIDOR, "classic");
    for (int32_t i = 0; i < 28; i++) {
        walk(DIRECTION_RIGHT, 3);
    }
    const uint32_t ticks = the_run()->ticks;
    tap_action(ACTION_PAUSE);
    choose("pause.quit");

    wait_for_offer();
    open_from_menu("meadow.continue", "classic");
    assert_int_equal(the_run()->ticks, ticks);
    walk(DIRECTION_RIGHT, 1);
    assert_scene("win");
    assert_int_equal(the_run()->level.steps, 29);
}

static void open_records(size_t rows)
{
    start_at_intro();
    open_from_menu("mode.records", "records");
    WAIT_UNTIL(stack_rest(&the_app()->stack) == REST_FOR_EVER);
    assert_int_equal(the_menu()->count, rows + 3); // with the two tabs and the way back
}

static void test_a_finished_or_forgotten_maze_is_not_offered(void **state)
{
    (void)state;
    start_in(SHORT_MAZE, "play");
    steer_to_exit();
    open_records(1);
    assert_false(entrance_can_continue(the_game()));

    start_in(OPEN_ROOM, "play");
    walk(DIRECTION_UP, 10);
    wait_for_offer();
    reach_meadow();
    tap_action(ACTION_PAUSE);
    focus_item(item_for("meadow.forget"));
    tap_action(ACTION_CONFIRM);
    assert_true(entrance_can_continue(the_game())); // it takes a hold
    choose("meadow.forget");
    open_records(1);
    assert_false(entrance_can_continue(the_game()));
}

static void assert_told_and_untouched(const char *key)
{
    Contents before = database_bytes(data_folder());
    start_in(SHORT_MAZE, "play");
    WAIT_UNTIL(is_told(key));
    const Rect banner = {400, 10, 480, 60};
    const SDL_Surface *warned = fresh_screen();
    pass_time(10 * SECOND);
    assert_true(count_differences(screen(), warned, &banner) > 100);
    steer_to_exit();
    assert_scene("win");
    open_records(0);
    stop();
    assert_database_unchanged(data_folder(), &before);
}

static void test_damaged_records_are_told_of_and_left(void **state)
{
    (void)state;
    save_file("records.db", "This is a shopping list, and certainly not a database of any kind.");
    assert_told_and_untouched("notice.records_damaged");
}

static void test_newer_records_are_told_of_and_left(void **state)
{
    (void)state;
    start_in(SHORT_MAZE, "play");
    steer_to_exit();
    stop();
    database_run(data_folder(), "PRAGMA user_version = 1000");
    assert_told_and_untouched("notice.records_newer");
}

static void drop(const char *name, const char *text)
{
    const Path path = text ? save_file(name, text) : data_path(name);
    drop_file(path.text);
    pass_frame(0);
}

static void test_a_dropped_maze_is_played_from_any_screen(void **state)
{
    (void)state;
    start_at_intro();
    drop("迷宫 1.TXT", SHORT_MAZE);
    wait_for_scene("maze");
    assert_int_equal(the_run()->level.maze->width, 5);

    tap_action(ACTION_PAUSE);
    drop("room.txt", OPEN_ROOM);
    wait_for_scene("maze");
    assert_int_equal(the_run()->level.maze->width, 15);

    start_at_intro();
    open_from_menu("mode.free_play", "setup");
    choose("setup.seed");
    drop("room.txt", OPEN_ROOM);
    wait_for_scene("maze");
    assert_false(SDL_IsTextInputActive());
    key_down(SDL_SCANCODE_A);
    assert_travel(5, -5, 0);
}

static void test_of_files_dropped_together_the_first_is_played(void **state)
{
    (void)state;
    start_at_intro();
    const Path first = save_file("first.txt", SHORT_MAZE);
    drop_file(first.text);
    drop("second.txt", OPEN_ROOM);
    wait_for_scene("maze");
    assert_int_equal(the_run()->level.maze->width, 5);
}

static void test_a_bad_drop_is_explained_and_the_run_goes_on(void **state)
{
    (void)state;
    static const char *const DROPS[][2] = {
        {"letter.txt", "Dear rabbit,\n"},
        {"empty.txt", ""},
        {"walled.txt", "#####\n#S#E#\n#####\n"},
        {"missing.txt", NULL},
    };
    start_in(OPEN_ROOM, "play");
    walk(DIRECTION_UP, 20);
    const Point before = rabbit_position();
    for (size_t i = 0; i < COUNT_OF(DROPS); i++) {
        drop(DROPS[i][0], DROPS[i][1]);
        const Notices *notices = &the_game()->notices;
        WAIT_UNTIL(notices->count > 0 &&
                   SDL_strstr(notices->queue[notices->count - 1].text, DROPS[i][0]));
        assert_true(is_told("notice.cannot_play"));
        assert_scene("maze");
        assert_true(point_equal(rabbit_position(), before));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_a_maze_is_continued_where_it_was_left),
        GAME_TEST(test_the_bot_can_take_over_a_run_that_was_saved_in_mid_slide),
        GAME_TEST(test_a_classic_maze_is_continued_too),
        GAME_TEST(test_a_finished_or_forgotten_maze_is_not_offered),
        GAME_TEST(test_damaged_records_are_told_of_and_left),
        GAME_TEST(test_newer_records_are_told_of_and_left),
        GAME_TEST(test_a_dropped_maze_is_played_from_any_screen),
        GAME_TEST(test_of_files_dropped_together_the_first_is_played),
        GAME_TEST(test_a_bad_drop_is_explained_and_the_run_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
