#include "view/label.h"

#include "common/assets.h"
#include "warren/text.h"

static const char *const FONT_FILES[FACE_COUNT] = {
    [FACE_PLAIN] = "Quicksand-Bold.ttf",
    [FACE_TITLE] = "CherryBomb-Regular.otf",
    [FACE_WIDE] = "NotoSansCJKsc-Bold-subset.otf",
};

// Shares of the font's size.
static const double CAPITAL_MIDDLE = 0.36;
static const double DIGIT_CELL = 0.62;
static const double SEPARATOR_CELL = 0.28;

static Path font_path(const char *assets, Face face)
{
    Path path;
    path_format(&path, "%sfonts/%s", assets, FONT_FILES[face]);
    return path;
}

bool labels_open(Labels *labels, const Canvas *canvas, const char *assets, Error *error)
{
    *labels = (Labels){0};
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Path path = font_path(assets, face);
        if (!asset_check(&path, error)) {
            return false;
        }
    }
    if (TTF_Init() != 0) {
        return error_set(error, "cannot start the font renderer: %s", TTF_GetError());
    }
    labels->canvas = canvas;
    labels->assets = assets;
    return true;
}

static void clear_entry(Label *entry)
{
    SDL_free(entry->text);
    if (entry->texture) {
        SDL_DestroyTexture(entry->texture);
    }
    *entry = (Label){0};
}

static void clear_entries(Labels *labels)
{
    for (size_t i = 0; i < LABEL_CACHE_SIZE; i++) {
        clear_entry(&labels->entries[i]);
    }
}

void labels_close(Labels *labels)
{
    if (!labels->canvas) {
        return;
    }
    clear_entries(labels);
    for (Face face = 0; face < FACE_COUNT; face++) {
        TTF_CloseFont(labels->fonts[face]);
    }
    TTF_Quit();
    *labels = (Labels){0};
}

static TTF_Font *load_font(Labels *labels, Face face)
{
    if (!labels->fonts[face] && !labels->failed) {
        const Path path = font_path(labels->assets, face);
        labels->fonts[face] = TTF_OpenFont(path.text, 1);
        if (!labels->fonts[face]) {
            labels->failed = true;
            error_set(&labels->error, "%s: %s", path.text, TTF_GetError());
            return NULL;
        }
        TTF_SetFontHinting(labels->fonts[face], TTF_HINTING_LIGHT);
        TTF_SetFontWrappedAlign(labels->fonts[face], TTF_WRAPPED_ALIGN_CENTER);
    }
    return labels->fonts[face];
}

bool labels_face_has(Labels *labels, Face face, const char *string)
{
    TTF_Font *font = load_font(labels, face);
    bool has_all = font != NULL;
    for (Text rest = text_from(string); has_all && rest.size > 0;) {
        has_all = TTF_GlyphIsProvided32(font, text_next_character(&rest));
    }
    return has_all;
}

static void render(Labels *labels, Label *entry)
{
    const LabelStyle style = entry->style;
    TTF_Font *font = load_font(
        labels, labels_face_has(labels, style.face, entry->text) ? style.face : FACE_WIDE);
    if (!font) {
        return;
    }
    const int32_t max_width = canvas_length(labels->canvas, style.max_width);
    int32_t size = SDL_max(1, canvas_length(labels->canvas, style.size));
    TTF_SetFontSize(font, size);
    int32_t width = 0;
    while (max_width > 0 && !style.wraps && size > 1 &&
           TTF_SizeUTF8(font, entry->text, &width, NULL) == 0 && width > max_width) {
        size = SDL_max(1, size * max_width / width);
        TTF_SetFontSize(font, size);
    }
    const SDL_Color colour = colour_to_sdl(style.colour);
    SDL_Surface *surface =
        style.wraps ? TTF_RenderUTF8_Blended_Wrapped(font, entry->text, colour, (uint32_t)max_width)
                    : TTF_RenderUTF8_Blended(font, entry->text, colour);
    if (surface) {
        entry->texture = SDL_CreateTextureFromSurface(labels->canvas->renderer, surface);
        entry->size = (SDL_Point){surface->w, surface->h};
        entry->middle = TTF_FontAscent(font) - (int32_t)SDL_lround(size * CAPITAL_MIDDLE);
        SDL_FreeSurface(surface);
    }
}

static bool looks_same(LabelStyle a, LabelStyle b)
{
    return a.size == b.size && a.colour == b.colour && a.face == b.face &&
           a.max_width == b.max_width && a.wraps == b.wraps;
}

static const Label *find_entry(Labels *labels, const char *string, LabelStyle style)
{
    if (labels->generation != labels->canvas->generation) {
        labels->generation = labels->canvas->generation;
        clear_entries(labels);
    }
    const uint32_t hash = SDL_crc32(0, string, SDL_strlen(string));
    Label *oldest = labels->entries;
    for (Label *entry = labels->entries; entry < labels->entries + LABEL_CACHE_SIZE; entry++) {
        if (entry->hash == hash && entry->text && looks_same(entry->style, style) &&
            SDL_strcmp(entry->text, string) == 0) {
            entry->last_used = ++labels->uses;
            return entry;
        }
        oldest = entry->last_used < oldest->last_used ? entry : oldest;
    }
    clear_entry(oldest);
    *oldest = (Label){SDL_strdup(string), hash, style, .last_used = ++labels->uses};
    if (oldest->text) {
        render(labels, oldest);
    }
    return oldest;
}

Vec label_size(Labels *labels, const char *string, LabelStyle style)
{
    const SDL_Point size = find_entry(labels, string, style)->size;
    return (Vec){size.x / labels->canvas->scale, size.y / labels->canvas->scale};
}

void label_draw(Labels *labels, const char *string, Vec position, LabelStyle style)
{
    const Label *entry = find_entry(labels, string, style);
    if (entry->texture) {
        const SDL_Point anchor = canvas_point(labels->canvas, position);
        const SDL_Rect target = {anchor.x - entry->size.x * (int32_t)style.align / 2,
                                 anchor.y - entry->middle, entry->size.x, entry->size.y};
        SDL_RenderCopy(labels->canvas->renderer, entry->texture, NULL, &target);
    }
}

static double cell_width(char character, double size)
{
    return size * (character == '.' || character == ':' ? SEPARATOR_CELL : DIGIT_CELL);
}

double label_digits_width(const char *digits, double size)
{
    double width = 0;
    for (const char *digit = digits; *digit; digit++) {
        width += cell_width(*digit, size);
    }
    return width;
}

void label_draw_digits(Labels *labels, const char *digits, Vec position, LabelStyle style)
{
    position.x -= label_digits_width(digits, style.size) * (int32_t)style.align / 2;
    style.align = ALIGN_CENTRE;
    for (const char *digit = digits; *digit; digit++) {
        const double width = cell_width(*digit, style.size);
        label_draw(labels, (char[]){*digit, '\0'}, (Vec){position.x + width / 2, position.y},
                   style);
        position.x += width;
    }
}
