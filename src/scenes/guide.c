#include "scenes/guide.h"

static void search(void *data)
{
    Guide *guide = data;
    Error ignored;
    if (guide->asked == GUIDE_HINT) {
        guide->hint_length = level_hint(&guide->level, guide->hint, GUIDE_HINT_TILES);
    } else if (guide->asked == GUIDE_ROUTE) {
        level_find_route(&guide->route, &guide->level, &ignored);
    } else {
        guide->bot = bot_create(&guide->level, &ignored);
    }
}

void guide_ask(Guide *guide, GuideTask task, const Level *level)
{
    if (!guide->searching) {
        guide_close(guide);
        *guide = (Guide){task, task, .searching = true, .level = *level};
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
            guide_dismiss(guide);
        }
    }
    return guide->searching ? GUIDE_NOTHING : guide->task;
}

void guide_dismiss(Guide *guide)
{
    guide->task = GUIDE_NOTHING;
}

void guide_close(Guide *guide)
{
    job_finish(guide->job);
    route_destroy(&guide->route);
    bot_destroy(guide->bot);
    *guide = (Guide){0};
}
