// A fuzz target hands any bytes to one parser, and aborts if a promise of that parser is broken.
// libFuzzer drives the targets through entry.c, and test_fuzz.c runs them as an ordinary test.
#pragma once

#include "support/memory_sink.h"
#include "warren/generate.h"
#include "warren/level.h"

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

typedef struct {
    const char *name;
    bool (*run)(Text input); // true if the parser accepted it
    // Each write is one whole input that `run` accepts. `root` is the project's folder.
    void (*write_seeds)(Sink seeds, const char *root);
} FuzzTarget;

extern const FuzzTarget FUZZ_MAZE_TEXT, FUZZ_MAZE_PNG, FUZZ_PICTURE, FUZZ_CODE, FUZZ_RECIPE;
extern const FuzzTarget FUZZ_REPLAY, FUZZ_INPUTS, FUZZ_STORED_RUN;
extern const FuzzTarget FUZZ_OPTIONS, FUZZ_SETTINGS, FUZZ_LANGUAGE, FUZZ_LEVELS, FUZZ_ENCODING;

// NULL past the last.
const FuzzTarget *fuzz_target(size_t index);
bool fuzz_run(const FuzzTarget *target, Text input);

// For the targets.

// Emptied before each input.
extern Error fuzz_error;
// Requires that `fuzz_error` names a cause. Returns false.
bool fuzz_refused(void);

// Takes a number from the front, lowest byte first. Bytes past the end are 0.
uint64_t take_bytes(Text *input, size_t count);
// Takes all before the first `separator`, and drops that.
Text take_part(Text *input, char separator);
// The caller frees it.
char *string_of(Text text);
bool texts_equal(Text a, Text b);

// The bot must finish from here, unless it says that there is no route. True if there was one.
bool check_bot_finishes(Level level);

enum { SEED_RECIPES = 12 };
// Small mazes of every algorithm and season, with and without items.
Course seed_course(uint32_t index);
// Writes the memory as a seed, and empties it.
void seed_memory(Sink seeds, Memory *memory);
void seed_file(Sink seeds, const char *root, const char *name);
