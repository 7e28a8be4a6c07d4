#include "cli/commands.h"
#include "store/course.h"
#include "store/maze_file.h"

ExitStatus command_generate(Job *job, Error *error)
{
    const Options *options = &job->options;
    const char *path = options->output ? options->output : "-";
    MazeExport export = {.course = &job->course, .source = options->maze.file};
    if (!maze_file_format(path, &export.format, error) || !job_open_course(job, error)) {
        return STATUS_BAD_INPUT;
    }
    if (options->solution) {
        if (!job_find_route(job, error)) {
            return STATUS_BAD_INPUT;
        }
        if (!job->route.found) {
            return course_no_route(&job->course, &options->maze, error);
        }
        export.solution = &job->route;
    }
    job_begin_output(job, path, "writing the maze");
    return maze_file_write(path, &export, error) ? STATUS_DONE : STATUS_BAD_INPUT;
}
