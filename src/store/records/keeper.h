// The keeper acts on the game's messages in memory, and then brings the database up to date. What
// it has to write stays with it until the transaction has committed, so after a failure it only
// has to try again, which it does ever less often. It knows no threads: a browser could step it
// between frames.
#pragma once

#include "store/records/seat.h"

typedef enum {
    MESSAGE_BEGIN,  // with `run`: a new one, or the unfinished one
    MESSAGE_SAVE,   // with `tally` and `inputs`
    MESSAGE_FINISH, // the same
    MESSAGE_ABANDON,
    MESSAGE_RESTART,
    MESSAGE_DISCARD, // with `run`, the unfinished one
    MESSAGE_PAGE,    // with `first_row`
} MessageKind;

typedef struct Message {
    struct Message *next;
    MessageKind kind;
    uint64_t number; // from 1, in the order sent
    StoredRun *run;  // owned
    RunTally tally;
    Bytes inputs;     // those since the last message
    bool inputs_lost; // the run's log has gaps
    uint32_t first_row;
} Message;

// Each answer carries the number of the message that it is for.
typedef struct {
    bool opened;
    uint64_t last_message;
    RecordsFault fault;
    uint64_t best_for, page_for;
    BestTimes best;
    RecordsPage page;
} Answers;

// Zero it and set `folder` to start.
typedef struct {
    Path folder;
    Answers answers;
    StoredRun *unfinished; // owned until someone takes it
    uint64_t retry_time;   // milliseconds; step the keeper then, if it has anything unsaved

    Sql db;
    Seat seat;
    bool searched;      // for an unfinished run
    StoredRun *present; // owned
    bool present_unsaved, inputs_lost;
    StoredRun *ended;     // owned; results to add and progress to drop, oldest first
    uint32_t retry_delay; // milliseconds
} Keeper;

// Takes over the list of messages, which may be empty. `now` is in milliseconds.
void keeper_step(Keeper *keeper, Message *messages, uint64_t now);
bool keeper_has_unsaved(const Keeper *keeper);
void keeper_destroy(Keeper *keeper);

// Frees what a message owns, but not the message itself.
void message_clear(Message *message);
