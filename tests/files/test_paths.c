// Each test works in a new folder below the working directory, which is in the build folder.
#include <inttypes.h>
#include <string.h>

#include "common/build_config.h"
#include "common/file_read.h"
#include "common/file_write.h"
#include "common/paths.h"
#include "common/seed.h"
#include "support/check.h"

static Path scratch;
static Error error;

static Path below(const char *name)
{
    Path path;
    assert_true(path_format(&path, "%s%s", scratch.text, name));
    return path;
}

static Path make_folder(const char *name)
{
    const Path wanted = below(name);
    Path made;
    assert_true(paths_find_data(wanted.text, &made, &error));
    return made;
}

static int choose_scratch(void **state)
{
    (void)state;
    return !path_format(&scratch, "scratch/κουνέλι %" PRIu32 "/", seed_fresh());
}

static void the_data_folder_is_made_with_its_parents(void **state)
{
    (void)state;
    const Path made = make_folder("兔子/data");
    const Path expected = below("兔子/data/");
    assert_string_equal(made.text, expected.text);
    assert_int_equal(system_examine(made.text).kind, PATH_FOLDER);

    const Path file = below("file");
    Path folder;
    assert_true(file_write(file.text, "x", 1, &error));
    assert_false(paths_find_data(file.text, &folder, &error));
    assert_non_null(strstr(error.message, "cannot make the data folder"));
}

static void check_assets(const Path *program, Path expected)
{
    Path found;
    assert_true(paths_find_assets_from(program->text, &found, &error));
    assert_string_equal(found.text, expected.text);
}

static void assets_are_by_the_build_note_then_beside_the_program_then_installed(void **state)
{
    (void)state;
    const Path program = make_folder("prefix/bin");
    Path found;
    assert_false(paths_find_assets_from(program.text, &found, &error));
    check_assets(&program, make_folder("prefix/bin/" INSTALLED_ASSETS));
    check_assets(&program, make_folder("prefix/bin/assets"));
    const Path source = make_folder("source");
    const Path note = below("prefix/bin/" BUILD_ASSETS_NOTE);
    assert_true(file_write(note.text, source.text, strlen(source.text) - 1, &error));
    check_assets(&program, source);
}

static void a_file_changes_only_when_it_is_committed(void **state)
{
    (void)state;
    make_folder("");
    const Path path = below("迷宫.txt");
    assert_true(file_write(path.text, "old", 3, &error));
    for (int commits = 0; commits <= 1; commits++) {
        OutputFile file;
        assert_true(output_open(&file, path.text, &error));
        sink_print(output_sink(&file), "new");
        if (commits) {
            assert_true(output_commit(&file, &error));
        } else {
            output_discard(&file);
        }
        assert_int_equal(system_examine(file.temporary.text).kind, PATH_MISSING);
        Contents contents;
        assert_true(file_read_text(path.text, 3, &contents, &error));
        assert_string_equal(contents.bytes, commits ? "new" : "old");
        contents_destroy(&contents);
    }
    Contents contents;
    assert_false(file_read_text(path.text, 2, &contents, &error));
    assert_non_null(strstr(error.message, "too large"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_data_folder_is_made_with_its_parents, choose_scratch),
        cmocka_unit_test_setup(assets_are_by_the_build_note_then_beside_the_program_then_installed,
                               choose_scratch),
        cmocka_unit_test_setup(a_file_changes_only_when_it_is_committed, choose_scratch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
