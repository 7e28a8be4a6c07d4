// Usage: test_soak [MAZES]
// Maze after maze, of every generator and season: by the rules alone, and then in the real game.
#include <malloc.h>
#include <sqlite3.h>

#include "game/harness.h"
#include "records/folder.h"
#include "scenes/scenes.h"
#include "support/mazes.h"
#include "support/runs.h"
#include "warren/playback.h"

enum { KINDS = ALGORITHM_COUNT * SEASON_COUNT, KIBIBYTE = 1024 };

static uint32_t maze_count = 6 * KINDS;

// There only under AddressSanitizer, whose allocator replaces the C library's.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
__attribute__((weak)) size_t __sanitizer_get_current_allocated_bytes(void);

static int64_t heap_bytes(void)
{
    if (__sanitizer_get_current_allocated_bytes) {
        return (int64_t)__sanitizer_get_current_allocated_bytes();
    }
    const struct mallinfo2 heap = mallinfo2();
    return (int64_t)(heap.uordblks + heap.hblkhd);
}

// The cache of rendered text has a fixed number of entries, but takes many mazes to fill.
static int64_t label_bytes(void)
{
    int64_t bytes = 0;
    for (size_t i = 0; i < LABEL_CACHE_SIZE; i++) {
        const Label *label = &the_game()->view.labels.entries[i];
        bytes += label->texture ? (int64_t)sizeof(uint32_t) * label->size.x * label->size.y : 0;
    }
    return bytes;
}

// Goes through every pair of generator and season, with items in three rounds of four.
static MazeRecipe nth_recipe(uint32_t index, int32_t most_side)
{
    Random random = random_start(index);
    MazeRecipe recipe = recipe_random(&random, most_side);
    recipe.algorithm = index % ALGORITHM_COUNT;
    recipe.season = index / ALGORITHM_COUNT % SEASON_COUNT;
    recipe.items = index / KINDS % 4 != 3;
    recipe.lantern = index % 5 == 0;
    recipe.loops = random_below(&random, 2) ? (int32_t)random_below(&random, 101) : 0;
    return recipe;
}

static void test_the_bot_finishes_and_its_replays_verify(void **state)
{
    (void)state;
    uint64_t ticks = 0;
    uint32_t furnished = 0;
    for (uint32_t i = 0; i < maze_count; i++) {
        Error error;
        Run *run = run_of_recipe(nth_recipe(i, 80));
        Run *played = playback_record_bot(run, &error);
        if (!played) {
            fail_msg("maze %u: %s", i, error.message);
        }
        Memory replay = replay_of(played);
        Run *read = NULL;
        if (replay_read(&read, memory_text(replay), &error) != REPLAY_VALID) {
            fail_msg("the replay of maze %u: %s", i, error.message);
        }
        assert_true(run_is_finished(read));
        ticks += read->ticks;
        furnished += read->courses[0].maze.items.any;
        free(replay.bytes);
        run_destroy(read);
        run_destroy(played);
        run_destroy(run);
    }
    assert_true(furnished > maze_count / 2);
    print_message("%u mazes, %u with items, %.1f hours of play\n", maze_count, furnished,
                  (double)ticks / TICKS_PER_SECOND / 3600);
}

// From the meadow, and back to it.
static void play_in_game(MazeRecipe recipe)
{
    stack_change(&the_app()->stack, the_game(),
                 digging_start(the_game(), (Wish){.maze.recipe = recipe}));
    wait_for_scene("maze");
    steer_to_exit();
    assert_true(run_is_finished(the_run()));
    pass_time(SECOND);
    wait_for_scene("win");
    tap_action(ACTION_CONFIRM);
    wait_for_scene("pregame");
}

// Memory is judged by the least that is in use over a round of all kinds of maze, which leaves
// out what a save or a piece of music holds for the moment.
static void test_memory_stays_flat_in_the_game(void **state)
{
    (void)state;
    enum { WARM_ROUNDS = 3, LATE_ROUNDS = 2 };
    enum { MOST_GROWTH = 96 * KIBIBYTE, MOST_DATABASE = 3 * KIBIBYTE * KIBIBYTE };
    start_at_intro();
    tap_action(ACTION_CONFIRM);
    wait_for_scene("pregame");
    the_game()->settings.frame_cap = 1; // drawing is nearly all of the cost
    const uint32_t rounds = (maze_count + KINDS - 1) / KINDS;
    int64_t warm = 0;
    int64_t late = INT64_MAX;
    for (uint32_t round = 1; round <= rounds; round++) {
        int64_t least = INT64_MAX;
        for (uint32_t i = 0; i < KINDS; i++) {
            play_in_game(nth_recipe((round - 1) * KINDS + i, 15));
            const int64_t used = heap_bytes() - sqlite3_memory_used() - label_bytes();
            least = SDL_min(least, used);
        }
        warm = round == WARM_ROUNDS ? least : warm;
        late = round + LATE_ROUNDS > rounds ? SDL_min(late, least) : late;
        if (round % (1 + rounds / 10) == 0 || round == rounds) {
            print_message("after %u mazes: %d KiB of heap, and %d KiB for SQLite\n", round * KINDS,
                          (int)(least / KIBIBYTE), (int)(sqlite3_memory_used() / KIBIBYTE));
        }
    }
    print_message("growth: %d KiB\n", (int)((late - warm) / KIBIBYTE));
    assert_true(late <= warm + MOST_GROWTH);
    assert_true(sqlite3_memory_highwater(false) <= MOST_DATABASE);
    stop();
    assert_int_equal(database_number(data_folder(), "SELECT count(*) FROM runs WHERE finished"),
                     rounds * KINDS);
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        maze_count = SDL_max(maze_count, (uint32_t)strtoul(argv[1], NULL, 10));
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_bot_finishes_and_its_replays_verify),
        GAME_TEST(test_memory_stays_flat_in_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
