#include <inttypes.h>
#include <string.h>

#include "cli/commands.h"
#include "common/system.h"
#include "store/course.h"
#include "store/replay_file.h"

bool job_open_course(Job *job, Error *error)
{
    const char *file = job->options.maze.file;
    job_begin_input(job, file, file ? "reading the maze" : "generating the maze");
    job->seed_to_show = job->options.maze.seed_is_random;
    return course_open(&job->course, &job->options.maze, error);
}

bool job_find_route(Job *job, Error *error)
{
    progress_show(&job->progress, "finding the route");
    return route_find(&job->route, &job->course.maze, job->course.maze.start, error);
}

bool job_start_run(Job *job, Error *error)
{
    job->run = run_create((RunPlan){0}, &job->course, 1, error);
    job->course = (Course){0};
    return job->run != NULL;
}

bool job_write_replay(Job *job, Error *error)
{
    job_begin_output(job, job->options.replay, "writing the replay");
    return replay_file_write(job->options.replay, job->run, error);
}

static bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0 || system_examine(path).kind == PATH_STANDARD_OUTPUT;
}

bool job_prints_results(const Job *job)
{
    return !job->options.replay || !is_standard_output(job->options.replay);
}

void job_show_seed(Job *job)
{
    if (job->seed_to_show) {
        fprintf(stderr, "seed: %" PRIu64 "\n", job->options.maze.recipe.seed);
        job->seed_to_show = false;
    }
}

void job_begin_input(Job *job, const char *path, const char *stage)
{
    const bool is_being_typed = path && strcmp(path, "-") == 0 && system_is_terminal(stdin);
    if (!is_being_typed) {
        progress_show(&job->progress, stage);
    }
}

void job_begin_output(Job *job, const char *path, const char *stage)
{
    if (!is_standard_output(path) || system_is_file(stdout)) {
        progress_show(&job->progress, stage);
        return;
    }
    // A pipe counts as the screen: it may well lead to a pager.
    progress_stop(&job->progress);
    if (!system_is_terminal(stdout)) {
        job_show_seed(job); // now, as a reader that closes the pipe ends the program
    }
}

void job_destroy(Job *job)
{
    progress_stop(&job->progress);
    maze_destroy(&job->course.maze);
    route_destroy(&job->route);
    input_log_destroy(&job->inputs);
    run_destroy(job->run);
}
