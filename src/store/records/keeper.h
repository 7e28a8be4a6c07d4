// The keeper acts on the game's messages in memory, and then brings the database up to date. What
// it has to write stays with it until the transaction has committed, so after a failure it only
// has to try again, which it does ever less often. It knows no threads, and in a browser is stepped
// between frames.
#pragma once

#include "store/records/seat.h"

typedef enum {
    MESSAGE_BEGIN,    // with `run`, new or the unfinished one, and the `id` of the best so far
    MESSAGE_SAVE,     // with `tally` and `inputs`
    MESSAGE_FINISH,   // the same
    MESSAGE_ABANDON,  // with `tally`
    MESSAGE_RESTART,  // with that `id`
    MESSAGE_DISCARD,  // with `run`, the unfinished one
    MESSAGE_QUESTION, // with `question`
} MessageKind;

typedef enum {
    QUESTION_BESTS,        // asked by starting an attempt
    QUESTION_PAGE,         // with `first_row`
    QUESTION_LEADERBOARDS, // the same
    QUESTION_REPORT,       // with `board`
    QUESTION_EXPORT,       // with `board` and `path`
    QUESTION_RUN,          // with `level`, or with `id` and NO_LEVEL
    QUESTION_COUNT
} Question;

typedef struct Message {
    struct Message *next;
    MessageKind kind;
    uint64_t number; // from 1, in the order sent
    StoredRun *run;  // owned
    RunTally tally;
    Bytes inputs;     // those since the last message
    bool inputs_lost; // the run's log has gaps

    Question question;
    uint32_t first_row;
    Leaderboard board;
    char *path; // owned; NULL if memory ran out
    RunId id;
    int32_t level;
} Message;

typedef struct {
    bool done;
    Error error; // why not
} Outcome;

typedef struct {
    bool opened;
    uint64_t last_message;
    RecordsFault fault;
    AdventureProgress adventure; // as the file had it when it was first read

    uint64_t answered[QUESTION_COUNT]; // the number of the message that each answer is for
    BestTimes best;
    SplitBests split_bests;
    bool bests_are_whole; // the file could be read
    RecordsPage page;
    LeaderboardPage leaderboards;
    LeaderboardReport report;
    Outcome exported, fetched;
} Answers;

// Answers that own memory, and so are handed on in place of being copied. Either may be NULL.
typedef struct {
    StoredRun *unfinished, *fetched;
} Parcels;

// Zero it and set `folder` to start.
typedef struct {
    Path folder;
    Answers answers;
    Parcels parcels;
    uint64_t retry_time; // milliseconds; step the keeper then, if it has anything unsaved

    Sql db;
    Seat seat;
    bool searched; // for an unfinished run
    bool has_adventure;
    StoredRun *present; // owned
    bool present_is_live, present_unsaved, inputs_lost;
    StoredRun *ended;     // owned; results and attempts to add and progress to drop, oldest first
    Bytes aliases;        // an Alias for each result written in this attempt, and for the best
    uint32_t retry_delay; // milliseconds
} Keeper;

typedef struct {
    RunId alias, id;
} Alias;

// The id that a result goes by from its MESSAGE_FINISH on, before the database has given it one.
static inline RunId keeper_alias(uint64_t message_number)
{
    return -(RunId)message_number;
}

// Takes over the list of messages, which may be empty. `now` is in milliseconds.
void keeper_step(Keeper *keeper, Message *messages, uint64_t now);
bool keeper_has_unsaved(const Keeper *keeper);
void keeper_destroy(Keeper *keeper);

// In keeper_answers.c.
void keeper_answer(Keeper *keeper, const Message *question);
// Those of the present run. Attempts that wait to be written count too.
void keeper_find_bests(Keeper *keeper);

// Frees what a message owns, but not the message itself.
void message_clear(Message *message);
// A newer parcel replaces one that was never taken.
void parcels_move(Parcels *to, Parcels *from);
void parcels_destroy(Parcels *parcels);
