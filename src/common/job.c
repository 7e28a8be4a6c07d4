#include "common/job.h"

#include <SDL.h>

typedef enum { JOB_WORKING, JOB_DONE, JOB_ABANDONED } JobState;

struct Job {
    void (*work)(void *data);
    void (*dispose)(void *data);
    void *data;
    SDL_Thread *thread;
    SDL_atomic_t state;
};

static int run(void *argument)
{
    Job *job = argument;
    job->work(job->data);
    if (!SDL_AtomicCAS(&job->state, JOB_WORKING, JOB_DONE)) {
        job->dispose(job->data);
        SDL_free(job);
    }
    return 0;
}

Job *job_start(void (*work)(void *data), void *data)
{
    Job *job = SDL_malloc(sizeof *job);
    if (job) {
        *job = (Job){.work = work, .data = data};
        job->thread = SDL_CreateThread(run, "job", job);
        if (job->thread) {
            return job;
        }
        SDL_free(job);
    }
    work(data);
    return NULL;
}

bool job_is_done(Job *job)
{
    return !job || SDL_AtomicGet(&job->state) == JOB_DONE;
}

void job_finish(Job *job)
{
    if (job) {
        SDL_WaitThread(job->thread, NULL);
        SDL_free(job);
    }
}

void job_abandon(Job *job, void (*dispose)(void *data), void *data)
{
    if (job) {
        SDL_Thread *thread = job->thread;
        job->dispose = dispose;
        if (SDL_AtomicCAS(&job->state, JOB_WORKING, JOB_ABANDONED)) {
            SDL_DetachThread(thread);
            return;
        }
    }
    job_finish(job);
    dispose(data);
}
