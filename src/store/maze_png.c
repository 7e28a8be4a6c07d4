#include "store/maze_png.h"

#include <inttypes.h>
#include <string.h>

#include <SDL_image.h>

#include "warren/maze_picture.h"

enum {
    SIGNATURE_SIZE = 8,
    FIELD_SIZE = 4, // a chunk is a length, a type, its data and a checksum
    CHUNK_FRAME = 3 * FIELD_SIZE,
    WIDTH_OFFSET = SIGNATURE_SIZE + 2 * FIELD_SIZE,
    MOST_SIDE = 65535,                           // pixels
    MOST_PIXELS = MAZE_MAX_SIDE * MAZE_MAX_SIDE, // in all
    WRITTEN_SIDE = 1024,                         // tiles are enlarged while the picture fits this
    MOST_WRITTEN_TILE = 16,
};

static const SDL_Color COLOURS[INK_COUNT] = {
    [INK_WALL] = {0x14, 0x32, 0x1E, 0xFF},  [INK_FLOOR] = {0xFF, 0xFF, 0xFF, 0xFF},
    [INK_EXIT] = {0x83, 0xC9, 0xFD, 0xFF},  [INK_START] = {0xFD, 0x8D, 0xA7, 0xFF},
    [INK_ROUTE] = {0xFF, 0xC8, 0x82, 0xFF},
};

bool png_begins(Text bytes)
{
    return text_starts_with(bytes, "\x89PNG");
}

static uint32_t field_at(const char *bytes)
{
    uint32_t field = 0;
    memcpy(&field, bytes, sizeof field);
    return SDL_SwapBE32(field);
}

static bool damaged(Error *error)
{
    return error_set(error, "the PNG picture is damaged or cut short");
}

bool maze_png_check_beginning(Text beginning, Error *error)
{
    if (beginning.size < WIDTH_OFFSET + 2 * FIELD_SIZE ||
        !text_starts_with(text_after(beginning, WIDTH_OFFSET - FIELD_SIZE), "IHDR")) {
        return damaged(error);
    }
    const uint32_t width = field_at(beginning.bytes + WIDTH_OFFSET);
    const uint32_t height = field_at(beginning.bytes + WIDTH_OFFSET + FIELD_SIZE);
    if (width > MOST_SIDE || height > MOST_SIDE || (uint64_t)width * height > MOST_PIXELS) {
        return error_set(error,
                         "the picture is too large at %" PRIu32 "x%" PRIu32 " pixels; the most is "
                         "the area of %dx%d, and %d a side",
                         width, height, MAZE_MAX_SIDE, MAZE_MAX_SIDE, MOST_SIDE);
    }
    return (width > 0 && height > 0) || damaged(error);
}

// SDL_image lets libpng print its own complaints, and does not notice the end of the file. So
// damage is found here first, and the chunks that decoding can do without are dropped, since
// many a sound picture has a colour profile that libpng would warn about.
static bool keep_sound_chunks(Contents *file)
{
    size_t kept = SIGNATURE_SIZE;
    for (size_t offset = SIGNATURE_SIZE; file->size - offset >= CHUNK_FRAME;) {
        const char *chunk = file->bytes + offset;
        const size_t length = field_at(chunk);
        if (length > file->size - offset - CHUNK_FRAME) {
            return false;
        }
        offset += CHUNK_FRAME + length;
        const Text body = {chunk + FIELD_SIZE, FIELD_SIZE + length};
        if (body.bytes[0] >= 'a' && !text_starts_with(body, "tRNS")) {
            continue;
        }
        if (SDL_crc32(0, body.bytes, body.size) != field_at(body.bytes + body.size)) {
            return false;
        }
        const bool is_last = text_starts_with(body, "IEND");
        memmove(file->bytes + kept, chunk, CHUNK_FRAME + length);
        kept += CHUNK_FRAME + length;
        if (is_last) {
            file->size = kept;
            return true;
        }
    }
    return false;
}

static bool is_colour(SDL_Color colour, Ink ink)
{
    return memcmp(&colour, &COLOURS[ink], sizeof colour) == 0;
}

