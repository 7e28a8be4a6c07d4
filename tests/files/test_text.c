#include <string.h>

#include "support/check.h"
#include "warren/text.h"

static void lines_end_in_any_of_three_ways(void **state)
{
    (void)state;
    const char *const expected[] = {"a", "b", "", "c", "d"};
    Text rest = text_from("a\r\nb\r\rc\nd");
    Text line;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_true(text_next_line(&rest, &line));
        assert_true(text_matches(line, expected[i]));
    }
    assert_false(text_next_line(&rest, &line));
}

static void skipped_blank_lines_are_counted(void **state)
{
    (void)state;
    Text rest = text_from("\n \t\r\n\r\r\n\n  a\n");
    assert_int_equal(text_skip_blank_lines(&rest), 5);
    assert_string_equal(rest.bytes, "  a\n");
}

static void a_line_end_is_found_at_any_distance(void **state)
{
    (void)state;
    char bytes[1100];
    for (size_t length = 0; length + 2 <= sizeof bytes; length++) {
        memset(bytes, 'x', sizeof bytes);
        bytes[length] = '\r';
        bytes[length + 1] = '\n';
        Text rest = {bytes, sizeof bytes};
        Text line;
        assert_true(text_next_line(&rest, &line));
        assert_int_equal(line.size, length);
        assert_int_equal(rest.size, sizeof bytes - length - 2);
    }
}

static void malformed_bytes_are_taken_one_at_a_time(void **state)
{
    (void)state;
    // Too long, a surrogate, past the last character, cut short, and a stray continuation.
    const char *const malformed[] = {"\xC0\xA3", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x96",
                                     "\x88"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++) {
        Text rest = text_from(malformed[i]);
        assert_int_equal(text_next_character(&rest), CHARACTER_MALFORMED);
        assert_int_equal(rest.size, strlen(malformed[i]) - 1);
    }
    Text rest = text_from("█🐇");
    assert_int_equal(text_count_characters(rest), 2);
    assert_int_equal(text_next_character(&rest), 0x2588);
    assert_int_equal(text_next_character(&rest), 0x1F407);
}

static void numbers_are_digits_up_to_a_limit(void **state)
{
    (void)state;
    uint64_t number = 0;
    assert_true(text_to_number(text_from("18446744073709551615"), UINT64_MAX, &number));
    const char *const refused[] = {"18446744073709551616", "", "-1", "+1", "1.0", "1 ", "0x1"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(text_to_number(text_from(refused[i]), UINT64_MAX, &number));
    }
    assert_false(text_to_number(text_from("6"), 5, &number));
    assert_true(number == UINT64_MAX);
}

static void a_quotation_is_cut_between_characters(void **state)
{
    (void)state;
    assert_int_equal(text_quoted_size(text_from("████████████████████")), 13 * strlen("█"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_end_in_any_of_three_ways),
        cmocka_unit_test(skipped_blank_lines_are_counted),
        cmocka_unit_test(a_line_end_is_found_at_any_distance),
        cmocka_unit_test(malformed_bytes_are_taken_one_at_a_time),
        cmocka_unit_test(numbers_are_digits_up_to_a_limit),
        cmocka_unit_test(a_quotation_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
