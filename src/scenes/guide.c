#include "scenes/guide.h"

static void find_route(void *data)
{
    Guide *guide = data;
    Error ignored;
    route_find(&guide->route, guide->level.maze, rabbit_tile(guide->level.position), &ignored);
}

static void make_bot(void *data)
{
    Guide *guide = data;
    Error ignored;
    guide->bot = bot_create(&guide->level, &ignored);
}

void guide_ask(Guide *guide, GuideTask task, const Level *level)
{
    if (!guide->searching) {
        guide_close(guide);
        *guide = (Guide){task, .searching = true, .level = *level};
        guide->job = job_start(task == GUIDE_BOT ? make_bot : find_route, guide);
    }
}

GuideTask guide_poll(Guide *guide)
{
    if (guide->searching && job_is_done(guide->job)) {
        job_finish(guide->job);
        guide->job = NULL;
        guide->searching = false;
        if (!guide->route.found && !guide->bot) {
            guide_dismiss(guide);
        }
    }
    return guide->searching ? GUIDE_NOTHING : guide->task;
}

void guide_dismiss(Guide *guide)
{
    guide->task = GUIDE_NOTHING;
}

size_t guide_route_tiles(const Guide *guide, Point *tiles, size_t capacity)
{
    size_t count = 1;
    tiles[0] = guide->route.from;
    for (; count < capacity && count <= guide->route.steps; count++) {
        tiles[count] = point_step(tiles[count - 1], guide->route.moves[count - 1]);
    }
    return count;
}

void guide_close(Guide *guide)
{
    job_finish(guide->job);
    route_destroy(&guide->route);
    bot_destroy(guide->bot);
    *guide = (Guide){0};
}
