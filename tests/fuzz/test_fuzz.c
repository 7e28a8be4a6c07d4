// Usage: test_fuzz PROJECT_FOLDER [CORPUS_FOLDER]
// Runs each fuzz target on its seeds and on damaged copies of them, so that the targets stay true
// between long runs. Given a corpus folder, it saves the seeds there, in a folder for each target.
#include "common/file_write.h"
#include "common/paths.h"
#include "fuzz/fuzz.h"
#include "warren/random.h"

enum { DAMAGED_COPIES = 30 };

static const char *root;
static const char *corpus;

typedef struct {
    const FuzzTarget *target;
    Random random;
    int seeds, refusals;
} Trial;

static void save_seed(const Trial *trial, const void *bytes, size_t size)
{
    Path path;
    Path folder;
    OutputFile file;
    assert_true(path_format(&path, "%s/%s", corpus, trial->target->name));
    assert_true(paths_find_data(path.text, &folder, &fuzz_error));
    assert_true(path_format(&path, "%sseed-%d", folder.text, trial->seeds));
    assert_true(output_open(&file, path.text, &fuzz_error));
    sink_write(output_sink(&file), bytes, size);
    assert_true(output_commit(&file, &fuzz_error));
}

static void try_damaged(Trial *trial, const char *bytes, uint32_t size)
{
    for (int i = 0; i < DAMAGED_COPIES; i++) {
        const uint32_t kept = i % 3 ? size : 1 + random_below(&trial->random, size);
        char *copy = malloc(kept); // with no terminator, for the sanitizers to guard its end
        assert_non_null(copy);
        memcpy(copy, bytes, kept);
        const char stray = bytes[random_below(&trial->random, size)];
        copy[random_below(&trial->random, kept)] = stray;
        trial->refusals += !fuzz_run(trial->target, (Text){copy, kept});
        free(copy);
    }
}

static void try_seed(void *destination, const void *bytes, size_t size)
{
    Trial *trial = destination;
    trial->seeds++;
    if (!fuzz_run(trial->target, (Text){bytes, size})) {
        fail_msg("seed %d is refused: %s", trial->seeds, fuzz_error.message);
    }
    if (corpus) {
        save_seed(trial, bytes, size);
    } else {
        try_damaged(trial, bytes, (uint32_t)size);
    }
}

static void test_target(void **state)
{
    Trial trial = {*state, .random = random_start(1)};
    trial.target->write_seeds((Sink){try_seed, &trial}, root);
    assert_true(trial.seeds > 0);
    assert_true(corpus || trial.refusals > 0);
}

int main(int argc, char **argv)
{
    if (argc != 2 && argc != 3) {
        fputs("usage: test_fuzz PROJECT_FOLDER [CORPUS_FOLDER]\n", stderr);
        return 2;
    }
    root = argv[1];
    corpus = argv[2];
    int failures = 0;
    for (size_t i = 0; fuzz_target(i); i++) {
        const struct CMUnitTest tests[] = {
            {fuzz_target(i)->name, test_target, .initial_state = (void *)fuzz_target(i)},
        };
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failures;
}
