// The one menu toolkit. A scene lists its items, each with a place on the page, and lists them
// again whenever something changes; the menu only remembers which has the focus. Directions move
// to the nearest item that way, so lists, tables and keypads need nothing of their own.
#pragma once

#include "platform/controls.h"
#include "view/words.h"

enum {
    MENU_MAX_ITEMS = 56,
    MENU_TEXT_CAPACITY = 128,
    MENU_ROW_HEIGHT = 48,
    MENU_ROW_STEP = 54,
    MENU_NO_ID = -1,
    MENU_BACK_ID = -2, // also what the back button chooses, whether an item has it or not
    HOLD_TICKS = TICKS_PER_SECOND * 6 / 10, // to confirm something that throws progress away
};

typedef enum {
    ITEM_BUTTON,
    ITEM_TOGGLE,
    ITEM_CHOICE, // left and right step through its values
    ITEM_FIELD,  // the same, and confirming it is told apart, to open an editor
    ITEM_TAB,    // chosen as soon as it has the focus
} ItemKind;

typedef struct {
    int32_t id;
    ItemKind kind;
    Rect rect;
    char label[MENU_TEXT_CAPACITY], value[MENU_TEXT_CAPACITY];
    Sprite icon;
    bool on; // a toggle that is set, or the tab that is open
    bool needs_hold;
} MenuItem;

// Zeroed, it is empty, and the focus will be on the item with id 0, or else the first.
typedef struct {
    MenuItem items[MENU_MAX_ITEMS];
    size_t count;
    int32_t focus; // an id
    uint32_t hold_ticks;
    Rect next_row;
} Menu;

typedef enum { MENU_NOTHING, MENU_MOVED, MENU_CHOSEN, MENU_STEPPED } MenuEventKind;

typedef struct {
    MenuEventKind kind;
    int32_t id;   // MENU_NO_ID unless chosen or stepped
    int32_t step; // -1 or 1
} MenuEvent;

// Empties the menu. Rows will go down from the top of `column`, as wide as it.
void menu_begin(Menu *menu, Rect column);
// Adds a row. The caller may fill in more of it, or move it.
MenuItem *menu_add(Menu *menu, int32_t id, ItemKind kind, const char *label);
// Adds one of `count` items that share a row.
MenuItem *menu_add_cell(Menu *menu, int32_t id, ItemKind kind, const char *label, int32_t index,
                        int32_t count);
void menu_set_value(MenuItem *item, const char *format, ...) PRINTF_LIKE(2, 3);

// The first item, if none has that id.
const MenuItem *menu_item(const Menu *menu, int32_t id);
const MenuItem *menu_focused(const Menu *menu);
MenuEvent menu_tick(Menu *menu, const Controls *controls, const Canvas *canvas);
// The part of a choice or a field that shows its value, with an arrow at each end.
Rect menu_value_rect(const MenuItem *item);

// `value` moved by `step` among 0 to count - 1, going round at the ends.
static inline int32_t menu_cycle(int32_t value, int32_t step, int32_t count)
{
    return (value + step + count) % count;
}

void menu_draw(const Menu *menu, View *view);
