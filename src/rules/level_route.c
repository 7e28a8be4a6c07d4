// The way out of a level in mid-play, for hints and the bot.
#include "warren/level.h"

Level level_settled(const Level *level)
{
    Level settled = *level;
    while (level_is_carried(&settled)) {
        level_step(&settled, (TickInput){0});
    }
    return settled;
}

Seeker level_seeker(const Level *level)
{
    const Level settled = level_settled(level);
    const uint64_t left = maze_all_carrots(level->maze) & ~settled.eaten;
    return (Seeker){rabbit_tile(settled.position), settled.keys,
                    .carrots = level->needs_carrots ? left : 0};
}

bool level_find_route(Route *route, const Level *level, Error *error)
{
    return route_find_for(route, level->maze, level_seeker(level), error);
}
