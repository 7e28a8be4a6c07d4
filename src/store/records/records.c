#include "store/records.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "store/records/bests.h"
#include "store/records/client.h"

Records *records_open(const char *folder, Error *error)
{
    Records *records = calloc(1, sizeof *records);
    if (!records) {
        error_set(error, "not enough memory for the records");
        return NULL;
    }
    records->thread = records_thread_start(folder, error);
    if (!records->thread) {
        free(records);
        return NULL;
    }
    return records;
}

bool records_close(Records *records, Error *error)
{
    const bool saved = records_thread_stop(records->thread, error);
    client_drop_rebuild(records);
    parcels_destroy(&records->parcels);
    free(records);
    return saved;
}

static const Answers *poll_answers(Records *records)
{
    records_thread_poll(records->thread, &records->answers, &records->parcels);
    return &records->answers;
}

bool client_has_answer(Records *records, Question question)
{
    const uint64_t asked = records->asked[question];
    return poll_answers(records)->answered[question] == asked && asked != 0;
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

uint64_t client_send(Records *records, Message message)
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

// The keeper's answer also knows of other copies of the game, so it is taken in place of what was
// carried over from the last attempt, unless the file could not be read.
static bool know_bests(Records *records)
{
    if (client_has_answer(records, QUESTION_BESTS) &&
        (records->answers.bests_are_whole || !records->bests_known)) {
        records->bests = records->answers.split_bests;
        records->bests_known = true;
    }
    return records->bests_known && records->following != FOLLOWING_NOTHING;
}

static void start_attempt(Records *records, Message message, RunPlan plan)
{
    records->bests_known = know_bests(records) &&
                           leaderboard_equal(leaderboard_of(plan), leaderboard_of(records->plan));
    split_bests_add(&records->bests, &records->tally, records->result);
    message.id = records->bests.best_run;

    records->following = FOLLOWING_LIVE_RUN;
    records->out_of_memory = false;
    records->plan = plan;
    records->tally = message.run ? message.run->tally : (RunTally){0};
    records->sent = (InputMark){0};
    records->result = 0;
    records->asked[QUESTION_BESTS] = client_send(records, message);
}

PreparedRun *records_prepare(const Run *run, RunMode mode, const char *name, int32_t level)
{
    assert(level >= NO_LEVEL && level < ADVENTURE_LEVELS);
    return stored_run_create(run, mode, name, level);
}

void records_unprepare(PreparedRun *prepared)
{
    stored_run_destroy(prepared);
}

void records_begin(Records *records, PreparedRun *prepared)
{
    if (prepared) {
        records->level = prepared->level;
        start_attempt(records, (Message){.kind = MESSAGE_BEGIN, .run = prepared}, prepared->plan);
    } else {
        give_up_run(records);
    }
}

static uint64_t send_progress(Records *records, MessageKind kind, const Run *run)
{
    Message message = {.kind = kind, .tally = records->tally};
    message.inputs_lost =
        run->inputs_lost || !pack_inputs(&message.inputs, &run->inputs, records->sent);
    records->sent = input_mark_end(&run->inputs);
    return client_send(records, message);
}

void records_save(Records *records, const Run *run)
{
    // A run saved at its exit would be offered with nothing left to play.
    if (records->following == FOLLOWING_LIVE_RUN && !run_is_finished(run)) {
        records->tally = run_tally(run);
        send_progress(records, MESSAGE_SAVE, run);
    }
}

RunId records_finish(Records *records, const Run *run, uint32_t shortest_steps, uint32_t stars)
{
    if (records->following != FOLLOWING_LIVE_RUN) {
        return 0;
    }
    records->following = FOLLOWING_ENDED_RUN;
    records->tally = run_tally(run);
    records->tally.shortest_steps = shortest_steps;
    records->tally.stars = stars;
    if (records->level != NO_LEVEL) {
        level_progress_add(&records->adventure.levels[records->level],
                           level_progress_of(&records->tally));
    }
    records->result = keeper_alias(send_progress(records, MESSAGE_FINISH, run));
    return records->result;
}

void records_abandon(Records *records, const Run *run)
{
    if (records->following == FOLLOWING_LIVE_RUN) {
        records->following = FOLLOWING_ENDED_RUN;
        records->tally = run_tally(run);
        client_send(records, (Message){.kind = MESSAGE_ABANDON, .tally = records->tally});
    }
}

void records_restart(Records *records, const Run *run)
{
    records_abandon(records, run);
    if (records->following != FOLLOWING_NOTHING) {
        RunPlan plan = records->plan;
        plan.random_seed = false;
        start_attempt(records, (Message){.kind = MESSAGE_RESTART}, plan);
    }
}

bool records_best(Records *records, BestTimes *best)
{
    if (!client_has_answer(records, QUESTION_BESTS) || records->following == FOLLOWING_NOTHING) {
        return false;
    }
    *best = records->answers.best;
    return true;
}

bool records_comparison(Records *records, Comparison *comparison)
{
    if (!know_bests(records) || records->plan.category == CATEGORY_NONE) {
        return false;
    }
    *comparison = (Comparison){records->bests, records->bests};
    if (records->following == FOLLOWING_ENDED_RUN) {
        split_bests_add(&comparison->after, &records->tally, records->result);
    }
    return true;
}

bool records_adventure(Records *records, AdventureProgress *progress)
{
    const Answers *answers = poll_answers(records);
    if (!answers->opened) {
        return false;
    }
    *progress = answers->adventure;
    for (int32_t i = 0; i < ADVENTURE_LEVELS; i++) {
        level_progress_add(&progress->levels[i], records->adventure.levels[i]);
    }
    return true;
}

bool records_unfinished(Records *records, RunSummary *summary)
{
    poll_answers(records);
    if (!records->parcels.unfinished) {
        return false;
    }
    *summary = stored_run_summary(records->parcels.unfinished);
    return true;
}

bool records_continue(Records *records, ContinuedRun *continued, Error *error)
{
    StoredRun *stored = records->parcels.unfinished;
    if (!stored) {
        return error_set(error, "there is no run to continue");
    }
    Run *run = stored_run_rebuild(stored, error);
    if (!run) {
        return error_prefix(error, "cannot continue");
    }
    run->modifiers |= MODIFIER_CONTINUED;
    stored->tally.modifiers = run->modifiers;
    *continued = (ContinuedRun){.run = run, .mode = stored->mode, .level = stored->level};
    memcpy(continued->name, stored->name, sizeof continued->name);

    records->parcels.unfinished = NULL;
    records_begin(records, stored);
    records->sent = input_mark_end(&run->inputs);
    return true;
}

void records_discard(Records *records)
{
    StoredRun *stored = records->parcels.unfinished;
    if (stored) {
        records->parcels.unfinished = NULL;
        client_send(records, (Message){.kind = MESSAGE_DISCARD, .run = stored});
    }
}
