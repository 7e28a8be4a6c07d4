// Replays that were edited, forged, damaged or cut short.
#include "support/mazes.h"
#include "support/runs.h"
#include "warren/code.h"

static const RunPlan SPRINT = {CATEGORY_SPRINT, .seed = 7};
static Error error;

// Judges a copy of just the right size, so that the sanitizers see any reading past its end.
static ReplayVerdict judge(Text text)
{
    char *copy = malloc(text.size + (text.size == 0));
    memcpy(copy, text.bytes, text.size);
    Run *run = NULL;
    const ReplayVerdict verdict = replay_read(&run, (Text){copy, text.size}, &error);
    assert_int_equal(run != NULL, verdict == REPLAY_VALID);
    run_destroy(run);
    free(copy);
    return verdict;
}

// Frees the replay.
static void assert_refused(Memory replay, ReplayVerdict expected, const char *cause)
{
    const ReplayVerdict verdict = judge(memory_text(replay));
    free(replay.bytes);
    if (verdict != expected || !strstr(error.message, cause)) {
        fail_msg("wanted \"%s\", got verdict %d and \"%s\"", cause, verdict, error.message);
    }
}

// With a new line in place of the first that holds `beginning`, from there on.
static Memory edited(Memory replay, const char *beginning, const char *line)
{
    const char *place = strstr(replay.bytes, beginning);
    assert_non_null(place);
    Memory result = {0};
    sink_write(memory_sink(&result), replay.bytes, (size_t)(place - replay.bytes));
    sink_print(memory_sink(&result), line);
    sink_print(memory_sink(&result), strchr(place, '\n'));
    return result;
}

static Run *finished_sprint(void)
{
    return run_play_carelessly(run_of_plan(SPRINT), 1);
}

static Memory sprint_replay(void)
{
    Run *run = finished_sprint();
    Memory replay = replay_of(run);
    run_destroy(run);
    return replay;
}

static void each_edited_field_is_named(void **state)
{
    (void)state;
    static const struct {
        const char *beginning, *line;
        ReplayVerdict verdict;
        const char *cause;
    } EDITS[] = {
        {"warren", "warren replay 2", REPLAY_UNREADABLE, "line 1: the replay needs version 2"},
        {"warren", "# a maze", REPLAY_UNREADABLE, "this is no replay"},
        {"rules:", "rules: 0", REPLAY_UNREADABLE,
         "line 2: the replay needs version 0 of the rules"},
        {"category:", "category: stroll", REPLAY_UNREADABLE, "line 3: expected a category"},
        {"category:", "category: standard", REPLAY_INVALID, "has 5 mazes, not 3"},
        {"category:", "category: daily", REPLAY_INVALID, "is a date, and 7 is none"},
        {"category-", "category-version: 9", REPLAY_UNREADABLE, "version 9 of the categories"},
        {"seed:", "seed: 8", REPLAY_INVALID, "maze 1 is not the one that sprint gives for seed 8"},
        {"seed:", "seed: -7", REPLAY_UNREADABLE, "line 5: expected a whole number"},
        {"seed-kind:", "seed-kind: lucky", REPLAY_UNREADABLE, "line 6: expected set or random"},
        {"modifiers:", "modifiers: bot wings", REPLAY_UNREADABLE, "knows, not \"wings\""},
        {"modifiers:", "modifiers:", REPLAY_UNREADABLE, "line 7: expected a modifier"},
        {"pauses:", "", REPLAY_UNREADABLE, "line 9: expected \"pauses:\""},
        {"paused-", "paused-milliseconds: 1 2", REPLAY_UNREADABLE, "line 9: expected a whole"},
        {"wall-", "wall-milliseconds: 1,5", REPLAY_UNREADABLE, "line 10: expected a whole"},
        {"ticks:", "ticks: 100", REPLAY_INVALID, "not the 100 claimed"},
        {"ticks:", "ticks: 4000000000", REPLAY_UNREADABLE, "line 11: the run is too long"},
        {"maze: 2", "maze: 3", REPLAY_UNREADABLE, "expected maze 2, not maze 3"},
        {"split:", "split: 100", REPLAY_INVALID, "not at the claimed 100"},
        {"hash:", "hash: 1", REPLAY_INVALID, "maze 1 is not the one"},
        {"code:", "code: 001M-K0", REPLAY_INVALID, "maze 1 is not the one that its code gives"},
        {"code:", "code: 001M-K1", REPLAY_UNREADABLE, "line 16: "},
        {"tiles:", "tiles: 3", REPLAY_UNREADABLE, "line 17: expected the end of the line"},
        {"warren winter", "warren winter\n#", REPLAY_INVALID,
         "the tiles of maze 1 do not match its hash"},
        {"end tiles", "", REPLAY_UNREADABLE, "is line 18 of the file: line 23, column 1"},
        {"inputs:", "inputs:\n1 L", REPLAY_INVALID, "the inputs last"},
        {"inputs:", "inputs:\n4000000000 L", REPLAY_INVALID, "the inputs last 400000"},
        {"inputs:", "inputs:\n1 X", REPLAY_UNREADABLE, "column 3: expected letters"},
        {"end replay", "end replay\nwarren replay 1", REPLAY_UNREADABLE, "expected nothing after"},
    };
    Memory replay = sprint_replay();
    for (size_t i = 0; i < COUNT_OF(EDITS); i++) {
        assert_refused(edited(replay, EDITS[i].beginning, EDITS[i].line), EDITS[i].verdict,
                       EDITS[i].cause);
    }
    free(replay.bytes);
}

