// What each item does, by example.
#include "support/check.h"
#include "support/mazes.h"

enum { UP = DIRECTION_UP, RIGHT = DIRECTION_RIGHT, DOWN = DIRECTION_DOWN, LEFT = DIRECTION_LEFT };

typedef struct {
    int32_t bumped, ate_carrot, took_key, opened_gate, locked, entered, left, began_slide;
} Cues;

static Cues hold(Level *level, uint8_t directions, int32_t ticks)
{
    Cues cues = {0};
    for (; ticks > 0; ticks--) {
        const LevelEvents events = level_step(level, (TickInput){directions});
        cues.bumped += events.bumped;
        cues.ate_carrot += events.ate_carrot;
        cues.took_key += events.took_key;
        cues.opened_gate += events.opened_gate;
        cues.locked += events.locked;
        cues.entered += events.entered_tunnel;
        cues.left += events.left_tunnel;
        cues.began_slide += events.began_slide;
    }
    return cues;
}

static int32_t speed_right(Level level)
{
    const int32_t before = level.position.x;
    hold(&level, RIGHT, 1);
    return level.position.x - before;
}

static void check_centred_on(const Level *level, int32_t x, int32_t y)
{
    assert_true(point_equal(level->position, tile_centre((Point){x, y})));
    assert_false(level_is_carried(level));
}

static void a_carrot_is_eaten_once_at_a_touch_and_boosts_for_a_while(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("Sc E/");
    Level level = level_start(&maze);
    assert_true(level_has_item(&level, (Point){1, 0}));
    assert_int_equal(hold(&level, RIGHT, 8).ate_carrot, 1);
    assert_int_equal(level.steps, 0);
    assert_false(level_has_item(&level, (Point){1, 0}));
    assert_int_equal(hold(&level, 0, BOOST_TICKS - 1).ate_carrot, 0);
    assert_int_equal(speed_right(level), 375);
    hold(&level, 0, 1);
    assert_int_equal(speed_right(level), 250);
    assert_int_equal(level.carrots, 1);
    maze_destroy(&maze);
}

static void a_short_detour_for_a_carrot_pays(void **state)
{
    (void)state;
    Maze maze =
        maze_from_picture("S                  E/# ##################/#c##################/");
    assert_true(level_by_bot(&maze, true).ticks < level_by_bot(&maze, false).ticks);
    maze_destroy(&maze);
}

static void mud_halves_the_speed(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("S~~E/");
    Level level = level_start(&maze);
    hold(&level, RIGHT, 13);
    assert_int_equal(speed_right(level), 125);
    level.boost = 1;
    assert_int_equal(speed_right(level), 187);
    maze_destroy(&maze);
}

static void a_key_opens_every_gate_of_its_kind_and_no_other(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("w S W W XE/");
    Level level = level_start(&maze);
    assert_int_equal(hold(&level, RIGHT, 200).locked, 1);
    assert_int_equal(rabbit_box(level.position).right, 4 * TILE_SIZE);
    const Cues back = hold(&level, LEFT, 200);
    assert_true(back.took_key == 1 && back.bumped == 1 && back.locked == 0);
    assert_true(!level_has_item(&level, (Point){0, 0}) && level_has_item(&level, (Point){4, 0}));
    const Cues on = hold(&level, RIGHT, 400);
    assert_true(on.opened_gate == 1 && on.locked == 1);
    assert_int_equal(rabbit_box(level.position).right, 8 * TILE_SIZE);
    assert_true(!level_has_item(&level, (Point){6, 0}) && level_has_item(&level, (Point){8, 0}));
    maze_destroy(&maze);
}

static void corner_assist_finds_a_gate_only_with_its_key(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("S~ /#W#/#E#/");
    for (int32_t i = 0; i < 4; i++) {
        Level level = level_start(&maze);
        level.position.x = TILE_SIZE;
        level.keys = i & 1;
        level.boost = i & 2 ? BOOST_TICKS : 0;
        hold(&level, DOWN, 120);
        assert_int_equal(level.finished, level.keys);
        assert_true(level.keys || level.position.x == TILE_SIZE);
    }
    maze_destroy(&maze);
}

static void ice_carries_to_a_wall_or_bare_ground_whatever_is_held(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("S===#/ ====/E== =/");
    Level level = level_start(&maze);
    hold(&level, DOWN, 10);
    assert_int_equal(hold(&level, RIGHT, 13).began_slide, 1);
    assert_int_equal(hold(&level, LEFT | DOWN, 30).began_slide, 0);
    assert_int_equal(hold(&level, 0, 100).bumped, 1);
    check_centred_on(&level, 3, 0);
    assert_int_equal(hold(&level, LEFT | DOWN, 1).began_slide, 1);
    hold(&level, 0, 100);
    check_centred_on(&level, 3, 2);
    assert_int_equal(level.steps, 5);
    maze_destroy(&maze);
}

static void a_tunnel_takes_a_fixed_time_and_does_not_bounce(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("S1#E 1/");
    Level level = level_start(&maze);
    assert_int_equal(hold(&level, RIGHT, 13).entered, 1);
    hold(&level, RIGHT, TRIP_DIVED_TICKS);
    assert_true(point_equal(level.position, tile_centre(level.trip.from)));
    assert_int_equal(hold(&level, RIGHT, TRIP_TICKS - TRIP_DIVED_TICKS).left, 1);
    check_centred_on(&level, 5, 0);
    assert_int_equal(hold(&level, RIGHT, 200).entered, 0);
    hold(&level, LEFT, 200);
    assert_true(level.finished);
    assert_int_equal(level.steps, 3);
    maze_destroy(&maze);
}

static void an_exit_that_needs_carrots_is_shut_until_they_are_eaten(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("c SE/");
    Level level = level_start(&maze);
    level.needs_carrots = true;
    assert_int_equal(hold(&level, RIGHT, 100).locked, 1);
    assert_true(level_exit_is_shut(&level));
    hold(&level, LEFT, 100);
    hold(&level, RIGHT, 100);
    assert_true(level.finished);
    maze_destroy(&maze);
}

static void a_hint_fetches_the_key_and_shows_both_holes(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("xSX1#1E/");
    static const int32_t EXPECTED[] = {0, 1, 2, 3, 5, 6};
    const Level level = level_start(&maze);
    Route route;
    assert_true(level_find_route(&route, &level, &(Error){0}));
    Point tiles[8];
    assert_int_equal(route_first_tiles(&route, &maze, tiles, 4), 4);
    assert_int_equal(route_first_tiles(&route, &maze, tiles, COUNT_OF(tiles)), COUNT_OF(EXPECTED));
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++) {
        assert_int_equal(tiles[i].x, EXPECTED[i]);
    }
    route_destroy(&route);
    maze_destroy(&maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_carrot_is_eaten_once_at_a_touch_and_boosts_for_a_while),
        cmocka_unit_test(a_short_detour_for_a_carrot_pays),
        cmocka_unit_test(mud_halves_the_speed),
        cmocka_unit_test(a_key_opens_every_gate_of_its_kind_and_no_other),
        cmocka_unit_test(corner_assist_finds_a_gate_only_with_its_key),
        cmocka_unit_test(ice_carries_to_a_wall_or_bare_ground_whatever_is_held),
        cmocka_unit_test(a_tunnel_takes_a_fixed_time_and_does_not_bounce),
        cmocka_unit_test(an_exit_that_needs_carrots_is_shut_until_they_are_eaten),
        cmocka_unit_test(a_hint_fetches_the_key_and_shows_both_holes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
