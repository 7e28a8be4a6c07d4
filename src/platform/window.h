// The window and its renderer: on the GPU where there is one, in plain memory where there is not.
#pragma once

#include <SDL.h>

#include "warren/error.h"

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    bool accelerated;
    bool vsync;
} Window;

// Starts SDL's video too. A size of 0 x 0 asks for the usual one, shrunk to fit the desktop.
bool window_open(Window *window, SDL_Point size, bool full_screen, Error *error);
// Safe on a zeroed window.
void window_close(Window *window);

void window_set_icon(Window *window, const char *path);
bool window_is_full_screen(const Window *window);
void window_set_full_screen(Window *window, bool full_screen);
// Without a GPU there is nothing to wait for, and this does nothing.
void window_set_vsync(Window *window, bool vsync);
bool window_is_visible(const Window *window);
int32_t window_refresh_rate(const Window *window);

// What has been drawn and not yet presented. The caller frees it. NULL on failure.
SDL_Surface *window_read_pixels(const Window *window);
