// The classic mode's picture: a whole maze of cells on one screen, with thin walls between them.
#pragma once

#include "view/view.h"
#include "warren/maze.h"

enum { BOARD_USUAL_CELL = 20 }; // logical pixels, where that fits

typedef struct {
    const Maze *maze; // borrowed; made of cells
    Rect room;        // of the page, for the maze alone
} Board;

// The lawn and the maze, as a Painter whose subject is a Board.
void board_paint(const void *subject, View *view, Rect area);
// The same with no lawn, and with the player at the start.
void board_paint_on_panel(const void *subject, View *view, Rect area);
// Cells are named by their tiles, so x and y are odd.
void board_draw_player(const Board *board, View *view, Point tile);
void board_draw_hint(const Board *board, View *view, Point tile);
// Where on the page a cell is.
Vec board_place(const Board *board, const View *view, Point tile);
