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

// Leaves the bot's run in `job->run`, which now has the course.
static bool save_replay(Job *job, Error *error)
{
    progress_show(&job->progress, "playing the maze");
    if (!job_start_run(job, error)) {
        return false;
    }
    Run *played = playback_record_bot(job->run, error);
    run_destroy(job->run);
    job->run = played;
    return played && job_write_replay(job, error);
}

static bool print_facts(Job *job, Error *error)
{
    const Course *course = job->run ? &job->run->courses[0] : &job->course;
    progress_show(&job->progress, "counting dead ends and loops");
    MazeSurvey survey;
    OutputFile output;
    if (!maze_survey(&survey, &course->maze, error) || !output_open(&output, "-", error)) {
        return false;
    }
    progress_stop(&job->progress);
    write_facts(output_sink(&output), course, &job->route, survey);
    if (job->run) {
        sink_format(output_sink(&output), "ticks: %" PRIu32 "\n", job->run->ticks);
    }
    return output_commit(&output, error);
}

ExitStatus command_solve(Job *job, Error *error)
{
    if (!job_open_course(job, error) || !job_find_route(job, error) ||
        (job->options.replay && job->route.found && !save_replay(job, error)) ||
        (job_prints_results(job) && !print_facts(job, error))) {
        return STATUS_BAD_INPUT;
    }
    const Course *course = job->run ? &job->run->courses[0] : &job->course;
    return job->route.found ? course_check_traps(course, &job->options.maze, error)
                            : course_no_route(course, &job->options.maze, error);
}
