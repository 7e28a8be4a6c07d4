#include <inttypes.h>

#include "cli/commands.h"
#include "common/file_read.h"
#include "common/file_write.h"
#include "store/replay_file.h"
#include "warren/code.h"

static const char *const FLAG_MEANINGS[REPLAY_FLAG_COUNT] = {
    [REPLAY_FLAG_SLOW] = "the run took far longer in wall time than in ticks",
    [REPLAY_FLAG_FAST] = "the run took far less wall time than its ticks need",
    [REPLAY_FLAG_BOT] = "the bot played it",
    [REPLAY_FLAG_SIMULATED] = "warren-cli simulate made it from a file of inputs",
    [REPLAY_FLAG_ASSISTED] = "it had a hint, a walk to the exit or gentle speed",
    [REPLAY_FLAG_CONTINUED] = "it was picked up again after quitting",
};

static void write_time(Sink sink, const char *before, uint64_t milliseconds)
{
    char time[TIME_TEXT_CAPACITY];
    time_format(time, milliseconds, 3);
    sink_format(sink, "%s%s\n", before, time);
}

static void write_subject(Sink sink, const Run *run)
{
    const RunPlan plan = run->plan;
    sink_format(sink, "category: %s\n", category_name(plan.category));
    if (category_seeding(plan.category) != SEEDING_NONE) {
        sink_format(sink, "seed: %" PRIu64 "\n", plan.seed);
        sink_format(sink, "seed-kind: %s\n", plan.random_seed ? "random" : "set");
    }
    if (run->course_count == 1 && run->courses[0].generated) {
        char code[CODE_CAPACITY];
        code_write(code, &run->courses[0].recipe);
        sink_format(sink, "code: %s\n", code);
    }
}

static void write_valid(Sink sink, const Run *run)
{
    sink_format(sink, "result: valid\nticks: %" PRIu32 "\n", run->ticks);
    write_time(sink, "time: ", ticks_to_milliseconds(run->ticks));
    for (int32_t i = 0; i < run->course_count; i++) {
        sink_format(sink, "split: %d %" PRIu32, i + 1, run->splits[i]);
        write_time(sink, " ", ticks_to_milliseconds(run->splits[i]));
    }
    write_subject(sink, run);
    write_time(sink, "wall-time: ", run->wall_milliseconds);
    sink_format(sink, "pauses: %" PRIu32 "\n", run->pauses);
    write_time(sink, "paused-time: ", run->paused_milliseconds);
    for (ReplayFlag flag = 0; flag < REPLAY_FLAG_COUNT; flag++) {
        if (replay_has_flag(run, flag)) {
            sink_format(sink, "flag: %s (%s)\n", replay_flag_name(flag), FLAG_MEANINGS[flag]);
        }
    }
}

ExitStatus command_verify(Task *task, Error *error)
{
    const char *path = task->options.replay;
    task_begin_input(task, path, "verifying the replay");
    const ReplayVerdict verdict = replay_file_read(&task->run, path, error);
    progress_stop(&task->progress);
    OutputFile output;
    if (verdict == REPLAY_UNREADABLE || !output_open(&output, "-", error)) {
        return STATUS_BAD_INPUT;
    }
    const Sink sink = output_sink(&output);
    if (verdict == REPLAY_VALID) {
        write_valid(sink, task->run);
    } else {
        sink_format(sink, "result: invalid\nreason: %s\n", error->message);
        error_prefix(error, file_name(path));
    }
    if (!output_commit(&output, error)) {
        return STATUS_BAD_INPUT;
    }
    return verdict == REPLAY_VALID ? STATUS_DONE : STATUS_NO;
}
