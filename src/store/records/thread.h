// Steps a keeper on a thread of its own. Messages go in through one list and answers come back as
// one value. The mutex is held only to link a message or to copy that value, and never while the
// disk or the database is in use, so the game's thread has nothing to wait for. Where no thread can
// be had, as in a browser, each poll steps the keeper.
#pragma once

#include "store/records.h"
#include "store/records/keeper.h"

typedef struct RecordsThread RecordsThread;

RecordsThread *records_thread_start(const char *folder, Error *error);
// Acts on the messages left, tries once more to write, and frees the thread. False if that failed.
bool records_thread_stop(RecordsThread *thread, Error *error);

// Takes over the message, which came from malloc().
void records_thread_send(RecordsThread *thread, Message *message);
// The caller owns the parcels, each of which comes only once.
void records_thread_poll(RecordsThread *thread, Answers *answers, Parcels *parcels);
