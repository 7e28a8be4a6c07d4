// Mazes as UTF-8 text. Three forms are read, told apart by their first line: a character for each
// tile, walls drawn between cells, and Moving AI maps. The first is also written.
// docs/maze-files.md describes them.
#pragma once

#include "warren/route.h"
#include "warren/sink.h"
#include "warren/text.h"

// `ends` override the text's own. The caller destroys the maze.
bool maze_text_read(Maze *maze, Text text, const MazeEnds *ends, Error *error);
// False if a text that begins like this is sure to be too large, or no text at all.
bool maze_text_check_beginning(Text beginning, Error *error);

// Reads back as the same maze. `solution` may be NULL. False only when memory runs out.
bool maze_text_write(Sink sink, const Maze *maze, const Route *solution, Error *error);
