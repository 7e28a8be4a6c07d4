#include "view/prompt.h"

#include <math.h>

enum { CAP = 32, CAP_PADDING = 20, WORD_GAP = 8, PROMPT_GAP = 22, BAR_HEIGHT = 48, BAR_END = 16 };
enum { ESCAPE_CORNER = 100, ESCAPE_MARGIN = 14 };

static const LabelStyle CAP_STYLE = {.size = 16, .colour = COLOUR_INK, .align = ALIGN_CENTRE};
static const LabelStyle WORD_STYLE = {.size = 19, .colour = COLOUR_CREAM};

static const Vec ARROW_PLACES[] = {
    [ACTION_UP] = {0, -17},
    [ACTION_RIGHT] = {34, 17},
    [ACTION_DOWN] = {0, 17},
    [ACTION_LEFT] = {-34, 17},
};

// What a control looks like: a key cap unless `base` is set, with a glyph or a name on it.
typedef struct {
    Sprite base, glyph;
    const char *name;
} Picture;

typedef struct {
    Picture usual;
    const char *playstation_name;
} ButtonSpec;

static const ButtonSpec BUTTONS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = {{SPRITE_PAD_BUTTON, .name = "A"}, "×"},
    [SDL_CONTROLLER_BUTTON_B] = {{SPRITE_PAD_BUTTON, .name = "B"}, "○"},
    [SDL_CONTROLLER_BUTTON_X] = {{SPRITE_PAD_BUTTON, .name = "X"}, "□"},
    [SDL_CONTROLLER_BUTTON_Y] = {{SPRITE_PAD_BUTTON, .name = "Y"}, "△"},
    [SDL_CONTROLLER_BUTTON_BACK] = {.usual.base = SPRITE_PAD_BACK},
    [SDL_CONTROLLER_BUTTON_START] = {.usual.base = SPRITE_PAD_START},
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = {{SPRITE_PAD_BUTTON, .name = "LS"}, "L3"},
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = {{SPRITE_PAD_BUTTON, .name = "RS"}, "R3"},
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {{.name = "LB"}, "L1"},
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {{.name = "RB"}, "R1"},
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = {.usual = {SPRITE_PAD_BUTTON, .glyph = SPRITE_GLYPH_UP}},
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {.usual = {SPRITE_PAD_BUTTON, .glyph = SPRITE_GLYPH_DOWN}},
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {.usual = {SPRITE_PAD_BUTTON, .glyph = SPRITE_GLYPH_LEFT}},
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {.usual = {SPRITE_PAD_BUTTON,
                                                    .glyph = SPRITE_GLYPH_RIGHT}},
};

static Picture button_picture(const View *view, Control button)
{
    Picture picture = BUTTONS[button].usual;
    const bool playstation = view->pad_type == SDL_CONTROLLER_TYPE_PS3 ||
                             view->pad_type == SDL_CONTROLLER_TYPE_PS4 ||
                             view->pad_type == SDL_CONTROLLER_TYPE_PS5;
    if (playstation && BUTTONS[button].playstation_name) {
        picture.name = BUTTONS[button].playstation_name;
    } else if (!picture.base && !picture.name) {
        picture.name = SDL_GameControllerGetStringForButton(button);
    }
    return picture;
}

// The name lasts until SDL is asked for another.
static Picture key_picture(Control key)
{
    switch (key) {
    case SDL_SCANCODE_UP:
        return (Picture){.glyph = SPRITE_GLYPH_UP};
    case SDL_SCANCODE_RIGHT:
        return (Picture){.glyph = SPRITE_GLYPH_RIGHT};
    case SDL_SCANCODE_DOWN:
        return (Picture){.glyph = SPRITE_GLYPH_DOWN};
    case SDL_SCANCODE_LEFT:
        return (Picture){.glyph = SPRITE_GLYPH_LEFT};
    case SDL_SCANCODE_RETURN:
        return (Picture){.name = "Enter"};
    case SDL_SCANCODE_ESCAPE:
        return (Picture){.name = "Esc"};
    default:
        return (Picture){.name = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key))};
    }
}

