#include "store/records/keeper.h"

#include <stdlib.h>

enum { FIRST_RETRY_DELAY = 1000, LONGEST_RETRY_DELAY = 32000 }; // milliseconds

void message_clear(Message *message)
{
    stored_run_destroy(message->run);
    bytes_destroy(&message->inputs);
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

// The present run stays, as a restart needs its mazes.
static void end_attempt(Keeper *keeper, bool finished)
{
    StoredRun *run = keeper->present;
    keeper->present_unsaved = false;
    if (!run || (!finished && run->progress_id == 0)) {
        return;
    }
    StoredRun *ended = stored_run_copy(run);
    run->progress_id = 0;
    if (ended) {
        ended->finished = finished;
        add_ended(keeper, ended);
    } else {
        sql_fail(&keeper->db, RECORDS_FAILED, "not enough memory to store the run");
    }
}

// Results that wait to be written count too.
static BestTimes find_best(Keeper *keeper, const StoredRun *run)
{
    records_db_begin(&keeper->db, RECORDS_READ);
    BestTimes best = records_db_best(&keeper->db, run);
    sql_end(&keeper->db);
    for (const StoredRun *rival = keeper->ended; rival; rival = rival->next) {
        if (rival->finished && rival->mode == run->mode &&
            stored_run_subject(rival) == stored_run_subject(run)) {
            BestTime *time = stored_run_is_assisted(rival) ? &best.assisted : &best.unassisted;
            if (time->plays++ == 0 || rival->tally.ticks < time->ticks) {
                *time = (BestTime){time->plays, rival->tally.ticks, rival->tally.steps, 0};
            }
        }
    }
    return best;
}

static void start_attempt(Keeper *keeper, const Message *message)
{
    keeper->inputs_lost = false;
    keeper->answers.best = find_best(keeper, keeper->present);
    keeper->answers.best_for = message->number;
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
        end_attempt(keeper, false);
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
        end_attempt(keeper, true);
        break;
    case MESSAGE_ABANDON:
        end_attempt(keeper, false);
        break;
    case MESSAGE_RESTART:
        end_attempt(keeper, false);
        bytes_destroy(&keeper->present->inputs);
        start_attempt(keeper, message);
        break;
    case MESSAGE_DISCARD:
        add_ended(keeper, message->run);
        message->run = NULL;
        break;
    case MESSAGE_PAGE:
        keeper->answers.page.first = message->first_row;
        keeper->answers.page_for = message->number;
        break;
    }
    keeper->answers.last_message = message->number;
}

static void find_unfinished(Keeper *keeper)
{
    records_db_begin(&keeper->db, RECORDS_READ);
    const int64_t id = records_db_latest_progress(&keeper->db, keeper->seat.number);
    keeper->unfinished = records_db_read_run(&keeper->db, id);
    keeper->searched = sql_end(&keeper->db) || keeper->unfinished;
    if (keeper->unfinished) {
        keeper->unfinished->progress_id = id;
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
    records_db_begin(&keeper->db, RECORDS_WRITE);
    for (const StoredRun *run = keeper->ended; run; run = run->next) {
        if (run->finished) {
            records_db_add_result(&keeper->db, run);
        }
        records_db_drop_progress(&keeper->db, keeper->seat.number, run);
    }
    if (sql_end(&keeper->db)) {
        forget_ended(keeper);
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

// Comes after the writes, to show them, and works though they failed.
static void read_page(Keeper *keeper)
{
    records_db_begin(&keeper->db, RECORDS_READ);
    records_db_page(&keeper->db, keeper->answers.page.first, &keeper->answers.page);
    sql_end(&keeper->db);
    const RecordsFault fault = sql_take_fault(&keeper->db);
    if (fault.problem != RECORDS_FINE) {
        keeper->answers.fault = fault;
    }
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
    const uint64_t page_for = keeper->answers.page_for;
    while (messages) {
        Message *message = messages;
        messages = message->next;
        act_on(keeper, message);
        message_clear(message);
        free(message);
    }
    if (!due) {
        return;
    }
    // Results go first and apart, so that a large maze in progress cannot take the room they need.
    if (keeper->ended) {
        write_ended(keeper);
    }
    if (keeper->present_unsaved) {
        write_present(keeper);
    }
    keeper->answers.fault = sql_take_fault(&keeper->db);
    if (keeper->answers.page_for != page_for) {
        read_page(keeper);
    }
    schedule_retry(keeper, now);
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
    stored_run_destroy(keeper->unfinished);
    stored_run_destroy(keeper->present);
}
