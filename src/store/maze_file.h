// Maze files on disk. Reading tells the form from the content, never from the name; writing has
// only the name to go by. "-" is standard input or output.
#pragma once

#include "warren/generate.h"
#include "warren/route.h"

typedef enum { MAZE_FORMAT_TEXT, MAZE_FORMAT_PNG, MAZE_FORMAT_SVG } MazeFormat;

typedef struct {
    MazeFormat format;
    const Course *course;
    const Route *solution; // or NULL
    const char *source;    // the file that the maze came from, for a worksheet to name; or NULL
} MazeExport;

// `ends` override the file's own. A message begins with the file's name.
bool maze_file_read(Maze *maze, const char *path, const MazeEnds *ends, Error *error);

// By the extension, in any case. A name without one, such as /dev/stdout, gets text.
bool maze_file_format(const char *path, MazeFormat *format, Error *error);
// A failure leaves an older file whole.
bool maze_file_write(const char *path, const MazeExport *export, Error *error);
