#include <inttypes.h>
#include <string.h>

#include "cli/commands.h"
#include "common/file_read.h"
#include "common/file_write.h"
#include "warren/input_text.h"
#include "warren/level.h"
#include "warren/replay.h"

enum { MOST_INPUTS_SIZE = 64 * 1024 * 1024 };

static bool read_inputs(Job *job, Error *error)
{
    const char *path = job->options.inputs;
    const char *maze_path = job->options.maze.file;
    if (maze_path && strcmp(maze_path, "-") == 0 && strcmp(path, "-") == 0) {
        return error_set(error, "--file and --inputs cannot both be standard input");
    }
    Contents file;
    if (!file_read_text(path, MOST_INPUTS_SIZE, &file, error)) {
        return false;
    }
    const bool read = input_text_read(&job->inputs, contents_text(&file), 1, error);
    contents_destroy(&file);
    return read || error_prefix(error, file_name(path));
}

// The box never leaves the maze, so no edge is negative.
static void write_tick(Sink sink, const Level *level)
{
    _Static_assert(SUBPIXELS == 100, "a position is exact with two decimals");
    const Box box = rabbit_box(level->position);
    sink_format(sink, "%" PRIu32 " %d.%02d %d.%02d %d.%02d %d.%02d\n", level->ticks,
                box.left / SUBPIXELS, box.left % SUBPIXELS, box.top / SUBPIXELS,
                box.top % SUBPIXELS, box.right / SUBPIXELS, box.right % SUBPIXELS,
                box.bottom / SUBPIXELS, box.bottom % SUBPIXELS);
}

static bool print_ticks(Job *job, Error *error)
{
    OutputFile output;
    if (!output_open(&output, "-", error)) {
        return false;
    }
    job_begin_output(job, "-", "simulating");
    Level level = level_start(&job->course.maze);
    write_tick(output_sink(&output), &level);
    InputCursor cursor = {0};
    TickInput input;
    while (!level.finished && !output.failure && input_log_next(&job->inputs, &cursor, &input)) {
        level_step(&level, input);
        write_tick(output_sink(&output), &level);
    }
    return output_commit(&output, error);
}

static ExitStatus save_replay(Job *job, Error *error)
{
    if (!job_start_run(job, error)) {
        return STATUS_BAD_INPUT;
    }
    Run *run = job->run;
    run->modifiers = MODIFIER_SIMULATED;
    InputCursor cursor = {0};
    TickInput input;
    while (!run_is_finished(run) && input_log_next(&job->inputs, &cursor, &input)) {
        run_step(run, input);
        if (run->ticks == 0) {
            cursor = (InputCursor){cursor.span + (cursor.tick > 0), 0}; // the rest waits too
        } else if (!replay_check_ticks(run->ticks, error)) {
            return STATUS_BAD_INPUT;
        }
    }
    if (!run_is_finished(run)) {
        error_set(error, "the inputs end before the rabbit is out, so no replay was written");
        return STATUS_NO;
    }
    return job_write_replay(job, error) ? STATUS_DONE : STATUS_BAD_INPUT;
}

ExitStatus command_simulate(Job *job, Error *error)
{
    if (!read_inputs(job, error) || !job_open_course(job, error) ||
        (job_prints_results(job) && !print_ticks(job, error))) {
        return STATUS_BAD_INPUT;
    }
    return job->options.replay ? save_replay(job, error) : STATUS_DONE;
}
