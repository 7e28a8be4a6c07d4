#include "view/menu.h"

#include "view/prompt.h"

enum {
    TEXT_SIZE = 22,
    PADDING = 20,
    ICON_ROOM = 44,
    TOGGLE_ROOM = 64,
    ARROW_INSET = 22,
    WIDE_ENOUGH_FOR_POINTER = 240,
};

static void draw_text(View *view, const char *text, Rect room, Align align, Colour colour)
{
    label_draw(
        &view->labels, text, (Vec){room.x + room.w * (int32_t)align / 2, rect_centre(room).y - 1},
        (LabelStyle){.size = TEXT_SIZE, .colour = colour, .align = align, .max_width = room.w});
}

static void draw_value(View *view, const MenuItem *item)
{
    const Rect value = menu_value_rect(item);
    const Rect well = {value.x + 2 * ARROW_INSET - 4, value.y + 6, value.w - 4 * ARROW_INSET + 8,
                       value.h - 14};
    if (item->kind == ITEM_FIELD) {
        atlas_draw_panel(&view->atlas, SPRITE_FIELD, well);
    }
    const double y = rect_centre(value).y - 1;
    atlas_draw(&view->atlas, SPRITE_CHEVRON, (Vec){value.x + ARROW_INSET, y});
    atlas_draw_variant(&view->atlas, SPRITE_CHEVRON, (Vec){rect_right(value) - ARROW_INSET, y},
                       VARIANT_FLIPPED);
    draw_text(view, item->value, (Rect){well.x + 6, value.y, well.w - 12, value.h}, ALIGN_CENTRE,
              COLOUR_INK);
}

static void draw_button(View *view, const MenuItem *item, Rect room)
{
    if (item->icon && !item->label[0]) {
        atlas_draw(&view->atlas, item->icon, rect_centre(item->rect));
    } else if (item->icon) {
        atlas_draw(&view->atlas, item->icon, (Vec){room.x + 18, rect_centre(room).y - 2});
        room.x += ICON_ROOM;
        room.w -= 2 * ICON_ROOM;
    }
    draw_text(view, item->label, room, ALIGN_CENTRE, COLOUR_INK);
}

static void draw_item(View *view, const MenuItem *item, bool focused)
{
    const Rect rect = item->rect;
    const double padding = SDL_min(PADDING, rect.w / 10);
    Rect room = {rect.x + padding, rect.y, rect.w - 2 * padding, rect.h};
    const bool closed_tab = item->kind == ITEM_TAB && !item->on;
    if (focused || !closed_tab) {
        atlas_draw_panel(&view->atlas, focused ? SPRITE_BUTTON_FOCUS : SPRITE_BUTTON, rect);
    }
    switch (item->kind) {
    case ITEM_BUTTON:
        draw_button(view, item, room);
        break;
    case ITEM_TAB:
        draw_text(view, item->label, room, ALIGN_CENTRE, closed_tab ? COLOUR_INK_SOFT : COLOUR_INK);
        break;
    case ITEM_TOGGLE:
        room.w -= TOGGLE_ROOM;
        draw_text(view, item->label, room, ALIGN_LEFT, COLOUR_INK);
        atlas_draw(&view->atlas, item->on ? SPRITE_TOGGLE_ON : SPRITE_TOGGLE_OFF,
                   (Vec){rect_right(rect) - PADDING - 26, rect_centre(rect).y - 1});
        break;
    case ITEM_CHOICE:
    case ITEM_FIELD:
        room.w = menu_value_rect(item).x - room.x;
        draw_text(view, item->label, room, ALIGN_LEFT, COLOUR_INK);
        draw_value(view, item);
        break;
    }
}

void menu_draw(const Menu *menu, View *view)
{
    const MenuItem *focused = menu_focused(menu);
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        draw_item(view, item, item == focused);
    }
    // The focus shows by shape as well as by colour.
    const Rect rect = focused->rect;
    const bool wide = rect.w >= WIDE_ENOUGH_FOR_POINTER;
    atlas_draw(&view->atlas, SPRITE_POINTER_0, (Vec){rect.x - (wide ? 4 : 8), rect_centre(rect).y});
    if (focused->needs_hold) {
        label_draw(&view->labels, phrase(view, "menu.hold"),
                   (Vec){rect_right(rect) - PADDING, rect_centre(rect).y - 1},
                   (LabelStyle){.size = 16, .colour = COLOUR_INK, .align = ALIGN_RIGHT});
        prompt_draw_progress(
            view, (Rect){rect.x + PADDING, rect_bottom(rect) - 12, rect.w - 2 * PADDING, 6},
            (double)menu->hold_ticks / HOLD_TICKS);
    }
}
