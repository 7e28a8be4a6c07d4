#include "scenes/keypad.h"

#include "scenes/game.h"
#include "view/menu.h"
#include "view/page.h"

// Below these, an id is an index into the alphabet.
enum { ID_ERASE = 100, ID_COPY, ID_PASTE, ID_DONE };

enum { TEXT_CAPACITY = 80, FIELD_HEIGHT = 60, ABOVE_KEYS = 100, LONG_ROW = 11, SHORT_ROW = 5 };

typedef struct {
    Menu menu;
    KeypadQuestion question;
    Rect panel;
    char text[TEXT_CAPACITY];
    bool untouched;        // the first character typed replaces it all
    const char *complaint; // a phrase's key, or NULL
} Keypad;

static void enter(void *self, Game *game, Reply reply)
{
    (void)reply;
    Keypad *keypad = self;
    Menu *menu = &keypad->menu;
    const View *view = &game->view;
    const int32_t keys = (int32_t)SDL_strlen(keypad->question.alphabet);
    const int32_t columns = keys > 2 * SHORT_ROW ? LONG_ROW : SHORT_ROW;
    const int32_t rows = (keys + columns - 1) / columns;
    const Rect rows_alone = page_panel_for_rows(keys > 2 * SHORT_ROW ? 820 : 620, (size_t)rows + 2);
    keypad->panel = page_panel(rows_alone.w, rows_alone.h + ABOVE_KEYS);
    Rect column = page_content(keypad->panel);
    column.y += ABOVE_KEYS;
    menu_begin(menu, column);
    for (int32_t i = 0; i < keys; i++) {
        const char label[] = {keypad->question.alphabet[i], '\0'};
        menu_add_cell(menu, i, ITEM_BUTTON, label, i % columns, columns);
    }
    menu->next_row.y = column.y + rows * MENU_ROW_STEP;
    menu_add_cell(menu, ID_ERASE, ITEM_BUTTON, phrase(view, "keypad.erase"), 0, 3);
    menu_add_cell(menu, ID_COPY, ITEM_BUTTON, phrase(view, "keypad.copy"), 1, 3);
    menu_add_cell(menu, ID_PASTE, ITEM_BUTTON, phrase(view, "keypad.paste"), 2, 3);
    menu_add_cell(menu, ID_DONE, ITEM_BUTTON, phrase(view, "keypad.done"), 0, 2);
    menu_add_cell(menu, MENU_BACK_ID, ITEM_BUTTON, phrase(view, "prompt.back"), 1, 2);
    menu->focus = view->pad_in_use ? 0 : ID_DONE;
    input_set_typing(&game->input, true);
}

static void append(Keypad *keypad, const char *more)
{
    if (keypad->untouched) {
        keypad->text[0] = '\0';
    }
    const size_t length = SDL_strlen(keypad->text);
    SDL_utf8strlcpy(keypad->text + length, more, sizeof keypad->text - length);
    SDL_strupr(keypad->text);
    keypad->untouched = false;
    keypad->complaint = NULL;
}

static void erase(Keypad *keypad)
{
    // A character may be several bytes, of which all but the first begin with the bits 10.
    size_t length = SDL_strlen(keypad->text);
    while (length > 0 && (keypad->text[--length] & 0xC0) == 0x80) {
    }
    keypad->text[length] = '\0';
    keypad->untouched = false;
    keypad->complaint = NULL;
}

// What is copied from a message often has white space around it.
static void paste(Keypad *keypad)
{
    char *clipboard = host_pasted_text();
    if (clipboard) {
        char *start = clipboard;
        size_t length = SDL_strlen(start);
        while (length > 0 && SDL_isspace((unsigned char)start[length - 1])) {
            start[--length] = '\0';
        }
        while (SDL_isspace((unsigned char)*start)) {
            start++;
        }
        keypad->untouched = true;
        append(keypad, start);
    }
    SDL_free(clipboard);
}

// The keyboard's own ways of editing stand for the keypad's keys.
static int32_t id_of_press(Keypad *keypad, Game *game, const Controls *controls)
{
    switch (controls->press.kind) {
    case PRESS_CHARACTER:
        append(keypad, (char[]){(char)controls->press.code, '\0'});
        keypad->menu.focus = ID_DONE;
        return MENU_NO_ID;
    case PRESS_ERASE:
        return ID_ERASE;
    case PRESS_COPY:
        return ID_COPY;
    case PRESS_PASTE:
        keypad->menu.focus = ID_DONE;
        return ID_PASTE;
    default:
        return game_tick_menu(game, &keypad->menu, controls).id;
    }
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    Keypad *keypad = self;
    const int32_t id = id_of_press(keypad, game, controls);
    if (id == ID_DONE) {
        keypad->complaint = keypad->question.accept(keypad->question.owner, keypad->text);
    } else if (id == ID_ERASE) {
        erase(keypad);
    } else if (id == ID_COPY) {
        game_copy_text(game, keypad->text);
    } else if (id == ID_PASTE) {
        paste(keypad);
    } else if (id >= 0) {
        append(keypad, (char[]){keypad->question.alphabet[id], '\0'});
    }
    const bool closes = id == MENU_BACK_ID || (id == ID_DONE && !keypad->complaint);
    return closes ? scene_pop(REPLY_NONE) : scene_stay();
}

static void draw(const void *self, View *view, double blend)
{
    (void)blend;
    const Keypad *keypad = self;
    const Rect content = page_content(keypad->panel);
    const Rect field = {content.x, content.y, content.w, FIELD_HEIGHT};
    const LabelStyle style = {32, COLOUR_INK, ALIGN_CENTRE, .max_width = field.w - 40};
    const double width = label_size(&view->labels, keypad->text, style).x;
    page_draw(view, keypad->panel, phrase(view, keypad->question.title_key));
    atlas_draw_panel(&view->atlas, SPRITE_FIELD, field);
    if (keypad->untouched) {
        canvas_veil(&view->canvas, rect_around(rect_centre(field), width + 12, 40), COLOUR_GOLD,
                    0.5);
    } else {
        canvas_fill(&view->canvas, (Rect){PAGE_CENTRE_X + width / 2 + 3, field.y + 14, 3, 32},
                    COLOUR_ACCENT);
    }
    label_draw(&view->labels, keypad->text, rect_centre(field), style);
    if (keypad->complaint) {
        page_draw_line(view, phrase(view, keypad->complaint),
                       (Rect){field.x, rect_bottom(field) + 19, field.w, 0});
    }
    menu_draw(&keypad->menu, view);
}

static void destroy(void *self, Game *game)
{
    (void)self;
    input_set_typing(&game->input, false);
}

Scene keypad_scene(KeypadQuestion question)
{
    static const SceneType TYPE = {
        .name = "keypad",
        .tick = tick,
        .draw = draw,
        .enter = enter,
        .rest = scene_rest_of_menu,
        .destroy = destroy,
    };
    Keypad *keypad = SDL_calloc(1, sizeof *keypad);
    if (keypad) {
        keypad->question = question;
        append(keypad, question.initial);
        keypad->untouched = true;
    }
    return (Scene){&TYPE, keypad};
}

bool keypad_number(const char *text, uint64_t *number)
{
    return text_to_number(text_trim(text_from(text)), UINT64_MAX, number);
}
