#include <inttypes.h>
#include <string.h>

#include "cli/commands.h"
#include "common/system.h"
#include "store/course.h"
#include "store/replay_file.h"

bool task_open_course(Task *task, Error *error)
{
    const char *file = task->options.maze.file;
    task_begin_input(task, file, file ? "reading the maze" : "generating the maze");
    task->seed_to_show = task->options.maze.seed_is_random;
    return course_open(&task->course, &task->options.maze, error);
}

bool task_find_route(Task *task, Error *error)
{
    progress_show(&task->progress, "finding the route");
    return route_find(&task->route, &task->course.maze, task->course.maze.start, error);
}

bool task_start_run(Task *task, Error *error)
{
    task->run = run_create((RunPlan){0}, &task->course, 1, error);
    task->course = (Course){0};
    return task->run != NULL;
}

bool task_write_replay(Task *task, Error *error)
{
    task_begin_output(task, task->options.replay, "writing the replay");
    return replay_file_write(task->options.replay, task->run, error);
}

static bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0 || system_examine(path).kind == PATH_STANDARD_OUTPUT;
}

bool task_prints_results(const Task *task)
{
    return !task->options.replay || !is_standard_output(task->options.replay);
}

void task_show_seed(Task *task)
{
    if (task->seed_to_show) {
        fprintf(stderr, "seed: %" PRIu64 "\n", task->options.maze.recipe.seed);
        task->seed_to_show = false;
    }
}

void task_begin_input(Task *task, const char *path, const char *stage)
{
    const bool is_being_typed = path && strcmp(path, "-") == 0 && system_is_terminal(stdin);
    if (!is_being_typed) {
        progress_show(&task->progress, stage);
    }
}

void task_begin_output(Task *task, const char *path, const char *stage)
{
    if (!is_standard_output(path) || system_is_file(stdout)) {
        progress_show(&task->progress, stage);
        return;
    }
    // A pipe counts as the screen: it may well lead to a pager.
    progress_stop(&task->progress);
    if (!system_is_terminal(stdout)) {
        task_show_seed(task); // now, as a reader that closes the pipe ends the program
    }
}

void task_destroy(Task *task)
{
    progress_stop(&task->progress);
    maze_destroy(&task->course.maze);
    route_destroy(&task->route);
    input_log_destroy(&task->inputs);
    run_destroy(task->run);
}
