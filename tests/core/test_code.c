#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "support/check.h"
#include "support/mazes.h"
#include "warren/code.h"

static const MazeRecipe LONGEST = {
    ALGORITHM_ELLER, 8193, 8191, UINT64_MAX, 100, {true, true, {8191, 8189}, {8189, 8189}},
    SEASON_WINTER,   true, true,
};

// Has seeds of every length, and each optional field half the time.
static MazeRecipe varied_recipe(Random *random)
{
    MazeRecipe recipe = recipe_random(random, 80);
    const uint32_t fields = random_below(random, 32);
    const int32_t scale = fields & 1 ? 1 + (int32_t)random_below(random, 102) : 1;
    recipe.width = fields & 2 ? recipe.width * scale : MAZE_DEFAULT_SIDE;
    recipe.height = fields & 2 ? recipe.height * scale : MAZE_DEFAULT_SIDE;
    recipe.seed >>= random_below(random, 64);
    recipe.loops = fields & 4 ? (int32_t)random_below(random, 101) : 0;
    recipe.season = (Season)random_below(random, SEASON_COUNT);
    recipe.items = random_below(random, 2);
    recipe.lantern = random_below(random, 2);
    recipe.ends.has_start = fields & 8;
    recipe.ends.has_exit = fields & 16;
    if (recipe.ends.has_start) {
        recipe.ends.start = (Point){(int32_t)random_below(random, recipe.width), 1};
    }
    if (recipe.ends.has_exit) {
        recipe.ends.exit = (Point){0, (int32_t)random_below(random, recipe.height)};
    }
    return recipe;
}

static void check_reads_as(const char *text, const MazeRecipe *expected)
{
    MazeRecipe read = {0};
    Error error;
    if (!code_read(&read, text, &error)) {
        fail_msg("%s: %s", text, error.message);
    }
    assert_int_equal(read.algorithm, expected->algorithm);
    assert_true(point_equal(recipe_size(&read), recipe_size(expected)));
    assert_int_equal(read.seed, expected->seed);
    assert_int_equal(read.loops, expected->loops);
    assert_int_equal(read.season, expected->season);
    assert_int_equal(read.items, expected->items);
    assert_int_equal(read.lantern, expected->lantern);
    assert_int_equal(read.ends.has_start, expected->ends.has_start);
    assert_int_equal(read.ends.has_exit, expected->ends.has_exit);
    assert_true(point_equal(read.ends.start, expected->ends.start));
    assert_true(point_equal(read.ends.exit, expected->ends.exit));
}

static void check_refused(const char *text, const char *cause)
{
    MazeRecipe recipe = {.seed = 77};
    Error error;
    if (code_read(&recipe, text, &error) || !strstr(error.message, cause)) {
        fail_msg("%s was not refused with \"%s\"", text, cause);
    }
    assert_int_equal(recipe.seed, 77);
}

static void a_code_gives_back_its_recipe(void **state)
{
    (void)state;
    Random random = random_start(1);
    for (int round = 0; round < 20000; round++) {
        const MazeRecipe recipe = round ? varied_recipe(&random) : LONGEST;
        char code[CODE_CAPACITY];
        code_write(code, &recipe);
        check_reads_as(code, &recipe);
    }
}

static void retyping_changes_nothing(void **state)
{
    (void)state;
    static const char *const GAPS[] = {"",     "",         " ",        "-",
                                       "\r\n", u8"\u00A0", u8"\u2013", u8"\u3000"};
    Random random = random_start(2);
    for (int round = 0; round < 2000; round++) {
        const MazeRecipe recipe = varied_recipe(&random);
        char code[CODE_CAPACITY];
        code_write(code, &recipe);
        char typed[4 * CODE_CAPACITY] = "";
        for (const char *next = code; *next; next++) {
            const uint32_t habit = random_below(&random, 5);
            int letter = habit % 2 ? tolower(*next) : *next;
            letter = letter == '0' ? "0Oo0O"[habit] : (letter == '1' ? "1IiLl"[habit] : letter);
            const char *gap = GAPS[random_below(&random, COUNT_OF(GAPS))];
            if (letter != '-') {
                sprintf(typed + strlen(typed), "%s%c", gap, letter);
            }
        }
        check_reads_as(typed, &recipe);
    }
}

