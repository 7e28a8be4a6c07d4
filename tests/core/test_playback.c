#include "support/mazes.h"
#include "support/runs.h"
#include "warren/playback.h"

static const RunPlan SPRINT = {CATEGORY_SPRINT, 7, true};
static Error error;

static void assert_same_place(const Playback *playback, const Run *run)
{
    assert_int_equal(playback->ticks, run->ticks);
    assert_int_equal(playback->current, run->current);
    assert_true(point_equal(playback->level.position, run->level.position));
    assert_int_equal(playback->level.steps, run->level.steps);
}

static void a_playback_keeps_step_with_a_live_run(void **state)
{
    (void)state;
    Run *played = run_play_carelessly(run_of_plan(SPRINT), 1);
    Run *live = run_of_plan(SPRINT);
    Playback playback = playback_start(live, &played->inputs);
    int32_t cuts = 0;
    while (!playback_is_over(&playback)) {
        const RunEvents seen = playback_step(&playback);
        const RunEvents felt = run_step(live, playback.input);
        assert_same_place(&playback, live);
        assert_true(seen.next_course == felt.next_course && seen.finished == felt.finished &&
                    seen.level.bumped == felt.level.bumped);
        cuts += seen.next_course;
    }
    assert_int_equal(cuts, 2);
    assert_false(playback_step(&playback).finished);
    assert_same_place(&playback, played);
    run_destroy(live);
    run_destroy(played);
}

static void seeking_lands_where_stepping_does(void **state)
{
    (void)state;
    Run *run = run_play_carelessly(run_of_plan(SPRINT), 2);
    Playback seeker = playback_start(run, &run->inputs);
    const uint32_t stops[] = {run->splits[1] + 1, run->splits[0], 0, 1, run->ticks - 1, 500};
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        Playback stepper = playback_start(run, &run->inputs);
        for (uint32_t tick = 0; tick < stops[i]; tick++) {
            playback_step(&stepper);
        }
        playback_seek(&seeker, stops[i]);
        assert_int_equal(seeker.ticks, stops[i]);
        assert_int_equal(seeker.current, stepper.current);
        assert_int_equal(seeker.input.directions, stepper.input.directions);
        assert_true(point_equal(seeker.level.position, stepper.level.position));
    }
    Playback copy = seeker;
    playback_seek(&copy, UINT32_MAX);
    assert_same_place(&copy, run);
    assert_int_equal(seeker.ticks, 500);
    run_destroy(run);
}

static void a_playback_ends_with_its_inputs(void **state)
{
    (void)state;
    Run *run = run_of_plan(SPRINT);
    Playback playback = playback_start(run, &run->inputs);
    assert_true(playback_is_over(&playback));
    run_step(run, (TickInput){DIRECTION_UP});
    playback_seek(&playback, 100);
    assert_same_place(&playback, run);
    assert_true(playback_is_over(&playback) && playback.ticks == 1);
    run_destroy(run);
}

static void the_bot_sets_each_split_at_par(void **state)
{
    (void)state;
    Run *run = run_of_plan(SPRINT);
    Run *bot = playback_record_bot(run, &error);
    assert_int_equal(run->ticks, 0);
    run_destroy(run);
    assert_true(run_is_finished(bot) && bot->modifiers == MODIFIER_BOT && bot->plan.seed == 7);
    uint32_t total = 0;
    for (int32_t i = 0; i < bot->course_count; i++) {
        total += par_of(&bot->courses[i].maze);
        assert_int_equal(bot->splits[i], total);
    }
    run_destroy(bot);

    run = run_of_maze(maze_from_picture("S#E/"));
    assert_null(playback_record_bot(run, &error));
    assert_non_null(strstr(error.message, "no route"));
    run_destroy(run);
}

static void a_seed_played_again_is_a_set_one(void **state)
{
    (void)state;
    Run *run = run_play_carelessly(run_of_plan(SPRINT), 3);
    run->paused_milliseconds = 5;
    assert_true(run->plan.random_seed);
    run_restart(run);
    assert_true(run->plan.category == CATEGORY_SPRINT && run->plan.seed == 7);
    assert_false(run->plan.random_seed || run->wall_milliseconds || run->paused_milliseconds);
    run_destroy(run);
}

static void modifiers_decide_the_standing(void **state)
{
    (void)state;
    assert_int_equal(run_standing(0), STANDING_RANKED);
    assert_int_equal(run_standing(MODIFIER_GENTLE), STANDING_ASSISTED);
    assert_int_equal(run_standing(MODIFIER_HINTED | MODIFIER_CONTINUED), STANDING_UNRANKED);
    assert_int_equal(run_standing(MODIFIER_BOT), STANDING_UNRANKED);
    assert_int_equal(run_standing(MODIFIER_SIMULATED), STANDING_UNRANKED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_playback_keeps_step_with_a_live_run),
        cmocka_unit_test(seeking_lands_where_stepping_does),
        cmocka_unit_test(a_playback_ends_with_its_inputs),
        cmocka_unit_test(the_bot_sets_each_split_at_par),
        cmocka_unit_test(a_seed_played_again_is_a_set_one),
        cmocka_unit_test(modifiers_decide_the_standing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
