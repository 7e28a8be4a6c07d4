// The journey: its order, its stars, its map and its end.
#include "game/rooms.h"
#include "scenes/entrances.h"
#include "scenes/scenes.h"
#include "warren/bot.h"

static int32_t level_in_play(void)
{
    const Outing *outing = the_app()->stack.scenes[0].self;
    return outing->level;
}

static uint32_t stars_of(int32_t level)
{
    return the_game()->progress.levels[level].stars;
}

static void leave_by_the_left(void)
{
    wait_for_records();
    reach_meadow();
    set_drawing(false);
    hold_directions(DIRECTION_LEFT);
    pass_time(SECOND);
    WAIT_UNTIL(the_app()->stack.waiting.kind != CHANGE_NONE);
    hold_directions(0);
    wait_for_scene("maze");
    set_drawing(true);
}

static void go_on_to_the_next(void)
{
    set_drawing(false);
    pass_time(2 * SECOND);
    set_drawing(true);
    follow_prompt(ACTION_RIGHT);
    wait_for_scene("maze");
}

// In the first level, by pushing at the hedge.
static void miss_the_star_time(void)
{
    set_drawing(false);
    walk(DIRECTION_LEFT, the_game()->adventure.levels[0].star_ticks);
}

static void test_finishing_alone_opens_the_next_and_is_remembered(void **state)
{
    (void)state;
    start_at_intro();
    leave_by_the_left();
    assert_int_equal(level_in_play(), 0);
    assert_true(
        is_shown(level_words(&the_game()->view, 0, the_game()->adventure.levels[0].name).text));
    miss_the_star_time();
    steer_to_exit();
    assert_int_equal(stars_of(0) & ~(uint32_t)STAR_CARROTS, STAR_FINISHED);
    tap_action(ACTION_CONFIRM);
    leave_by_the_left();
    assert_int_equal(level_in_play(), 1);

    start_at_intro();
    leave_by_the_left();
    assert_int_equal(level_in_play(), 1);
}

// The bot makes for every carrot if it thinks that the exit is shut.
static void eat_every_carrot_and_finish(void)
{
    Level plan = the_run()->level;
    plan.needs_carrots = true;
    Error error;
    Bot *bot = bot_create(&plan, &error);
    assert_non_null(bot);
    set_drawing(false);
    while (!plan.finished) {
        const TickInput input = bot_next_input(bot, &plan);
        level_step(&plan, input);
        hold_directions(input.directions);
        pass_ticks(1);
    }
    hold_directions(0);
    set_drawing(true);
    bot_destroy(bot);
    assert_scene("win");
}

static void test_stars_add_up_over_attempts_but_the_bot_earns_only_one(void **state)
{
    (void)state;
    start_at_intro();
    leave_by_the_left();
    tap_action(ACTION_AUTO_WALK);
    WAIT_UNTIL(the_run()->ticks > 0);
    pass_time(3 * SECOND);
    wait_for_scene("win");
    assert_int_equal(stars_of(0), STAR_FINISHED);

    tap_action(ACTION_RESTART);
    miss_the_star_time();
    eat_every_carrot_and_finish();
    assert_int_equal(stars_of(0), STAR_FINISHED | STAR_CARROTS);
    tap_action(ACTION_RESTART);
    steer_to_exit();

    start_at_intro();
    wait_for_records();
    assert_int_equal(stars_of(0), STARS_ALL);
    open_from_menu("mode.adventure", "journey");
    assert_true(is_shown("3 / 72"));
}

static void test_a_held_key_does_not_skip_the_win(void **state)
{
    (void)state;
    start_at_intro();
    leave_by_the_left();
    steer_to_exit();
    walk(DIRECTION_RIGHT, 3 * TICKS_PER_SECOND);
    assert_scene("win");
}

static void test_the_journey_goes_on_with_damaged_records(void **state)
{
    (void)state;
    save_file("records.db", "This is no database, but it is long enough to be taken for one.");
    start_at_intro();
    WAIT_UNTIL(is_told("notice.records_damaged"));
    leave_by_the_left();
    steer_to_exit();
    tap_action(ACTION_CONFIRM);
    leave_by_the_left();
    assert_int_equal(level_in_play(), 1);
}

static bool is_chosen_on_the_map(int32_t level)
{
    const Game *game = the_game();
    return is_shown(level_words(&game->view, level, game->adventure.levels[level].name).text);
}

static void test_the_map_reaches_the_open_levels_by_each_device(void **state)
{
    (void)state;
    static const Vec SECOND_STOP = {286, 459};
    static const Vec FOURTH_STOP = {286, 329};
    start_at_intro();
    leave_by_the_left();
    steer_to_exit();
    go_on_to_the_next();
    steer_to_exit();
    for (Device device = BY_KEYS; device <= BY_MOUSE; device++) {
        start_at_intro();
        wait_for_records();
        use_device(device);
        go_through_gate("mode.adventure", "journey");
        if (device == BY_MOUSE) {
            click(FOURTH_STOP);
        } else {
            walk(DIRECTION_RIGHT, 1);
        }
        assert_true(is_chosen_on_the_map(2));
        if (device == BY_MOUSE) {
            click(SECOND_STOP);
        } else {
            walk(DIRECTION_LEFT, 1);
            follow_prompt(ACTION_CONFIRM);
        }
        wait_for_scene("maze");
        assert_int_equal(level_in_play(), 1);
    }

    start_at_intro();
    wait_for_records();
    open_from_menu("mode.adventure", "journey");
    hold_directions(DIRECTION_LEFT);
    pass_ticks(10);
    const SDL_Surface *before_repeating = screen();
    pass_time(SECOND);
    assert_true(count_differences(before_repeating, screen(), NULL) > 0);
    assert_true(is_chosen_on_the_map(0));
}

