// The commands of warren-cli. Each works on a Task and leaves the tidying up to main(), so that it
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
} Task;

ExitStatus command_generate(Task *task, Error *error);
ExitStatus command_solve(Task *task, Error *error);
ExitStatus command_simulate(Task *task, Error *error);
ExitStatus command_verify(Task *task, Error *error);
ExitStatus command_splits(Task *task, Error *error);

// Fills in `course`.
bool task_open_course(Task *task, Error *error);
// Fills in `route`.
bool task_find_route(Task *task, Error *error);
// Moves `course` into `run`, which has yet to start.
bool task_start_run(Task *task, Error *error);
// Saves the finished `run` where --replay says.
bool task_write_replay(Task *task, Error *error);
// False when the replay goes to standard output, and must be alone there.
bool task_prints_results(const Task *task);
// Prints a seed that was drawn at random, once.
void task_show_seed(Task *task);
// Shows progress while reading `path`, unless someone is typing it. It may be NULL.
void task_begin_input(Task *task, const char *path, const char *stage);
// Shows progress while writing to `path`, unless the two would share the screen.
void task_begin_output(Task *task, const char *path, const char *stage);
void task_destroy(Task *task);