// Judged as it would look on white paper, by the weights of ITU-R BT.601 in thousandths.
static uint8_t ink_of(SDL_Color colour)
{
    if (is_colour(colour, INK_START)) {
        return INK_START;
    }
    if (is_colour(colour, INK_EXIT)) {
        return INK_EXIT;
    }
    const int32_t white = 1000 * UINT8_MAX;
    const int32_t darkness = white - (299 * colour.r + 587 * colour.g + 114 * colour.b);
    return 2 * darkness * colour.a > white * UINT8_MAX ? INK_WALL : INK_FLOOR;
}

static uint8_t ink_of_pixel(SDL_Surface *surface, uint32_t pixel)
{
    uint32_t transparent = 0;
    if (SDL_HasColorKey(surface) && SDL_GetColorKey(surface, &transparent) == 0 &&
        pixel == transparent) {
        return INK_FLOOR;
    }
    SDL_Color colour;
    SDL_GetRGBA(pixel, surface->format, &colour.r, &colour.g, &colour.b, &colour.a);
    return ink_of(colour);
}

static uint32_t pixel_at(const uint8_t *bytes, size_t size)
{
    uint32_t pixel = 0;
    for (size_t i = 0; i < size; i++) {
        pixel = pixel << 8 | bytes[SDL_BYTEORDER == SDL_BIG_ENDIAN ? i : size - 1 - i];
    }
    return pixel;
}

static Picture picture_over(const SDL_Surface *surface)
{
    return (Picture){surface->w, surface->h, (size_t)surface->pitch, surface->pixels};
}

// In place: an ink is never larger than the pixel that it replaces. A maze has few colours, so
// each is judged once and remembered under a hash.
static Picture turn_into_inks(SDL_Surface *surface)
{
    enum { SLOTS = 257 }; // a prime, and no two entries of a palette share a slot
    uint32_t pixels[SLOTS] = {0};
    uint8_t inks[SLOTS];
    memset(inks, ink_of_pixel(surface, 0), sizeof inks);
    const Picture picture = picture_over(surface);
    const size_t size = surface->format->BytesPerPixel;
    for (int32_t y = 0; y < picture.height; y++) {
        uint8_t *row = picture_row(&picture, y);
        for (size_t x = 0; x < (size_t)picture.width; x++) {
            const uint32_t pixel = size == 1 ? row[x] : pixel_at(&row[x * size], size);
            const uint32_t slot = size == 1 ? pixel : pixel % SLOTS;
            if (pixels[slot] != pixel) {
                pixels[slot] = pixel;
                inks[slot] = ink_of_pixel(surface, pixel);
            }
            row[x] = inks[slot];
        }
    }
    return picture;
}

bool maze_png_read(Maze *maze, Contents *file, const MazeEnds *ends, Error *error)
{
    if (!maze_png_check_beginning(contents_text(file), error)) {
        return false;
    }
    if (!keep_sound_chunks(file)) {
        return damaged(error);
    }
    SDL_Surface *surface =
        IMG_LoadTyped_RW(SDL_RWFromConstMem(file->bytes, (int)file->size), SDL_TRUE, "PNG");
    if (!surface) {
        return error_set(error, "the PNG picture cannot be decoded: %s", IMG_GetError());
    }
    const Picture picture = turn_into_inks(surface);
    const bool read = maze_picture_read(maze, &picture, ends, error);
    SDL_FreeSurface(surface);
    return read;
}

static size_t SDLCALL write_to_sink(SDL_RWops *stream, const void *bytes, size_t size, size_t count)
{
    sink_write(*(const Sink *)stream->hidden.unknown.data1, bytes, size * count);
    return count;
}

bool maze_png_write(Sink sink, const Maze *maze, const Route *solution, Error *error)
{
    const int32_t fitting = WRITTEN_SIDE / SDL_max(maze->width, maze->height);
    const int32_t scale = SDL_clamp(fitting, 1, MOST_WRITTEN_TILE);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(
        0, scale * maze->width, scale * maze->height, 8, SDL_PIXELFORMAT_INDEX8);
    bool written = false;
    if (surface) {
        SDL_SetPaletteColors(surface->format->palette, COLOURS, 0, INK_COUNT);
        const Picture picture = picture_over(surface);
        maze_picture_paint(&picture, maze, solution);
        SDL_RWops stream = {.write = write_to_sink, .hidden.unknown.data1 = &sink};
        written = IMG_SavePNG_RW(surface, &stream, SDL_FALSE) == 0;
        SDL_FreeSurface(surface);
    }
    return written || error_set(error, "cannot make the picture: %s", SDL_GetError());
}
