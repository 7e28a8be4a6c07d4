// Writes the man pages into a folder. They are committed, so that a cross build has nothing to
// run, and a test fails when they fall behind the option table.
#include <SDL_main.h>

#include "common/file_write.h"
#include "common/option_table.h"
#include "common/paths.h"
#include "common/usage.h"

static bool write_page(Program program, const char *folder, Error *error)
{
    Path path;
    if (!path_format(&path, "%s/%s.6", folder, PROGRAMS[program].name)) {
        return error_set(error, "the folder's name is too long");
    }
    OutputFile file;
    if (!output_open(&file, path.text, error)) {
        return false;
    }
    usage_write_man_page(program, output_sink(&file));
    return output_commit(&file, error);
}

int main(int argc, char *argv[])
{
    Error error = {"usage: write-man-pages FOLDER"};
    for (Program program = 0; program < PROGRAM_COUNT; program++) {
        if (argc != 2 || !write_page(program, argv[1], &error)) {
            fprintf(stderr, "%s\n", error.message);
            return STATUS_BAD_INPUT;
        }
    }
    return STATUS_DONE;
}
