#include <assert.h>
#include <inttypes.h>

#include "replay_claim.h"
#include "warren/code.h"
#include "warren/input_text.h"
#include "warren/maze_text.h"

static void write_plan(Sink sink, RunPlan plan)
{
    sink_format(sink, "category: %s\n", category_name(plan.category));
    if (plan.category != CATEGORY_NONE) {
        sink_format(sink, "category-version: %d\n", CATEGORY_VERSION);
    }
    if (category_seeding(plan.category) != SEEDING_NONE) {
        sink_format(sink, "seed: %" PRIu64 "\n", plan.seed);
        sink_format(sink, "seed-kind: %s\n",
                    plan.random_seed ? REPLAY_RANDOM_SEED : REPLAY_SET_SEED);
    }
}

static void write_circumstances(Sink sink, const Run *run)
{
    sink_print(sink, run->modifiers ? "modifiers:" : "modifiers: " REPLAY_NO_MODIFIERS);
    for (uint32_t bit = 0; replay_modifier_name(bit); bit++) {
        if (run->modifiers >> bit & 1) {
            sink_format(sink, " %s", replay_modifier_name(bit));
        }
    }
    sink_format(sink, "\npauses: %" PRIu32 "\n", run->pauses);
    sink_format(sink, "paused-milliseconds: %" PRIu64 "\n", run->paused_milliseconds);
    sink_format(sink, "wall-milliseconds: %" PRIu64 "\n", run->wall_milliseconds);
}

static bool write_course(Sink sink, const Run *run, int32_t index, Error *error)
{
    const Course *course = &run->courses[index];
    sink_format(sink, "\nmaze: %d\n", index + 1);
    sink_format(sink, "split: %" PRIu32 "\n", run->splits[index]);
    sink_format(sink, "hash: %" PRIu64 "\n", maze_hash(&course->maze));
    if (course->generated) {
        char code[CODE_CAPACITY];
        code_write(code, &course->recipe);
        sink_format(sink, "code: %s\n", code);
    }
    if (!replay_draws(course)) {
        return true;
    }
    sink_print(sink, "tiles:\n");
    const bool written = maze_text_write(sink, &course->maze, NULL, error);
    sink_print(sink, REPLAY_AFTER_TILES "\n");
    return written;
}

bool replay_write(Sink sink, const Run *run, Error *error)
{
    assert(run_is_finished(run));
    if (run->inputs_lost) {
        return error_set(error, "memory ran out during the run, so some of its inputs are lost");
    }
    if (!replay_check_ticks(run->ticks, error) || !replay_check_tiles(run, error)) {
        return false;
    }
    sink_format(sink, REPLAY_FIRST_WORDS " %d\nrules: %d\n", REPLAY_VERSION, RULES_VERSION);
    write_plan(sink, run->plan);
    write_circumstances(sink, run);
    sink_format(sink, "ticks: %" PRIu32 "\n", run->ticks);
    for (int32_t i = 0; i < run->course_count; i++) {
        if (!write_course(sink, run, i, error)) {
            return false;
        }
    }
    sink_print(sink, "\ninputs:\n");
    input_text_write(sink, &run->inputs);
    sink_print(sink, REPLAY_LAST_LINE "\n");
    return true;
}
