#include <inttypes.h>
#include <string.h>

#include "cli/commands.h"
#include "common/file_read.h"
#include "common/file_write.h"
#include "warren/input_text.h"
#include "warren/level.h"
#include "warren/replay.h"

enum { MOST_INPUTS_SIZE = 64 * 1024 * 1024 };

static bool read_inputs(Task *task, Error *error)
{
    const char *path = task->options.inputs;
    const char *maze_path = task->options.maze.file;
    if (maze_path && strcmp(maze_path, "-") == 0 && strcmp(path, "-") == 0) {
        return error_set(error, "--file and --inputs cannot both be standard input");
    }
    Contents file;
    if (!file_read_text(path, MOST_INPUTS_SIZE, &file, error)) {
        return false;
    }
    const bool read = input_text_read(&task->inputs, contents_text(&file), 1, error);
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

static bool print_ticks(Task *task, Error *error)
{
    OutputFile output;
    if (!output_open(&output, "-", error)) {
        return false;
    }
    task_begin_output(task, "-", "simulating");
    Level level = level_start(&task->course.maze);
    write_tick(output_sink(&output), &level);
    InputCursor cursor = {0};
    TickInput input;
    while (!level.finished && !output.failure && input_log_next(&task->inputs, &cursor, &input)) {
        level_step(&level, input);
        write_tick(output_sink(&output), &level);
    }
    return output_commit(&output, error);
}

static ExitStatus save_replay(Task *task, Error *error)
{
    if (!task_start_run(task, error)) {
        return STATUS_BAD_INPUT;
    }
    Run *run = task->run;
    run->modifiers = MODIFIER_SIMULATED;
    InputCursor cursor = {0};
    TickInput input;
    while (!run_is_finished(run) && input_log_next(&task->inputs, &cursor, &input)) {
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
    return task_write_replay(task, error) ? STATUS_DONE : STATUS_BAD_INPUT;
}

ExitStatus command_simulate(Task *task, Error *error)
{
    if (!read_inputs(task, error) || !task_open_course(task, error) ||
        (task_prints_results(task) && !print_ticks(task, error))) {
        return STATUS_BAD_INPUT;
    }
    return task->options.replay ? save_replay(task, error) : STATUS_DONE;
}
