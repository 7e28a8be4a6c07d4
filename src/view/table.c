#include "view/table.h"

static void draw_text(View *view, const Column *column, const char *text, Rect row, double size,
                      Colour colour)
{
    const Vec anchor = {row.x + column->x + column->width * (int32_t)column->align / 2,
                        rect_centre(row).y - 1};
    label_draw(&view->labels, text, anchor,
               (LabelStyle){size, colour, column->align, .max_width = column->width});
}

void table_draw_heading(View *view, const Column *columns, size_t count, Rect area)
{
    const Rect row = {area.x, area.y - 4, area.w, TABLE_HEADING_HEIGHT};
    for (const Column *column = columns; column < columns + count; column++) {
        if (column->phrase_key) {
            draw_text(view, column, phrase(view, column->phrase_key), row, 17, view_soft_ink(view));
        }
    }
}

void table_draw_cell(View *view, const Column *column, const char *text, Rect row, Colour colour)
{
    draw_text(view, column, text, row, 21, colour);
}

void table_draw_row(View *view, const Column *columns, const Words *cells, size_t count, Rect row)
{
    for (size_t i = 0; i < count; i++) {
        table_draw_cell(view, &columns[i], cells[i].text, row, COLOUR_INK);
    }
}
