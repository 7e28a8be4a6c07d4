// Finds the way for a hint or an auto-walk. A search of the largest maze would cost many frames,
// so it runs in the background while the player goes on.
#pragma once

#include <SDL_atomic.h>

#include "common/job.h"
#include "warren/bot.h"
#include "warren/route.h"

enum { GUIDE_HINT_TILES = 20 };

typedef enum { GUIDE_NOTHING, GUIDE_HINT, GUIDE_ROUTE, GUIDE_BOT } GuideTask;

// Zeroed, it has no task. It stays where it is while it has one.
typedef struct {
    GuideTask task;
    bool searching;
    SDL_atomic_t closing; // tells the search to stop
    Job *job;
    Level level; // as it was when the guide was asked
    Point hint[GUIDE_HINT_TILES];
    size_t hint_length;
    Route route; // owned; for GUIDE_ROUTE
    Bot *bot;    // owned; for GUIDE_BOT
} Guide;

// Does nothing while a search is under way.
void guide_ask(Guide *guide, GuideTask task, const Level *level);
// The task whose answer is ready to be used, or GUIDE_NOTHING.
GuideTask guide_poll(Guide *guide);
// Drops the task and its answer, and stops any search at once. The maze is then free to go.
void guide_close(Guide *guide);
