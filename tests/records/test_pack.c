// The byte layouts of docs/saves.md.
#include "store/records/pack.h"
#include "support/check.h"
#include "support/mazes.h"

static void inputs_have_the_documented_layout(void **state)
{
    (void)state;
    InputLog log = {0};
    Bytes bytes = {0};
    assert_true(input_log_append(&log, (TickInput){DIRECTION_LEFT}, 120));
    assert_true(pack_inputs(&bytes, &log, (InputMark){0}));
    const InputMark mark = input_mark_end(&log);
    assert_true(input_log_append(&log, (TickInput){DIRECTION_LEFT}, 1));
    assert_true(input_log_append(&log, (TickInput){0}, UINT32_MAX));
    assert_true(pack_inputs(&bytes, &log, mark));
    const uint8_t expected[] = {0x88, 0x0F, 0x18, 0xF0, 0xFF, 0xFF, 0xFF, 0xFF, 0x01};
    assert_int_equal(bytes.size, sizeof expected);
    assert_memory_equal(bytes.data, expected, sizeof expected);

    input_log_destroy(&log);
    Error error;
    assert_true(unpack_inputs(&log, &bytes, &error));
    assert_int_equal(log.count, 2);
    assert_int_equal(log.spans[0].ticks, 121);
    assert_int_equal(log.spans[1].ticks, UINT32_MAX);
    input_log_destroy(&log);
    bytes_destroy(&bytes);
}

static void times_have_the_documented_layout(void **state)
{
    (void)state;
    const uint32_t times[RUN_MAX_COURSES] = {5, 300, UINT32_MAX};
    const PackedTimes packed = pack_times(times);
    const uint8_t expected[] = {0x05, 0xAC, 0x02, 0xFF, 0xFF, 0xFF, 0xFF, 0x0F};
    assert_int_equal(packed.size, sizeof expected);
    assert_memory_equal(packed.data, expected, sizeof expected);
    uint32_t found[RUN_MAX_COURSES] = {9, 9, 9, 9};
    unpack_times(found, packed.data, packed.size);
    assert_memory_equal(found, times, sizeof times);
}

static void mazes_come_back_whole(void **state)
{
    (void)state;
    Random random = random_start(1);
    for (int i = 0; i < 2000; i++) {
        Maze maze = maze_scattered(&random, 12, 30, 2);
        Bytes bytes = {0};
        Maze copy;
        Error error;
        assert_true(pack_maze(&bytes, &maze));
        assert_true(unpack_maze(&copy, &bytes, &error));
        assert_int_equal(maze_hash(&copy), maze_hash(&maze));
        maze_destroy(&copy);
        bytes_destroy(&bytes);
        maze_destroy(&maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inputs_have_the_documented_layout),
        cmocka_unit_test(times_have_the_documented_layout),
        cmocka_unit_test(mazes_come_back_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
