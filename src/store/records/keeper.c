#include "store/records/keeper.h"

#include <SDL.h>
#include <stdlib.h>

enum { FIRST_RETRY_DELAY = 1000, LONGEST_RETRY_DELAY = 32000 }; // milliseconds

void message_clear(Message *message)
{
    stored_run_destroy(message->run);
    bytes_destroy(&message->inputs);
    SDL_free(message->path);
}

static void move_run(StoredRun **to, StoredRun **from)
{
    if (*from) {
        stored_run_destroy(*to);
        *to = *from;
        *from = NULL;
    }
}

void parcels_move(Parcels *to, Parcels *from)
{
    move_run(&to->unfinished, &from->unfinished);
    move_run(&to->fetched, &from->fetched);
}

void parcels_destroy(Parcels *parcels)
{
    stored_run_destroy(parcels->unfinished);
    stored_run_destroy(parcels->fetched);
}

// Takes over the run.
static void add_ended(Keeper *keeper, StoredRun *run)
{
    StoredRun **end = &keeper->ended;
    while (*end) {
        end = &(*end)->next;
    }
    *end = run;
}

static void forget_ended(Keeper *keeper)
{
    while (keeper->ended) {
        StoredRun *run = keeper->ended;
        keeper->ended = run->next;
        stored_run_destroy(run);
    }
}

// `alias` is a result's, and 0 for a run given up. The present run stays, for a restart.
static void end_attempt(Keeper *keeper, RunId alias)
{
    StoredRun *run = keeper->present;
    const bool finished = alias != 0;
    const bool leaves_a_trace = keeper->present_is_live &&
                                (finished || run->progress_id != 0 || stored_run_is_attempt(run));
    keeper->present_is_live = false;
    keeper->present_unsaved = false;
    if (!leaves_a_trace) {
        return;
    }
    StoredRun *ended = stored_run_copy(run, finished);
    run->progress_id = 0;
    if (ended) {
        ended->finished = finished;
        ended->alias = alias;
        add_ended(keeper, ended);
    } else {
        sql_fail(&keeper->db, RECORDS_FAILED, "not enough memory to store the run");
    }
}

// All but the one that the game still goes by. The bests that are found next have the file's ids.
static void forget_aliases(Keeper *keeper, RunId kept)
{
    Alias *aliases = (void *)keeper->aliases.data;
    const size_t count = keeper->aliases.size / sizeof *aliases;
    keeper->aliases.size = 0;
    for (size_t i = 0; i < count; i++) {
        if (aliases[i].alias == kept) {
            aliases[0] = aliases[i];
            keeper->aliases.size = sizeof *aliases;
        }
    }
}

static void start_attempt(Keeper *keeper, const Message *message)
{
    forget_aliases(keeper, message->id);
    keeper->present_is_live = true;
    keeper->inputs_lost = false;
    keeper_find_bests(keeper);
    keeper->answers.answered[QUESTION_BESTS] = message->number;
}

static void advance(Keeper *keeper, const Message *message)
{
    StoredRun *run = keeper->present;
    run->tally = message->tally;
    keeper->inputs_lost |= message->inputs_lost ||
                           !bytes_append(&run->inputs, message->inputs.data, message->inputs.size);
    // Inputs with gaps lead somewhere else. The last whole save stays; a result goes without them.
    if (keeper->inputs_lost) {
        bytes_destroy(&run->inputs);
    }
    keeper->present_unsaved = run->inputs.size > 0;
}

static void act_on(Keeper *keeper, Message *message)
{
    switch (message->kind) {
    case MESSAGE_BEGIN:
        end_attempt(keeper, 0);
        stored_run_destroy(keeper->present);
        keeper->present = message->run;
        message->run = NULL;
        start_attempt(keeper, message);
        break;
    case MESSAGE_SAVE:
        advance(keeper, message);
        break;
    case MESSAGE_FINISH:
        advance(keeper, message);
        end_attempt(keeper, keeper_alias(message->number));
        break;
    case MESSAGE_ABANDON:
        keeper->present->tally = message->tally;
        end_attempt(keeper, 0);
        break;
    case MESSAGE_RESTART:
        stored_run_restart(keeper->present);
        start_attempt(keeper, message);
        break;
    case MESSAGE_DISCARD:
        add_ended(keeper, message->run);
        message->run = NULL;
        break;
    case MESSAGE_QUESTION: // waits for the writes, so that its answer shows them
        break;
    }
    keeper->answers.last_message = message->number;
}

