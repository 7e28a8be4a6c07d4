#include "store/records/keeper.h"

#include <stdlib.h>

enum { FIRST_RETRY_DELAY = 1000, LONGEST_RETRY_DELAY = 32000 }; // milliseconds

void message_clear(Message *message)
{
    stored_run_destroy(message->run);
    bytes_destroy(&message->inputs);
}

static void start_attempt(Keeper *keeper, const Message *message)
{
    keeper->inputs_lost = false;
    records_db_begin(&keeper->db, RECORDS_READ);
    keeper->answers.best = records_db_best(&keeper->db, keeper->present);
    sql_end(&keeper->db);
    backlog_count_results(&keeper->backlog, keeper->present, &keeper->answers.best);
    keeper->answers.best_for = message->number;
}

static void follow(Keeper *keeper, Message *message)
{
    stored_run_destroy(keeper->present);
    keeper->present = message->run;
    message->run = NULL;
    start_attempt(keeper, message);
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
    keeper->backlog.progress = run->inputs.size > 0 ? run : NULL;
}

static void act_on(Keeper *keeper, Message *message)
{
    switch (message->kind) {
    case MESSAGE_BEGIN:
        backlog_drop_progress(&keeper->backlog);
        follow(keeper, message);
        break;
    case MESSAGE_CONTINUE:
        backlog_accept_offer(&keeper->backlog);
        follow(keeper, message);
        break;
    case MESSAGE_SAVE:
        advance(keeper, message);
        break;
    case MESSAGE_FINISH:
        advance(keeper, message);
        if (!backlog_add_result(&keeper->backlog, keeper->present)) {
            sql_fail(&keeper->db, RECORDS_FAILED, "not enough memory to store the result");
        }
        break;
    case MESSAGE_ABANDON:
        backlog_drop_progress(&keeper->backlog);
        break;
    case MESSAGE_RESTART:
        backlog_drop_progress(&keeper->backlog);
        bytes_destroy(&keeper->present->inputs);
        start_attempt(keeper, message);
        break;
    case MESSAGE_DISCARD:
        backlog_drop_offer(&keeper->backlog);
        break;
    case MESSAGE_PAGE:
        keeper->answers.page.first = message->first_row;
        keeper->answers.page_for = message->number;
        break;
    }
    keeper->answers.last_message = message->number;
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
        records_db_open(&keeper->db, keeper->folder.text, RECORDS_WRITE);
    }
    if (!keeper->searched) {
        keeper->unfinished =
            slot_take_unfinished(&keeper->backlog.offered, &keeper->db, keeper->folder.text);
        keeper->searched = keeper->unfinished || sql_is_fine(&keeper->db);
    }
    keeper->answers.opened = true;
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
    backlog_write(&keeper->backlog, &keeper->db, keeper->folder.text);
    keeper->answers.fault = sql_take_fault(&keeper->db);
    if (keeper->answers.page_for != page_for) {
        read_page(keeper);
    }
    schedule_retry(keeper, now);
}

void keeper_destroy(Keeper *keeper)
{
    sql_close(&keeper->db);
    backlog_destroy(&keeper->backlog);
    stored_run_destroy(keeper->unfinished);
    stored_run_destroy(keeper->present);
}
