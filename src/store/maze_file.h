// Maze files on disk. Reading tells the form from the content, never from the name.
#pragma once

#include "warren/maze.h"

// "-" is standard input. `ends` override the file's own. A message begins with the file's name.
bool maze_file_read(Maze *maze, const char *path, const MazeEnds *ends, Error *error);
