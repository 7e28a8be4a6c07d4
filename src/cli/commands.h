// The commands of warren-cli. Each works on a Job and leaves the tidying up to main(), so that it
// can return as soon as anything fails. Any status but STATUS_DONE comes with a message.
#pragma once

#include "cli/progress.h"
#include "common/options.h"
#include "warren/route.h"
#include "warren/run.h"

// Zeroed but for the options; owns all the rest.
typedef struct {
    Options options;
    Progress progress;
    Course course;
    bool seed_to_show; // the course came from a random seed, which has yet to be printed
    Route route;
    InputLog inputs;
    Run *run;
} Job;

ExitStatus command_generate(Job *job, Error *error);
ExitStatus command_solve(Job *job, Error *error);
ExitStatus command_simulate(Job *job, Error *error);
ExitStatus command_verify(Job *job, Error *error);
ExitStatus command_splits(Job *job, Error *error);

// Fills in `course`.
bool job_open_course(Job *job, Error *error);
// Fills in `route`.
bool job_find_route(Job *job, Error *error);
// Moves `course` into `run`, which has yet to start.
bool job_start_run(Job *job, Error *error);
// Saves the finished `run` where --replay says.
bool job_write_replay(Job *job, Error *error);
// False when the replay goes to standard output, and must be alone there.
bool job_prints_results(const Job *job);
// Prints a seed that was drawn at random, once.
void job_show_seed(Job *job);
// Shows progress while reading `path`, unless someone is typing it. It may be NULL.
void job_begin_input(Job *job, const char *path, const char *stage);
// Shows progress while writing to `path`, unless the two would share the screen.
void job_begin_output(Job *job, const char *path, const char *stage);
void job_destroy(Job *job);
