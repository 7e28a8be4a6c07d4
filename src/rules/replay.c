// The checks go from cheap to dear, so that a false claim is turned down before it costs much.
#include <inttypes.h>

#include "replay_claim.h"
#include "run_parts.h"
#include "warren/playback.h"

static bool check_ticks(const Run *run, Error *error)
{
    uint64_t ticks = 0;
    for (size_t i = 0; i < run->inputs.count; i++) {
        ticks += run->inputs.spans[i].ticks;
    }
    if (ticks != run->ticks) {
        return error_set(error, "the inputs last %" PRIu64 " ticks, not the %" PRIu32 " claimed",
                         ticks, run->ticks);
    }
    const uint32_t last = run->splits[run->course_count - 1];
    if (last != run->ticks) {
        return error_set(error,
                         "the last split is at tick %" PRIu32 ", but the run claims %" PRIu32, last,
                         run->ticks);
    }
    return ticks == 0 || !point_equal(input_heading(run->inputs.spans[0].input), (Point){0, 0}) ||
           error_set(error, "the inputs do not begin with a move, which is what starts the clock");
}

static bool match_category(const Claim *claim, const Run *picked, Error *error)
{
    const char *name = category_name(picked->plan.category);
    for (int32_t i = 0; i < picked->course_count; i++) {
        if (claim->hashes[i] != maze_hash(&picked->courses[i].maze) ||
            !replay_draws(&claim->run->courses[i])) {
            return error_set(error, "maze %d is not the one that %s gives for seed %" PRIu64, i + 1,
                             name, picked->plan.seed);
        }
    }
    return true;
}

static bool match_adventure(const Claim *claim, Error *error)
{
    bool matches = true;
    for (int32_t i = 0; matches && i < ADVENTURE_LEVELS; i++) {
        matches = category_check_level(i, claim->hashes[i], error);
    }
    return matches;
}

static ReplayVerdict check_category(const Claim *claim, Error *error)
{
    const Category category = claim->run->plan.category;
    if (category == CATEGORY_NONE) {
        return REPLAY_VALID;
    }
    if (claim->run->course_count != category_course_count(category)) {
        error_set(error, "%s %s run has %d mazes, not %d",
                  category_is_adventure(category) ? "an" : "a", category_name(category),
                  category_course_count(category), claim->run->course_count);
        return REPLAY_INVALID;
    }
    if (category_is_adventure(category)) {
        return match_adventure(claim, error) ? REPLAY_VALID : REPLAY_INVALID;
    }
    Run *picked = category_create_run(claim->run->plan, error);
    if (!picked) {
        return REPLAY_UNREADABLE;
    }
    const bool matches = match_category(claim, picked, error);
    run_destroy(picked);
    return matches ? REPLAY_VALID : REPLAY_INVALID;
}

// Gives a course that came as a code alone its maze.
static ReplayVerdict check_course(Course *course, int32_t number, uint64_t hash, Error *error)
{
    if (course->maze.tiles && maze_hash(&course->maze) != hash) {
        error_set(error, "the tiles of maze %d do not match its hash", number);
        return REPLAY_INVALID;
    }
    if (!course->generated) {
        return REPLAY_VALID;
    }
    maze_destroy(&course->maze);
    if (!maze_generate(&course->maze, &course->recipe, error)) {
        const Error cause = *error;
        error_set(error, "the code of maze %d: %s", number, cause.message);
        return REPLAY_UNREADABLE;
    }
    if (maze_hash(&course->maze) != hash) {
        error_set(error, "maze %d is not the one that its code gives", number);
        return REPLAY_INVALID;
    }
    return REPLAY_VALID;
}

// Leaves the run where its inputs lead.
static bool check_splits(Run *run, Error *error)
{
    Playback playback = playback_start(run, &run->inputs);
    for (int32_t i = 0; i < run->course_count; i++) {
        while (!(playback.current == i && playback.level.finished)) {
            if (playback_is_over(&playback)) {
                return error_set(error, "the inputs end before the exit of maze %d", i + 1);
            }
            playback_step(&playback);
        }
        if (playback.ticks != run->splits[i]) {
            return error_set(error,
                             "the inputs reach the exit of maze %d at tick %" PRIu32
                             ", not at the claimed %" PRIu32,
                             i + 1, playback.ticks, run->splits[i]);
        }
    }
    run->current = playback.current;
    run->level = playback.level;
    return true;
}

static ReplayVerdict verify(Claim *claim, Error *error)
{
    Run *run = claim->run;
    if (!category_check_plan(run->plan, error) || !check_ticks(run, error)) {
        return REPLAY_INVALID;
    }
    ReplayVerdict verdict = check_category(claim, error);
    for (int32_t i = 0; verdict == REPLAY_VALID && i < run->course_count; i++) {
        verdict = check_course(&run->courses[i], i + 1, claim->hashes[i], error);
    }
    return verdict == REPLAY_VALID && !check_splits(run, error) ? REPLAY_INVALID : verdict;
}

ReplayVerdict replay_read(Run **run, Text text, Error *error)
{
    Claim claim;
    const ReplayVerdict verdict =
        claim_read(&claim, text, error) ? verify(&claim, error) : REPLAY_UNREADABLE;
    if (verdict == REPLAY_VALID) {
        *run = claim.run;
    } else {
        run_destroy(claim.run);
    }
    return verdict;
}
