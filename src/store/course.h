// The one way from what a user asked for to a maze, for both programs. On success the caller owns
// `course->maze`.
#pragma once

#include "common/options.h"

// Generates the maze or reads its file. It may have no route.
bool course_open(Course *course, const MazeOptions *options, Error *error);

// The same for a maze that is to be played, which must have a route and no trap: else STATUS_NO.
// For a bare path, pass &(MazeOptions){.file = path}.
ExitStatus course_open_playable(Course *course, const MazeOptions *options, Error *error);
// STATUS_NO, with the place in words, if the rabbit can get to where it cannot win.
ExitStatus course_check_traps(const Course *course, const MazeOptions *options, Error *error);
// Puts into words that the maze has no route. Returns STATUS_NO.
ExitStatus course_no_route(const Course *course, const MazeOptions *options, Error *error);
