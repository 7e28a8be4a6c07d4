// What records.c and questions.c share: the state that belongs to the game's thread.
#pragma once

#include "store/records/thread.h"

typedef enum { FOLLOWING_NOTHING, FOLLOWING_LIVE_RUN, FOLLOWING_ENDED_RUN } Following;
typedef struct Rebuild Rebuild;

struct Records {
    RecordsThread *thread;
    uint64_t last_message;          // its number
    uint64_t asked[QUESTION_COUNT]; // the number of the latest message to ask each, or 0
    Answers answers;                // as last polled
    Parcels parcels;                // owned
    Rebuild *rebuild;               // owned; of the run that was asked for, or NULL
    bool out_of_memory;

    Following following;
    RunPlan plan;
    int32_t level;
    RunTally tally; // as last sent
    InputMark sent;
    RunId result; // once it has finished

    SplitBests bests; // from before this attempt
    bool bests_known;
    AdventureProgress adventure; // made since the records were opened
};

// Takes over what the message owns. Gives its number, or 0 if memory ran out.
uint64_t client_send(Records *records, Message message);
// Polls. True if the question has been asked, and its latest asking answered.
bool client_has_answer(Records *records, Question question);
// Lets go of the run that was asked for, without waiting.
void client_drop_rebuild(Records *records);
