// What the game asks of the records, apart from the run that it is playing.
#include <SDL.h>
#include <stdlib.h>

#include "common/job.h"
#include "store/records/client.h"

// A huge maze takes seconds to make again. A job does that, so that saving can go on.
struct Rebuild {
    Job *job;
    StoredRun *stored; // owned
    Run *run;          // owned; NULL after a failure
    Error error;
};

static void ask(Records *records, Question question, Message message)
{
    message.kind = MESSAGE_QUESTION;
    message.question = question;
    records->asked[question] = client_send(records, message);
}

void records_ask_page(Records *records, uint32_t first)
{
    ask(records, QUESTION_PAGE, (Message){.first_row = first});
}

bool records_page(Records *records, RecordsPage *page)
{
    if (!client_has_answer(records, QUESTION_PAGE)) {
        return false;
    }
    *page = records->answers.page;
    return true;
}

void records_ask_leaderboards(Records *records, uint32_t first)
{
    ask(records, QUESTION_LEADERBOARDS, (Message){.first_row = first});
}

bool records_leaderboards(Records *records, LeaderboardPage *page)
{
    if (!client_has_answer(records, QUESTION_LEADERBOARDS)) {
        return false;
    }
    *page = records->answers.leaderboards;
    return true;
}

void records_ask_report(Records *records, Leaderboard board)
{
    ask(records, QUESTION_REPORT, (Message){.board = board});
}

bool records_report(Records *records, LeaderboardReport *report)
{
    if (!client_has_answer(records, QUESTION_REPORT)) {
        return false;
    }
    *report = records->answers.report;
    return true;
}

static AnswerState fail(Error *error, const char *cause)
{
    error_set(error, "%s", cause);
    return ANSWER_FAILED;
}

static AnswerState poll_outcome(Records *records, Question question, const Outcome *outcome,
                                Error *error)
{
    if (records->asked[question] == 0) {
        return fail(error, records->out_of_memory ? "not enough memory" : "nothing was asked for");
    }
    if (!client_has_answer(records, question)) {
        return ANSWER_AWAITED;
    }
    return outcome->done ? ANSWER_READY : fail(error, outcome->error.message);
}

void records_ask_export(Records *records, Leaderboard board, const char *path)
{
    ask(records, QUESTION_EXPORT, (Message){.board = board, .path = SDL_strdup(path)});
}

AnswerState records_export(Records *records, Error *error)
{
    return poll_outcome(records, QUESTION_EXPORT, &records->answers.exported, error);
}

static void rebuild_run(void *data)
{
    Rebuild *rebuild = data;
    rebuild->run = stored_run_rebuild(rebuild->stored, &rebuild->error);
}

static void rebuild_destroy(void *data)
{
    Rebuild *rebuild = data;
    stored_run_destroy(rebuild->stored);
    run_destroy(rebuild->run);
    free(rebuild);
}

void client_drop_rebuild(Records *records)
{
    if (records->rebuild) {
        job_abandon(records->rebuild->job, rebuild_destroy, records->rebuild);
    }
    records->rebuild = NULL;
    records->asked[QUESTION_RUN] = 0;
}

void records_ask_run(Records *records, RunId id)
{
    client_drop_rebuild(records);
    ask(records, QUESTION_RUN, (Message){.id = id, .level = NO_LEVEL});
}

void records_ask_level_run(Records *records, int32_t level)
{
    client_drop_rebuild(records);
    ask(records, QUESTION_RUN, (Message){.level = level});
}

AnswerState records_run(Records *records, Run **run, Error *error)
{
    const AnswerState state = poll_outcome(records, QUESTION_RUN, &records->answers.fetched, error);
    if (state != ANSWER_READY) {
        return state;
    }
    if (!records->rebuild) {
        records->rebuild = calloc(1, sizeof *records->rebuild);
        if (!records->rebuild) {
            return fail(error, "not enough memory for the run");
        }
        records->rebuild->stored = records->parcels.fetched;
        records->parcels.fetched = NULL;
        records->rebuild->job = job_start(rebuild_run, records->rebuild);
    }
    Rebuild *rebuild = records->rebuild;
    if (!job_is_done(rebuild->job)) {
        return ANSWER_AWAITED;
    }
    if (!rebuild->run) {
        return fail(error, rebuild->error.message);
    }
    *run = rebuild->run;
    rebuild->run = NULL;
    client_drop_rebuild(records);
    return ANSWER_READY;
}
