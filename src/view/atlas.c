#include "view/atlas.h"

#include <math.h>

#include "common/assets.h"
#include "platform/image.h"

enum { LARGEST_DENSITY = 3, FADED_PERCENT = 55, PANEL_RUN = 96 /* real pixels */ };

typedef struct {
    Sheet sheet;
    SDL_Rect area; // in the sheet of density 1
    SDL_Point anchor;
} SpriteSpec;

static const char *const SHEET_NAMES[SHEET_COUNT] = {
#define SHEET(name, file) file,
#define SPRITE(name, sheet, x, y, w, h, anchor_x, anchor_y)
#include "sprites/sprites.def"
#undef SHEET
#undef SPRITE
};

static const SpriteSpec SPRITES[SPRITE_COUNT] = {
#define SHEET(name, file)
#define SPRITE(name, sheet, x, y, w, h, anchor_x, anchor_y)                                        \
    [SPRITE_##name] = {SHEET_##sheet, {x, y, w, h}, {anchor_x, anchor_y}},
#include "sprites/sprites.def"
#undef SHEET
#undef SPRITE
};

static const char *const LOOK_SUFFIXES[LOOK_COUNT] = {"-spring", "-summer", "-autumn", "-winter",
                                                      "-contrast"};

static Path sheet_path(const char *assets, Sheet sheet, Look look, int32_t density)
{
    Path path;
    path_format(&path, "%ssprites/%s%s@%dx.png", assets, SHEET_NAMES[sheet],
                sheet == SHEET_MAZE ? LOOK_SUFFIXES[look] : "", density);
    return path;
}

// Sheets are drawn at 1, 2 and 3 times the page's size. Shrinking the next larger stays sharp.
static int32_t density(const Atlas *atlas)
{
    return SDL_min((int32_t)ceil(atlas->canvas->scale), atlas->largest_density);
}

// A build that must be small leaves out all sheets of the largest density.
static int32_t find_largest_density(const char *assets)
{
    for (Sheet sheet = 0; sheet < SHEET_COUNT; sheet++) {
        const Path path = sheet_path(assets, sheet, 0, LARGEST_DENSITY);
        if (system_examine(path.text).kind != PATH_MISSING) {
            return LARGEST_DENSITY;
        }
    }
    return LARGEST_DENSITY - 1;
}

bool atlas_open(Atlas *atlas, const Canvas *canvas, const char *assets, Error *error)
{
    *atlas = (Atlas){
        .canvas = canvas, .assets = assets, .largest_density = find_largest_density(assets)};
    for (Sheet sheet = 0; sheet < SHEET_COUNT; sheet++) {
        for (Look look = 0; look < (sheet == SHEET_MAZE ? LOOK_COUNT : 1); look++) {
            for (int32_t each = 1; each <= atlas->largest_density; each++) {
                const Path path = sheet_path(assets, sheet, look, each);
                if (!asset_check(&path, error)) {
                    return false;
                }
            }
        }
    }
    return true;
}

static void destroy_texture(SDL_Texture **texture)
{
    if (*texture) {
        SDL_DestroyTexture(*texture);
        *texture = NULL;
    }
}

static void forget_sheet(Atlas *atlas, Sheet sheet)
{
    SDL_FreeSurface(atlas->sheets[sheet]);
    atlas->sheets[sheet] = NULL;
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        for (size_t i = 0; i < VARIANT_COUNT && SPRITES[sprite].sheet == sheet; i++) {
            destroy_texture(&atlas->textures[sprite][i]);
        }
    }
}

void atlas_close(Atlas *atlas)
{
    for (Sheet sheet = 0; sheet < SHEET_COUNT; sheet++) {
        forget_sheet(atlas, sheet);
    }
}

void atlas_set_look(Atlas *atlas, Look look)
{
    if (look != atlas->look) {
        atlas->look = look;
        forget_sheet(atlas, SHEET_MAZE);
    }
}

static void drop_if_stale(Atlas *atlas)
{
    if (atlas->generation != atlas->canvas->generation) {
        atlas->generation = atlas->canvas->generation;
        atlas_close(atlas);
    }
}

