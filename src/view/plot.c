#include "view/plot.h"

enum { LABEL_WIDTH = 70, PADDING = 18, GRID_LINES = 4 };

typedef struct {
    Rect area;
    double fastest, slowest;
} Axes;

static Axes axes_for(Rect frame, const PlotDot *dots, size_t count)
{
    Axes axes = {rect_inset(frame, PADDING), dots[0].ticks, dots[0].ticks};
    axes.area.x += LABEL_WIDTH;
    axes.area.w -= LABEL_WIDTH;
    for (size_t i = 0; i < count; i++) {
        axes.fastest = SDL_min(axes.fastest, dots[i].ticks);
        axes.slowest = SDL_max(axes.slowest, dots[i].ticks);
    }
    // One run that went badly must not flatten all the others: it sits on the top line.
    axes.slowest =
        SDL_clamp(axes.slowest, axes.fastest * 1.02 + GRID_LINES, axes.fastest * 3 + GRID_LINES);
    return axes;
}

static Vec place_of(Axes axes, double across, double ticks)
{
    const double up = SDL_min(1, (ticks - axes.fastest) / (axes.slowest - axes.fastest));
    return (Vec){axes.area.x + across * axes.area.w, rect_bottom(axes.area) - up * axes.area.h};
}

void plot_draw(View *view, Rect frame, const PlotDot *dots, size_t count)
{
    const Canvas *canvas = &view->canvas;
    const Axes axes = axes_for(frame, dots, count);
    atlas_draw_panel(&view->atlas, SPRITE_FIELD, frame);
    for (int32_t line = 0; line < GRID_LINES; line++) {
        const double ticks = axes.fastest + (axes.slowest - axes.fastest) * line / (GRID_LINES - 1);
        const Vec start = place_of(axes, 0, ticks);
        canvas_fill(canvas, (Rect){start.x, start.y, axes.area.w, 1},
                    colour_mix(COLOUR_PARCHMENT, COLOUR_INK, 0.15));
        label_draw(
            &view->labels, time_words((uint64_t)ticks, 2).text, (Vec){start.x - 12, start.y},
            (LabelStyle){15, view_soft_ink(view), ALIGN_RIGHT, .max_width = LABEL_WIDTH - 6});
    }
    Vec best = place_of(axes, dots[0].across, dots[0].ticks);
    for (const PlotDot *dot = dots; dot < dots + count; dot++) {
        const Vec place = place_of(axes, dot->across, dot->ticks);
        const Vec corner = {place.x, best.y};
        canvas_line(canvas, best, corner, 2, COLOUR_ACCENT);
        best = dot->new_best ? place : corner;
        canvas_line(canvas, corner, best, 2, COLOUR_ACCENT);
        const double side = dot->new_best ? 9 : 5;
        canvas_fill(canvas, rect_around(place, side, side),
                    dot->new_best ? COLOUR_ACCENT : COLOUR_MAP_WALL);
    }
}
