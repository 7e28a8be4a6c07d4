// libpng is used directly, as it can hand over a row at a time and pack four pixels into a byte.
// It reports failure by a long jump, so all that must be freed is owned by the jump's caller.
#include "store/maze_png.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include <png.h>

#include "warren/maze_picture.h"

enum {
    TYPE_OFFSET = 12, // of the first chunk, which is the header
    WIDTH_OFFSET = 16,
    HEIGHT_OFFSET = 20,
    SIZES_END = 24,
    MOST_SIDE = 65535,                           // pixels
    MOST_PIXELS = MAZE_MAX_SIDE * MAZE_MAX_SIDE, // in all
    WRITTEN_SIDE = 1024,                         // tiles are enlarged while the picture fits this
    MOST_WRITTEN_TILE = 16,
    RGBA_SIZE = 4,
    FASTEST_COMPRESSION = 1,
};

// A shade is 0 for black and 255 for white.
enum {
    MID_GREY = 128,
    FAINT_REACH = 16,      // from mid-grey, within which a blurred pixel could be wall or floor
    MOST_SHARP_SHADES = 4, // besides those of the markers
    MARKER_REACH = 40,     // by which blurring may change a marker's red, green or blue
};

static const png_color COLOURS[INK_COUNT] = {
    [INK_WALL] = {0x14, 0x32, 0x1E},  [INK_FLOOR] = {0xFF, 0xFF, 0xFF},
    [INK_EXIT] = {0x83, 0xC9, 0xFD},  [INK_START] = {0xFD, 0x8D, 0xA7},
    [INK_ROUTE] = {0xFF, 0xC8, 0x82},
};

typedef struct {
    png_structp png;
    png_infop info;
    Text rest;
    uint8_t *row;                  // owned; as libpng gives it
    Picture picture;               // owns its inks
    uint8_t ink_of[UINT8_MAX + 1]; // for pixels of one byte
    uint8_t shade_of[UINT8_MAX + 1];
    bool has_shade[UINT8_MAX + 1];
} Decoder;

bool maze_png_begins(Text bytes)
{
    return text_starts_with(bytes, "\x89PNG");
}

bool maze_png_check_beginning(Text beginning, Error *error)
{
    if (beginning.size < SIZES_END ||
        !text_starts_with(text_after(beginning, TYPE_OFFSET), "IHDR")) {
        return error_set(error, "the PNG picture is damaged: it has no header");
    }
    const uint32_t width = png_get_uint_32((png_const_bytep)beginning.bytes + WIDTH_OFFSET);
    const uint32_t height = png_get_uint_32((png_const_bytep)beginning.bytes + HEIGHT_OFFSET);
    if (width > MOST_SIDE || height > MOST_SIDE || (uint64_t)width * height > MOST_PIXELS) {
        return error_set(error,
                         "the picture is too large at %" PRIu32 "x%" PRIu32 " pixels; the most is "
                         "the area of %dx%d, and %d a side",
                         width, height, MAZE_MAX_SIDE, MAZE_MAX_SIDE, MOST_SIDE);
    }
    return true;
}

static void give_up(png_structp png, const char *cause)
{
    error_set(png_get_error_ptr(png), "%s", cause);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, const char *warning)
{
    (void)png;
    (void)warning;
}

static bool is_colour(png_color colour, Ink ink, int reach)
{
    return abs(colour.red - COLOURS[ink].red) <= reach &&
           abs(colour.green - COLOURS[ink].green) <= reach &&
           abs(colour.blue - COLOURS[ink].blue) <= reach;
}

// As it would look on white paper, by the weights of ITU-R BT.601 in thousandths.
static inline uint8_t shade_on_paper(png_color colour, uint8_t alpha)
{
    const int32_t white = 1000 * UINT8_MAX;
    const int32_t darkness = white - (299 * colour.red + 587 * colour.green + 114 * colour.blue);
    return (uint8_t)((white * UINT8_MAX - darkness * alpha + white / 2) / white);
}

