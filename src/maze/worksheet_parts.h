// What a worksheet is drawn from.
#pragma once

#include "warren/route.h"
#include "warren/sink.h"

#define WORKSHEET_INK "#5b4050"

// Definitions of "rabbit" and "burrow", and of the marks "start" and "exit" that stand in for
// them where there is little room; and "violet", "rose" and "leaves" for hedges. Each fills a
// square from -50 to 50. The "garden" stands on 0,0, is 100 high and runs 700 to the right.
void worksheet_write_art(Sink sink);

// Path elements without a style, in tiles, with 0,0 in the middle of the first. Hedges are lines
// from the middle of one wall tile to the next, which leaves more room for a pencil and takes
// less ink than solid tiles would. They must be filled as well as stroked.
void worksheet_write_hedges(Sink sink, const Maze *maze);
void worksheet_write_route(Sink sink, const Route *route);