static void test_the_map_plays_back_the_best_run_without_help(void **state)
{
    (void)state;
    start_at_intro();
    leave_by_the_left();
    static const uint32_t DAWDLES[] = {90, 30, 60, 0}; // the last has a hint
    uint32_t best = 0;
    for (size_t i = 0; i < COUNT_OF(DAWDLES); i++) {
        tap_action(ACTION_RESTART);
        the_run()->modifiers |= DAWDLES[i] == 0 ? MODIFIER_HINTED : 0;
        play_par(1, &DAWDLES[i]);
        best = i == 1 ? the_run()->ticks : best;
    }
    start_at_intro();
    open_from_menu("mode.adventure", "journey");
    wait_for_records();
    tap_action(ACTION_MAP);
    assert_scene("journey"); // the second level has none yet
    walk(DIRECTION_LEFT, 1);
    follow_prompt(ACTION_MAP);
    assert_false(the_stage()->level.finished);
    set_drawing(false);
    pass_ticks(2 * best);
    assert_int_equal(the_stage()->level.ticks, best);
    tap_action(ACTION_BACK);
    assert_scene("journey");
}

static void test_a_level_is_continued_with_its_carrots_and_still_counts(void **state)
{
    (void)state;
    start_at_intro();
    leave_by_the_left();
    steer(TICKS_PER_SECOND);
    const Level left = the_run()->level;
    assert_true(left.carrots > 0 && !left.finished);

    start_at_intro();
    WAIT_UNTIL(entrance_can_continue(the_game()));
    open_from_menu("meadow.continue", "maze");
    assert_int_equal(level_in_play(), 0);
    assert_true(point_equal(rabbit_position(), left.position));
    assert_int_equal(the_stage()->level.eaten, left.eaten);
    steer_to_exit();
    assert_true(stars_of(0) & STAR_FINISHED);
    go_on_to_the_next();
    assert_int_equal(level_in_play(), 1);
}

static void test_the_whole_journey_leads_to_its_ending(void **state)
{
    (void)state;
    start_at_intro();
    leave_by_the_left();
    for (int32_t level = 0; level < ADVENTURE_LEVELS; level++) {
        if (level > 0) {
            go_on_to_the_next();
        }
        assert_int_equal(level_in_play(), level);
        assert_int_equal(the_stage()->level.maze->season, level / ADVENTURE_LEVELS_PER_SEASON);
        steer_to_exit();
        assert_true(stars_of(level) & STAR_IN_TIME);
    }
    tap_action(ACTION_CONFIRM);
    wait_for_scene("ending");
    tap_action(ACTION_CONFIRM); // too soon
    pass_time(2 * SECOND);
    assert_true(is_phrase_shown("ending.story", NULL));
    use_device(BY_MOUSE);
    follow_prompt(ACTION_CONFIRM);

    wait_for_scene("pregame");
    leave_by_the_left();
    assert_true(stars_of(level_in_play()) != STARS_ALL);
}

static void test_the_adventure_is_a_speedrun_too(void **state)
{
    (void)state;
    start("speedrun adventure");
    assert_true(is_phrase_shown("level.first-hop", NULL));
    play_par(ADVENTURE_LEVELS, NULL);
    pass_time(SECOND);
    assert_true(is_phrase_shown("results.new_best", NULL));
    walk(DIRECTION_UP, 1); // round to the last maze, which scrolls the table
    assert_true(
        is_shown(time_words(segment_ticks(the_run()->splits, ADVENTURE_LEVELS - 1), 3).text));
    assert_true(is_shown("Adventure · Snowflake"));
    assert_int_equal(report_for(the_run()->plan).bests.best_ticks, the_run()->ticks);
}

static void test_at_a_hundred_percent_the_exit_waits_for_every_carrot(void **state)
{
    (void)state;
    start("speedrun adventure-100");
    for (int32_t attempt = 0; attempt < 2; attempt++) {
        for (int32_t maze = 0; maze < 2; maze++) {
            pass_ticks(1);
            assert_true(level_exit_is_shut(&the_stage()->level));
            steer_to_exit();
            assert_int_equal(the_run()->level.carrots, the_run()->level.maze->items.carrot_count);
        }
        tap_action(ACTION_PAUSE);
        choose("action.restart");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_finishing_alone_opens_the_next_and_is_remembered),
        GAME_TEST(test_stars_add_up_over_attempts_but_the_bot_earns_only_one),
        GAME_TEST(test_a_held_key_does_not_skip_the_win),
        GAME_TEST(test_the_journey_goes_on_with_damaged_records),
        GAME_TEST(test_the_map_reaches_the_open_levels_by_each_device),
        GAME_TEST(test_the_map_plays_back_the_best_run_without_help),
        GAME_TEST(test_a_level_is_continued_with_its_carrots_and_still_counts),
        GAME_TEST(test_the_whole_journey_leads_to_its_ending),
        GAME_TEST(test_the_adventure_is_a_speedrun_too),
        GAME_TEST(test_at_a_hundred_percent_the_exit_waits_for_every_carrot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
