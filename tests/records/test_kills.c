// Usage: test_kills PLAYER_PROGRAM [KILLS]
// Real processes: killed in the middle of a save, and several at once.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "records/folder.h"
#include "records/play.h"
#include "records/player.h"
#include "warren/random.h"

enum { ENDLESS = 1000000 }; // legs

extern char **environ;
static char *player_program;
static long kills = 30;

typedef struct {
    pid_t id;
    int output;
    uint32_t legs_saved; // by its own word
} Player;

static Player start_player(char *folder, int legs, int fatal_write)
{
    char numbers[2][16];
    snprintf(numbers[0], sizeof numbers[0], "%d", legs);
    snprintf(numbers[1], sizeof numbers[1], "%d", fatal_write);
    char *arguments[] = {player_program, folder, numbers[0], numbers[1], NULL};
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    // Left open, it would let the player outlive a test that has failed.
    posix_spawn_file_actions_addclose(&actions, ends[0]);
    Player player = {.output = ends[0]};
    assert_int_equal(posix_spawn(&player.id, player_program, &actions, NULL, arguments, environ),
                     0);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    return player;
}

static bool await_leg(Player *player)
{
    char mark;
    if (read(player->output, &mark, 1) != 1) {
        return false;
    }
    assert_int_equal(mark, '.');
    player->legs_saved++;
    return true;
}

// True if it ended well, and false if it was killed.
static bool await_end(Player *player)
{
    while (await_leg(player)) {
    }
    close(player->output);
    int status;
    assert_int_equal(waitpid(player->id, &status, 0), player->id);
    assert_true(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    return status == 0;
}

// What the next launch finds.
static uint32_t legs_in(const char *folder)
{
    Records *records = open_records(folder);
    assert_int_equal(settle(records), RECORDS_FINE);
    Run *expected = run_from_file(PLAYER_SEED);
    const uint32_t runs = best_of(records, expected, RUN_MODE_RABBIT).unassisted.plays;
    const uint32_t ticks = offered_ticks(records);
    if (ticks > 0) {
        Run *run = continue_run(records).run;
        wander(expected, ticks);
        assert_true(point_equal(run->level.position, expected->level.position));
        run_destroy(run);
    }
    run_destroy(expected);
    close_records(records);
    return runs * LEGS_PER_RUN + ticks / LEG_TICKS;
}

static void a_kill_at_any_write_loses_nothing_saved(void **state)
{
    int fatal_write = 0;
    for (bool survived = false; !survived;) {
        folder_empty(*state);
        Player player = start_player(*state, LEGS_PER_RUN, ++fatal_write);
        survived = await_end(&player);
        assert_int_equal(legs_in(*state), player.legs_saved);
    }
    assert_true(fatal_write > LEGS_PER_RUN);
}

static void kills_at_random_moments_harm_neither_that_copy_nor_another(void **state)
{
    enum { LONGEST_LIFE = 10000000 }; // nanoseconds
    Random random = random_start(1);
    Run *run = run_generated(PLAYER_SEED + 1);
    Records *other = open_records(*state);
    add_progress(other, run, 1);
    uint32_t legs = 0;
    for (int i = 0; i < kills; i++) {
        settle(other);
        Player player = start_player(*state, ENDLESS, 0);
        assert_true(await_leg(&player));
        wander(run, 1);
        records_save(other, run);
        nanosleep(&(struct timespec){.tv_nsec = random_below(&random, LONGEST_LIFE)}, NULL);
        kill(player.id, SIGKILL);
        assert_false(await_end(&player));
        // The last leg may have been saved with no time left to say so.
        const uint32_t least = legs + player.legs_saved;
        legs = legs_in(*state);
        assert_in_range(legs, least, least + 1);
    }
    print_message("%ld kills among %u finished runs\n", kills, legs / LEGS_PER_RUN);
    close_records(other);
    assert_int_equal(database_number(*state, "SELECT ticks FROM runs WHERE seat = 0"), 1 + kills);
    assert_true(
        database_number(*state, "SELECT integrity_check = 'ok' FROM pragma_integrity_check"));
    run_destroy(run);
}

static void copies_launched_together_keep_every_result(void **state)
{
    enum { COPIES = 3, LEGS = 5 * LEGS_PER_RUN };
    for (int round = 0; round < 3; round++) {
        folder_empty(*state);
        Player players[COPIES];
        for (int i = 0; i < COPIES; i++) {
            players[i] = start_player(*state, LEGS, 0);
        }
        for (int i = 0; i < COPIES; i++) {
            assert_true(await_end(&players[i]));
        }
        assert_int_equal(legs_in(*state), COPIES * LEGS);
    }
}

int main(int argc, char **argv)
{
    if (argc != 2 && argc != 3) {
        fputs("usage: test_kills PLAYER_PROGRAM [KILLS]\n", stderr);
        return 2;
    }
    player_program = argv[1];
    kills = argc == 3 ? strtol(argv[2], NULL, 10) : kills;
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(a_kill_at_any_write_loses_nothing_saved),
        TEST_IN_FOLDER(kills_at_random_moments_harm_neither_that_copy_nor_another),
        TEST_IN_FOLDER(copies_launched_together_keep_every_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
