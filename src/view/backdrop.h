// A still picture of any size, of which only a part is ever on screen. It is painted piece by
// piece into a ring of opaque textures as they scroll into view, so a frame costs a few plain
// copies, however rich the picture and however large the maze.
#pragma once

#include "view/canvas.h"

typedef struct View View;

// Paints every pixel of `area`, in the picture's own logical coordinates.
typedef struct {
    void (*paint)(const void *subject, View *view, Rect area);
    const void *subject;
} Painter;

typedef struct {
    SDL_Texture *texture; // owned
    SDL_Point place;      // counted in chunks from the picture's origin
    SDL_Rect stale;       // the real pixels of the picture to paint again; may be empty
} Chunk;

// A zeroed backdrop is ready for use.
typedef struct {
    Chunk *chunks; // owned
    int32_t columns, rows;
    uint32_t generation;
    double scale;
    Painter painter; // whose picture the chunks hold
    SDL_Point frame_size;
} Backdrop;

// Frees the textures. It can still be used, and paints itself afresh.
void backdrop_clear(Backdrop *backdrop);
// Call when all of the picture has changed. Drawing with another painter does this too.
void backdrop_forget(Backdrop *backdrop);
// Call when that part of the picture has changed.
void backdrop_touch(Backdrop *backdrop, Rect area);
// Fills `frame` with the picture, whose 0,0 falls on the real pixel `origin`.
void backdrop_draw(Backdrop *backdrop, View *view, Painter painter, Rect frame, SDL_Point origin);
