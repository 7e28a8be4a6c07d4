// Usage: test_golden FOLDER [--write]
// Every replay in the folder must verify, and be written again byte for byte. If one fails, mend
// the change: stored replays must verify for good. --write shows how they were made, and
// test_levels does the same for the adventure's.
#include <dirent.h>
#include <stdio.h>

#include "support/mazes.h"
#include "support/runs.h"

enum { PATH_ROOM = 4096, FILE_ROOM = 256 * 1024 };

static const char *folder;

static FILE *open_in_folder(const char *name, const char *mode)
{
    char path[PATH_ROOM];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, mode);
    assert_non_null(file);
    return file;
}

static void check_replay(const char *name)
{
    static char bytes[FILE_ROOM];
    FILE *file = open_in_folder(name, "rb");
    const Text text = {bytes, fread(bytes, 1, sizeof bytes, file)};
    fclose(file);
    Run *run = NULL;
    Error error;
    if (replay_read(&run, text, &error) != REPLAY_VALID) {
        fail_msg("%s: %s", name, error.message);
    }
    Memory again = replay_of(run);
    assert_int_equal(again.size, text.size);
    assert_memory_equal(again.bytes, text.bytes, text.size);
    free(again.bytes);
    run_destroy(run);
}

static void golden_replays_verify(void **state)
{
    (void)state;
    DIR *listing = opendir(folder);
    int found = 0;
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        if (strstr(entry->d_name, "." REPLAY_EXTENSION)) {
            check_replay(entry->d_name);
            found++;
        }
    }
    assert_true(listing && closedir(listing) == 0);
    assert_true(found > 0);
}

static void write_replay(const char *name, Run *run)
{
    run_play_carelessly(run, 1);
    run->modifiers = MODIFIER_SIMULATED;
    Memory replay = replay_of(run);
    FILE *file = open_in_folder(name, "wb");
    assert_int_equal(fwrite(replay.bytes, 1, replay.size, file), replay.size);
    assert_int_equal(fclose(file), 0);
    free(replay.bytes);
    run_destroy(run);
}

int main(int argc, char **argv)
{
    folder = argc > 1 ? argv[1] : "";
    if (argc > 2 && strcmp(argv[2], "--write") == 0) {
        write_replay("sprint.warren", run_of_plan((RunPlan){CATEGORY_SPRINT, 7, true}));
        write_replay("daily.warren", run_of_plan((RunPlan){CATEGORY_DAILY, .seed = 20270104}));
        write_replay("open-field.warren",
                     run_of_maze(maze_from_picture("  #      #  E/ S#  # #     /  # #   ##  #/"
                                                   "             /   #  #    #E/")));
        write_replay("ice.warren",
                     run_of_recipe((MazeRecipe){ALGORITHM_DIGGER, 31, 21, .seed = 1,
                                                .season = SEASON_WINTER, .items = true}));
        write_replay("code-alone.warren",
                     run_of_recipe((MazeRecipe){ALGORITHM_PRIM, 129, 513, .seed = 1, .loops = 20}));
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(golden_replays_verify)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
