// The search of tiles and keys, held against the real step function in mazes of random items.
#include <stdlib.h>
#include <string.h>

#include "support/check.h"
#include "support/mazes.h"
#include "warren/bot.h"

enum { SIDE = 8, TILES = SIDE * SIDE, STATES = TILES << KEY_KINDS, NOWHERE = -1 };

// All that level_step() does with one direction held from the middle of a tile.
typedef struct {
    int32_t next[STATES][COMPASS_COUNT];
    uint32_t steps[STATES]; // the fewest from the start, or UINT32_MAX
    bool wins[STATES];
    uint32_t steps_out;
} Played;

static Maze maze_of_random_items(Random *random)
{
    Maze maze = maze_scattered(random, SIDE, 15, 1);
    const uint32_t ice = random_below(random, 90);
    Point hole = maze.start;
    uint32_t tunnels = random_below(random, 3);
    for (int32_t i = 0; i < TILES; i++) {
        const Point at = {i * 37 % SIDE, i * 37 % TILES / SIDE};
        if (maze_tile(&maze, at.x, at.y) != TILE_FLOOR || point_equal(at, maze.start)) {
            continue;
        }
        if (tunnels > 0 && !point_equal(hole, maze.start)) {
            tunnels--;
            maze_set_tile(&maze, hole.x, hole.y, (Tile)(TILE_TUNNEL + tunnels));
            maze_set_tile(&maze, at.x, at.y, (Tile)(TILE_TUNNEL + tunnels));
            hole = maze.start;
        } else if (tunnels > 0) {
            hole = at;
        } else if (random_below(random, 100) < ice) {
            maze_set_tile(&maze, at.x, at.y, TILE_ICE);
        } else if (random_below(random, 2)) {
            const uint32_t item = random_below(random, TILE_TUNNEL - TILE_CARROT);
            maze_set_tile(&maze, at.x, at.y, (Tile)(TILE_CARROT + item));
        }
    }
    Error error;
    assert_true(maze_list_items(&maze, &error));
    return maze;
}

static int32_t state_at(Point tile, uint8_t keys)
{
    return keys * TILES + tile.y * SIDE + tile.x;
}

static int32_t state_of(const Level *level)
{
    return state_at(rabbit_tile(level->position), level->keys);
}

// NOLINTNEXTLINE(misc-no-recursion): plain on purpose, and no deeper than there are states
static void explore(Played *played, const Maze *maze, int32_t state, uint32_t steps)
{
    if (steps >= played->steps[state]) {
        return;
    }
    played->steps[state] = steps;
    const Point tile = {state % SIDE, state % TILES / SIDE};
    played->wins[state] = maze_tile(maze, tile.x, tile.y) == TILE_EXIT;
    if (played->wins[state] && steps < played->steps_out) {
        played->steps_out = steps;
    }
    for (Compass way = 0; way < COMPASS_COUNT && !played->wins[state]; way++) {
        Level level = {maze, .position = tile_centre(tile), .keys = (uint8_t)(state / TILES)};
        while (level.steps == 0 && !level.against_wall) {
            level_step(&level, (TickInput){(uint8_t)(1 << way)});
        }
        level = level_settled(&level);
        if (level.steps > 0) {
            played->next[state][way] = state_of(&level);
            explore(played, maze, state_of(&level), steps + level.steps);
        }
    }
}

static void play_out(Played *played, const Maze *maze)
{
    memset(played, 0xFF, sizeof *played);
    memset(played->wins, 0, sizeof played->wins);
    explore(played, maze, state_at(maze->start, 0), 0);
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < STATES * COMPASS_COUNT; i++) {
            const int32_t next = played->next[i / COMPASS_COUNT][i % COMPASS_COUNT];
            if (next != NOWHERE && played->wins[next] && !played->wins[i / COMPASS_COUNT]) {
                changed = played->wins[i / COMPASS_COUNT] = true;
            }
        }
    }
}

