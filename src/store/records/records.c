#include "store/records.h"

#include <stdlib.h>
#include <string.h>

#include "store/records/thread.h"

typedef enum { FOLLOWING_NOTHING, FOLLOWING_LIVE_RUN, FOLLOWING_ENDED_RUN } Following;

struct Records {
    RecordsThread *thread;
    uint64_t last_message, best_asked, page_asked; // numbers of messages
    Answers answers;                               // as last polled
    StoredRun *unfinished;                         // owned
    Following following;
    InputMark sent;
    bool out_of_memory;
};

Records *records_open(const char *folder, RecordsWake *wake, void *context, Error *error)
{
    Records *records = calloc(1, sizeof *records);
    if (!records) {
        error_set(error, "not enough memory for the records");
        return NULL;
    }
    records->thread = records_thread_start(folder, wake, context, error);
    if (!records->thread) {
        free(records);
        return NULL;
    }
    return records;
}

bool records_close(Records *records, Error *error)
{
    const bool saved = records_thread_stop(records->thread, error);
    stored_run_destroy(records->unfinished);
    free(records);
    return saved;
}

static const Answers *poll_answers(Records *records)
{
    records_thread_poll(records->thread, &records->answers, &records->unfinished);
    return &records->answers;
}

RecordsStatus records_status(Records *records)
{
    const Answers *answers = poll_answers(records);
    RecordsStatus status = {
        .opened = answers->opened,
        .settled = answers->opened && answers->last_message == records->last_message,
        .fault = answers->fault,
    };
    if (records->out_of_memory) {
        status.fault.problem = RECORDS_FAILED;
        error_set(&status.fault.detail, "not enough memory to keep records of this run");
    }
    return status;
}

// With one message missing, the later ones about this run would store something untrue.
static void give_up_run(Records *records)
{
    records->following = FOLLOWING_NOTHING;
    records->out_of_memory = true;
}

// Takes over what the message owns. Gives its number, or 0 if memory ran out.
static uint64_t send_message(Records *records, Message message)
{
    Message *copy = malloc(sizeof *copy);
    if (!copy) {
        message_clear(&message);
        give_up_run(records);
        return 0;
    }
    *copy = message;
    copy->number = ++records->last_message;
    records_thread_send(records->thread, copy);
    return records->last_message;
}

static void start_attempt(Records *records, Message message, InputMark sent)
{
    records->following = FOLLOWING_LIVE_RUN;
    records->out_of_memory = false;
    records->sent = sent;
    records->best_asked = send_message(records, message);
}

PreparedRun *records_prepare(const Run *run, RunMode mode, const char *name, int32_t level)
{
    (void)level;
    return stored_run_create(run, mode, name);
}

void records_unprepare(PreparedRun *prepared)
{
    stored_run_destroy(prepared);
}

void records_begin(Records *records, PreparedRun *stored)
{
    if (stored) {
        start_attempt(records, (Message){.kind = MESSAGE_BEGIN, .run = stored}, (InputMark){0});
    } else {
        give_up_run(records);
    }
}

static void send_progress(Records *records, MessageKind kind, const Run *run, RunTally tally)
{
    if (records->following != FOLLOWING_LIVE_RUN) {
        return;
    }
    Message message = {.kind = kind, .tally = tally};
    message.inputs_lost =
        run->inputs_lost || !pack_inputs(&message.inputs, &run->inputs, records->sent);
    records->sent = input_mark_end(&run->inputs);
    if (kind == MESSAGE_FINISH) {
        records->following = FOLLOWING_ENDED_RUN;
    }
    send_message(records, message);
}

void records_save(Records *records, const Run *run)
{
    // A run saved at its exit would be offered with nothing left to play.
    if (!run_is_finished(run)) {
        send_progress(records, MESSAGE_SAVE, run, run_tally(run, run->wall_milliseconds));
    }
}

RunId records_finish(Records *records, const Run *run, uint32_t shortest_steps, uint32_t stars)
{
    (void)stars;
    RunTally tally = run_tally(run, run->wall_milliseconds);
    tally.shortest_steps = shortest_steps;
    send_progress(records, MESSAGE_FINISH, run, tally);
    return 0;
}

void records_restart(Records *records, const Run *run)
{
    (void)run;
    if (records->following != FOLLOWING_NOTHING) {
        start_attempt(records, (Message){.kind = MESSAGE_RESTART}, (InputMark){0});
    }
}

void records_abandon(Records *records, const Run *run)
{
    (void)run;
    if (records->following == FOLLOWING_LIVE_RUN) {
        records->following = FOLLOWING_ENDED_RUN;
        send_message(records, (Message){.kind = MESSAGE_ABANDON});
    }
}

bool records_best(Records *records, BestTimes *best)
{
    const Answers *answers = poll_answers(records);
    if (records->following == FOLLOWING_NOTHING || answers->best_for != records->best_asked) {
        return false;
    }
    *best = answers->best;
    return true;
}

void records_ask_page(Records *records, uint32_t first)
{
    records->page_asked =
        send_message(records, (Message){.kind = MESSAGE_PAGE, .first_row = first});
}

bool records_page(Records *records, RecordsPage *page)
{
    const Answers *answers = poll_answers(records);
    if (records->page_asked == 0 || answers->page_for != records->page_asked) {
        return false;
    }
    *page = answers->page;
    return true;
}

bool records_unfinished(Records *records, RunSummary *summary)
{
    poll_answers(records);
    if (!records->unfinished) {
        return false;
    }
    *summary = stored_run_summary(records->unfinished);
    return true;
}

bool records_continue(Records *records, ContinuedRun *continued, Error *error)
{
    StoredRun *stored = records->unfinished;
    if (!stored) {
        return error_set(error, "there is no run to continue");
    }
    Run *run = stored_run_rebuild(stored, error);
    if (!run) {
        return error_prefix(error, "cannot continue");
    }
    run->modifiers |= MODIFIER_CONTINUED;
    run->wall_milliseconds = stored->tally.wall_milliseconds;
    *continued = (ContinuedRun){
        .run = run,
        .mode = stored->mode,
        .level = NO_LEVEL,
    };
    memcpy(continued->name, stored->name, sizeof continued->name);

    records->unfinished = NULL;
    start_attempt(records, (Message){.kind = MESSAGE_BEGIN, .run = stored},
                  input_mark_end(&run->inputs));
    return true;
}

void records_discard(Records *records)
{
    if (records->unfinished) {
        send_message(records, (Message){.kind = MESSAGE_DISCARD, .run = records->unfinished});
        records->unfinished = NULL;
    }
}
