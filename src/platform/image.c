#include "platform/image.h"

#include <png.h>

#include "common/file_read.h"
#include "common/file_write.h"

enum { FILE_LIMIT = 64 << 20, PALETTE_SIZE = 256 };

static SDL_Surface *decode(png_image *image)
{
    const bool has_palette = image->format & PNG_FORMAT_FLAG_COLORMAP;
    SDL_Color palette[PALETTE_SIZE];
    image->format = has_palette ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGBA;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(
        0, (int)image->width, (int)image->height, 0,
        has_palette ? SDL_PIXELFORMAT_INDEX8 : SDL_PIXELFORMAT_RGBA32);
    if (!surface || !png_image_finish_read(image, NULL, surface->pixels, surface->pitch, palette)) {
        SDL_FreeSurface(surface);
        return NULL;
    }
    if (has_palette) {
        SDL_SetPaletteColors(surface->format->palette, palette, 0, (int)image->colormap_entries);
    }
    return surface;
}

SDL_Surface *image_load(const char *path, Error *error)
{
    Contents contents;
    if (!file_read(path, FILE_LIMIT, NULL, &contents, error)) {
        return NULL;
    }
    png_image image = {.version = PNG_IMAGE_VERSION};
    SDL_Surface *surface = png_image_begin_read_from_memory(&image, contents.bytes, contents.size)
                               ? decode(&image)
                               : NULL;
    if (!surface) {
        error_set(error, "%s: %s", path, image.message[0] ? image.message : "not enough memory");
    }
    png_image_free(&image);
    contents_destroy(&contents);
    return surface;
}

bool image_save(const SDL_Surface *surface, const char *path, Error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)surface->w,
                       .height = (png_uint_32)surface->h,
                       .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *bytes = SDL_malloc(size);
    const bool saved = bytes && png_image_write_to_memory(&image, bytes, &size, 0, surface->pixels,
                                                          surface->pitch, NULL)
                           ? file_write(path, bytes, size, error)
                           : error_set(error, "%s: not enough memory", path);
    SDL_free(bytes);
    return saved;
}
