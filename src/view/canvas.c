#include "view/canvas.h"

#include <math.h>

// The scale moves in steps that keep half a tile a whole number of real pixels. Hedge pieces
// then meet exactly, in a window of any size.
enum { SCALE_STEPS = 32 };

void canvas_fit(Canvas *canvas)
{
    SDL_Point size = {0, 0};
    SDL_GetRendererOutputSize(canvas->renderer, &size.x, &size.y);
    const int32_t steps =
        SDL_min(size.x * SCALE_STEPS / PAGE_WIDTH, size.y * SCALE_STEPS / PAGE_HEIGHT);
    const double scale = (double)SDL_max(steps, 1) / SCALE_STEPS;
    canvas->generation += scale != canvas->scale;
    canvas->scale = scale;
    canvas->size = size;
    canvas->origin = (SDL_Point){(size.x - canvas_length(canvas, PAGE_WIDTH)) / 2,
                                 (size.y - canvas_length(canvas, PAGE_HEIGHT)) / 2};
    canvas->bounds = (Rect){-canvas->origin.x / scale, -canvas->origin.y / scale, size.x / scale,
                            size.y / scale};
}

void canvas_keep_to_page(Canvas *canvas)
{
    canvas->bounds = (Rect){0, 0, PAGE_WIDTH, PAGE_HEIGHT};
}

static void set_colour(const Canvas *canvas, Colour colour, uint8_t alpha)
{
    const SDL_Color parts = colour_to_sdl(colour);
    SDL_SetRenderDrawColor(canvas->renderer, parts.r, parts.g, parts.b, alpha);
    SDL_SetRenderDrawBlendMode(canvas->renderer, alpha == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE
                                                                           : SDL_BLENDMODE_BLEND);
}

static void fill_pixels(const Canvas *canvas, SDL_Rect rect)
{
    // SDL's software renderer would draw an empty rectangle one pixel wide.
    if (!SDL_RectEmpty(&rect)) {
        SDL_RenderFillRect(canvas->renderer, &rect);
    }
}

static void fill_between(const Canvas *canvas, SDL_Rect outer, SDL_Rect inner)
{
    const int32_t right = inner.x + inner.w;
    const int32_t bottom = inner.y + inner.h;
    fill_pixels(canvas, (SDL_Rect){outer.x, outer.y, outer.w, inner.y - outer.y});
    fill_pixels(canvas, (SDL_Rect){outer.x, bottom, outer.w, outer.y + outer.h - bottom});
    fill_pixels(canvas, (SDL_Rect){outer.x, inner.y, inner.x - outer.x, inner.h});
    fill_pixels(canvas, (SDL_Rect){right, inner.y, outer.x + outer.w - right, inner.h});
}

void canvas_mask(const Canvas *canvas, Rect kept, Colour colour)
{
    set_colour(canvas, colour, SDL_ALPHA_OPAQUE);
    fill_between(canvas, (SDL_Rect){0, 0, canvas->size.x, canvas->size.y},
                 canvas_rect(canvas, kept));
}

int32_t canvas_length(const Canvas *canvas, double length)
{
    return (int32_t)floor(length * canvas->scale + 0.5);
}

SDL_Point canvas_point(const Canvas *canvas, Vec point)
{
    return (SDL_Point){canvas->origin.x + canvas_length(canvas, point.x),
                       canvas->origin.y + canvas_length(canvas, point.y)};
}

SDL_Rect canvas_rect(const Canvas *canvas, Rect rect)
{
    const SDL_Point from = canvas_point(canvas, (Vec){rect.x, rect.y});
    const SDL_Point to = canvas_point(canvas, (Vec){rect_right(rect), rect_bottom(rect)});
    return (SDL_Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

Vec canvas_from_window(const Canvas *canvas, SDL_Point point)
{
    // On a HiDPI display the mouse is measured in units larger than a pixel.
    int32_t window_width = 0;
    SDL_GetWindowSize(SDL_RenderGetWindow(canvas->renderer), &window_width, NULL);
    const double density = (double)canvas->size.x / SDL_max(window_width, 1);
    return (Vec){(point.x * density - canvas->origin.x) / canvas->scale,
                 (point.y * density - canvas->origin.y) / canvas->scale};
}

SDL_Color colour_to_sdl(Colour colour)
{
    return (SDL_Color){(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour,
                       SDL_ALPHA_OPAQUE};
}

Colour colour_mix(Colour from, Colour to, double share)
{
    uint32_t mixed = 0;
    for (uint32_t shift = 0; shift <= 16; shift += 8) {
        const double part = (from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share;
        mixed |= (uint32_t)lround(part) << shift;
    }
    return (Colour)mixed;
}

void canvas_fill(const Canvas *canvas, Rect rect, Colour colour)
{
    canvas_veil(canvas, rect, colour, 1);
}

void canvas_fill_pixels(const Canvas *canvas, SDL_Rect pixels, Colour colour)
{
    set_colour(canvas, colour, SDL_ALPHA_OPAQUE);
    fill_pixels(canvas, pixels);
}

void canvas_veil(const Canvas *canvas, Rect rect, Colour colour, double opacity)
{
    set_colour(canvas, colour, (uint8_t)(SDL_clamp(opacity, 0, 1) * SDL_ALPHA_OPAQUE));
    fill_pixels(canvas, canvas_rect(canvas, rect));
}

void canvas_outline(const Canvas *canvas, Rect rect, double thickness, Colour colour)
{
    const SDL_Rect outer = canvas_rect(canvas, rect);
    const int32_t edge = SDL_max(1, canvas_length(canvas, thickness));
    set_colour(canvas, colour, SDL_ALPHA_OPAQUE);
    fill_between(
        canvas, outer,
        (SDL_Rect){outer.x + edge, outer.y + edge, outer.w - 2 * edge, outer.h - 2 * edge});
}

void canvas_line(const Canvas *canvas, Vec from, Vec to, double thickness, Colour colour)
{
    const SDL_Point start = canvas_point(canvas, from);
    const SDL_Point end = canvas_point(canvas, to);
    const int32_t pen = SDL_max(1, canvas_length(canvas, thickness));
    const int32_t steps = SDL_max(1, SDL_max(SDL_abs(end.x - start.x), SDL_abs(end.y - start.y)));
    set_colour(canvas, colour, SDL_ALPHA_OPAQUE);
    for (int32_t step = 0; step <= steps; step++) {
        fill_pixels(canvas,
                    (SDL_Rect){start.x + (end.x - start.x) * step / steps - pen / 2,
                               start.y + (end.y - start.y) * step / steps - pen / 2, pen, pen});
    }
}

void canvas_clip(const Canvas *canvas, Rect rect)
{
    const SDL_Rect pixels = canvas_rect(canvas, rect);
    SDL_RenderSetClipRect(canvas->renderer, &pixels);
}

void canvas_unclip(const Canvas *canvas)
{
    SDL_RenderSetClipRect(canvas->renderer, NULL);
}
