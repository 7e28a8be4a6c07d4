// The game's side of replay files. The tests in tests/cli drive warren-cli's.
#include <string.h>

#include "common/file_write.h"
#include "store/replay_file.h"
#include "support/mazes.h"
#include "support/runs.h"

#define IS_REPLAY(path, bytes) is_replay(path, bytes, sizeof(bytes) - 1)

static Error error;

static bool is_replay(const char *path, const char *bytes, size_t size)
{
    assert_true(file_write(path, bytes, size, &error));
    const bool is = replay_file_is_replay(path);
    assert_true(system_remove(path));
    return is;
}

static void a_replay_is_known_by_content_or_else_by_name(void **state)
{
    (void)state;
    assert_true(IS_REPLAY("sniffed.txt", "warren replay 1\n"));
    assert_true(IS_REPLAY("sniffed", "\xEF\xBB\xBF\r\nwarren replay 7"));
    assert_true(IS_REPLAY("sniffed", "\xFF\xFEw\0a\0r\0r\0e\0n\0 \0r\0e\0p\0l\0a\0y\0"));
    assert_true(IS_REPLAY("sniffed.WARREN", "damaged"));
    assert_false(IS_REPLAY("sniffed.txt", "#S E#\n"));
    assert_false(IS_REPLAY("sniffed.png", "\x89PNG\r\n"));
    assert_false(IS_REPLAY("sniffed", ""));
    assert_false(replay_file_is_replay("missing.txt") || replay_file_is_replay("."));
}

static void blank_lines_do_not_hide_a_replay(void **state)
{
    (void)state;
    static char bytes[300000];
    memset(bytes, '\n', sizeof bytes);
    assert_false(IS_REPLAY("sniffed.txt", bytes));
    memcpy(bytes + sizeof bytes - sizeof "warren replay", "warren replay", sizeof "warren replay");
    assert_true(IS_REPLAY("sniffed.txt", bytes));
}

static void a_failed_write_leaves_the_older_replay(void **state)
{
    (void)state;
    const char *path = "兔子.warren";
    Run *run = run_play_carelessly(run_of_maze(maze_from_picture("S E/")), 1);
    assert_true(replay_file_write(path, run, &error));
    run->inputs_lost = true;
    assert_false(replay_file_write(path, run, &error));
    Run *read = NULL;
    assert_int_equal(replay_file_read(&read, path, &error), REPLAY_VALID);
    assert_int_equal(read->ticks, run->ticks);
    assert_true(system_remove(path));
    run_destroy(read);
    run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_is_known_by_content_or_else_by_name),
        cmocka_unit_test(blank_lines_do_not_hide_a_replay),
        cmocka_unit_test(a_failed_write_leaves_the_older_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
