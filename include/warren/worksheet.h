// A maze as a page to print and solve with a pencil: an SVG picture that fits both A4 and Letter
// inside their margins, turned on its side for a wide maze.
#pragma once

#include "warren/generate.h"
#include "warren/route.h"
#include "warren/sink.h"

// The maze must have no items, and `solution` may be NULL. A maze that has no code is known by
// `name`, which may be any bytes.
void worksheet_write(Sink sink, const Course *course, const Route *solution, const char *name);
