// Everything is laid out in logical pixels on a 1280 x 720 page, and drawn at the window's real
// resolution. The page sits in the middle of the window; a window of another shape shows more
// around it, out to `bounds`.
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { PAGE_WIDTH = 1280, PAGE_HEIGHT = 720, PAGE_CENTRE_X = 640, PAGE_CENTRE_Y = 360 };

// 0xRRGGBB.
typedef enum {
#define COLOUR(name, value) COLOUR_##name = (value),
#include "sprites/colours.def"
#undef COLOUR
} Colour;

// Doubles, because a float cannot place a sprite exactly in a maze half a million pixels wide.
typedef struct {
    double x, y;
} Vec;

typedef struct {
    double x, y, w, h;
} Rect;

typedef struct {
    SDL_Renderer *renderer; // borrowed
    SDL_Point size;         // real pixels
    double scale;           // real pixels to a logical one
    SDL_Point origin;       // the real pixel at logical 0,0; move it to draw in other coordinates
    Rect bounds;            // all that is visible
    uint32_t generation;    // goes up whenever textures made before are no longer right
} Canvas;

// Follows the renderer's size.
void canvas_fit(Canvas *canvas);
// Until the next canvas_fit(), a window of any shape shows the page and no more.
void canvas_keep_to_page(Canvas *canvas);
// Paints over all of the window but `kept`.
void canvas_mask(const Canvas *canvas, Rect kept, Colour colour);

int32_t canvas_length(const Canvas *canvas, double length);
SDL_Point canvas_point(const Canvas *canvas, Vec point);
// Rounds each edge by itself, so that rectangles that touch leave no seam.
SDL_Rect canvas_rect(const Canvas *canvas, Rect rect);
Vec canvas_from_window(const Canvas *canvas, SDL_Point point);

SDL_Color colour_to_sdl(Colour colour);
Colour colour_mix(Colour from, Colour to, double share);
void canvas_fill(const Canvas *canvas, Rect rect, Colour colour);
void canvas_fill_pixels(const Canvas *canvas, SDL_Rect pixels, Colour colour);
// Opacity is 0 to 1. Slow over large areas without a GPU.
void canvas_veil(const Canvas *canvas, Rect rect, Colour colour, double opacity);
void canvas_outline(const Canvas *canvas, Rect rect, double thickness, Colour colour);
void canvas_line(const Canvas *canvas, Vec from, Vec to, double thickness, Colour colour);
void canvas_clip(const Canvas *canvas, Rect rect);
void canvas_unclip(const Canvas *canvas);

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_mix(Vec from, Vec to, double share)
{
    return (Vec){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static inline Rect rect_around(Vec centre, double w, double h)
{
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline Rect rect_inset(Rect rect, double by)
{
    return (Rect){rect.x + by, rect.y + by, rect.w - 2 * by, rect.h - 2 * by};
}

static inline Vec rect_centre(Rect rect)
{
    return (Vec){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline double rect_right(Rect rect)
{
    return rect.x + rect.w;
}

static inline double rect_bottom(Rect rect)
{
    return rect.y + rect.h;
}

static inline Rect rect_union(Rect a, Rect b)
{
    const Vec from = {SDL_min(a.x, b.x), SDL_min(a.y, b.y)};
    return (Rect){from.x, from.y, SDL_max(rect_right(a), rect_right(b)) - from.x,
                  SDL_max(rect_bottom(a), rect_bottom(b)) - from.y};
}

static inline bool rect_contains(Rect rect, Vec point)
{
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y &&
           point.y < rect_bottom(rect);
}

// They must overlap.
static inline Rect rect_intersection(Rect a, Rect b)
{
    const Vec from = {SDL_max(a.x, b.x), SDL_max(a.y, b.y)};
    return (Rect){from.x, from.y, SDL_min(rect_right(a), rect_right(b)) - from.x,
                  SDL_min(rect_bottom(a), rect_bottom(b)) - from.y};
}

static inline bool rect_overlaps(Rect a, Rect b)
{
    return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) &&
           b.y < rect_bottom(a);
}
