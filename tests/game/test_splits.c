// What a speedrun is compared with, how it ranks, and the leaderboard that keeps it.
#include "common/file_read.h"
#include "game/harness.h"
#include "scenes/entrances.h"
#include "view/splits.h"

enum { ONE = TICKS_PER_SECOND }; // second

static const RunPlan SPRINT = {CATEGORY_SPRINT, .seed = 7};

static void start_sprint(void)
{
    start("speedrun sprint --seed 7");
    wait_for_records();
}

static void await_results(const char *title_key)
{
    assert_scene("win");
    pass_ticks(ONE);
    assert_true(is_phrase_shown(title_key, NULL));
}

static void try_again(void)
{
    tap_action(ACTION_RESTART);
    assert_int_equal(the_run()->ticks, 0);
}

static void test_the_results_have_deltas_golds_and_the_sum_of_best(void **state)
{
    (void)state;
    start_sprint();
    play_sprint(ONE, 4 * ONE, ONE);
    await_results("results.new_best");
    const uint32_t par = the_run()->ticks - 6 * ONE;
    try_again();
    play_sprint(3 * ONE / 2, ONE / 4, 8 * ONE);
    await_results("results.finished");
    static const char *const DELTAS[] = {
        "+0.500", "-3.250", "+3.750", // the splits against the best run's
        "-3.750", "+7.000",           // the later mazes against their golds
        "+1.500", "+0.250", "+8.000", // and each against par
    };
    for (size_t i = 0; i < COUNT_OF(DELTAS); i++) {
        assert_true(is_shown(DELTAS[i]));
    }
    assert_true(is_shown(time_words(par, 3).text));
    assert_true(is_shown(time_words(par + 6 * ONE, 3).text));
    assert_true(is_shown(time_words(par + 9 * ONE / 4, 3).text));
}

static uint32_t gold_in_the_splits(void)
{
    const Rect plate = splits_rect(&the_game()->view, the_run());
    return count_colour(fresh_screen(), COLOUR_GOLD, &plate);
}

static void test_only_a_best_segment_turns_gold(void **state)
{
    (void)state;
    start("speedrun sprint --seed 7 --window 1280x720");
    wait_for_records();
    const uint32_t none = gold_in_the_splits();
    play_sprint(20, 0, 0);
    static const uint32_t DAWDLES[] = {21, 20, 19, 19}; // an attempt given up keeps its gold
    for (size_t i = 0; i < COUNT_OF(DAWDLES); i++) {
        try_again();
        play_par(1, &DAWDLES[i]);
        assert_int_equal(gold_in_the_splits() > none, i == 2);
    }
    try_again();
    assert_int_equal(report_for(SPRINT).bests.attempts, 5);
}

static void test_a_medal_says_what_the_next_one_takes(void **state)
{
    (void)state;
    start_sprint();
    play_sprint(0);
    const uint32_t par = the_run()->ticks;
    const uint32_t gold = par * 115 / 100;
    const uint32_t silver = par * 150 / 100;
    const uint32_t times[] = {gold, gold + 1, silver, silver + 1};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        try_again();
        play_sprint(times[i] - par);
        await_results("results.finished");
        assert_int_equal(is_phrase_shown("results.for_gold", time_words(gold, 3).text),
                         i == 1 || i == 2);
        assert_int_equal(is_phrase_shown("results.for_silver", time_words(silver, 3).text), i == 3);
    }
}

static void test_the_results_draw_the_route_of_each_maze(void **state)
{
    (void)state;
    const Rect map = {PAGE_CENTRE_X + 160, 140, 360, 400};
    start_sprint();
    play_sprint(0);
    await_results("results.new_best");
    for (int32_t i = 0; i < 3; i++) {
        const SDL_Surface *before = fresh_screen();
        assert_true(count_colour(before, COLOUR_MAP_TRAIL, &map) > 0);
        walk(DIRECTION_DOWN, 1);
        assert_true(count_differences(before, fresh_screen(), &map) > 0);
    }
}

static void test_assisted_runs_rank_apart(void **state)
{
    (void)state;
    start_sprint();
    play_sprint(ONE, ONE, ONE);
    const uint32_t ranked = the_run()->ticks;
    try_again();
    tap_action(ACTION_HINT);
    WAIT_UNTIL(the_run()->modifiers == MODIFIER_HINTED);
    play_sprint(0);
    await_results("results.assisted");

    try_again();
    tap_action(ACTION_AUTO_WALK);
    set_drawing(false);
    for (int32_t maze = 0; maze < 3; maze++) {
        WAIT_UNTIL(the_run()->current == maze && the_run()->level.steps > 0);
        pass_time(4 * SECOND);
    }
    wait_for_scene("win");
    const LeaderboardReport report = report_for(SPRINT);
    assert_true(report.ranked.count == 1 && report.assisted.count == 2);
    assert_int_equal(report.bests.best_ticks, ranked);
    assert_int_equal(sum_of_best(report.bests.segments, 3), ranked);
}

