// PNG to and from the pictures of warren/maze_picture.h. Dark is wall. The start and the exits are
// two exact colours, light enough that other programs take them for floor.
#pragma once

#include "warren/route.h"
#include "warren/sink.h"
#include "warren/text.h"

bool maze_png_begins(Text bytes);
// Refuses a picture that its header says is too large.
bool maze_png_check_beginning(Text beginning, Error *error);
// `ends` override the picture's own.
bool maze_png_read(Maze *maze, Text bytes, const MazeEnds *ends, Error *error);
// `solution` may be NULL.
bool maze_png_write(Sink sink, const Maze *maze, const Route *solution, Error *error);
