// The dark of a winter's night, with a round pool of light in it. Only the square around that
// pool is drawn at all.
#pragma once

#include "view/canvas.h"

#define WINTER_NIGHT ((Colour)0x141A38)

// Zeroed, it is ready for use.
typedef struct {
    SDL_Texture *shade; // owned
    uint32_t generation;
} Lantern;

// The lit square. Its edges are on real pixels, so that its size is the same wherever it is.
Rect lantern_area(const Canvas *canvas, Vec centre);
// Darkens the rim of the square, and blacks out the rest of the canvas.
void lantern_draw(Lantern *lantern, const Canvas *canvas, Rect area);
void lantern_close(Lantern *lantern);
