#include "store/maze_file.h"

#include "common/file_read.h"
#include "common/file_write.h"
#include "common/paths.h"
#include "store/maze_png.h"
#include "warren/maze_text.h"
#include "warren/replay.h"
#include "warren/worksheet.h"

// Room for the largest maze in its longest spelling: four characters a cell, as UTF-16.
enum { MOST_FILE_SIZE = 260 * 1024 * 1024 };

static const char *const EXTENSIONS[] = {
    [MAZE_FORMAT_TEXT] = "txt",
    [MAZE_FORMAT_PNG] = "png",
    [MAZE_FORMAT_SVG] = "svg",
};

static bool check_beginning(Text beginning, Error *error)
{
    if (maze_png_begins(beginning)) {
        return maze_png_check_beginning(beginning, error);
    }
    return check_decoded(beginning, maze_text_check_beginning, error);
}

static bool read_contents(Maze *maze, Contents *file, const MazeEnds *ends, Error *error)
{
    if (maze_png_begins(contents_text(file))) {
        return maze_png_read(maze, contents_text(file), ends, error);
    }
    if (!contents_decode(file, error)) {
        return false;
    }
    const Text text = contents_text(file);
    if (text_starts_with(text, "<?xml") || text_starts_with(text, "<svg")) {
        return error_set(error, "an SVG picture cannot be read as a maze; use text, PNG, or the "
                                "code on the worksheet");
    }
    if (replay_begins(text)) {
        return error_set(error, "this is a replay, not a maze; watch it with warren FILE, or check "
                                "it with warren-cli verify");
    }
    return maze_text_read(maze, text, ends, error);
}

bool maze_file_read(Maze *maze, const char *path, const MazeEnds *ends, Error *error)
{
    Contents file;
    if (!file_read(path, MOST_FILE_SIZE, check_beginning, &file, error)) {
        return false;
    }
    const bool read = read_contents(maze, &file, ends, error);
    contents_destroy(&file);
    return read || error_prefix(error, file_name(path));
}

bool maze_file_format(const char *path, MazeFormat *format, Error *error)
{
    const char *extension = path_extension(path);
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        if (text_matches(text_from(*extension ? extension : "txt"), EXTENSIONS[i])) {
            *format = (MazeFormat)i;
            return true;
        }
    }
    return error_set(error, "cannot write %s: the name must end in .txt, .png or .svg", path);
}

static bool write_format(Sink sink, const MazeExport *export, Error *error)
{
    switch (export->format) {
    case MAZE_FORMAT_TEXT:
        return maze_text_write(sink, &export->course->maze, export->solution, error);
    case MAZE_FORMAT_PNG:
        return maze_png_write(sink, &export->course->maze, export->solution, error);
    case MAZE_FORMAT_SVG:
        worksheet_write(sink, export->course, export->solution,
                        export->source ? path_last_part(export->source) : "");
        break;
    }
    return true;
}

bool maze_file_write(const char *path, const MazeExport *export, Error *error)
{
    if (export->course->maze.items.any && export->format != MAZE_FORMAT_TEXT) {
        return error_set(error, "cannot write %s: only a .txt file can hold a maze's items", path);
    }
    OutputFile file;
    if (!output_open(&file, path, error)) {
        return false;
    }
    if (!write_format(output_sink(&file), export, error)) {
        output_discard(&file);
        return false;
    }
    return output_commit(&file, error);
}
