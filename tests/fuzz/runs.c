// Replays, inputs, and the runs that the records hold.
#include "support/runs.h"
#include "fuzz/fuzz.h"
#include "store/records/stored_run.h"
#include "warren/input_text.h"

enum { MOST_PLAYED_TICKS = 2000 };

static Run *seed_run(uint32_t index)
{
    Course course = seed_course(index);
    course.generated = index % 3 == 0;
    Run *run = run_create((RunPlan){0}, &course, 1, &(Error){0});
    REQUIRE(run);
    return run_play_carelessly(run, index);
}

// Whatever verifies is written in a form that verifies, and that form is written as itself.
static bool run_replay(Text input)
{
    Run *run = NULL;
    if (replay_read(&run, input, &fuzz_error) != REPLAY_VALID) {
        REQUIRE(!run);
        return fuzz_refused();
    }
    REQUIRE(run_is_finished(run));
    for (ReplayFlag flag = 0; flag < REPLAY_FLAG_COUNT; flag++) {
        replay_has_flag(run, flag);
    }
    Memory first = replay_of(run);
    Run *again = NULL;
    REQUIRE(replay_read(&again, memory_text(first), &fuzz_error) == REPLAY_VALID);
    REQUIRE(again->ticks == run->ticks && again->modifiers == run->modifiers);
    Memory second = replay_of(again);
    REQUIRE(texts_equal(memory_text(first), memory_text(second)));
    free(first.bytes);
    free(second.bytes);
    run_destroy(again);
    run_destroy(run);
    return true;
}

static void seed_replay(Sink seeds, const char *root)
{
    seed_file(seeds, root, "tests/core/replays/open-field.warren");
    seed_file(seeds, root, "tests/core/replays/sprint.warren");
    for (uint32_t i = 0; i < SEED_RECIPES; i++) {
        Run *run = seed_run(i);
        Memory replay = replay_of(run);
        seed_memory(seeds, &replay);
        run_destroy(run);
    }
}

static bool logs_equal(const InputLog *a, const InputLog *b)
{
    bool equal = a->count == b->count;
    for (size_t i = 0; equal && i < a->count; i++) {
        equal = a->spans[i].ticks == b->spans[i].ticks &&
                a->spans[i].input.directions == b->spans[i].input.directions;
    }
    return equal;
}

static void check_packs(const InputLog *log)
{
    Bytes packed = {0};
    InputLog again;
    REQUIRE(pack_inputs(&packed, log, (InputMark){0}));
    REQUIRE(unpack_inputs(&again, &packed, &fuzz_error) && logs_equal(log, &again));
    input_log_destroy(&again);
    bytes_destroy(&packed);
}

static bool run_inputs(Text input)
{
    InputLog log;
    if (!input_text_read(&log, input, 1, &fuzz_error)) {
        return fuzz_refused();
    }
    Memory text = {string_of(text_from("")), 0};
    InputLog again;
    input_text_write(memory_sink(&text), &log);
    REQUIRE(input_text_read(&again, memory_text(text), 1, &fuzz_error) && logs_equal(&log, &again));
    check_packs(&log);
    free(text.bytes);
    input_log_destroy(&again);
    input_log_destroy(&log);
    return true;
}

static void seed_inputs(Sink seeds, const char *root)
{
    (void)root;
    Run *run = seed_run(0);
    Memory text = {0};
    input_text_write(memory_sink(&text), &run->inputs);
    seed_memory(seeds, &text);
    run_destroy(run);
    sink_print(seeds, "# a comment\r\n120 l\r\n\r\n30\tRU # another\r\n4294967000 -");
}

static void check_times(Text bytes)
{
    uint32_t times[RUN_MAX_COURSES];
    uint32_t again[RUN_MAX_COURSES];
    unpack_times(times, (const uint8_t *)bytes.bytes, bytes.size);
    const PackedTimes packed = pack_times(times);
    unpack_times(again, packed.data, packed.size);
    for (size_t i = 0; i < RUN_MAX_COURSES && times[i] > 0; i++) {
        REQUIRE(again[i] == times[i]);
    }
}

// Wherever the inputs lead, the rabbit is in no wall, the run can be continued, and the bot can
// take over.
static void check_continues(Maze maze, const InputLog *log)
{
    Run *run = run_of_maze(maze);
    InputCursor cursor = {0};
    TickInput input;
    for (int32_t i = 0; i < MOST_PLAYED_TICKS && input_log_next(log, &cursor, &input); i++) {
        run_step(run, input);
        const Point tile = rabbit_tile(run->level.position);
        REQUIRE(!maze_is_wall(run->level.maze, tile.x, tile.y));
    }
    StoredRun *stored = stored_run_create(run, RUN_MODE_RABBIT, "maze", NO_LEVEL);
    REQUIRE(stored && pack_inputs(&stored->inputs, &run->inputs, (InputMark){0}));
    stored->tally = run_tally(run);
    Run *again = stored_run_rebuild(stored, &fuzz_error);
    REQUIRE(again && point_equal(again->level.position, run->level.position));
    REQUIRE(run->level.finished || check_bot_finishes(run->level) || maze.items.any ||
            !check_bot_finishes(level_start(run->level.maze)));
    stored->tally.ticks++;
    REQUIRE(!stored_run_rebuild(stored, &fuzz_error));
    stored_run_destroy(stored);
    run_destroy(again);
    run_destroy(run);
}

static Bytes bytes_of(Text text)
{
    Bytes bytes = {0};
    REQUIRE(bytes_append(&bytes, text.bytes, text.size));
    return bytes;
}

// A packed maze, a zero byte, and packed inputs.
static bool run_stored(Text input)
{
    Bytes tiles = bytes_of(take_part(&input, '\0'));
    Bytes inputs = bytes_of(input);
    InputLog log = {0};
    Maze maze;
    check_times(input);
    const bool read =
        unpack_inputs(&log, &inputs, &fuzz_error) && unpack_maze(&maze, &tiles, &fuzz_error);
    if (read) {
        check_packs(&log);
        check_continues(maze, &log);
    }
    input_log_destroy(&log);
    bytes_destroy(&inputs);
    bytes_destroy(&tiles);
    return read || fuzz_refused();
}

static void seed_stored(Sink seeds, const char *root)
{
    (void)root;
    for (uint32_t i = 0; i < SEED_RECIPES; i++) {
        Run *run = seed_run(i);
        Bytes bytes = {0};
        REQUIRE(pack_maze(&bytes, run->level.maze) && bytes_append(&bytes, "", 1) &&
                pack_inputs(&bytes, &run->inputs, (InputMark){0}));
        sink_write(seeds, bytes.data, bytes.size);
        bytes_destroy(&bytes);
        run_destroy(run);
    }
    static const char CROWDED[] = "warren\nSw=1~c\n=W==x=\n1=cX=E\n\0\xf8\x04\xfa\x04\xf2\x04";
    sink_write(seeds, CROWDED, sizeof CROWDED - 1);
}

const FuzzTarget FUZZ_REPLAY = {"replay", run_replay, seed_replay};
const FuzzTarget FUZZ_INPUTS = {"inputs", run_inputs, seed_inputs};
const FuzzTarget FUZZ_STORED_RUN = {"stored_run", run_stored, seed_stored};
