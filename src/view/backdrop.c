#include "view/backdrop.h"

#include "view/view.h"

enum { CHUNK_SIDE = 256 }; // real pixels

static int32_t wrap(int32_t value, int32_t period)
{
    return (value % period + period) % period;
}

static int32_t chunk_at(int32_t pixel)
{
    return (pixel - wrap(pixel, CHUNK_SIDE)) / CHUNK_SIDE;
}

static SDL_Rect chunk_area(SDL_Point place)
{
    return (SDL_Rect){place.x * CHUNK_SIDE, place.y * CHUNK_SIDE, CHUNK_SIDE, CHUNK_SIDE};
}

void backdrop_clear(Backdrop *backdrop)
{
    for (int32_t i = 0; i < backdrop->columns * backdrop->rows; i++) {
        if (backdrop->chunks[i].texture) {
            SDL_DestroyTexture(backdrop->chunks[i].texture);
        }
    }
    SDL_free(backdrop->chunks);
    *backdrop = (Backdrop){0};
}

void backdrop_forget(Backdrop *backdrop)
{
    for (int32_t i = 0; i < backdrop->columns * backdrop->rows; i++) {
        backdrop->chunks[i].stale = chunk_area(backdrop->chunks[i].place);
    }
}

void backdrop_touch(Backdrop *backdrop, Rect area)
{
    const Canvas picture = {.scale = backdrop->scale};
    const SDL_Rect touched = canvas_rect(&picture, area);
    for (int32_t i = 0; i < backdrop->columns * backdrop->rows; i++) {
        Chunk *chunk = &backdrop->chunks[i];
        const SDL_Rect whole = chunk_area(chunk->place);
        SDL_Rect part;
        if (SDL_IntersectRect(&touched, &whole, &part)) {
            const SDL_Rect before = chunk->stale;
            SDL_UnionRect(&before, &part, &chunk->stale);
        }
    }
}

// The ring is one chunk larger than the frame, so no two visible chunks share a texture.
static bool fit_ring(Backdrop *backdrop, const Canvas *canvas, SDL_Rect frame)
{
    const int32_t columns = (frame.w + CHUNK_SIDE - 1) / CHUNK_SIDE + 1;
    const int32_t rows = (frame.h + CHUNK_SIDE - 1) / CHUNK_SIDE + 1;
    if (backdrop->generation != canvas->generation || backdrop->columns != columns ||
        backdrop->rows != rows) {
        backdrop_clear(backdrop);
        Chunk *chunks = SDL_calloc((size_t)columns * (size_t)rows, sizeof *chunks);
        if (chunks) {
            *backdrop =
                (Backdrop){chunks, columns, rows, canvas->generation, .scale = canvas->scale};
        }
    }
    return backdrop->chunks != NULL;
}

static void paint_chunk(Chunk *chunk, View *view, Painter painter)
{
    Canvas *canvas = &view->canvas;
    const SDL_Point origin = canvas->origin;
    const SDL_Rect whole = chunk_area(chunk->place);
    const SDL_Rect stale = chunk->stale;
    const Rect area = {stale.x / canvas->scale, stale.y / canvas->scale, stale.w / canvas->scale,
                       stale.h / canvas->scale};
    SDL_SetRenderTarget(canvas->renderer, chunk->texture);
    canvas->origin = (SDL_Point){-whole.x, -whole.y};
    canvas_clip(canvas, area);
    painter.paint(painter.subject, view, area);
    canvas_unclip(canvas);
    canvas->origin = origin;
    SDL_SetRenderTarget(canvas->renderer, NULL);
    chunk->stale = (SDL_Rect){0};
}

// NULL if there is no memory for its texture.
static const Chunk *painted_chunk(Backdrop *backdrop, View *view, Painter painter, SDL_Point place)
{
    Chunk *chunk = &backdrop->chunks[wrap(place.y, backdrop->rows) * backdrop->columns +
                                     wrap(place.x, backdrop->columns)];
    if (!chunk->texture || chunk->place.x != place.x || chunk->place.y != place.y) {
        chunk->place = place;
        chunk->stale = chunk_area(place);
    }
    if (!chunk->texture) {
        chunk->texture = SDL_CreateTexture(view->canvas.renderer, SDL_PIXELFORMAT_RGB888,
                                           SDL_TEXTUREACCESS_TARGET, CHUNK_SIDE, CHUNK_SIDE);
        if (!chunk->texture) {
            return NULL;
        }
    }
    if (!SDL_RectEmpty(&chunk->stale)) {
        paint_chunk(chunk, view, painter);
    }
    return chunk;
}

void backdrop_draw(Backdrop *backdrop, View *view, Painter painter, Rect frame, SDL_Point origin)
{
    SDL_Rect seen = canvas_rect(&view->canvas, frame);
    if (!fit_ring(backdrop, &view->canvas, seen)) {
        return;
    }
    if (painter.paint != backdrop->painter.paint || painter.subject != backdrop->painter.subject ||
        seen.w != backdrop->frame_size.x || seen.h != backdrop->frame_size.y) {
        backdrop->painter = painter;
        backdrop->frame_size = (SDL_Point){seen.w, seen.h};
        backdrop_forget(backdrop);
    }
    seen.x -= origin.x;
    seen.y -= origin.y;
    for (int32_t y = chunk_at(seen.y); y <= chunk_at(seen.y + seen.h - 1); y++) {
        for (int32_t x = chunk_at(seen.x); x <= chunk_at(seen.x + seen.w - 1); x++) {
            const SDL_Rect whole = chunk_area((SDL_Point){x, y});
            const Chunk *chunk = painted_chunk(backdrop, view, painter, (SDL_Point){x, y});
            SDL_Rect part;
            if (chunk && SDL_IntersectRect(&seen, &whole, &part)) {
                SDL_RenderCopy(view->canvas.renderer, chunk->texture,
                               &(SDL_Rect){part.x - whole.x, part.y - whole.y, part.w, part.h},
                               &(SDL_Rect){part.x + origin.x, part.y + origin.y, part.w, part.h});
            }
        }
    }
}
