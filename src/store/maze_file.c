#include "store/maze_file.h"

bool maze_file_read(Maze *maze, const char *path, const MazeEnds *ends, Error *error)
{
    (void)maze;
    (void)ends;
    return error_set(error, "%s: this build reads no maze files", path);
}
