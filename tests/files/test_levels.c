// Usage: test_levels [--print | --write FOLDER]
// --print gives the figures of docs/levels.md and the hashes of src/rules/category_levels.c.
// --write shows how the adventure's golden replays were made.
#include <inttypes.h>
#include <stdio.h>

#include "common/file_write.h"
#include "common/seed.h"
#include "store/adventure.h"
#include "store/replay_file.h"
#include "support/mazes.h"
#include "support/runs.h"
#include "warren/playback.h"

enum { PER_SEASON = ADVENTURE_LEVELS_PER_SEASON };

static Adventure adventure;
static Course courses[ADVENTURE_LEVELS];
static Error error;
static const char *replay_folder;

static int load_levels(void **state)
{
    (void)state;
    bool loaded = adventure_open(&adventure, &(Path){ASSETS_FOLDER}, &error);
    for (int32_t i = 0; loaded && i < ADVENTURE_LEVELS; i++) {
        loaded = adventure_load(&courses[i], &adventure, i, &error);
    }
    if (!loaded) {
        print_error("%s\n", error.message);
    }
    return !loaded;
}

static int destroy_levels(void **state)
{
    (void)state;
    for (int32_t i = 0; i < ADVENTURE_LEVELS; i++) {
        maze_destroy(&courses[i].maze);
    }
    return 0;
}

// The places on the shortest route where the rabbit can be steered three or four ways.
static uint32_t count_decisions(const Maze *maze)
{
    Route route;
    assert_true(route_find(&route, maze, maze->start, &error));
    uint32_t decisions = 0;
    uint8_t keys = 0;
    Point tile = maze->start;
    for (uint32_t step = 0; step < route.steps; step++) {
        keys |= tile_key_bit(maze_tile(maze, tile.x, tile.y));
        uint32_t ways = 0;
        for (Compass way = 0; way < COMPASS_COUNT; way++) {
            const Point next = point_step(tile, way);
            ways += !tile_is_in(maze_tile(maze, next.x, next.y), tiles_solid(keys, false));
        }
        const bool slides = maze_tile(maze, tile.x, tile.y) == TILE_ICE &&
                            route.moves[step] == route.moves[step - 1];
        decisions += ways > 2 && !slides;
        tile = route_step(maze, tile, route.moves[step]);
    }
    route_destroy(&route);
    return decisions;
}

static void every_level_can_be_won_with_every_carrot_from_anywhere(void **state)
{
    (void)state;
    for (int32_t i = 0; i < ADVENTURE_LEVELS; i++) {
        const Maze *maze = &courses[i].maze;
        check_always_winnable(maze);
        assert_true(maze->items.carrot_count > 0);
        assert_int_equal(maze->season, i / PER_SEASON);
        assert_int_equal(maze->lantern, i >= ADVENTURE_LEVELS - 2);
        assert_true(i % PER_SEASON > 0 || (maze->width <= 17 && maze->height <= 9));
    }
}

// A season begins small again, to teach its idea.
static void check_rises(uint32_t (*measure)(const Maze *maze))
{
    uint32_t totals[SEASON_COUNT] = {0};
    for (int32_t i = 0; i < ADVENTURE_LEVELS; i++) {
        const uint32_t here = measure(&courses[i].maze);
        totals[i / PER_SEASON] += here;
        assert_true(i % PER_SEASON == 0 || here > measure(&courses[i - 1].maze));
        if (i % PER_SEASON == PER_SEASON - 1 && i >= PER_SEASON) {
            assert_true(here > measure(&courses[i - PER_SEASON].maze));
            assert_true(totals[i / PER_SEASON] > totals[i / PER_SEASON - 1]);
        }
    }
}

static void par_and_decisions_rise(void **state)
{
    (void)state;
    check_rises(par_of);
    check_rises(count_decisions);
}

static void stars_are_for_finishing_carrots_and_time(void **state)
{
    (void)state;
    for (int32_t i = 0; i < ADVENTURE_LEVELS; i++) {
        const Maze *maze = &courses[i].maze;
        assert_true(adventure.levels[i].star_ticks >= 2 * par_of(maze) + 10 * TICKS_PER_SECOND);
        Level level = level_start(maze);
        assert_int_equal(adventure_stars(&adventure, i, &level), 0);
        level = level_by_bot(maze, true);
        assert_int_equal(adventure_stars(&adventure, i, &level), STARS_ALL);
        level.ticks = adventure.levels[i].star_ticks;
        level.carrots--;
        assert_int_equal(adventure_stars(&adventure, i, &level), STAR_FINISHED | STAR_IN_TIME);
        level.ticks++;
        assert_int_equal(adventure_stars(&adventure, i, &level), STAR_FINISHED);
    }
}

static Run *run_by_bot(Category category)
{
    Run *run = adventure_create_run(&adventure, (RunPlan){.category = category}, &error);
    if (!run) {
        fail_msg("%s", error.message);
    }
    assert_int_equal(run && run->level.needs_carrots, category == CATEGORY_ADVENTURE_100);
    Run *played = playback_record_bot(run, &error);
    run_destroy(run);
    return played;
}

static ReplayVerdict verdict_on(const Run *run)
{
    Memory replay = replay_of(run);
    Run *read = NULL;
    const ReplayVerdict verdict = replay_read(&read, memory_text(replay), &error);
    run_destroy(read);
    free(replay.bytes);
    return verdict;
}

