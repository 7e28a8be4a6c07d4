// A ruler lies along one side of a picture and learns where the tiles begin from where the ink
// changes. The stretch from one change to the next is a band: one tile, or several alike.
#pragma once

#include "warren/maze_picture.h"

typedef struct {
    int32_t pixels;
    int32_t
        *changes; // owned; for each pixel, how many differ from the one before; at both ends, all
    int32_t tiles;
    int32_t *cuts; // owned; the first pixel of each tile, and then `pixels`
} Ruler;

// False when memory runs out. Destroy both rulers in any case.
bool rulers_measure(Ruler *across, Ruler *down, const Picture *picture);
void ruler_destroy(Ruler *ruler);

// The largest square, in pixels, of which the whole picture is made.
int32_t rulers_common_size(const Ruler *across, const Ruler *down);
void ruler_cut_evenly(Ruler *ruler, int32_t tile_pixels);

// These overlook faint changes, such as smoothed corners, and are false if the bands do not
// fit. Thin walls between wide cells, a tile for each:
bool ruler_cut_thin_walls(Ruler *ruler);
// Tiles that are not a whole number of pixels, as after resizing:
bool ruler_cut_resized(Ruler *ruler);
// Equal tiles, as few as leave hardly a change in the middle of one, however ragged their edges:
bool ruler_cut_blurred(Ruler *ruler);
