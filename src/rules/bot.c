// The bot follows a shortest route, a tile at a time. It holds the way to the next tile, and also
// leans towards its next turn for as long as that keeps it on the route: a diagonal costs a fifth
// of the forward speed, and brings it to the inside of the corner.
#include "warren/bot.h"

#include <stdlib.h>

#include "collision.h"
#include "warren/route.h"

struct Bot {
    Route route;
    uint32_t move;       // index of the move being made
    uint32_t turn;       // index of the next move on the other axis, or the route's length
    Point tile;          // where the move starts
    uint32_t first_step; // the level's count of steps where the route begins
    bool was_carried;
};

static Axis axis_of(Compass way)
{
    return way == COMPASS_LEFT || way == COMPASS_RIGHT ? AXIS_X : AXIS_Y;
}

// From a side of the box to the same side of a tile. Negative where the box sticks out.
static int32_t room_in_tile(Box box, Point tile, Compass side)
{
    switch (side) {
    case COMPASS_UP:
        return box.top - tile.y * TILE_SIZE;
    case COMPASS_RIGHT:
        return (tile.x + 1) * TILE_SIZE - box.right;
    case COMPASS_DOWN:
        return (tile.y + 1) * TILE_SIZE - box.bottom;
    default:
        return box.left - tile.x * TILE_SIZE;
    }
}

static void find_turn(Bot *bot)
{
    const uint8_t *moves = bot->route.moves;
    while (bot->turn < bot->route.steps && axis_of(moves[bot->turn]) == axis_of(moves[bot->move])) {
        bot->turn++;
    }
}

static void finish_move(Bot *bot, const Maze *maze)
{
    bot->tile = route_step(maze, bot->tile, bot->route.moves[bot->move++]);
    find_turn(bot);
}

// A move is made once all of the box has left its tile, as only then can it turn a corner. To turn
// back from a key or a carrot, it is enough that the centre has.
static void note_progress(Bot *bot, const Level *level, Box box)
{
    while (bot->was_carried && bot->first_step + bot->move < level->steps &&
           bot->move + 1 < bot->route.steps) {
        finish_move(bot, level->maze);
    }
    bot->was_carried = false;
    if (bot->move + 1 == bot->route.steps) {
        return;
    }
    const Compass way = bot->route.moves[bot->move];
    const Point next = point_step(bot->tile, way);
    const bool turns_back = bot->route.moves[bot->move + 1] == compass_reverse(way);
    if (turns_back ? point_equal(rabbit_tile(level->position), next)
                   : room_in_tile(box, next, compass_reverse(way)) >= 0) {
        finish_move(bot, level->maze);
    }
}

// Whether a tick of leaning gains ground without straying into a side passage.
static bool can_lean(const Bot *bot, const Footing *footing, Box box, Compass side)
{
    const int32_t room = room_in_tile(box, bot->tile, side);
    const int32_t speed = footing->diagonal_speed;
    if (room <= 0 || room >= speed) {
        return room > 0;
    }
    const int32_t sign = side == COMPASS_RIGHT || side == COMPASS_DOWN ? 1 : -1;
    return collision_sweep(footing, box, axis_of(side), sign * speed) == sign * room;
}

static uint8_t choose_lean(const Bot *bot, const Level *level, Box box, Compass way)
{
    // A player may hand over with the box astride two tiles. It has to be drawn in first.
    const Compass right = compass_turn(way, 1);
    const Compass left = compass_reverse(right);
    if (room_in_tile(box, bot->tile, right) < 0) {
        return compass_direction(left);
    }
    if (room_in_tile(box, bot->tile, left) < 0) {
        return compass_direction(right);
    }
    if (bot->turn == bot->route.steps ||
        maze_tile(level->maze, bot->tile.x, bot->tile.y) == TILE_ICE) {
        return 0;
    }
    const Compass turn = bot->route.moves[bot->turn];
    const Footing footing = level_footing(level);
    return can_lean(bot, &footing, box, turn) ? compass_direction(turn) : 0;
}

Bot *bot_follow(Route route, const Level *level, Error *error)
{
    if (!route.found) {
        error_set(error, "there is no route to an exit");
        return NULL;
    }
    Bot *bot = malloc(sizeof *bot);
    if (!bot) {
        route_destroy(&route);
        error_set(error, "not enough memory for the bot");
        return NULL;
    }
    *bot = (Bot){.route = route, .tile = route.from, .first_step = level_settled(level).steps};
    find_turn(bot);
    return bot;
}

Bot *bot_create(const Level *level, Error *error)
{
    Route route;
    return level_find_route(&route, level, error) ? bot_follow(route, level, error) : NULL;
}

void bot_destroy(Bot *bot)
{
    if (bot) {
        route_destroy(&bot->route);
        free(bot);
    }
}

TickInput bot_next_input(Bot *bot, const Level *level)
{
    if (level->finished || bot->route.steps == 0) {
        return (TickInput){0};
    }
    if (level_is_carried(level)) {
        bot->was_carried = true;
        return (TickInput){0};
    }
    const Box box = rabbit_box(level->position);
    note_progress(bot, level, box);
    const Compass way = bot->route.moves[bot->move];
    return (TickInput){compass_direction(way) | choose_lean(bot, level, box, way)};
}
