// Text, rendered at the window's real resolution and kept as textures, so that a frame only
// copies what an earlier one rendered.
#pragma once

#include <SDL_ttf.h>

#include "view/canvas.h"
#include "warren/error.h"

enum { LABEL_CACHE_SIZE = 192 };

// Text with a character that its face lacks is set in FACE_WIDE, which has Chinese.
typedef enum { FACE_PLAIN, FACE_TITLE, FACE_WIDE, FACE_COUNT } Face;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    double size; // logical pixels
    Colour colour;
    Align align;
    Face face;
    double max_width; // longer text is set smaller; 0 for no limit
    bool wraps;       // at max_width, instead
} LabelStyle;

typedef struct {
    char *text; // owned
    uint32_t hash;
    LabelStyle style;
    SDL_Texture *texture; // owned
    SDL_Point size;
    int32_t middle; // from the top to the middle of the first line's capitals
    uint64_t last_used;
} Label;

typedef struct {
    const Canvas *canvas; // borrowed
    const char *assets;   // borrowed
    TTF_Font *fonts[FACE_COUNT];
    Label entries[LABEL_CACHE_SIZE];
    uint32_t generation;
    uint64_t uses;
    bool failed; // a font could not be read; `error` says why
    Error error;
} Labels;

// Fails if a font is missing. None is read until it is needed.
bool labels_open(Labels *labels, const Canvas *canvas, const char *assets, Error *error);
void labels_close(Labels *labels);

bool labels_face_has(Labels *labels, Face face, const char *string);
Vec label_size(Labels *labels, const char *string, LabelStyle style);
// `position.y` is the middle of the first line.
void label_draw(Labels *labels, const char *string, Vec position, LabelStyle style);
// For ASCII numbers that change: each digit gets an equal cell, so that nothing jitters.
void label_draw_digits(Labels *labels, const char *digits, Vec position, LabelStyle style);
double label_digits_width(const char *digits, double size);