static Picture picture_of(const View *view, BindingSlot slot, Control control)
{
    return slot == SLOT_BUTTON ? button_picture(view, control) : key_picture(control);
}

static double picture_width(View *view, Picture picture)
{
    if (picture.base || !picture.name || SDL_utf8strlen(picture.name) == 1) {
        return CAP;
    }
    return fmax(CAP, label_size(&view->labels, picture.name, CAP_STYLE).x + CAP_PADDING);
}

void prompt_draw_control(View *view, BindingSlot slot, Control control, Vec centre,
                         double max_width)
{
    if (control == CONTROL_NONE) {
        return;
    }
    const Picture picture = picture_of(view, slot, control);
    const double width = fmin(picture_width(view, picture), max_width);
    if (picture.base) {
        atlas_draw(&view->atlas, picture.base, centre);
    } else {
        atlas_draw_panel(&view->atlas, SPRITE_KEYCAP, rect_around(centre, width, CAP));
    }
    const Vec face = {centre.x, centre.y - (picture.base ? 1 : 2)};
    atlas_draw(&view->atlas, picture.glyph, face);
    if (picture.name) {
        LabelStyle style = CAP_STYLE;
        style.max_width = width - 8;
        label_draw(&view->labels, picture.name, face, style);
    }
}

static Control shown_control(const View *view, Action action)
{
    return view->pad_in_use ? action_shown_button(view->input_options, action)
                            : action_shown_key(view->input_options, action);
}

// A finger taps the words, and has no use for a key. An arrow says something by itself.
static bool has_picture(const View *view, Action action)
{
    return !view->touch_in_use || action <= ACTION_LEFT;
}

static void add_hotspot(View *view, Rect rect, Action action)
{
    if (view->hotspot_count < VIEW_MAX_HOTSPOTS) {
        view->hotspots[view->hotspot_count++] = (Hotspot){rect, action};
    }
}

ActionSet prompt_actions_at(const View *view, SDL_Point pointer)
{
    const Vec point = canvas_from_window(&view->canvas, pointer);
    for (size_t i = 0; i < view->hotspot_count; i++) {
        if (rect_contains(view->hotspots[i].rect, point)) {
            return action_bit(view->hotspots[i].action);
        }
    }
    return 0;
}

// Returns the width of the row. It is drawn only if `start` is given.
static double lay_out_bar(View *view, const Prompt *prompts, size_t count, const Vec *start)
{
    const BindingSlot slot = view->pad_in_use ? SLOT_BUTTON : SLOT_KEY;
    double x = 0;
    for (const Prompt *prompt = prompts; prompt < prompts + count; prompt++) {
        const Control control = shown_control(view, prompt->action);
        if (control == CONTROL_NONE) {
            continue;
        }
        // A prompt without words shares those of the next.
        const char *text = prompt->phrase_key ? phrase(view, prompt->phrase_key) : "";
        const bool pictured = has_picture(view, prompt->action);
        const double width = pictured ? picture_width(view, picture_of(view, slot, control)) : 0;
        const double whole =
            text[0] ? width + WORD_GAP + label_size(&view->labels, text, WORD_STYLE).x : width;
        if (start) {
            const Vec left = {start->x + x, start->y};
            prompt_draw_control(view, slot, pictured ? control : CONTROL_NONE,
                                (Vec){left.x + width / 2, left.y}, width);
            label_draw(&view->labels, text, (Vec){left.x + width + WORD_GAP, left.y}, WORD_STYLE);
            add_hotspot(view, (Rect){left.x, left.y - BAR_HEIGHT / 2.0, whole, BAR_HEIGHT},
                        prompt->action);
        }
        x += whole + (text[0] ? PROMPT_GAP : 2);
    }
    return x - PROMPT_GAP;
}