static void a_replay_must_be_of_the_pinned_levels_and_its_own_category(void **state)
{
    (void)state;
    Run *all = run_by_bot(CATEGORY_ADVENTURE_100);
    assert_int_equal(verdict_on(all), REPLAY_VALID);
    run_destroy(all);

    Run *run = run_by_bot(CATEGORY_ADVENTURE);
    assert_int_equal(verdict_on(run), REPLAY_VALID);
    run->plan.category = CATEGORY_ADVENTURE_100;
    assert_int_equal(verdict_on(run), REPLAY_INVALID);
    run->plan.category = CATEGORY_ADVENTURE;
    maze_set_tile(&run->courses[23].maze, 1, 1, TILE_FLOOR);
    assert_int_equal(verdict_on(run), REPLAY_INVALID);
    assert_string_equal(error.message, "maze 24 is not the adventure's own level 24");
    run_destroy(run);
}

static void write_in(const Path *folder, const char *name, const char *text)
{
    Path path;
    assert_true(path_format(&path, "%s%s", folder->text, name));
    assert_true(file_write(path.text, text, strlen(text), &error));
}

static void an_edited_journey_is_played_but_not_raced(void **state)
{
    (void)state;
    Path assets;
    Path levels;
    assert_true(path_format(&assets, "journey-%" PRIu32 "/", seed_fresh()));
    Path wanted;
    assert_true(path_format(&wanted, "%slevels", assets.text));
    assert_true(paths_find_data(wanted.text, &levels, &error));
    write_in(&levels, "a.txt", "warren spring\nScE\n");

    static const char *const REFUSED[][2] = {
        {"a = 5\n", "the list has 1 levels, and the adventure needs 24"},
        {"a = 5\nb = 5\n", "line 2: a file of the game is missing"},
        {"\na = 1:30\n", "line 2: expected a star time in whole seconds"},
        {"a\n", "line 1: expected NAME = VALUE"},
    };
    Adventure edited;
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++) {
        write_in(&levels, "levels.ini", REFUSED[i][0]);
        assert_false(adventure_open(&edited, &assets, &error));
        assert_non_null(strstr(error.message, REFUSED[i][1]));
    }
    Memory list = {0};
    for (int32_t i = 0; i < ADVENTURE_LEVELS; i++) {
        sink_print(memory_sink(&list), "  a = 5 ; again\r\n");
    }
    write_in(&levels, "levels.ini", list.bytes);
    free(list.bytes);
    assert_true(adventure_open(&edited, &assets, &error));
    Course course;
    assert_true(adventure_load(&course, &edited, 3, &error));
    maze_destroy(&course.maze);
    assert_null(adventure_create_run(&edited, (RunPlan){.category = CATEGORY_ADVENTURE}, &error));
    assert_non_null(strstr(error.message, "maze 1 is not the adventure's own level 1"));
}

static void print_figures(void **state)
{
    (void)state;
    for (int32_t i = 0; i < ADVENTURE_LEVELS; i++) {
        const Maze *maze = &courses[i].maze;
        printf("| %d | `%s` | %dx%d | %d | %" PRIu32 " | %.1f | %.1f | %" PRIu32 " | 0x%016" PRIX64
               "\n",
               i + 1, adventure.levels[i].name, maze->width, maze->height, maze->items.carrot_count,
               count_decisions(maze), (double)par_of(maze) / TICKS_PER_SECOND,
               (double)level_by_bot(maze, true).ticks / TICKS_PER_SECOND,
               adventure.levels[i].star_ticks / TICKS_PER_SECOND, maze_hash(maze));
    }
}

static void write_replays(void **state)
{
    (void)state;
    for (Category category = CATEGORY_ADVENTURE; category <= CATEGORY_ADVENTURE_100; category++) {
        Run *run = adventure_create_run(&adventure, (RunPlan){.category = category}, &error);
        run_play_carelessly(run, 1)->modifiers = MODIFIER_SIMULATED;
        Path path;
        assert_true(
            path_format(&path, "%s/%s." REPLAY_EXTENSION, replay_folder, category_name(category)));
        assert_true(replay_file_write(path.text, run, &error));
        run_destroy(run);
    }
}

int main(int argc, char **argv)
{
    if (argc > 2 && strcmp(argv[1], "--write") == 0) {
        replay_folder = argv[2];
        const struct CMUnitTest replays[] = {cmocka_unit_test(write_replays)};
        return cmocka_run_group_tests(replays, load_levels, destroy_levels);
    }
    const struct CMUnitTest figures[] = {cmocka_unit_test(print_figures)};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_can_be_won_with_every_carrot_from_anywhere),
        cmocka_unit_test(par_and_decisions_rise),
        cmocka_unit_test(stars_are_for_finishing_carrots_and_time),
        cmocka_unit_test(a_replay_must_be_of_the_pinned_levels_and_its_own_category),
        cmocka_unit_test(an_edited_journey_is_played_but_not_raced),
    };
    return argc > 1 && strcmp(argv[1], "--print") == 0
               ? cmocka_run_group_tests(figures, load_levels, destroy_levels)
               : cmocka_run_group_tests(tests, load_levels, destroy_levels);
}
