#include "cli/commands.h"
#include "store/course.h"
#include "store/maze_file.h"

ExitStatus command_generate(Task *task, Error *error)
{
    const Options *options = &task->options;
    const char *path = options->output ? options->output : "-";
    MazeExport export = {.course = &task->course, .source = options->maze.file};
    if (!maze_file_format(path, &export.format, error) || !task_open_course(task, error)) {
        return STATUS_BAD_INPUT;
    }
    if (options->solution) {
        if (!task_find_route(task, error)) {
            return STATUS_BAD_INPUT;
        }
        if (!task->route.found) {
            return course_no_route(&task->course, &options->maze, error);
        }
        export.solution = &task->route;
    }
    task_begin_output(task, path, "writing the maze");
    return maze_file_write(path, &export, error) ? STATUS_DONE : STATUS_BAD_INPUT;
}