static inline uint8_t judge(png_color colour, uint8_t alpha, bool blurred)
{
    const int reach = blurred ? MARKER_REACH : 0;
    if (is_colour(colour, INK_START, reach) && alpha == UINT8_MAX) {
        return INK_START;
    }
    if (is_colour(colour, INK_EXIT, reach) && alpha == UINT8_MAX) {
        return INK_EXIT;
    }
    const uint8_t shade = shade_on_paper(colour, alpha);
    if (blurred && abs(shade - MID_GREY) < FAINT_REACH) {
        return shade < MID_GREY ? INK_FAINT_WALL : INK_FAINT_FLOOR;
    }
    return shade < MID_GREY ? INK_WALL : INK_FLOOR;
}

static void learn_byte(Decoder *decoder, int byte, png_color colour, uint8_t alpha)
{
    decoder->ink_of[byte] = judge(colour, alpha, decoder->picture.blurred);
    decoder->shade_of[byte] = shade_on_paper(colour, alpha);
}

static bool looks_blurred(const Decoder *decoder)
{
    int shades = 0;
    for (int shade = 0; shade <= UINT8_MAX; shade++) {
        shades += decoder->has_shade[shade] &&
                  shade != shade_on_paper(COLOURS[INK_START], UINT8_MAX) &&
                  shade != shade_on_paper(COLOURS[INK_EXIT], UINT8_MAX);
    }
    return shades > MOST_SHARP_SHADES;
}

static void read_bytes(png_structp png, png_bytep bytes, size_t size)
{
    Text *rest = png_get_io_ptr(png);
    if (size > rest->size) {
        png_error(png, "it is cut short");
    }
    memcpy(bytes, rest->bytes, size);
    *rest = text_after(*rest, size);
}

// Has libpng give each pixel as one byte, to be looked up in `ink_of`, or else as RGBA.
static void choose_pixels(Decoder *decoder)
{
    png_structp png = decoder->png;
    png_colorp palette = NULL;
    png_bytep alphas = NULL;
    int colour_count = 0;
    int alpha_count = 0;
    png_get_PLTE(png, decoder->info, &palette, &colour_count);
    png_get_tRNS(png, decoder->info, &alphas, &alpha_count, NULL);
    png_set_strip_16(png);
    const int type = png_get_color_type(png, decoder->info);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        png_set_packing(png);
        for (int i = 0; i < colour_count; i++) {
            learn_byte(decoder, i, palette[i], i < alpha_count ? alphas[i] : UINT8_MAX);
        }
    } else if (type == PNG_COLOR_TYPE_GRAY && alpha_count == 0) {
        png_set_expand(png);
        for (int i = 0; i <= UINT8_MAX; i++) {
            const uint8_t grey = (uint8_t)i;
            learn_byte(decoder, i, (png_color){grey, grey, grey}, UINT8_MAX);
        }
    } else {
        png_set_expand(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    }
    png_read_update_info(png, decoder->info);
}

// A pass holds every `step`th pixel from `first` on. A picture that is not interlaced is one pass.
static void read_pass(Decoder *decoder, Point first, Point step)
{
    const Picture picture = decoder->picture;
    const bool is_rgba = png_get_channels(decoder->png, decoder->info) == RGBA_SIZE;
    for (int32_t y = first.y; y < picture.height && first.x < picture.width; y += step.y) {
        png_read_row(decoder->png, decoder->row, NULL);
        const uint8_t *pixel = decoder->row;
        uint8_t *inks = picture_row(&picture, y);
        for (int32_t x = first.x; x < picture.width; x += step.x) {
            if (is_rgba) {
                const png_color colour = {pixel[0], pixel[1], pixel[2]};
                inks[x] = judge(colour, pixel[3], picture.blurred);
                decoder->has_shade[shade_on_paper(colour, pixel[3])] = true;
            } else {
                inks[x] = decoder->ink_of[*pixel];
                decoder->has_shade[decoder->shade_of[*pixel]] = true;
            }
            pixel += is_rgba ? RGBA_SIZE : 1;
        }
    }
}

