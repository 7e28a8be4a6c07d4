// Columns of text, to lay over a menu's rows or straight onto a panel.
#pragma once

#include "view/words.h"

enum { TABLE_HEADING_HEIGHT = 24 };

typedef struct {
    const char *phrase_key; // of its heading; may be NULL
    double x, width;        // from the row's left edge
    Align align;
} Column;

// Takes up the top of `area`.
void table_draw_heading(View *view, const Column *columns, size_t count, Rect area);
void table_draw_cell(View *view, const Column *column, const char *text, Rect row, Colour colour);
void table_draw_row(View *view, const Column *columns, const Words *cells, size_t count, Rect row);
