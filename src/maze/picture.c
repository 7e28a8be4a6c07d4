#include <string.h>

#include "draft.h"
#include "grid.h"
#include "picture_ruler.h"

// Smoothing may round a corner by this many pixels, or by this part of a tile if that is more.
enum { CORNER_PIXELS = 2, CORNER_PART = 3 };

typedef struct {
    Picture picture;
    Ruler across, down;
} Grid;

// Of two middle pixels the last tile gives the inner one, as the outer may be a rounded corner.
static int32_t middle(const Ruler *ruler, int32_t tile)
{
    return (ruler->cuts[tile] + ruler->cuts[tile + 1] - (tile + 1 == ruler->tiles)) / 2;
}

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
    const uint8_t ink = picture_row(&grid->picture, middle(down, tile.y))[middle(across, tile.x)];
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

static void cut_evenly(Grid *grid, int32_t tile_pixels)
{
    ruler_cut_evenly(&grid->across, tile_pixels);
    ruler_cut_evenly(&grid->down, tile_pixels);
}

static bool measure(Grid *grid, Error *error)
{
    ruler_destroy(&grid->across);
    ruler_destroy(&grid->down);
    return rulers_measure(&grid->across, &grid->down, &grid->picture) ||
           error_set(error, "not enough memory to read the picture");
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

static bool cut_off_margin(Picture *picture, Error *error)
{
    Point least = {picture->width, picture->height};
    Point most = {-1, -1};
    for (int32_t y = 0; y < picture->height; y++) {
        const uint8_t *row = picture_row(picture, y);
        int32_t left = 0;
        int32_t right = picture->width - 1;
        while (left <= right && row[left] == INK_FLOOR) {
            left++;
        }
        while (right > left && row[right] == INK_FLOOR) {
            right--;
        }
        if (left <= right) {
            least = (Point){left < least.x ? left : least.x, y < least.y ? y : least.y};
            most = (Point){right > most.x ? right : most.x, y};
        }
    }
    if (most.y < 0) {
        return error_set(error, "the picture has no dark pixels, so no walls");
    }
    *picture = (Picture){.width = most.x - least.x + 1,
                         .height = most.y - least.y + 1,
                         .stride = picture->stride,
                         .inks = picture_row(picture, least.y) + least.x};
    return true;
}

static bool find_tiles(Grid *grid, Error *error)
{
    // In what maze_picture_paint() made, the start is exactly one tile and there is no margin, so
    // floor at the edge is part of the maze.
    const int64_t start_pixels = count_start_pixels(&grid->picture);
    if (start_pixels > 0) {
        if (!measure(grid, error)) {
            return false;
        }
        const int32_t size = rulers_common_size(&grid->across, &grid->down);
        if ((int64_t)size * size == start_pixels) {
            cut_evenly(grid, size);
            return true;
        }
    }
    if (!cut_off_margin(&grid->picture, error) || !measure(grid, error)) {
        return false;
    }
    const int32_t size = rulers_common_size(&grid->across, &grid->down);
    if (!try_cutting(grid, ruler_cut_thin_walls) &&
        (size > 1 || !try_cutting(grid, ruler_cut_resized))) {
        cut_evenly(grid, size);
    }
    return true;
}

static void read_row(Draft *draft, const Grid *grid, int32_t y)
{
    const uint8_t *inks = picture_row(&grid->picture, middle(&grid->down, y));
    uint8_t *const tiles = grid_at(&draft->maze, 0, y);
    const Ruler across = grid->across;
    for (int32_t x = 0; x < across.tiles; x++) {
        const uint8_t ink = inks[middle(&across, x)];
        if (ink <= INK_FLOOR) {
            tiles[x] = ink;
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
    const bool read = find_tiles(&grid, error) &&
                      maze_create(&draft.maze, grid.across.tiles, grid.down.tiles, error);
    for (int32_t y = 0; read && y < grid.down.tiles; y++) {
        read_row(&draft, &grid, y);
    }
    ruler_destroy(&grid.across);
    ruler_destroy(&grid.down);
    return draft_finish(&draft, read, maze, error);
}
