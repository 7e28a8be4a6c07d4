#include "scenes/guide.h"

static bool is_closing(void *data)
{
    Guide *guide = data;
    return SDL_AtomicGet(&guide->closing);
}

static void search(void *data)
{
    Guide *guide = data;
    Seeker seeker = level_seeker(&guide->level);
    seeker.stop = (Stop){is_closing, guide};
    Route route = {0};
    Error ignored;
    route_find_for(&route, guide->level.maze, seeker, &ignored);
    if (guide->task == GUIDE_HINT) {
        guide->hint_length =
            route_first_tiles(&route, guide->level.maze, guide->hint, GUIDE_HINT_TILES);
        route_destroy(&route);
    } else if (guide->task == GUIDE_ROUTE) {
        guide->route = route;
    } else {
        guide->bot = bot_follow(route, &guide->level, &ignored);
    }
}

void guide_ask(Guide *guide, GuideTask task, const Level *level)
{
    if (!guide->searching) {
        guide_close(guide);
        *guide = (Guide){task, .searching = true, .level = *level};
        guide->job = job_start(search, guide);
    }
}

GuideTask guide_poll(Guide *guide)
{
    if (guide->searching && job_is_done(guide->job)) {
        job_finish(guide->job);
        guide->job = NULL;
        guide->searching = false;
        if (guide->hint_length == 0 && !guide->route.found && !guide->bot) {
            guide_close(guide);
        }
    }
    return guide->searching ? GUIDE_NOTHING : guide->task;
}

void guide_close(Guide *guide)
{
    SDL_AtomicSet(&guide->closing, true);
    job_finish(guide->job);
    route_destroy(&guide->route);
    bot_destroy(guide->bot);
    *guide = (Guide){0};
}
