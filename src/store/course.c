#include "store/course.h"

#include "common/file_read.h"
#include "store/maze_file.h"
#include "warren/route.h"

bool course_open(Course *course, const MazeOptions *options, Error *error)
{
    Course opened = {.generated = !options->file};
    if (opened.generated) {
        opened.recipe = options->recipe;
    }
    if (opened.generated
            ? !maze_generate(&opened.maze, &opened.recipe, error)
            : !maze_file_read(&opened.maze, options->file, &options->recipe.ends, error)) {
        return false;
    }
    *course = opened;
    return true;
}

ExitStatus course_no_route(const Course *course, const MazeOptions *options, Error *error)
{
    error_set(error, "the maze has no route from its start at %d,%d to an exit",
              course->maze.start.x, course->maze.start.y);
    if (options->file) {
        error_prefix(error, file_name(options->file));
    }
    return STATUS_NO;
}

ExitStatus course_check_traps(const Course *course, const MazeOptions *options, Error *error)
{
    // Without items every step can be taken back, and generated items leave no trap.
    Trap trap = {0};
    if (course->maze.items.any && !course->generated &&
        !maze_find_trap(&trap, &course->maze, error)) {
        return STATUS_BAD_INPUT;
    }
    if (!trap.found) {
        return STATUS_DONE;
    }
    error_set(error, "the rabbit can get to %d,%d, and from there to no exit", trap.tile.x,
              trap.tile.y);
    error_prefix(error, file_name(options->file));
    return STATUS_NO;
}

static ExitStatus check_route(const Course *course, const MazeOptions *options, Error *error)
{
    if (course->generated) {
        return STATUS_DONE; // every generator joins all of its floor
    }
    Route route;
    if (!route_find(&route, &course->maze, course->maze.start, error)) {
        return STATUS_BAD_INPUT;
    }
    const bool found = route.found;
    route_destroy(&route);
    return found ? course_check_traps(course, options, error)
                 : course_no_route(course, options, error);
}

ExitStatus course_open_playable(Course *course, const MazeOptions *options, Error *error)
{
    Course opened;
    if (!course_open(&opened, options, error)) {
        return STATUS_BAD_INPUT;
    }
    const ExitStatus status = check_route(&opened, options, error);
    if (status == STATUS_DONE) {
        *course = opened;
    } else {
        maze_destroy(&opened.maze);
    }
    return status;
}