// A forger keeps the file in step with itself, which is what writing an altered run does.
static void assert_forgery(Run *run, const char *cause)
{
    assert_refused(replay_of(run), REPLAY_INVALID, cause);
    run_destroy(run);
}

static void forged_times_are_invalid(void **state)
{
    (void)state;
    Run *run = finished_sprint();
    run->inputs.count--;
    run->splits[2] = run->ticks -= run->inputs.spans[run->inputs.count].ticks;
    assert_forgery(run, "the inputs end before the exit of maze 3");

    run = finished_sprint();
    assert_true(input_log_append(&run->inputs, (TickInput){0}, 1));
    run->splits[2] = ++run->ticks;
    assert_forgery(run, "the inputs reach the exit of maze 3 at tick");

    run = finished_sprint();
    assert_true(input_log_append(&run->inputs, (TickInput){0}, 1));
    run->ticks++;
    assert_forgery(run, "the last split is at tick");

    run = finished_sprint();
    run->splits[1]--;
    assert_forgery(run, "the inputs reach the exit of maze 2 at tick");

    run = finished_sprint();
    run->inputs.spans[0].input.directions = DIRECTION_LEFT | DIRECTION_RIGHT;
    assert_forgery(run, "do not begin with a move");
}

static void a_run_through_other_mazes_is_invalid(void **state)
{
    (void)state;
    Run *run = run_of_plan(SPRINT);
    maze_set_tile(&run->courses[1].maze, 5, 0, TILE_EXIT);
    run->courses[1].generated = false;
    assert_forgery(run_play_carelessly(run, 1), "maze 2 is not the one that sprint gives");

    run = run_of_plan(SPRINT);
    maze_destroy(&run->courses[--run->course_count].maze);
    assert_forgery(run_play_carelessly(run, 1), "has 3 mazes, not 2");

    run = run_of_recipe((MazeRecipe){.width = 300, .height = 300, .seed = 1});
    run->courses[0].recipe.seed = 2;
    assert_forgery(run_play_carelessly(run, 1), "maze 1 is not the one that its code gives");
}

static void a_replay_cut_anywhere_is_unreadable(void **state)
{
    (void)state;
    Memory replay = sprint_replay();
    for (size_t size = 0; size < replay.size - 1; size++) {
        assert_int_equal(judge((Text){replay.bytes, size}), REPLAY_UNREADABLE);
        assert_true(size < strlen("warren replay 1") || strstr(error.message, "cut short"));
    }
    free(replay.bytes);
}

static void no_changed_byte_passes_for_another_result(void **state)
{
    (void)state;
    Run *run = finished_sprint();
    Memory replay = replay_of(run);
    Random random = random_start(1);
    for (size_t i = 0; i < replay.size; i++) {
        const char kept = replay.bytes[i];
        replay.bytes[i] = "019 #ELS:\n\0\xFF"[random_below(&random, 12)];
        Run *read = NULL;
        if (replay_read(&read, memory_text(replay), &error) == REPLAY_VALID) {
            assert_true(read->plan.seed == SPRINT.seed && read->ticks == run->ticks);
            assert_memory_equal(read->splits, run->splits, sizeof run->splits);
            for (int32_t course = 0; course < run->course_count; course++) {
                assert_true(maze_hash(&read->courses[course].maze) ==
                            maze_hash(&run->courses[course].maze));
            }
        }
        run_destroy(read);
        replay.bytes[i] = kept;
    }
    free(replay.bytes);
    run_destroy(run);
}

static Memory replay_of_codes(int32_t count, int32_t side)
{
    char code[CODE_CAPACITY];
    code_write(code, &(MazeRecipe){.width = side, .height = side});
    Memory replay = {0};
    const Sink sink = memory_sink(&replay);
    sink_print(sink, "warren replay 1\nrules: 1\ncategory: none\nmodifiers: none\npauses: 0\n"
                     "paused-milliseconds: 0\nwall-milliseconds: 0\nticks: 1\n");
    for (int32_t i = 1; i <= count; i++) {
        sink_format(sink, "maze: %d\nsplit: 1\nhash: 1\ncode: %s\n", i, code);
    }
    sink_print(sink, "inputs:\n1 L\nend replay\n");
    return replay;
}

static void a_small_file_cannot_ask_for_too_much(void **state)
{
    (void)state;
    assert_refused(replay_of_codes(RUN_MAX_COURSES, MAZE_MAX_SIDE), REPLAY_UNREADABLE,
                   "line 16: the mazes are too large");
    assert_refused(replay_of_codes(RUN_MAX_COURSES + 1, 300), REPLAY_UNREADABLE, "up to 32");
    assert_refused(replay_of_codes(0, 300), REPLAY_UNREADABLE, "line 9: expected \"maze:\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_edited_field_is_named),
        cmocka_unit_test(forged_times_are_invalid),
        cmocka_unit_test(a_run_through_other_mazes_is_invalid),
        cmocka_unit_test(a_replay_cut_anywhere_is_unreadable),
        cmocka_unit_test(no_changed_byte_passes_for_another_result),
        cmocka_unit_test(a_small_file_cannot_ask_for_too_much),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
