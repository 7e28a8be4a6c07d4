// Work that would cost a frame, done on a thread of its own. The game looks in now and then.
// Where no thread can be had, the work is done at once.
#pragma once

#include <stdbool.h>

typedef struct Job Job;

// `data` is the job's own until job_is_done(). NULL means that the work has been done already,
// and is a good argument for the calls below.
Job *job_start(void (*work)(void *data), void *data);
bool job_is_done(Job *job);
// Waits for the work, and frees the job.
void job_finish(Job *job);
// Frees the job without waiting. `dispose` gets the data once the work has ended.
void job_abandon(Job *job, void (*dispose)(void *data), void *data);
