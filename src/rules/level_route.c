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

bool level_find_route(Route *route, const Level *level, Error *error)
{
    const Level settled = level_settled(level);
    const uint64_t left = maze_all_carrots(level->maze) & ~settled.eaten;
    const Seeker seeker = {rabbit_tile(settled.position), settled.keys,
                           level->needs_carrots ? left : 0};
    return route_find_for(route, level->maze, seeker, error);
}

size_t level_hint(const Level *level, Point *tiles, size_t capacity)
{
    Route route = {0};
    Error ignored;
    level_find_route(&route, level, &ignored);
    size_t count = 0;
    Point tile = route.from;
    for (uint32_t step = 0; step < route.steps && count < capacity; step++) {
        const Point entered = point_step(tile, (Compass)route.moves[step]);
        tiles[count++] = entered;
        tile = maze_tunnel_end(level->maze, entered);
        if (!point_equal(tile, entered) && count < capacity) {
            tiles[count++] = tile;
        }
    }
    route_destroy(&route);
    return count;
}