// The largest sheets belong to places that are never on screen together.
static void make_room(Atlas *atlas, Sheet coming)
{
    if (coming == SHEET_MAZE || coming == SHEET_MEADOW) {
        forget_sheet(atlas, coming == SHEET_MAZE ? SHEET_MEADOW : SHEET_MAZE);
        forget_sheet(atlas, SHEET_FOG);
        forget_sheet(atlas, SHEET_JOURNEY);
        forget_sheet(atlas, SHEET_ENDING);
    }
}

static SDL_Surface *load_sheet(Atlas *atlas, Sheet sheet)
{
    if (!atlas->sheets[sheet] && !atlas->failed) {
        make_room(atlas, sheet);
        const Path path = sheet_path(atlas->assets, sheet, atlas->look, density(atlas));
        atlas->sheets[sheet] = image_load(path.text, &atlas->error);
        if (!atlas->sheets[sheet]) {
            atlas->failed = true;
            return NULL;
        }
        SDL_SetSurfaceBlendMode(atlas->sheets[sheet], SDL_BLENDMODE_NONE);
    }
    return atlas->sheets[sheet];
}

static SDL_Surface *new_surface(int32_t width, int32_t height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, SDL_PIXELFORMAT_ARGB8888);
}

// Real pixels, relative to the anchor.
static SDL_Rect pixel_bounds(const Atlas *atlas, Sprite sprite)
{
    const Canvas at_anchor = {.scale = atlas->canvas->scale};
    return canvas_rect(&at_anchor, sprite_bounds(sprite, (Vec){0, 0}));
}

// The sprite at the window's scale. The caller frees it.
static SDL_Surface *cut_out(Atlas *atlas, Sprite sprite)
{
    SDL_Surface *sheet = load_sheet(atlas, SPRITES[sprite].sheet);
    const SDL_Rect spec = SPRITES[sprite].area;
    const int32_t times = density(atlas);
    const SDL_Rect area = {spec.x * times, spec.y * times, spec.w * times, spec.h * times};
    SDL_Surface *cut = sheet ? new_surface(area.w, area.h) : NULL;
    if (!cut) {
        return NULL;
    }
    SDL_BlitSurface(sheet, &area, cut, NULL);

    const SDL_Rect wanted = pixel_bounds(atlas, sprite);
    if (wanted.w == area.w && wanted.h == area.h) {
        return cut;
    }
    SDL_Surface *scaled = new_surface(wanted.w, wanted.h);
    if (scaled) {
        SDL_SoftStretchLinear(cut, NULL, scaled, NULL);
    }
    SDL_FreeSurface(cut);
    return scaled;
}

static uint32_t *row_of(SDL_Surface *surface, int32_t y)
{
    return (uint32_t *)surface->pixels + y * surface->pitch / 4;
}

static void apply_variant(SDL_Surface *surface, SpriteVariant variant)
{
    for (int32_t y = 0; y < surface->h; y++) {
        uint32_t *row = row_of(surface, y);
        for (int32_t x = 0; variant & VARIANT_FLIPPED && x < surface->w / 2; x++) {
            const uint32_t left = row[x];
            row[x] = row[surface->w - 1 - x];
            row[surface->w - 1 - x] = left;
        }
        for (int32_t x = 0; variant & VARIANT_FADED && x < surface->w; x++) {
            row[x] = (row[x] >> 24) * FADED_PERCENT / 100 << 24 | (row[x] & 0xFFFFFF);
        }
    }
}

// Frees the surface.
static SDL_Texture *upload(const Atlas *atlas, SDL_Surface *surface)
{
    SDL_Texture *texture = SDL_CreateTextureFromSurface(atlas->canvas->renderer, surface);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_FreeSurface(surface);
    return texture;
}

Rect sprite_bounds(Sprite sprite, Vec position)
{
    const SpriteSpec *spec = &SPRITES[sprite];
    return (Rect){position.x - spec->anchor.x, position.y - spec->anchor.y, spec->area.w,
                  spec->area.h};
}

void atlas_draw(Atlas *atlas, Sprite sprite, Vec position)
{
    atlas_draw_variant(atlas, sprite, position, VARIANT_PLAIN);
}

void atlas_draw_centred(Atlas *atlas, Sprite sprite, Vec centre)
{
    const Vec middle = rect_centre(sprite_bounds(sprite, (Vec){0, 0}));
    atlas_draw(atlas, sprite, (Vec){centre.x - middle.x, centre.y - middle.y});
}

