#include <inttypes.h>

#include "cli/commands.h"
#include "common/file_write.h"
#include "store/course.h"
#include "warren/code.h"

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

ExitStatus command_solve(Job *job, Error *error)
{
    if (!job_open_course(job, error) || !job_find_route(job, error)) {
        return STATUS_BAD_INPUT;
    }
    progress_show(&job->progress, "counting dead ends and loops");
    MazeSurvey survey;
    OutputFile output;
    if (!maze_survey(&survey, &job->course.maze, error) || !output_open(&output, "-", error)) {
        return STATUS_BAD_INPUT;
    }
    progress_stop(&job->progress);
    write_facts(output_sink(&output), &job->course, &job->route, survey);
    if (!output_commit(&output, error)) {
        return STATUS_BAD_INPUT;
    }
    return job->route.found ? STATUS_DONE
                            : course_no_route(&job->course, &job->options.maze, error);
}