void prompt_draw_bar(View *view, const Prompt *prompts, size_t count, Vec anchor, Align align)
{
    const double width = lay_out_bar(view, prompts, count, NULL) + 2 * BAR_END;
    const Rect bar = {anchor.x - width * (int32_t)align / 2, anchor.y - BAR_HEIGHT / 2.0, width,
                      BAR_HEIGHT};
    atlas_draw_panel(&view->atlas, SPRITE_PLATE, bar);
    lay_out_bar(view, prompts, count, &(Vec){bar.x + BAR_END, anchor.y});
}

void prompt_draw_button(View *view, Prompt prompt, Rect rect, bool stands_out)
{
    const BindingSlot slot = view->pad_in_use ? SLOT_BUTTON : SLOT_KEY;
    const Control control =
        has_picture(view, prompt.action) ? shown_control(view, prompt.action) : CONTROL_NONE;
    const double width =
        control == CONTROL_NONE ? 0 : picture_width(view, picture_of(view, slot, control));
    const double y = rect_centre(rect).y - 1;
    const double left = rect.x + 12 + width;
    add_hotspot(view, rect, prompt.action);
    atlas_draw_panel(&view->atlas, stands_out ? SPRITE_BUTTON_FOCUS : SPRITE_BUTTON, rect);
    prompt_draw_control(view, slot, control, (Vec){left - width / 2, y}, width);
    label_draw(
        &view->labels, phrase(view, prompt.phrase_key), (Vec){(left + rect_right(rect) - 8) / 2, y},
        (LabelStyle){22, COLOUR_INK, ALIGN_CENTRE, .max_width = rect_right(rect) - left - 20});
}

void prompt_draw_escape(View *view, bool pauses)
{
    const Rect screen = view->canvas.bounds;
    const Rect corner = {rect_right(screen) - ESCAPE_CORNER, rect_bottom(screen) - ESCAPE_CORNER,
                         ESCAPE_CORNER, ESCAPE_CORNER};
    add_hotspot(view, corner, ACTION_PAUSE);
    atlas_draw_panel(&view->atlas, SPRITE_BUTTON, rect_inset(corner, ESCAPE_MARGIN));
    atlas_draw(&view->atlas, pauses ? SPRITE_ICON_PAUSE : SPRITE_GLYPH_LEFT, rect_centre(corner));
}

void prompt_draw_movement(View *view, Vec centre)
{
    if (view->touch_in_use) {
        atlas_draw(&view->atlas, SPRITE_PAD_STICK, centre);
        return;
    }
    if (view->pad_in_use) {
        atlas_draw(&view->atlas, SPRITE_PAD_STICK, (Vec){centre.x - 32, centre.y});
        atlas_draw(&view->atlas, SPRITE_PAD_DPAD, (Vec){centre.x + 32, centre.y});
        return;
    }
    for (Action action = ACTION_UP; action <= ACTION_LEFT; action++) {
        prompt_draw_control(view, SLOT_KEY, shown_control(view, action),
                            vec_add(centre, ARROW_PLACES[action]), CAP);
    }
}

void prompt_draw_input(View *view, TickInput input, Vec centre)
{
    static const Sprite GLYPHS[] = {SPRITE_GLYPH_UP, SPRITE_GLYPH_RIGHT, SPRITE_GLYPH_DOWN,
                                    SPRITE_GLYPH_LEFT};
    for (Action action = ACTION_UP; action <= ACTION_LEFT; action++) {
        const bool held = input.directions & action_bit(action);
        const Vec place = vec_add(centre, ARROW_PLACES[action]);
        atlas_draw_panel(&view->atlas, held ? SPRITE_BUTTON_FOCUS : SPRITE_KEYCAP,
                         rect_around(place, CAP, CAP));
        atlas_draw_variant(&view->atlas, GLYPHS[action], (Vec){place.x, place.y - (held ? 0 : 2)},
                           held ? VARIANT_PLAIN : VARIANT_FADED);
    }
}

void prompt_draw_progress(View *view, Rect rect, double share)
{
    canvas_fill(&view->canvas, rect, COLOUR_WOOD_DARK);
    rect = rect_inset(rect, 1);
    rect.w *= SDL_clamp(share, 0, 1);
    canvas_fill(&view->canvas, rect, COLOUR_CREAM);
}