static void write_without_dashes(char code[CODE_CAPACITY], const MazeRecipe *recipe)
{
    code_write(code, recipe);
    for (char *dash; (dash = strchr(code, '-'));) {
        memmove(dash, dash + 1, strlen(dash));
    }
}

static void check_slips_at(const char *code, int at)
{
    char typed[2 * CODE_CAPACITY];
    snprintf(typed, sizeof typed, "%.*s%s", at, code, code + at + 1);
    check_refused(typed, "too few");
    for (const char *wrong = CODE_ALPHABET; *wrong; wrong++) {
        snprintf(typed, sizeof typed, "%.*s%c%s", at, code, *wrong, code + at);
        check_refused(typed, "too many");
        snprintf(typed, sizeof typed, "%.*s%c%s", at, code, *wrong, code + at + 1);
        if (*wrong != code[at]) {
            check_refused(typed, "typo");
        }
    }
    for (int other = 0; other < at; other++) {
        snprintf(typed, sizeof typed, "%s", code);
        typed[at] = code[other];
        typed[other] = code[at];
        if (code[at] != code[other]) {
            check_refused(typed, "typo");
        }
    }
}

static void every_wrong_lost_added_or_swapped_character_is_caught(void **state)
{
    (void)state;
    Random random = random_start(3);
    for (int round = 0; round < 150; round++) {
        const MazeRecipe recipe = round ? varied_recipe(&random) : LONGEST;
        char code[CODE_CAPACITY];
        write_without_dashes(code, &recipe);
        for (int at = 0; code[at]; at++) {
            check_slips_at(code, at);
        }
    }
}

// The check is linear, so whether it sees a swap depends only on the distance and on the bits in
// which the two characters differ. This tries every such pair, where random codes would miss some.
static void no_swap_at_any_distance_can_escape_the_check(void **state)
{
    (void)state;
    static const char ALPHABET[] = CODE_ALPHABET;
    char code[CODE_CAPACITY];
    write_without_dashes(code, &LONGEST);
    for (size_t distance = 1; code[distance]; distance++) {
        for (int bits = 1; bits < CODE_ALPHABET_SIZE; bits++) {
            char typed[CODE_CAPACITY];
            memcpy(typed, code, sizeof typed);
            typed[0] = ALPHABET[(strchr(ALPHABET, code[0]) - ALPHABET) ^ bits];
            typed[distance] = ALPHABET[(strchr(ALPHABET, code[distance]) - ALPHABET) ^ bits];
            check_refused(typed, "typo");
        }
    }
}

static void other_text_is_refused_with_its_cause(void **state)
{
    (void)state;
    check_refused("", "too short");
    check_refused("- -", "too short");
    check_refused("00U0-00", "character 3");
    check_refused(u8"0\u5154", "character 2");
    check_refused("0000000000000000000000000000000000000000000000000000", "too long");
}

// Finds the check characters that go with a beginning, and gives the error that is left.
static void check_sealed_refused(const char *beginning, const char *cause)
{
    static const char ALPHABET[] = CODE_ALPHABET;
    for (int check = 0; check < 1 << 15; check++) {
        char typed[CODE_CAPACITY];
        snprintf(typed, sizeof typed, "%s%c%c%c", beginning, ALPHABET[check >> 10],
                 ALPHABET[check >> 5 & 31], ALPHABET[check & 31]);
        MazeRecipe recipe;
        Error error;
        if (code_read(&recipe, typed, &error) || !strstr(error.message, "typo")) {
            check_refused(typed, cause);
            return;
        }
    }
    fail();
}

static void a_sound_code_that_means_no_maze_here_is_refused(void **state)
{
    (void)state;
    check_sealed_refused("801", "newer version"); // of the generators
    check_sealed_refused("601", "newer version"); // with a seventh algorithm
    check_sealed_refused("0GG", "newer version"); // with an unknown extra
    check_sealed_refused("01401", "a side must be");
    check_sealed_refused("00100", "not one that Warren writes");
    check_sealed_refused("00ZZZZZZZZZZZZZ", "not one that Warren writes"); // a seed of 65 bits
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_gives_back_its_recipe),
        cmocka_unit_test(retyping_changes_nothing),
        cmocka_unit_test(every_wrong_lost_added_or_swapped_character_is_caught),
        cmocka_unit_test(no_swap_at_any_distance_can_escape_the_check),
        cmocka_unit_test(other_text_is_refused_with_its_cause),
        cmocka_unit_test(a_sound_code_that_means_no_maze_here_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
