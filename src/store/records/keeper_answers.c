#include "store/records/bests.h"
#include "store/records/keeper.h"
#include "store/splits.h"

static void count_rival(BestTimes *best, const StoredRun *rival)
{
    BestTime *time = stored_run_is_assisted(rival) ? &best->assisted : &best->unassisted;
    if (time->plays++ == 0 || rival->tally.ticks < time->ticks) {
        *time = (BestTime){time->plays, rival->tally.ticks, rival->tally.steps, rival->alias};
    }
}

void keeper_find_bests(Keeper *keeper)
{
    const StoredRun *run = keeper->present;
    const Leaderboard board = stored_run_board(run);
    Answers *answers = &keeper->answers;
    records_db_begin(&keeper->db, RECORDS_READ);
    answers->best = records_db_best(&keeper->db, run);
    answers->split_bests = records_db_split_bests(&keeper->db, board);
    answers->bests_are_whole = sql_end(&keeper->db);
    for (const StoredRun *rival = keeper->ended; rival; rival = rival->next) {
        if (stored_run_is_speedrun(rival)) {
            if (leaderboard_equal(stored_run_board(rival), board)) {
                split_bests_add(&answers->split_bests, &rival->tally, rival->alias);
            }
        } else if (rival->finished && rival->mode == run->mode && rival->level == run->level &&
                   stored_run_subject(rival) == stored_run_subject(run)) {
            count_rival(&answers->best, rival);
        }
    }
}

// NULL if there is no such run, or after a fault.
static StoredRun *find_run(Keeper *keeper, RunId id)
{
    for (const StoredRun *run = keeper->ended; run; run = run->next) {
        if (run->finished && run->alias == id) {
            return stored_run_copy(run, true);
        }
    }
    const Alias *aliases = (const void *)keeper->aliases.data;
    for (size_t i = 0; i < keeper->aliases.size / sizeof *aliases; i++) {
        id = aliases[i].alias == id ? aliases[i].id : id;
    }
    records_db_begin(&keeper->db, RECORDS_READ);
    StoredRun *run = records_db_read_run(&keeper->db, id);
    sql_end(&keeper->db);
    return run;
}

static StoredRun *find_level_run(Sql *db, int32_t level)
{
    records_db_begin(db, RECORDS_READ);
    StoredRun *run = records_db_read_run(db, records_db_best_of_level(db, level));
    sql_end(db);
    return run;
}

static bool fetch(Keeper *keeper, const Message *message, Error *error)
{
    StoredRun *run = message->level == NO_LEVEL ? find_run(keeper, message->id)
                                                : find_level_run(&keeper->db, message->level);
    if (run && run->finished && run->mode == RUN_MODE_RABBIT) {
        parcels_move(&keeper->parcels, &(Parcels){.fetched = run});
        return true;
    }
    stored_run_destroy(run);
    return error_set(error, "%s",
                     keeper->db.fault.problem == RECORDS_FINE ? "the records have no such replay"
                                                              : keeper->db.fault.detail.message);
}

static bool export_splits(Keeper *keeper, const Message *message, Error *error)
{
    uint32_t attempts;
    return message->path
               ? splits_export(&keeper->db, message->board, message->path, &attempts, error)
               : error_set(error, "not enough memory for the splits");
}

static void read_list(Sql *db, const Message *message, Answers *answers)
{
    records_db_begin(db, RECORDS_READ);
    if (message->question == QUESTION_PAGE) {
        records_db_page(db, message->first_row, &answers->page);
    } else if (message->question == QUESTION_LEADERBOARDS) {
        records_db_leaderboards(db, message->first_row, &answers->leaderboards);
    } else {
        records_db_report(db, message->board, &answers->report);
    }
    sql_end(db);
}

void keeper_answer(Keeper *keeper, const Message *question)
{
    Answers *answers = &keeper->answers;
    // A failed write does not stop a reading, but a file that did not open is its cause of failure.
    if (!keeper->db.handle) {
        keeper->db.fault = answers->fault;
    }
    if (question->question == QUESTION_RUN) {
        answers->fetched.done = fetch(keeper, question, &answers->fetched.error);
    } else if (question->question == QUESTION_EXPORT) {
        answers->exported.done = export_splits(keeper, question, &answers->exported.error);
    } else {
        read_list(&keeper->db, question, answers);
    }
    answers->answered[question->question] = question->number;
    const RecordsFault fault = sql_take_fault(&keeper->db);
    if (fault.problem != RECORDS_FINE) {
        answers->fault = fault;
    }
}
