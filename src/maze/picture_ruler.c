#include "picture_ruler.h"

#include <stdlib.h>

enum {
    MOST_DRIFT = 2, // pixels by which resizing may widen or narrow a band
    LEAST_CELL = 4, // pixels; anything narrower is taken for a corridor drawn tile by tile
    LEAST_RESIZED_TILE = 3,
    LEAST_BLURRED_TILE = 2,
    STRAY_PART = 4, // of the changes, which may lie in the middle of blurred tiles
};

// By distance in pixels: a change is faint beside one that is this many times stronger.
static const int32_t FAINT_RATIOS[] = {[1] = 3, [2] = 3, [3] = 9, [4] = 12};
enum { FAINT_REACH = COUNT_OF(FAINT_RATIOS) - 1 };

typedef struct {
    int32_t least, most;
} Range;

static bool ruler_create(Ruler *ruler, int32_t pixels)
{
    *ruler = (Ruler){.pixels = pixels,
                     .changes = calloc((size_t)pixels + 1, sizeof(int32_t)),
                     .cuts = calloc((size_t)pixels + 1, sizeof(int32_t))};
    return ruler->changes && ruler->cuts;
}

void ruler_destroy(Ruler *ruler)
{
    free(ruler->changes);
    free(ruler->cuts);
    *ruler = (Ruler){0};
}

bool rulers_measure(Ruler *across, Ruler *down, const Picture *picture)
{
    const int32_t width = picture->width;
    if (!ruler_create(across, width) || !ruler_create(down, picture->height)) {
        return false;
    }
    int32_t *restrict const columns = across->changes;
    for (int32_t y = 0; y < picture->height; y++) {
        const uint8_t *row = picture_row(picture, y);
        const uint8_t *above = picture_row(picture, y > 0 ? y - 1 : 0);
        int32_t changes = row[0] != above[0];
        for (int32_t x = 1; x < width; x++) {
            columns[x] += row[x] != row[x - 1];
            changes += row[x] != above[x];
        }
        down->changes[y] = changes;
    }
    columns[0] = columns[width] = picture->height;
    down->changes[0] = down->changes[picture->height] = width;
    return true;
}

static int32_t greatest_common_divisor(int32_t a, int32_t b)
{
    while (b != 0) {
        const int32_t remainder = a % b;
        a = b;
        b = remainder;
    }
    return a;
}

static int32_t common_size(const Ruler *ruler)
{
    int32_t size = ruler->pixels;
    for (int32_t pixel = 1; pixel < ruler->pixels; pixel++) {
        if (ruler->changes[pixel] > 0) {
            size = greatest_common_divisor(size, pixel);
        }
    }
    return size;
}

int32_t rulers_common_size(const Ruler *across, const Ruler *down)
{
    return greatest_common_divisor(common_size(across), common_size(down));
}

void ruler_cut_evenly(Ruler *ruler, int32_t tile_pixels)
{
    ruler->tiles = ruler->pixels / tile_pixels;
    for (int32_t tile = 0; tile <= ruler->tiles; tile++) {
        ruler->cuts[tile] = tile * tile_pixels;
    }
}

static bool is_clear_change(const Ruler *ruler, int32_t pixel)
{
    const int32_t strength = ruler->changes[pixel];
    for (int32_t near = pixel - FAINT_REACH; near <= pixel + FAINT_REACH; near++) {
        if (near >= 0 && near <= ruler->pixels && near != pixel &&
            ruler->changes[near] >= FAINT_RATIOS[abs(near - pixel)] * strength) {
            return false;
        }
    }
    return strength > 0;
}

// The width of the band that begins at `from`.
static int32_t band_at(const Ruler *ruler, int32_t from)
{
    int32_t end = from + 1;
    while (end < ruler->pixels && !is_clear_change(ruler, end)) {
        end++;
    }
    return end - from;
}

static void widen(Range *range, int32_t value)
{
    range->least = value < range->least ? value : range->least;
    range->most = value > range->most ? value : range->most;
}

bool ruler_cut_thin_walls(Ruler *ruler)
{
    Range walls = {INT32_MAX, 0};
    Range cells = {INT32_MAX, 0};
    ruler->tiles = 0;
    for (int32_t from = 0; from < ruler->pixels; ruler->tiles++) {
        const int32_t band = band_at(ruler, from);
        widen(ruler->tiles % 2 == 0 ? &walls : &cells, band);
        from += band;
        ruler->cuts[ruler->tiles + 1] = from;
    }
    // With one cell there is no pattern to go by, and cells of just two walls' width are as likely
    // to be corridors of two tiles.
    const bool is_two_tiles = cells.most == 2 * walls.least && cells.least == 2 * walls.most;
    return ruler->tiles % 2 == 1 && ruler->tiles >= 5 && cells.least >= LEAST_CELL &&
           cells.least > walls.most && cells.most - cells.least <= MOST_DRIFT && !is_two_tiles;
}

bool ruler_cut_resized(Ruler *ruler)
{
    Range bands = {INT32_MAX, 0};
    for (int32_t from = 0; from < ruler->pixels; from += band_at(ruler, from)) {
        widen(&bands, band_at(ruler, from));
    }
    if (bands.least < LEAST_RESIZED_TILE) {
        return false;
    }
    // A tile is `pixels / singles` wide: the mean of the bands that are one tile.
    int64_t pixels = 0;
    int64_t singles = 0;
    for (int32_t from = 0; from < ruler->pixels; from += band_at(ruler, from)) {
        const int32_t band = band_at(ruler, from);
        if (2 * band < 3 * bands.least) {
            pixels += band;
            singles++;
        }
    }
    ruler->tiles = 0;
    for (int32_t from = 0; from < ruler->pixels && pixels > 0; from += band_at(ruler, from)) {
        const int64_t band = band_at(ruler, from);
        const int64_t tiles = (2 * band * singles + pixels) / (2 * pixels);
        if (llabs(band * singles - tiles * pixels) > MOST_DRIFT * singles) {
            return false;
        }
        for (int64_t tile = 1; tile <= tiles; tile++) {
            ruler->cuts[++ruler->tiles] = from + (int32_t)(band * tile / tiles);
        }
    }
    return true;
}

// Whether at most `allowed` changes lie in the middle halves of so many equal tiles.
static bool fits_tiles(const Ruler *ruler, int64_t tiles, int64_t allowed)
{
    for (int64_t tile = 0; tile < tiles && allowed >= 0; tile++) {
        const int64_t first = (4 * tile + 1) * ruler->pixels / (4 * tiles) + 1;
        for (int64_t pixel = first; 4 * tiles * pixel < (4 * tile + 3) * ruler->pixels; pixel++) {
            allowed -= ruler->changes[pixel];
        }
    }
    return allowed >= 0;
}

bool ruler_cut_blurred(Ruler *ruler)
{
    int64_t changes = 0;
    for (int32_t pixel = 1; pixel < ruler->pixels; pixel++) {
        changes += ruler->changes[pixel];
    }
    const int32_t most = int_clamp(ruler->pixels / LEAST_BLURRED_TILE, 0, MAZE_MAX_SIDE);
    for (int32_t tiles = 1; tiles <= most; tiles++) {
        if (fits_tiles(ruler, tiles, changes / STRAY_PART)) {
            ruler->tiles = tiles;
            for (int64_t tile = 0; tile <= tiles; tile++) {
                ruler->cuts[tile] = (int32_t)((tile * ruler->pixels + tiles / 2) / tiles);
            }
            return true;
        }
    }
    return false;
}