static void routes_and_traps_are_those_of_the_real_game(void **state)
{
    (void)state;
    static Played played;
    Random random = random_start(1);
    int32_t winnable_with_traps = 0;
    for (int32_t i = 0; i < 1500; i++) {
        Maze maze = maze_of_random_items(&random);
        play_out(&played, &maze);
        Route route;
        Trap trap;
        Error error;
        assert_true(route_find(&route, &maze, maze.start, &error));
        assert_int_equal(route.found ? route.steps : UINT32_MAX, played.steps_out);
        bool has_trap = false;
        for (int32_t at = 0; at < STATES; at++) {
            has_trap |= played.steps[at] != UINT32_MAX && !played.wins[at];
        }
        assert_true(maze_find_trap(&trap, &maze, &error));
        assert_int_equal(trap.found, has_trap);
        const int32_t trapped = state_at(trap.tile, trap.keys);
        assert_true(!trap.found || (played.steps[trapped] != UINT32_MAX && !played.wins[trapped]));
        winnable_with_traps += route.found && trap.found;
        route_destroy(&route);
        maze_destroy(&maze);
    }
    assert_true(winnable_with_traps > 20);
}

static void check_tick(const Level *before, const Level *after, LevelEvents events)
{
    const Point moved = {after->position.x - before->position.x,
                         after->position.y - before->position.y};
    assert_true(events.left_tunnel || (abs(moved.x) <= GLIDE_SPEED && abs(moved.y) <= GLIDE_SPEED));
    const Box box = rabbit_box(after->position);
    assert_true(box.left >= 0 && box.top >= 0);
    for (int32_t corner = 0; corner < 4; corner++) {
        const Point tile = rabbit_tile(
            (Point){corner & 1 ? box.right - 1 : box.left, corner & 2 ? box.bottom - 1 : box.top});
        assert_false(
            tile_is_in(maze_tile(after->maze, tile.x, tile.y), level_footing(after).solid));
    }
}

static void no_input_leads_outside_the_model(void **state)
{
    (void)state;
    static Played played;
    Random random = random_start(2);
    for (int32_t i = 0; i < 600; i++) {
        Maze maze = maze_of_random_items(&random);
        play_out(&played, &maze);
        Level level = level_start(&maze);
        Level rested = level;
        TickInput input = {0};
        while (maze.items.any && level.ticks < 4000 && !level.finished) {
            input.directions =
                random_below(&random, 16) ? input.directions : (uint8_t)random_below(&random, 16);
            const Level before = level;
            const LevelEvents events = level_step(&level, input);
            check_tick(&before, &level, events);
            if (!level_is_carried(&level) && level.steps != rested.steps) {
                const int32_t *next = played.next[state_of(&rested)];
                const int32_t now = state_of(&level);
                assert_true(next[0] == now || next[1] == now || next[2] == now || next[3] == now);
                rested = level;
            }
        }
        maze_destroy(&maze);
    }
}

static void the_bot_takes_over_anywhere_and_keeps_to_its_route(void **state)
{
    (void)state;
    Random random = random_start(3);
    int32_t wins = 0;
    for (int32_t i = 0; i < 6000; i++) {
        Maze maze = maze_of_random_items(&random);
        Level level = level_start(&maze);
        level.needs_carrots = i % 2;
        for (uint32_t turns = random_below(&random, 8); turns > 0; turns--) {
            level_wander(&level, &random);
        }
        Route route;
        Error error;
        assert_true(level_find_route(&route, &level, &error));
        const uint32_t steps = level_settled(&level).steps + route.steps;
        Bot *bot = bot_create(&level, &error);
        assert_int_equal(bot != NULL, route.found);
        while (bot && !level.finished) {
            level_step(&level, bot_next_input(bot, &level));
            assert_true(level.steps <= steps && level.ticks < 20000);
        }
        // A carrot eaten in passing can open the exit early.
        assert_true(!bot || (level.needs_carrots ? level.carrots == maze.items.carrot_count
                                                 : level.steps == steps));
        wins += bot != NULL;
        bot_destroy(bot);
        route_destroy(&route);
        maze_destroy(&maze);
    }
    assert_true(wins > 2000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_and_traps_are_those_of_the_real_game),
        cmocka_unit_test(no_input_leads_outside_the_model),
        cmocka_unit_test(the_bot_takes_over_anywhere_and_keeps_to_its_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
