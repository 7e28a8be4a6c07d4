#include "view/plot.h"

#include "warren/run.h"

enum { LABEL_WIDTH = 70, PADDING = 18, MOST_GAPS = 8 /* between grid lines */ };

// All in milliseconds.
typedef struct {
    Rect area;
    uint64_t fastest, slowest, step;
} Axes;

static uint64_t round_step(uint64_t range)
{
    static const uint32_t STEPS[] = {100,   200,   500,   1000,   2000,   5000,
                                     10000, 30000, 60000, 120000, 300000, 600000};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        if (range < (uint64_t)STEPS[i] * (MOST_GAPS - 1)) {
            return STEPS[i];
        }
    }
    const uint64_t longest = STEPS[COUNT_OF(STEPS) - 1];
    return (range / (MOST_GAPS - 1) / longest + 1) * longest;
}

static Axes axes_for(Rect frame, const PlotDot *dots, size_t count)
{
    uint64_t fastest = UINT64_MAX;
    uint64_t slowest = 0;
    for (size_t i = 0; i < count; i++) {
        fastest = SDL_min(fastest, ticks_to_milliseconds(dots[i].ticks));
        slowest = SDL_max(slowest, ticks_to_milliseconds(dots[i].ticks));
    }
    // One run that went badly must not flatten all the others: it sits on the top line.
    slowest = SDL_clamp(slowest, fastest + fastest / 50, fastest * 3);
    const uint64_t step = round_step(slowest - fastest);
    Rect area = rect_inset(frame, PADDING);
    area.x += LABEL_WIDTH;
    area.w -= LABEL_WIDTH;
    return (Axes){area, fastest / step * step, (slowest / step + 1) * step, step};
}

static Vec place_of(Axes axes, double across, uint64_t milliseconds)
{
    const double up =
        SDL_min(1, (double)(milliseconds - axes.fastest) / (double)(axes.slowest - axes.fastest));
    return (Vec){axes.area.x + across * axes.area.w, rect_bottom(axes.area) - up * axes.area.h};
}

void plot_draw(View *view, Rect frame, const PlotDot *dots, size_t count)
{
    const Canvas *canvas = &view->canvas;
    const Axes axes = axes_for(frame, dots, count);
    atlas_draw_panel(&view->atlas, SPRITE_FIELD, frame);
    for (uint64_t time = axes.fastest; time <= axes.slowest; time += axes.step) {
        const Vec start = place_of(axes, 0, time);
        canvas_fill(canvas, (Rect){start.x, start.y, axes.area.w, 1},
                    colour_mix(COLOUR_PARCHMENT, COLOUR_INK, 0.15));
        label_draw(
            &view->labels, milliseconds_words(time, axes.step < 1000 ? 1 : 0).text,
            (Vec){start.x - 12, start.y},
            (LabelStyle){15, view_soft_ink(view), ALIGN_RIGHT, .max_width = LABEL_WIDTH - 6});
    }
    Vec best = place_of(axes, dots[0].across, ticks_to_milliseconds(dots[0].ticks));
    for (const PlotDot *dot = dots; dot < dots + count; dot++) {
        const Vec place = place_of(axes, dot->across, ticks_to_milliseconds(dot->ticks));
        const Vec corner = {place.x, best.y};
        canvas_line(canvas, best, corner, 2, COLOUR_ACCENT);
        best = dot->new_best ? place : corner;
        canvas_line(canvas, corner, best, 2, COLOUR_ACCENT);
        const double side = dot->new_best ? 9 : 5;
        canvas_fill(canvas, rect_around(place, side, side),
                    dot->new_best ? COLOUR_ACCENT : COLOUR_MAP_WALL);
    }
}
