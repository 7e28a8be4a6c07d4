// PNG files as SDL surfaces, by libpng. SDL2_image would expand a palette with translucent colours
// to 32 bits, which makes the sprite sheets four times as large.
#pragma once

#include <SDL.h>

#include "warren/error.h"

// The caller frees it. NULL on failure.
SDL_Surface *image_load(const char *path, Error *error);
// The surface must be SDL_PIXELFORMAT_RGB24.
bool image_save(const SDL_Surface *surface, const char *path, Error *error);
