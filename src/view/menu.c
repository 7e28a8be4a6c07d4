#include "view/menu.h"

#include <assert.h>
#include <math.h>
#include <stdarg.h>

enum { CELL_GAP = 6, ARROW_WIDTH = 40 };

static const double VALUE_SHARE = 0.52; // of a row's width

void menu_begin(Menu *menu, Rect column)
{
    menu->count = 0;
    menu->next_row = (Rect){column.x, column.y, column.w, MENU_ROW_HEIGHT};
}

MenuItem *menu_add_cell(Menu *menu, int32_t id, ItemKind kind, const char *label, int32_t index,
                        int32_t count)
{
    assert(menu->count < MENU_MAX_ITEMS);
    const Rect row = menu->next_row;
    const double pitch = (row.w + CELL_GAP) / count;
    MenuItem *item = &menu->items[menu->count++];
    *item = (MenuItem){id, kind, .rect = {row.x + index * pitch, row.y, pitch - CELL_GAP, row.h}};
    SDL_utf8strlcpy(item->label, label, sizeof item->label);
    if (index == count - 1) {
        menu->next_row.y += row.h + MENU_ROW_STEP - MENU_ROW_HEIGHT;
    }
    return item;
}

MenuItem *menu_add(Menu *menu, int32_t id, ItemKind kind, const char *label)
{
    return menu_add_cell(menu, id, kind, label, 0, 1);
}

void menu_set_value(MenuItem *item, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(item->value, sizeof item->value, format, arguments);
    va_end(arguments);
}

const MenuItem *menu_item(const Menu *menu, int32_t id)
{
    for (size_t i = 0; i < menu->count; i++) {
        if (menu->items[i].id == id) {
            return &menu->items[i];
        }
    }
    return &menu->items[0];
}

const MenuItem *menu_focused(const Menu *menu)
{
    return menu_item(menu, menu->focus);
}

Rect menu_value_rect(const MenuItem *item)
{
    const double width = item->label[0] ? item->rect.w * VALUE_SHARE : item->rect.w;
    return (Rect){rect_right(item->rect) - width, item->rect.y, width, item->rect.h};
}

static bool has_values(const MenuItem *item)
{
    return item->kind == ITEM_CHOICE || item->kind == ITEM_FIELD;
}

// Lower is a better place to go. An item behind is reached by going round, so it scores as if
// it were a page further on.
static double distance_towards(const MenuItem *from, const MenuItem *to, Point way)
{
    const Vec a = rect_centre(from->rect);
    const Vec b = rect_centre(to->rect);
    const double ahead = (b.x - a.x) * way.x + (b.y - a.y) * way.y;
    const double aside = fabs(way.x != 0 ? b.y - a.y : b.x - a.x);
    const bool other_row = fabs(b.y - a.y) > 1;
    // Coming from another row, the way into the tabs is by the open one.
    if (other_row != (way.y != 0) || (other_row && to->kind == ITEM_TAB && !to->on)) {
        return INFINITY;
    }
    return (ahead > 0 ? ahead : ahead + 2 * PAGE_WIDTH) * PAGE_WIDTH + aside;
}

static MenuEvent move_focus(Menu *menu, Point way)
{
    const MenuItem *from = menu_focused(menu);
    const MenuItem *best = from;
    double least = INFINITY;
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        const double distance = item == from ? INFINITY : distance_towards(from, item, way);
        if (distance < least) {
            least = distance;
            best = item;
        }
    }
    menu->focus = best->id;
    if (best->kind == ITEM_TAB && !best->on) {
        return (MenuEvent){MENU_CHOSEN, best->id, 1};
    }
    return (MenuEvent){best == from ? MENU_NOTHING : MENU_MOVED, MENU_NO_ID, 0};
}

static MenuEvent choose(Menu *menu, const MenuItem *item)
{
    if (item->needs_hold) {
        menu->hold_ticks = 1;
        return (MenuEvent){MENU_NOTHING, MENU_NO_ID, 0};
    }
    const bool steps = item->kind == ITEM_CHOICE || item->kind == ITEM_TOGGLE;
    return (MenuEvent){steps ? MENU_STEPPED : MENU_CHOSEN, item->id, 1};
}

static MenuEvent follow_pointer(Menu *menu, Vec pointer, bool clicked)
{
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        if (!rect_contains(item->rect, pointer)) {
            continue;
        }
        const bool moved = menu->focus != item->id;
        menu->focus = item->id;
        if (!clicked) {
            return (MenuEvent){moved ? MENU_MOVED : MENU_NOTHING, MENU_NO_ID, 0};
        }
        const Rect value = menu_value_rect(item);
        if (has_values(item) && pointer.x >= value.x &&
            !rect_contains(
                (Rect){value.x + ARROW_WIDTH, value.y, value.w - 2 * ARROW_WIDTH, value.h},
                pointer)) {
            return (MenuEvent){MENU_STEPPED, item->id, pointer.x < rect_centre(value).x ? -1 : 1};
        }
        return choose(menu, item);
    }
    return (MenuEvent){MENU_NOTHING, MENU_NO_ID, 0};
}

static MenuEvent keep_holding(Menu *menu, const Controls *controls)
{
    const bool held = controls_held(controls, ACTION_CONFIRM) || controls->pointer_down;
    menu->hold_ticks = held ? menu->hold_ticks + 1 : 0;
    if (menu->hold_ticks < HOLD_TICKS) {
        return (MenuEvent){MENU_NOTHING, MENU_NO_ID, 0};
    }
    menu->hold_ticks = 0;
    return (MenuEvent){MENU_CHOSEN, menu_focused(menu)->id, 1};
}

MenuEvent menu_tick(Menu *menu, const Controls *controls, const Canvas *canvas)
{
    const MenuItem *focused = menu_focused(menu);
    const Point way = controls_menu_way(controls);
    if (menu->hold_ticks > 0 && controls->press.kind == PRESS_NONE) {
        return keep_holding(menu, controls);
    }
    menu->hold_ticks = 0;
    if (way.x != 0 && (has_values(focused) || focused->kind == ITEM_TOGGLE)) {
        return (MenuEvent){MENU_STEPPED, focused->id, way.x};
    }
    if (way.x != 0 || way.y != 0) {
        return move_focus(menu, way);
    }
    if (controls_pressed(controls, ACTION_CONFIRM)) {
        return choose(menu, focused);
    }
    if (controls_pressed(controls, ACTION_BACK) || controls_pressed(controls, ACTION_PAUSE)) {
        return (MenuEvent){MENU_CHOSEN, MENU_BACK_ID, 0};
    }
    const bool clicked = controls->press.kind == PRESS_CLICK;
    if (clicked || controls->pointer_moved) {
        return follow_pointer(menu, canvas_from_window(canvas, controls->pointer), clicked);
    }
    return (MenuEvent){MENU_NOTHING, MENU_NO_ID, 0};
}
