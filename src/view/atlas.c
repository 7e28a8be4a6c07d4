#include "view/atlas.h"

#include <SDL_image.h>
#include <math.h>

#include "common/assets.h"

enum { LARGEST_DENSITY = 3, FADED_PERCENT = 55 };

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
    return SDL_min((int32_t)ceil(atlas->canvas->scale), LARGEST_DENSITY);
}

bool atlas_open(Atlas *atlas, const Canvas *canvas, const char *assets, Error *error)
{
    *atlas = (Atlas){.canvas = canvas, .assets = assets};
    for (Sheet sheet = 0; sheet < SHEET_COUNT; sheet++) {
        for (Look look = 0; look < (sheet == SHEET_MAZE ? LOOK_COUNT : 1); look++) {
            for (int32_t each = 1; each <= LARGEST_DENSITY; each++) {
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
    for (size_t i = 0; i < ATLAS_PANELS; i++) {
        destroy_texture(&atlas->panels[i].texture);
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

static SDL_Surface *load_sheet(Atlas *atlas, Sheet sheet)
{
    if (!atlas->sheets[sheet] && !atlas->failed) {
        const Path path = sheet_path(atlas->assets, sheet, atlas->look, density(atlas));
        atlas->sheets[sheet] = IMG_Load(path.text);
        if (!atlas->sheets[sheet]) {
            atlas->failed = true;
            error_set(&atlas->error, "%s: %s", path.text, IMG_GetError());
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

static void apply_variant(SDL_Surface *surface, SpriteVariant variant)
{
    for (int32_t y = 0; y < surface->h; y++) {
        uint32_t *row = (uint32_t *)surface->pixels + y * surface->pitch / 4;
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

static SDL_Texture *stretch_panel(Atlas *atlas, Sprite sprite, SDL_Point size)
{
    SDL_Surface *source = cut_out(atlas, sprite);
    SDL_Surface *panel = source ? new_surface(size.x, size.y) : NULL;
    if (panel) {
        const int32_t corner = SDL_min((source->w + 2) / 3, SDL_min(size.x, size.y) / 2);
        const int32_t from[] = {0, corner, source->w - corner, source->w};
        const int32_t to_x[] = {0, corner, size.x - corner, size.x};
        const int32_t to_y[] = {0, corner, size.y - corner, size.y};
        for (size_t y = 0; y < 3; y++) {
            for (size_t x = 0; x < 3; x++) {
                const SDL_Rect part = {from[x], from[y], from[x + 1] - from[x],
                                       from[y + 1] - from[y]};
                const SDL_Rect place = {to_x[x], to_y[y], to_x[x + 1] - to_x[x],
                                        to_y[y + 1] - to_y[y]};
                SDL_SoftStretch(source, &part, panel, &place);
            }
        }
    }
    SDL_FreeSurface(source);
    return upload(atlas, panel);
}

void atlas_draw_panel(Atlas *atlas, Sprite sprite, Rect rect)
{
    drop_if_stale(atlas);
    // The size is rounded apart from the place, so that equal panels share one texture.
    const SDL_Point corner = canvas_point(atlas->canvas, (Vec){rect.x, rect.y});
    const SDL_Point size = {canvas_length(atlas->canvas, rect.w),
                            canvas_length(atlas->canvas, rect.h)};
    Panel *found = NULL;
    Panel *oldest = atlas->panels;
    for (Panel *panel = atlas->panels; panel < atlas->panels + ATLAS_PANELS && !found; panel++) {
        if (panel->texture && panel->sprite == sprite && panel->size.x == size.x &&
            panel->size.y == size.y) {
            found = panel;
        }
        oldest = panel->last_used < oldest->last_used ? panel : oldest;
    }
    if (!found) {
        found = oldest;
        destroy_texture(&found->texture);
        *found = (Panel){sprite, size, stretch_panel(atlas, sprite, size), 0};
    }
    found->last_used = ++atlas->panel_uses;
    SDL_RenderCopy(atlas->canvas->renderer, found->texture, NULL,
                   &(SDL_Rect){corner.x, corner.y, size.x, size.y});
}