static void test_a_continued_run_is_unranked(void **state)
{
    (void)state;
    start_sprint();
    play_par(1, NULL);
    const uint32_t split = the_run()->ticks;
    tap_action(ACTION_PAUSE);
    choose("pause.quit");

    start_at_intro();
    WAIT_UNTIL(entrance_can_continue(the_game()));
    open_from_menu("meadow.continue", "maze");
    pass_ticks(ONE);
    assert_int_equal(the_run()->ticks, split);
    walk(DIRECTION_UP, 1);
    steer_to_exit();
    steer_to_exit();
    await_results("results.unranked");
    const LeaderboardReport report = report_for(SPRINT);
    assert_true(report.ranked.count == 0 && report.assisted.count == 0);
    assert_true(report.bests.attempts == 1 && report.bests.best_ticks == 0);
}

static void test_the_leaderboard_has_a_top_ten_a_plot_and_an_export(void **state)
{
    (void)state;
    const Rect plot = {PAGE_CENTRE_X + 120, 150, 400, 320};
    start_sprint();
    for (uint32_t i = 0; i < 11; i++) {
        play_sprint(7 * ((i * 5 + 3) % 11));
        try_again();
    }
    const uint32_t best = report_for(SPRINT).bests.best_ticks;
    open_leaderboard();
    for (uint32_t place = 0; place < 11; place++) {
        // The plot's axis has fewer decimals, so only the table can have these.
        assert_int_equal(is_shown(time_words(best + 7 * place, 3).text), place < 10);
    }
    assert_true(is_shown(delta_words(best + 7 * 9, best, 3).text));
    assert_true(count_colour(fresh_screen(), COLOUR_ACCENT, &plot) > 0);
    assert_true(is_shown("20.2") && is_shown("20.3") && is_shown("20.9"));

    choose("records.export");
    WAIT_UNTIL(is_told("notice.saved"));
    const Path path = only_file_in("splits");
    Contents file;
    Error error;
    assert_true(file_read_text(path.text, INT32_MAX, &file, &error));
    assert_string_equal(path_extension(path.text), "lss");
    assert_non_null(SDL_strstr(path_last_part(path.text), "sprint-7-"));
    assert_non_null(SDL_strstr(file.bytes, "<AttemptCount>11</AttemptCount>"));
    contents_destroy(&file);

    choose("records.assisted");
    assert_true(is_phrase_shown("records.no_runs", NULL));
    choose("speedrun.start");
    wait_for_scene("maze");
    assert_true(leaderboard_equal(leaderboard_of(the_run()->plan), leaderboard_of(SPRINT)));
}

static void test_the_results_lead_to_a_top_ten_that_has_the_run(void **state)
{
    (void)state;
    for (Device device = BY_KEYS; device <= BY_MOUSE; device++) {
        start("speedrun sprint --seed %d", (int)device);
        use_device(device);
        play_sprint(ONE);
        await_results("results.new_best");
        const SDL_Surface *results = fresh_screen();
        follow_prompt(ACTION_AUTO_WALK);
        assert_scene("leaderboard");
        wait_for_records();
        assert_true(is_shown(time_words(the_run()->ticks, 3).text));
        choose_item(menu_item(the_menu(), 0));
        assert_scene("replay");
        assert_int_equal(the_stage()->level.maze->width, the_run()->courses[0].maze.width);
        tap_action(ACTION_BACK);
        tap_action(ACTION_BACK);
        assert_scene("win");
        const Rect route = {780, 120, 400, 400};
        assert_int_equal(count_differences(results, fresh_screen(), &route), 0);
    }
}

static void test_a_run_with_help_leads_to_the_top_ten_with_help(void **state)
{
    (void)state;
    start_sprint();
    the_run()->modifiers |= MODIFIER_HINTED;
    play_sprint(0);
    await_results("results.assisted");
    follow_prompt(ACTION_AUTO_WALK);
    wait_for_records();
    assert_true(item_for("records.assisted")->on);
    assert_true(is_shown(time_words(the_run()->ticks, 3).text));
}

static void test_each_category_starts_from_its_screen(void **state)
{
    (void)state;
    for (Category category = CATEGORY_SPRINT; category < CATEGORY_COUNT; category++) {
        start_at_intro();
        open_from_menu("mode.speedrun", "speedrun");
        if (category > CATEGORY_SPRINT) {
            step_item("speedrun.category", 1); // from the one that it remembers
        }
        redraw();
        choose("speedrun.start");
        wait_for_scene("maze");
        assert_int_equal(the_run()->plan.category, category);
        assert_int_equal(the_run()->course_count, category_course_count(category));
        assert_int_equal(the_run()->plan.random_seed, category_seeding(category) == SEEDING_CHOSEN);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_the_results_have_deltas_golds_and_the_sum_of_best),
        GAME_TEST(test_only_a_best_segment_turns_gold),
        GAME_TEST(test_a_medal_says_what_the_next_one_takes),
        GAME_TEST(test_the_results_draw_the_route_of_each_maze),
        GAME_TEST(test_assisted_runs_rank_apart),
        GAME_TEST(test_a_continued_run_is_unranked),
        GAME_TEST(test_the_leaderboard_has_a_top_ten_a_plot_and_an_export),
        GAME_TEST(test_the_results_lead_to_a_top_ten_that_has_the_run),
        GAME_TEST(test_a_run_with_help_leads_to_the_top_ten_with_help),
        GAME_TEST(test_each_category_starts_from_its_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
