#include <inttypes.h>

#include "cli/commands.h"
#include "common/file_write.h"
#include "store/course.h"
#include "warren/code.h"
#include "warren/playback.h"

static void write_facts(Sink sink, const Course *course, const Route *route, MazeSurvey survey)
{
    sink_format(sink, "size: %dx%d\n", course->maze.width, course->maze.height);
    sink_format(sink, "steps: %" PRId64 "\n", route->found ? (int64_t)route->steps : -1);
    sink_format(sink, "dead-ends: %" PRIu32 "\n", survey.dead_ends);
    sink_format(sink, "loops: %" PRIu32 "\n", survey.loops);
    if (course->generated) {
        char code[CODE_CAPACITY];
        code_write(code, &course->recipe);
        sink_format(sink, "code: %s\n", code);
    }
}

// Leaves the bot's run in `task->run`, which now has the course.
static bool save_replay(Task *task, Error *error)
{
    progress_show(&task->progress, "playing the maze");
    if (!task_start_run(task, error)) {
        return false;
    }
    Run *played = playback_record_bot(task->run, error);
    run_destroy(task->run);
    task->run = played;
    return played && task_write_replay(task, error);
}

static bool print_facts(Task *task, Error *error)
{
    const Course *course = task->run ? &task->run->courses[0] : &task->course;
    progress_show(&task->progress, "counting dead ends and loops");
    MazeSurvey survey;
    OutputFile output;
    if (!maze_survey(&survey, &course->maze, error) || !output_open(&output, "-", error)) {
        return false;
    }
    progress_stop(&task->progress);
    write_facts(output_sink(&output), course, &task->route, survey);
    if (task->run) {
        sink_format(output_sink(&output), "ticks: %" PRIu32 "\n", task->run->ticks);
    }
    return output_commit(&output, error);
}

ExitStatus command_solve(Task *task, Error *error)
{
    if (!task_open_course(task, error) || !task_find_route(task, error) ||
        (task->options.replay && task->route.found && !save_replay(task, error)) ||
        (task_prints_results(task) && !print_facts(task, error))) {
        return STATUS_BAD_INPUT;
    }
    const Course *course = task->run ? &task->run->courses[0] : &task->course;
    return task->route.found ? course_check_traps(course, &task->options.maze, error)
                             : course_no_route(course, &task->options.maze, error);
}
