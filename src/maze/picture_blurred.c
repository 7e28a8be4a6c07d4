// Resizing and JPEG round the corners of tiles, move their edges and change their colours.
#include <stdlib.h>
#include <string.h>

#include "picture_grid.h"

enum {
    RIM_PART = 3,     // of a tile's width, on each side, which may take its neighbours' ink
    SMEARED_PART = 3, // of the count of dark pixels: so many may differ from their tiles
    MARKED_PART = 4,  // of the tiles; a colour that more of them have is no marker
};

#define BLURRED "the picture is blurred, as by resizing or JPEG, "

static bool is_inner(const Ruler *ruler, int32_t tile, int32_t pixel)
{
    const int32_t rim = (ruler->cuts[tile + 1] - ruler->cuts[tile] + 1) / RIM_PART;
    return pixel >= ruler->cuts[tile] + rim && pixel < ruler->cuts[tile + 1] - rim;
}

// A blurred picture may lose the rims of its tiles too, but each must be clear in the middle.
static bool try_cutting(Grid *grid, bool (*cut)(Ruler *ruler))
{
    Ruler *across = &grid->across;
    Ruler *down = &grid->down;
    if (!cut(across) || !cut(down)) {
        return false;
    }
    int64_t dark = 0;
    int64_t smeared = 0;
    for (Point tile = {0, 0}; tile.y < down->tiles; tile.y++) {
        for (tile.x = 0; tile.x < across->tiles; tile.x++) {
            const uint8_t ink = ink_of_tile(grid, tile);
            const bool is_marker = ink == INK_START || ink == INK_EXIT; // darker, so it shrinks
            if (ink == INK_FAINT_WALL || ink == INK_FAINT_FLOOR) {
                return false;
            }
            for (int32_t y = down->cuts[tile.y]; y < down->cuts[tile.y + 1]; y++) {
                const uint8_t *row = picture_row(&grid->picture, y);
                for (int32_t x = across->cuts[tile.x]; x < across->cuts[tile.x + 1]; x++) {
                    const bool differs = is_dark(row[x]) != is_dark(ink);
                    if (differs && !is_marker && is_inner(across, tile.x, x) &&
                        is_inner(down, tile.y, y)) {
                        return false;
                    }
                    dark += is_dark(row[x]);
                    smeared += differs;
                }
            }
        }
    }
    return smeared * SMEARED_PART <= dark;
}

// Measures a copy in wall and floor alone, as the edges of faint and marked patches mean nothing.
static bool measure_plainly(Grid *grid, Error *error)
{
    const Picture picture = grid->picture;
    uint8_t *const plain = malloc(picture.stride * (size_t)picture.height);
    if (!plain) {
        return error_set(error, "not enough memory to read the picture");
    }
    grid->picture.inks = plain;
    for (int32_t y = 0; y < picture.height; y++) {
        for (int32_t x = 0; x < picture.width; x++) {
            picture_row(&grid->picture, y)[x] =
                is_dark(picture_row(&picture, y)[x]) ? INK_WALL : INK_FLOOR;
        }
    }
    const bool measured =
        picture_cut_off_margin(&grid->picture, error) && picture_measure(grid, error);
    grid->picture.inks = picture.inks + (grid->picture.inks - plain);
    free(plain);
    return measured;
}

static bool has_faint_pixels(const Picture *picture)
{
    for (int32_t y = 0; y < picture->height; y++) {
        const uint8_t *row = picture_row(picture, y);
        if (memchr(row, INK_FAINT_WALL, (size_t)picture->width) ||
            memchr(row, INK_FAINT_FLOOR, (size_t)picture->width)) {
            return true;
        }
    }
    return false;
}

bool blurred_find_tiles(Grid *grid, const MazeEnds *ends, Error *error)
{
    if (!measure_plainly(grid, error)) {
        return false;
    }
    const int32_t size = rulers_common_size(&grid->across, &grid->down);
    if (try_cutting(grid, ruler_cut_thin_walls) || try_cutting(grid, ruler_cut_blurred)) {
        return true;
    }
    picture_cut_evenly(grid, size); // what is left is sound only if no pixel is in doubt
    return size > 1 || !has_faint_pixels(&grid->picture) || (ends->has_start && ends->has_exit) ||
           error_set(
               error, BLURRED
               "and shows no clear tiles; use a sharper one, or give --start and --exit in pixels");
}

bool blurred_find_markers(const Grid *grid, const MazeEnds *ends, bool *found, Error *error)
{
    int32_t starts = 0;
    int32_t exits = 0;
    for (int32_t y = 0; y < grid->down.tiles; y++) {
        for (int32_t x = 0; x < grid->across.tiles; x++) {
            starts += ink_of_tile(grid, (Point){x, y}) == INK_START;
            exits += ink_of_tile(grid, (Point){x, y}) == INK_EXIT;
        }
    }
    const bool is_floor_colour =
        starts + exits > grid->across.tiles * grid->down.tiles / MARKED_PART;
    *found = starts == 1 && exits > 0 && !is_floor_colour;
    return *found || starts + exits == 0 || is_floor_colour ||
           (ends->has_start && ends->has_exit) ||
           error_set(error, BLURRED "and its markers cannot be made out; give --start and --exit");
}

bool blurred_check_route(const Maze *maze, Error *error)
{
    Route route;
    if (!route_find(&route, maze, maze->start, error)) {
        return false;
    }
    const bool found = route.found;
    route_destroy(&route);
    return found ||
           error_set(error, BLURRED "and no way through it can be made out; use a sharper one");
}
