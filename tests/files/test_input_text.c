#include "support/memory_sink.h"
#include "warren/input_text.h"
#include "warren/random.h"

static void loose_spelling_is_written_back_plainly(void **state)
{
    (void)state;
    InputLog log;
    Error error;
    const Text text = text_from("# warm up\r\n100 l\n\n 20\tL \n0 U\n30 ru # corner\n10 -");
    assert_true(input_text_read(&log, text, 1, &error));
    Memory memory = {0};
    input_text_write(memory_sink(&memory), &log);
    assert_string_equal(memory.bytes, "120 L\n30 UR\n10 -\n");
    assert_int_equal(log.spans[1].input.directions, DIRECTION_UP | DIRECTION_RIGHT);
    free(memory.bytes);
    input_log_destroy(&log);
}

static void any_inputs_read_back(void **state)
{
    (void)state;
    Random random = random_start(1);
    InputLog log = {0};
    for (int32_t span = 0; span < 1000; span++) {
        const TickInput input = {.directions = (uint8_t)random_below(&random, 16)};
        assert_true(input_log_append(&log, input, 1 + random_below(&random, 100000)));
    }
    Memory memory = {0};
    input_text_write(memory_sink(&memory), &log);
    InputLog read;
    Error error;
    assert_true(input_text_read(&read, memory_text(memory), 1, &error));
    assert_int_equal(read.count, log.count);
    for (size_t i = 0; i < log.count; i++) {
        assert_int_equal(read.spans[i].ticks, log.spans[i].ticks);
        assert_int_equal(read.spans[i].input.directions, log.spans[i].input.directions);
    }
    free(memory.bytes);
    input_log_destroy(&log);
    input_log_destroy(&read);
}

static void a_refusal_names_the_line_and_column(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"L 120", "line 7, column 1: expected a whole number of ticks"},
        {"1 U\n\n -5 L", "line 9, column 2: expected a whole number of ticks"},
        {"120", "line 7, column 4: expected letters from UDLR"},
        {"120 X", "line 7, column 5: expected letters from UDLR"},
        {"120 LL", "line 7, column 5: expected letters from UDLR"},
        {"30 U R", "line 7, column 6: expected the end of the line"},
        {"4294967295 L\n1 R", "line 8: the inputs last over 4294967295 ticks"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        InputLog log = {0};
        Error error;
        assert_false(input_text_read(&log, text_from(cases[i][0]), 7, &error));
        error.message[strlen(cases[i][1])] = '\0';
        assert_string_equal(error.message, cases[i][1]);
        assert_null(log.spans);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loose_spelling_is_written_back_plainly),
        cmocka_unit_test(any_inputs_read_back),
        cmocka_unit_test(a_refusal_names_the_line_and_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
