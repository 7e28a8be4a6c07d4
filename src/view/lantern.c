#include "view/lantern.h"

#include <math.h>

enum { DIAMETER = 448 };

static const Colour GLOW = (Colour)0xFFC266;
static const double GLOW_OPACITY = 0.2;
static const double CLEAR_SHARE = 0.5; // of the radius, before the dark sets in

Rect lantern_area(const Canvas *canvas, Vec centre)
{
    const double side = canvas_length(canvas, DIAMETER) / canvas->scale;
    return (Rect){canvas_length(canvas, centre.x - side / 2) / canvas->scale,
                  canvas_length(canvas, centre.y - side / 2) / canvas->scale, side, side};
}

// The glow and the dark over it, as one colour with an opacity.
static uint32_t shade_at(double distance)
{
    const double rim = SDL_clamp((distance - CLEAR_SHARE) / (1 - CLEAR_SHARE), 0, 1);
    const double dark = rim * rim * (3 - 2 * rim);
    const double opacity = dark + GLOW_OPACITY * (1 - dark);
    return (uint32_t)lround(opacity * SDL_ALPHA_OPAQUE) << 24 |
           (uint32_t)colour_mix(GLOW, WINTER_NIGHT, dark / opacity);
}

static SDL_Texture *make_shade(SDL_Renderer *renderer, int32_t side)
{
    // By the square of the distance, which saves a root for each pixel.
    enum { STEPS = 1024 };
    uint32_t shades[STEPS + 1];
    for (int32_t i = 0; i <= STEPS; i++) {
        shades[i] = shade_at(sqrt((double)i / STEPS));
    }
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, side, side, 0, SDL_PIXELFORMAT_ARGB8888);
    for (int32_t y = 0; surface && y < side; y++) {
        uint32_t *row = (uint32_t *)surface->pixels + y * surface->pitch / 4;
        for (int32_t x = 0; x < side; x++) {
            const Vec way = {(2.0 * x + 1) / side - 1, (2.0 * y + 1) / side - 1};
            row[x] = shades[(int32_t)(SDL_min(way.x * way.x + way.y * way.y, 1) * STEPS)];
        }
    }
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, surface);
    SDL_FreeSurface(surface);
    return texture;
}

void lantern_draw(Lantern *lantern, const Canvas *canvas, Rect area)
{
    const SDL_Rect pixels = canvas_rect(canvas, area);
    if (!lantern->shade || lantern->generation != canvas->generation) {
        lantern_close(lantern);
        *lantern = (Lantern){make_shade(canvas->renderer, pixels.w), canvas->generation};
    }
    SDL_RenderCopy(canvas->renderer, lantern->shade, NULL, &pixels);
    canvas_mask(canvas, area, WINTER_NIGHT);
}

void lantern_close(Lantern *lantern)
{
    if (lantern->shade) {
        SDL_DestroyTexture(lantern->shade);
    }
    *lantern = (Lantern){0};
}
