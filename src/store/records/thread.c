#include "store/records/thread.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "common/paths.h"

struct RecordsThread {
    SDL_Thread *thread; // or NULL
    Keeper keeper;      // the thread's alone while it runs

    SDL_mutex *mutex; // guards all that follows
    SDL_cond *posted;
    Message *inbox, **inbox_end;
    bool stopping;
    Answers answers;
    Parcels parcels;
};

static void publish(RecordsThread *self)
{
    SDL_LockMutex(self->mutex);
    self->answers = self->keeper.answers;
    parcels_move(&self->parcels, &self->keeper.parcels);
    SDL_UnlockMutex(self->mutex);
}

// Sleeps until there are messages, a retry is due, or it is time to stop.
static void wait_for_work(RecordsThread *self)
{
    SDL_LockMutex(self->mutex);
    while (!self->inbox && !self->stopping) {
        const uint64_t now = SDL_GetTicks64();
        if (!keeper_has_unsaved(&self->keeper)) {
            SDL_CondWait(self->posted, self->mutex);
        } else if (now < self->keeper.retry_time) {
            SDL_CondWaitTimeout(self->posted, self->mutex, (Uint32)(self->keeper.retry_time - now));
        } else {
            break;
        }
    }
    SDL_UnlockMutex(self->mutex);
}

// Does what there is to do. False if that was the last of it.
static bool step(RecordsThread *self)
{
    SDL_LockMutex(self->mutex);
    Message *messages = self->inbox;
    self->inbox = NULL;
    self->inbox_end = &self->inbox;
    const bool stopping = self->stopping;
    SDL_UnlockMutex(self->mutex);

    Keeper *keeper = &self->keeper;
    if (stopping) {
        keeper->retry_time = 0;
    }
    if (messages || keeper_has_unsaved(keeper) || !keeper->answers.opened) {
        keeper_step(keeper, messages, SDL_GetTicks64());
        publish(self);
    }
    return !stopping;
}

static int work(void *data)
{
    while (step(data)) {
        wait_for_work(data);
    }
    return 0;
}

static void destroy(RecordsThread *self)
{
    keeper_destroy(&self->keeper);
    parcels_destroy(&self->parcels);
    SDL_DestroyCond(self->posted);
    SDL_DestroyMutex(self->mutex);
    free(self);
}

RecordsThread *records_thread_start(const char *folder, Error *error)
{
    RecordsThread *self = calloc(1, sizeof *self);
    if (!self) {
        error_set(error, "not enough memory for the records");
        return NULL;
    }
    if (!path_format(&self->keeper.folder, "%s", folder)) {
        error_set(error, "the data folder's name is too long");
        destroy(self);
        return NULL;
    }
    self->inbox_end = &self->inbox;
    self->mutex = SDL_CreateMutex();
    self->posted = SDL_CreateCond();
    (void)SDL_GetTicks64(); // the first call sets SDL's clock up, without a lock
    self->thread = self->mutex && self->posted ? SDL_CreateThread(work, "records", self) : NULL;
    return self;
}

bool records_thread_stop(RecordsThread *thread, Error *error)
{
    SDL_LockMutex(thread->mutex);
    thread->stopping = true;
    SDL_CondSignal(thread->posted);
    SDL_UnlockMutex(thread->mutex);
    if (thread->thread) {
        SDL_WaitThread(thread->thread, NULL);
    } else {
        step(thread);
    }

    const bool saved = !keeper_has_unsaved(&thread->keeper);
    if (!saved) {
        *error = thread->keeper.answers.fault.detail;
    }
    destroy(thread);
    return saved;
}

void records_thread_send(RecordsThread *thread, Message *message)
{
    message->next = NULL;
    SDL_LockMutex(thread->mutex);
    *thread->inbox_end = message;
    thread->inbox_end = &message->next;
    SDL_UnlockMutex(thread->mutex);
    SDL_CondSignal(thread->posted);
}

void records_thread_poll(RecordsThread *thread, Answers *answers, Parcels *parcels)
{
    if (!thread->thread) {
        step(thread);
    }
    SDL_LockMutex(thread->mutex);
    *answers = thread->answers;
    parcels_move(parcels, &thread->parcels);
    SDL_UnlockMutex(thread->mutex);
}