static bool decode(Decoder *decoder, Error *error)
{
    png_structp png = decoder->png;
    if (setjmp(png_jmpbuf(png))) {
        return error_prefix(error, "the PNG picture is damaged");
    }
    png_set_read_fn(png, &decoder->rest, read_bytes);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); // text, profiles and such
    png_read_info(png, decoder->info);
    choose_pixels(decoder);

    const size_t width = png_get_image_width(png, decoder->info);
    const size_t height = png_get_image_height(png, decoder->info);
    decoder->row = malloc(png_get_rowbytes(png, decoder->info));
    decoder->picture = (Picture){(int32_t)width, (int32_t)height, width, malloc(width * height),
                                 decoder->picture.blurred};
    if (!decoder->row || !decoder->picture.inks) {
        return error_set(error, "not enough memory to read the picture");
    }
    if (png_get_interlace_type(png, decoder->info) == PNG_INTERLACE_NONE) {
        read_pass(decoder, (Point){0, 0}, (Point){1, 1});
    } else {
        for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++) {
            read_pass(decoder, (Point){PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass)},
                      (Point){PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass)});
        }
    }
    png_read_end(png, NULL);
    return true;
}

// Either way the caller frees the picture's inks.
static bool read_picture(Decoder *decoder, Text bytes, bool blurred, Error *error)
{
    *decoder = (Decoder){.rest = bytes, .picture.blurred = blurred};
    decoder->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, give_up, ignore_warning);
    decoder->info = png_create_info_struct(decoder->png);
    const bool read = decoder->info ? decode(decoder, error)
                                    : error_set(error, "not enough memory to read the picture");
    png_destroy_read_struct(&decoder->png, &decoder->info, NULL);
    free(decoder->row);
    return read;
}

bool maze_png_read(Maze *maze, Text bytes, const MazeEnds *ends, Error *error)
{
    if (!maze_png_check_beginning(bytes, error)) {
        return false;
    }
    Decoder decoder;
    bool read = read_picture(&decoder, bytes, false, error);
    // Only the whole picture shows that it is blurred, and then its colours are judged anew.
    if (read && looks_blurred(&decoder)) {
        free(decoder.picture.inks);
        read = read_picture(&decoder, bytes, true, error);
    }
    read = read && maze_picture_read(maze, &decoder.picture, ends, error);
    free(decoder.picture.inks);
    return read;
}

static void write_bytes(png_structp png, png_bytep bytes, size_t size)
{
    sink_write(*(const Sink *)png_get_io_ptr(png), bytes, size);
}

// Left without this, libpng would take the sink for a FILE.
static void flush_nothing(png_structp png)
{
    (void)png;
}

static bool encode(png_structp png, png_infop info, const Picture *picture, int ink_count)
{
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_IHDR(png, info, (uint32_t)picture->width, (uint32_t)picture->height,
                 ink_count <= 4 ? 2 : 4, PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, COLOURS, ink_count);
    png_set_check_for_invalid_index(png, 0);
    png_set_compression_level(png, FASTEST_COMPRESSION); // a maze is mostly noise
    png_write_info(png, info);
    png_set_packing(png);
    for (int32_t y = 0; y < picture->height; y++) {
        png_write_row(png, picture_row(picture, y));
    }
    png_write_end(png, NULL);
    return true;
}

static int32_t written_tile_size(const Maze *maze)
{
    const int32_t fitting =
        WRITTEN_SIDE / (maze->width > maze->height ? maze->width : maze->height);
    return int_clamp(fitting, 1, MOST_WRITTEN_TILE);
}

bool maze_png_write(Sink sink, const Maze *maze, const Route *solution, Error *error)
{
    const int32_t scale = written_tile_size(maze);
    Picture picture = {.width = scale * maze->width, .height = scale * maze->height};
    picture.stride = (size_t)picture.width;
    picture.inks = malloc(picture.stride * (size_t)picture.height);
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, error, give_up, ignore_warning);
    png_infop info = png_create_info_struct(png);
    bool written = false;
    if (picture.inks && info) {
        maze_picture_paint(&picture, maze, solution);
        png_set_write_fn(png, &sink, write_bytes, flush_nothing);
        written = encode(png, info, &picture, solution ? INK_COUNT : INK_ROUTE);
    } else {
        error_set(error, "not enough memory");
    }
    png_destroy_write_struct(&png, &info);
    free(picture.inks);
    return written || error_prefix(error, "cannot make the picture");
}
