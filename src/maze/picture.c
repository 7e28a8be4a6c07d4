#include <string.h>

#include "draft.h"
#include "grid.h"
#include "picture_grid.h"

// Smoothing may round a corner by this many pixels, or by this part of a tile if that is more.
enum { CORNER_PIXELS = 2, CORNER_PART = 3 };

static bool is_near_cut(const Ruler *ruler, int32_t tile, int32_t pixel)
{
    const int32_t part = (ruler->cuts[tile + 1] - ruler->cuts[tile] + 1) / CORNER_PART;
    const int32_t reach = part > CORNER_PIXELS ? part : CORNER_PIXELS;
    return pixel < ruler->cuts[tile] + reach || pixel >= ruler->cuts[tile + 1] - reach;
}

static bool is_of_one_ink(const Grid *grid, Point tile)
{
    const Ruler *across = &grid->across;
    const Ruler *down = &grid->down;
    const uint8_t ink = ink_of_tile(grid, tile);
    for (int32_t y = down->cuts[tile.y]; y < down->cuts[tile.y + 1]; y++) {
        const uint8_t *row = picture_row(&grid->picture, y);
        for (int32_t x = across->cuts[tile.x]; x < across->cuts[tile.x + 1]; x++) {
            if (row[x] != ink &&
                !(is_near_cut(across, tile.x, x) && is_near_cut(down, tile.y, y))) {
                return false;
            }
        }
    }
    return true;
}

// A way of cutting is believed only if it loses nothing but the corners of tiles.
static bool try_cutting(Grid *grid, bool (*cut)(Ruler *ruler))
{
    if (!cut(&grid->across) || !cut(&grid->down)) {
        return false;
    }
    for (int32_t y = 0; y < grid->down.tiles; y++) {
        for (int32_t x = 0; x < grid->across.tiles; x++) {
            if (!is_of_one_ink(grid, (Point){x, y})) {
                return false;
            }
        }
    }
    return true;
}

static int64_t count_start_pixels(const Picture *picture)
{
    int64_t count = 0;
    for (int32_t y = 0; y < picture->height; y++) {
        const uint8_t *row = picture_row(picture, y);
        const uint8_t *first = memchr(row, INK_START, (size_t)picture->width);
        for (const uint8_t *ink = first; first && ink < row + picture->width; ink++) {
            count += *ink == INK_START;
        }
    }
    return count;
}

static bool find_tiles(Grid *grid, Error *error)
{
    // In what maze_picture_paint() made, the start is exactly one tile and there is no margin, so
    // floor at the edge is part of the maze.
    const int64_t start_pixels = count_start_pixels(&grid->picture);
    if (start_pixels > 0) {
        if (!picture_measure(grid, error)) {
            return false;
        }
        const int32_t size = rulers_common_size(&grid->across, &grid->down);
        if ((int64_t)size * size == start_pixels) {
            picture_cut_evenly(grid, size);
            return true;
        }
    }
    if (!picture_cut_off_margin(&grid->picture, error) || !picture_measure(grid, error)) {
        return false;
    }
    const int32_t size = rulers_common_size(&grid->across, &grid->down);
    if (!try_cutting(grid, ruler_cut_thin_walls) &&
        (size > 1 || !try_cutting(grid, ruler_cut_resized))) {
        picture_cut_evenly(grid, size);
    }
    return true;
}

static void read_row(Draft *draft, const Grid *grid, int32_t y, bool has_markers)
{
    const uint8_t *inks = picture_row(&grid->picture, middle(&grid->down, y));
    uint8_t *const tiles = grid_at(&draft->maze, 0, y);
    const Ruler across = grid->across;
    for (int32_t x = 0; x < across.tiles; x++) {
        const uint8_t ink = inks[middle(&across, x)];
        if (ink <= INK_FLOOR) {
            tiles[x] = ink;
        } else if (!has_markers || ink > INK_START) {
            tiles[x] = is_dark(ink) ? TILE_WALL : TILE_FLOOR;
        } else if (ink == INK_EXIT) {
            draft_mark_exit(draft, (Point){x, y});
        } else {
            draft_mark_start(draft, (Point){x, y});
        }
    }
}

bool maze_picture_read(Maze *maze, const Picture *picture, const MazeEnds *ends, Error *error)
{
    Grid grid = {.picture = *picture};
    Draft draft = {.chosen = ends};
    bool has_markers = true;
    const bool read =
        (picture->blurred ? blurred_find_tiles(&grid, ends, error) : find_tiles(&grid, error)) &&
        maze_create(&draft.maze, grid.across.tiles, grid.down.tiles, error) &&
        (!picture->blurred || blurred_find_markers(&grid, ends, &has_markers, error));
    for (int32_t y = 0; read && y < grid.down.tiles; y++) {
        read_row(&draft, &grid, y, has_markers);
    }
    ruler_destroy(&grid.across);
    ruler_destroy(&grid.down);
    Maze made;
    if (!draft_finish(&draft, read, &made, error)) {
        return false;
    }
    if (picture->blurred && !blurred_check_route(&made, error)) {
        maze_destroy(&made);
        return false;
    }
    *maze = made;
    return true;
}