void atlas_draw_variant(Atlas *atlas, Sprite sprite, Vec position, SpriteVariant variant)
{
    drop_if_stale(atlas);
    SDL_Rect target = pixel_bounds(atlas, sprite);
    if (SDL_RectEmpty(&target)) {
        return;
    }
    SDL_Texture **texture = &atlas->textures[sprite][variant];
    if (!*texture) {
        SDL_Surface *surface = cut_out(atlas, sprite);
        if (!surface) {
            return;
        }
        apply_variant(surface, variant);
        *texture = upload(atlas, surface);
    }
    const SDL_Point anchor = canvas_point(atlas->canvas, position);
    target.x = anchor.x + (variant & VARIANT_FLIPPED ? -target.x - target.w : target.x);
    target.y += anchor.y;
    SDL_RenderCopy(atlas->canvas->renderer, *texture, NULL, &target);
}

// Where a pixel of a lengthened panel comes from, on either axis.
static int32_t panel_source(int32_t place, int32_t side)
{
    return place < side / 2 ? place : SDL_max(side / 2, place - PANEL_RUN);
}

// The sprite, with PANEL_RUN more of its middle row and column.
static SDL_Texture *lengthen_panel(Atlas *atlas, Sprite sprite)
{
    SDL_Surface *source = cut_out(atlas, sprite);
    SDL_Surface *panel = source ? new_surface(source->w + PANEL_RUN, source->h + PANEL_RUN) : NULL;
    for (int32_t y = 0; panel && y < panel->h; y++) {
        const uint32_t *from = row_of(source, panel_source(y, source->h));
        uint32_t *to = row_of(panel, y);
        for (int32_t x = 0; x < panel->w; x++) {
            to[x] = from[panel_source(x, source->w)];
        }
    }
    if (panel) {
        atlas->panel_middles[sprite] = row_of(source, source->h / 2)[source->w / 2];
    }
    SDL_FreeSurface(source);
    return upload(atlas, panel);
}

// Along one axis of a panel that is `length` long: the piece of its texture that goes at `place`.
typedef struct {
    int32_t from, length;
    bool is_middle;
} Slice;

static Slice slice_at(int32_t place, int32_t length, int32_t side)
{
    const int32_t corner = SDL_min((side + 2) / 3 + 1, (length + 1) / 2);
    if (place == 0) {
        return (Slice){0, corner, false};
    }
    if (place >= length - corner) {
        return (Slice){side + PANEL_RUN - (length - place), length - place, false};
    }
    return (Slice){side / 2, SDL_min(PANEL_RUN, length - corner - place), true};
}

// The rim is tiled and the middle is one fill, so a panel of any size takes the same small texture.
void atlas_draw_panel(Atlas *atlas, Sprite sprite, Rect rect)
{
    drop_if_stale(atlas);
    SDL_Texture **texture = &atlas->textures[sprite][VARIANT_PLAIN];
    if (!*texture) {
        *texture = lengthen_panel(atlas, sprite);
    }
    const SDL_Rect source = pixel_bounds(atlas, sprite);
    const SDL_Rect panel = canvas_rect(atlas->canvas, rect);
    const uint32_t middle = atlas->panel_middles[sprite];
    const SDL_Point rim = {slice_at(0, panel.w, source.w).length,
                           slice_at(0, panel.h, source.h).length};
    if (middle >> 24 != 0) {
        canvas_fill_pixels(
            atlas->canvas,
            (SDL_Rect){panel.x + rim.x, panel.y + rim.y, panel.w - 2 * rim.x, panel.h - 2 * rim.y},
            (Colour)(middle & 0xFFFFFF));
    }
    for (int32_t y = 0; *texture && y < panel.h;) {
        const Slice row = slice_at(y, panel.h, source.h);
        for (int32_t x = 0; x < panel.w;) {
            const Slice column = slice_at(x, panel.w, source.w);
            const SDL_Rect target = {panel.x + x, panel.y + y, column.length, row.length};
            if (!row.is_middle || !column.is_middle) {
                SDL_RenderCopy(atlas->canvas->renderer, *texture,
                               &(SDL_Rect){column.from, row.from, target.w, target.h}, &target);
            }
            x += column.length;
        }
        y += row.length;
    }
}