static void find_unfinished(Keeper *keeper)
{
    records_db_begin(&keeper->db, RECORDS_READ);
    const int64_t id = records_db_latest_progress(&keeper->db, keeper->seat.number);
    StoredRun *run = records_db_read_run(&keeper->db, id);
    keeper->searched = sql_end(&keeper->db) || run;
    if (run) {
        run->progress_id = id;
        keeper->parcels.unfinished = run;
    }
}

static void open_database(Keeper *keeper)
{
    // A full disk or a lock passes by itself. After other trouble the player may have mended,
    // moved or replaced the file, and it must be examined again in any case.
    const RecordsProblem problem = keeper->answers.fault.problem;
    if (problem != RECORDS_FINE && problem != RECORDS_DISK_FULL && problem != RECORDS_BUSY) {
        sql_close(&keeper->db);
    }
    if (!keeper->db.handle) {
        records_db_open(&keeper->db, keeper->folder.text);
    }
    if (!keeper->has_adventure) {
        records_db_begin(&keeper->db, RECORDS_READ);
        records_db_adventure(&keeper->db, &keeper->answers.adventure);
        keeper->has_adventure = sql_end(&keeper->db);
    }
    if (sql_is_fine(&keeper->db) && !seat_is_taken(&keeper->seat)) {
        seat_take(&keeper->seat, &keeper->db, keeper->folder.text);
    }
    if (seat_is_taken(&keeper->seat) && !keeper->searched) {
        find_unfinished(keeper);
    }
    keeper->answers.opened = true;
}

// One transaction, so that no kill leaves a run both finished and in progress, or neither.
static void write_ended(Keeper *keeper)
{
    const size_t aliases_before = keeper->aliases.size;
    records_db_begin(&keeper->db, RECORDS_WRITE);
    for (const StoredRun *run = keeper->ended; run; run = run->next) {
        const Alias alias = {run->alias, records_db_end_run(&keeper->db, keeper->seat.number, run)};
        if (run->finished) {
            records_db_append(&keeper->db, &keeper->aliases, &alias, sizeof alias);
        }
    }
    if (sql_end(&keeper->db)) {
        forget_ended(keeper);
    } else {
        keeper->aliases.size = aliases_before;
    }
}

static void write_present(Keeper *keeper)
{
    if (sql_is_fine(&keeper->db) && !seat_is_taken(&keeper->seat)) {
        keeper->db.fault = keeper->seat.lock.fault;
    }
    records_db_begin(&keeper->db, RECORDS_WRITE);
    const int64_t id = records_db_save_progress(&keeper->db, keeper->seat.number, keeper->present);
    if (sql_end(&keeper->db)) {
        keeper->present->progress_id = id;
        keeper->present_unsaved = false;
    }
}

static void write_all(Keeper *keeper)
{
    // Results go first and apart, so that a large maze in progress cannot take the room they need.
    if (keeper->ended) {
        write_ended(keeper);
    }
    if (keeper->present_unsaved) {
        write_present(keeper);
    }
    keeper->answers.fault = sql_take_fault(&keeper->db);
}

static void schedule_retry(Keeper *keeper, uint64_t now)
{
    if (keeper->answers.fault.problem == RECORDS_FINE) {
        keeper->retry_delay = 0;
    } else if (keeper->retry_delay < LONGEST_RETRY_DELAY) {
        keeper->retry_delay = keeper->retry_delay ? 2 * keeper->retry_delay : FIRST_RETRY_DELAY;
    }
    keeper->retry_time = now + keeper->retry_delay;
}

void keeper_step(Keeper *keeper, Message *messages, uint64_t now)
{
    // After a failure the saves of each second wait for the next try. Nothing else does.
    bool due = now >= keeper->retry_time;
    for (const Message *message = messages; message; message = message->next) {
        due |= message->kind != MESSAGE_SAVE;
    }
    if (due) {
        open_database(keeper);
    }
    for (Message *message = messages; message; message = message->next) {
        act_on(keeper, message);
    }
    if (due) {
        write_all(keeper);
    }
    while (messages) {
        Message *message = messages;
        messages = message->next;
        if (message->kind == MESSAGE_QUESTION) {
            keeper_answer(keeper, message);
        }
        message_clear(message);
        free(message);
    }
    if (due) {
        schedule_retry(keeper, now);
    }
}

bool keeper_has_unsaved(const Keeper *keeper)
{
    return keeper->ended || keeper->present_unsaved;
}

void keeper_destroy(Keeper *keeper)
{
    sql_close(&keeper->db);
    sql_close(&keeper->seat.lock);
    forget_ended(keeper);
    bytes_destroy(&keeper->aliases);
    parcels_destroy(&keeper->parcels);
    stored_run_destroy(keeper->present);
}
