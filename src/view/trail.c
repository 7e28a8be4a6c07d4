#include "view/trail.h"

static const Point DAY_SIGHT = {8, 5};
static const Point LANTERN_SIGHT = {2, 2};

TileRange trail_sight(const Trail *trail)
{
    return tiles_around(trail->tile, trail->maze->lantern ? LANTERN_SIGHT : DAY_SIGHT);
}

static uint8_t *mark_at(const Trail *trail, Point tile)
{
    return &trail->marks[(size_t)tile.y * (size_t)trail->maze->width + (size_t)tile.x];
}

static void look_around(Trail *trail)
{
    const TileRange sight = trail_sight(trail);
    for (int32_t y = sight.first.y; y <= sight.last.y; y++) {
        for (int32_t x = sight.first.x; x <= sight.last.x; x++) {
            if (maze_contains(trail->maze, x, y)) {
                *mark_at(trail, (Point){x, y}) |= MARK_SEEN;
            }
        }
    }
}

void trail_open(Trail *trail, const Maze *maze)
{
    // The system hands out zeroed pages only as they are written, so a huge maze costs little.
    *trail = (Trail){maze, SDL_calloc((size_t)maze->width, (size_t)maze->height), maze->start};
    if (trail->marks) {
        look_around(trail);
    }
}

void trail_close(Trail *trail)
{
    SDL_free(trail->marks);
    *trail = (Trail){0};
}

uint8_t trail_mark(const Trail *trail, int32_t x, int32_t y)
{
    return trail->marks && maze_contains(trail->maze, x, y) ? *mark_at(trail, (Point){x, y}) : 0;
}

static void step_to(Trail *trail, Point to)
{
    const Point from = trail->tile;
    const Compass side = point_way_to(from, to);
    uint8_t *left = mark_at(trail, from);
    *left = (uint8_t)((*left & (MARK_SIDES | MARK_SEEN)) | MARK_LEFT_BEHIND |
                      compass_direction(side) | side << MARK_LAST_SIDE_SHIFT);
    *mark_at(trail, to) |= compass_direction(compass_reverse(side));
    trail->tile = to;
}

void trail_extend(Trail *trail, Point tile)
{
    if (!trail->marks || point_equal(tile, trail->tile)) {
        return;
    }
    if (point_equal(tile, maze_tunnel_end(trail->maze, trail->tile))) {
        trail->tile = tile;
    }
    // A diagonal tick can cross two borders, and the rules take x first.
    if (tile.x != trail->tile.x) {
        step_to(trail, (Point){tile.x, trail->tile.y});
    }
    if (tile.y != trail->tile.y) {
        step_to(trail, tile);
    }
    look_around(trail);
}

Playback trail_retrace(Trail *trail, const Run *run, uint32_t ticks)
{
    int32_t course = 0;
    while (course < run->current && ticks > run->splits[course]) {
        course++;
    }
    Playback playback = playback_start(run, &run->inputs);
    playback_seek(&playback, course > 0 ? run->splits[course - 1] : 0);
    trail_close(trail);
    trail_open(trail, &run->courses[course].maze);
    while (playback.ticks < ticks && !playback_is_over(&playback)) {
        playback_step(&playback);
        trail_extend(trail, rabbit_tile(playback.level.position));
    }
    return playback;
}
