#include "fuzz/fuzz.h"

#include <SDL_log.h>
#include <stdio.h>

#include "common/file_read.h"
#include "common/paths.h"
#include "support/mazes.h"
#include "warren/bot.h"

Error fuzz_error;

const FuzzTarget *fuzz_target(size_t index)
{
    static const FuzzTarget *const TARGETS[] = {
        &FUZZ_MAZE_TEXT, &FUZZ_MAZE_PNG, &FUZZ_PICTURE,    &FUZZ_CODE,    &FUZZ_RECIPE,
        &FUZZ_REPLAY,    &FUZZ_INPUTS,   &FUZZ_STORED_RUN, &FUZZ_OPTIONS, &FUZZ_SETTINGS,
        &FUZZ_LANGUAGE,  &FUZZ_LEVELS,   &FUZZ_ENCODING,
    };
    return index < COUNT_OF(TARGETS) ? TARGETS[index] : NULL;
}

bool fuzz_run(const FuzzTarget *target, Text input)
{
    SDL_LogSetAllPriority(SDL_LOG_PRIORITY_CRITICAL);
    fuzz_error.message[0] = '\0';
    return target->run(input);
}

void fuzz_fail(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: not so: %s\nlatest error: %s\n", file, line, condition,
            fuzz_error.message);
    abort();
}

bool fuzz_refused(void)
{
    REQUIRE(fuzz_error.message[0] != '\0');
    return false;
}

uint64_t take_bytes(Text *input, size_t count)
{
    uint64_t number = 0;
    for (size_t i = 0; i < count && i < input->size; i++) {
        number |= (uint64_t)(uint8_t)input->bytes[i] << (8 * i);
    }
    *input = text_after(*input, count);
    return number;
}

Text take_part(Text *input, char separator)
{
    const char *end = memchr(input->bytes, separator, input->size);
    const Text part = {input->bytes, end ? (size_t)(end - input->bytes) : input->size};
    *input = text_after(*input, part.size + 1);
    return part;
}

char *string_of(Text text)
{
    Memory memory = {0};
    memory_write(&memory, text.bytes, text.size);
    return memory.bytes;
}

bool texts_equal(Text a, Text b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.bytes, b.bytes, a.size) == 0);
}

bool check_bot_finishes(Level level)
{
    enum { MOST_TICKS_A_STEP = 2 * TICKS_PER_SECOND }; // ample for mud and for a tunnel
    Route route;
    REQUIRE(level_find_route(&route, &level, &fuzz_error));
    Bot *bot = bot_create(&level, &fuzz_error);
    const bool found = route.found;
    REQUIRE(found == (bot != NULL));
    const uint64_t most_ticks =
        level_settled(&level).ticks + (route.steps + UINT64_C(1)) * MOST_TICKS_A_STEP;
    while (bot && !level.finished) {
        REQUIRE(level.ticks < most_ticks);
        level_step(&level, bot_next_input(bot, &level));
    }
    bot_destroy(bot);
    route_destroy(&route);
    return found;
}

Course seed_course(uint32_t index)
{
    const MazeRecipe recipe = {
        .algorithm = index % ALGORITHM_COUNT,
        .width = 7 + (int32_t)index,
        .height = 11,
        .seed = index,
        .loops = index % 3 == 0 ? 30 : 0,
        .season = index % SEASON_COUNT,
        .lantern = index % 5 == 4,
        .items = index >= SEED_RECIPES - SEASON_COUNT,
    };
    return (Course){maze_from_recipe(recipe), .generated = true, .recipe = recipe};
}

void seed_memory(Sink seeds, Memory *memory)
{
    sink_write(seeds, memory->bytes, memory->size);
    free(memory->bytes);
    *memory = (Memory){0};
}

void seed_file(Sink seeds, const char *root, const char *name)
{
    Path path;
    Contents file;
    REQUIRE(path_format(&path, "%s/%s", root, name));
    REQUIRE(file_read(path.text, 1 << 20, NULL, &file, &fuzz_error));
    sink_write(seeds, file.bytes, file.size);
    contents_destroy(&file);
}
