#include "support/check.h"
#include "support/mazes.h"
#include "warren/route.h"

enum { SIDE = 24, FAR = 9999 };

typedef struct {
    int32_t at[SIDE][SIDE];
} Distances;

// Improves every distance from its neighbours' until none changes: slow, and plainly right.
static Distances naive_distances(const Maze *maze)
{
    Distances distances;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        distances.at[i / SIDE][i % SIDE] = FAR;
    }
    distances.at[maze->start.y][maze->start.x] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < SIDE * SIDE * COMPASS_COUNT; i++) {
            const Point from = {i % SIDE, i / SIDE % SIDE};
            const Point to = point_step(from, i / (SIDE * SIDE));
            const int32_t distance = distances.at[from.y][from.x] + 1;
            if (!maze_is_wall(maze, to.x, to.y) && distance < distances.at[to.y][to.x]) {
                distances.at[to.y][to.x] = distance;
                changed = true;
            }
        }
    }
    return distances;
}

static void check_walk(const Maze *maze, const Route *route)
{
    Point tile = route->from;
    for (uint32_t step = 0; step < route->steps; step++) {
        assert_int_equal(maze_tile(maze, tile.x, tile.y), TILE_FLOOR);
        tile = point_step(tile, route->moves[step]);
    }
    assert_true(point_equal(tile, route->exit));
    assert_int_equal(maze_tile(maze, tile.x, tile.y), TILE_EXIT);
}

// -1 where there is no route.
static int32_t checked_steps(const Maze *maze, Point from)
{
    Route route;
    Error error;
    assert_true(route_find(&route, maze, from, &error));
    const int32_t steps = route.found ? (int32_t)route.steps : -1;
    if (route.found) {
        check_walk(maze, &route);
    }
    route_destroy(&route);
    return steps;
}

// Tells whether there is a route.
static bool check_against_naive_search(const Maze *maze)
{
    const Distances distances = naive_distances(maze);
    int32_t nearest = FAR, floor = 0, dead_ends = 0, passage_ends = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const Point tile = {i % SIDE, i / SIDE};
        const int32_t distance = distances.at[tile.y][tile.x];
        if (distance == FAR) {
            continue;
        }
        int32_t ways = 0;
        for (Compass way = 0; way < COMPASS_COUNT; way++) {
            const Point beside = point_step(tile, way);
            ways += !maze_is_wall(maze, beside.x, beside.y);
        }
        floor++;
        dead_ends += ways == 1;
        passage_ends += ways;
        if (maze_tile(maze, tile.x, tile.y) == TILE_EXIT && distance < nearest) {
            nearest = distance;
        }
    }
    assert_int_equal(checked_steps(maze, maze->start), nearest == FAR ? -1 : nearest);
    const MazeSurvey survey = survey_of(maze);
    assert_int_equal(survey.floor, floor);
    assert_int_equal(survey.dead_ends, dead_ends);
    assert_int_equal(survey.loops, passage_ends / 2 - floor + 1);
    return nearest != FAR;
}

static void routes_and_surveys_agree_with_a_naive_search(void **state)
{
    (void)state;
    Random random = random_start(1);
    int solvable = 0;
    for (int round = 0; round < 600; round++) {
        MazeRecipe recipe = recipe_random(&random, SIDE - 1);
        recipe.loops = round % 3 * 40;
        Maze maze = maze_from_recipe(recipe);
        assert_true(check_against_naive_search(&maze));
        maze_destroy(&maze);

        maze = maze_scattered(&random, SIDE, round % 6 * 10, 1 + round % 4);
        solvable += check_against_naive_search(&maze);
        maze_destroy(&maze);
    }
    assert_in_range(solvable, 300, 550);
}

static void a_wide_frontier_outgrows_the_first_queue(void **state)
{
    (void)state;
    Maze maze;
    Error error;
    assert_true(maze_create(&maze, 1201, 1201, &error));
    for (int32_t i = 0; i < 1201 * 1201; i++) {
        maze_set_tile(&maze, i % 1201, i / 1201, i ? TILE_FLOOR : TILE_EXIT);
    }
    assert_int_equal(checked_steps(&maze, (Point){600, 600}), 1200);
    assert_int_equal(survey_of(&maze).loops, 1200 * 1200);
    maze_destroy(&maze);
}

static void a_search_may_start_anywhere(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("S  E# /");
    assert_int_equal(checked_steps(&maze, (Point){2, 0}), 1);
    assert_int_equal(checked_steps(&maze, (Point){3, 0}), 0);
    assert_int_equal(checked_steps(&maze, (Point){4, 0}), -1);
    assert_int_equal(checked_steps(&maze, (Point){5, 0}), -1);
    assert_int_equal(checked_steps(&maze, (Point){-7, 99}), -1);
    maze_destroy(&maze);
}

static bool counts_down(void *data)
{
    int32_t *asks_left = data;
    return --*asks_left == 0;
}

static void a_search_can_be_stopped_on_its_way(void **state)
{
    (void)state;
    for (int32_t items = 0; items <= 1; items++) {
        Maze maze = maze_from_recipe((MazeRecipe){.algorithm = ALGORITHM_PRIM,
                                                  .width = 401,
                                                  .height = 401,
                                                  .season = SEASON_SUMMER,
                                                  .items = items});
        int32_t asks_left = 10;
        const Seeker seeker = {maze.start, .stop = {counts_down, &asks_left}};
        Route route;
        assert_true(route_find_for(&route, &maze, seeker, &(Error){0}));
        assert_false(route.found);
        assert_int_equal(asks_left, 0);
        assert_true(route_find_for(&route, &maze, seeker, &(Error){0})); // counts on, below 0
        assert_true(route.found);
        route_destroy(&route);
        maze_destroy(&maze);
    }
}

static void a_survey_counts_only_what_the_start_reaches(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("S   ##  /"
                                  " #  E#  /"
                                  "    ##  /");
    const MazeSurvey survey = survey_of(&maze);
    assert_int_equal(survey.floor, 12);
    assert_int_equal(survey.dead_ends, 1);
    assert_int_equal(survey.loops, 3);
    maze_destroy(&maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_and_surveys_agree_with_a_naive_search),
        cmocka_unit_test(a_wide_frontier_outgrows_the_first_queue),
        cmocka_unit_test(a_search_may_start_anywhere),
        cmocka_unit_test(a_search_can_be_stopped_on_its_way),
        cmocka_unit_test(a_survey_counts_only_what_the_start_reaches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
