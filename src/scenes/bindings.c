// The table of keys and buttons. Choosing a cell waits for the control to put in it.
#include "scenes/scenes.h"
#include "view/menu.h"
#include "view/page.h"
#include "view/prompt.h"

// Below this, an id is action * SLOT_COUNT + slot.
enum { ID_RESET = ACTION_BINDABLE_COUNT * SLOT_COUNT };

enum {
    NAME_WIDTH = 210,
    FIXED_WIDTH = 150, // of the last column, which cannot be changed
    ROW_HEIGHT = 38,
    HEADING_HEIGHT = 18,
    LISTEN_TICKS = 5 * TICKS_PER_SECOND
};

typedef struct {
    Menu menu;
    uint32_t listening; // ticks left
} BindingsScene;

static Rect panel(void)
{
    return page_panel(1000, 640);
}

static void enter(void *self, Game *game, Reply reply)
{
    (void)reply;
    Menu *menu = self;
    const Rect content = page_content(panel());
    menu_begin(menu, (Rect){content.x + NAME_WIDTH, content.y + HEADING_HEIGHT,
                            content.w - NAME_WIDTH - FIXED_WIDTH, 0});
    menu->next_row.h = ROW_HEIGHT;
    for (int32_t id = 0; id < ID_RESET; id++) {
        menu_add_cell(menu, id, ITEM_BUTTON, "", id % SLOT_COUNT, SLOT_COUNT);
    }
    menu->next_row = (Rect){content.x, menu->next_row.y + 6, content.w, MENU_ROW_HEIGHT};
    menu_add_cell(menu, MENU_BACK_ID, ITEM_BUTTON, phrase(&game->view, "prompt.back"), 0, 2);
    menu_add_cell(menu, ID_RESET, ITEM_BUTTON, phrase(&game->view, "bindings.reset"), 1, 2)
        ->needs_hold = true;
}

static void bind(Game *game, int32_t id, Control control)
{
    Action other = ACTION_COUNT;
    const BindResult result =
        bindings_assign(&game->settings.input.bindings, (Action)(id / SLOT_COUNT),
                        (BindingSlot)(id % SLOT_COUNT), control, &other);
    if (result == BIND_RESERVED) {
        game_tell(game, "bindings.reserved", NULL);
    } else if (result != BIND_DONE) {
        game_tell(game, result == BIND_SWAPPED ? "bindings.swapped" : "bindings.last",
                  phrase_of(&game->view, "action", action_name(other)));
    }
    game_settings_changed(game);
}

// Any press ends the wait, and so does time: nobody is stuck for want of the right device.
static void listen(BindingsScene *scene, Game *game, Press press)
{
    const int32_t id = scene->menu.focus;
    const PressKind wanted = id % SLOT_COUNT == SLOT_BUTTON ? PRESS_BUTTON : PRESS_KEY;
    const bool cancels = press.kind == PRESS_KEY && press.code == SDL_SCANCODE_ESCAPE;
    scene->listening--;
    if (press.kind == PRESS_KEY || press.kind == PRESS_BUTTON || press.kind == PRESS_CLICK) {
        scene->listening = 0;
        if (press.kind == wanted && !cancels) {
            bind(game, id, press.code);
        }
        input_forget_held(&game->input);
    }
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    BindingsScene *scene = self;
    if (scene->listening > 0) {
        listen(scene, game, controls->press);
        return scene_stay();
    }
    const MenuEvent event = game_tick_menu(game, &scene->menu, controls);
    if (event.id == ID_RESET) {
        game->settings.input.bindings = bindings_default();
        game_settings_changed(game);
    } else if (event.id >= 0) {
        scene->listening = LISTEN_TICKS;
    }
    return event.id == MENU_BACK_ID ? scene_pop(REPLY_NONE) : scene_stay();
}

static uint32_t rest(const void *self)
{
    const BindingsScene *scene = self;
    return scene->listening > 0 ? REST_NONE : scene_rest_of_menu(self);
}

static void draw_fixed(View *view, Action action, Rect cell)
{
    const Vec centre = rect_centre(cell);
    if (action == 0) {
        page_draw_line(view, phrase(view, "bindings.fixed"),
                       (Rect){cell.x, cell.y - 16, cell.w, 0});
    }
    prompt_draw_control(view, SLOT_KEY, action_fixed_control(view->input_options, action, SLOT_KEY),
                        (Vec){centre.x - cell.w / 6, centre.y}, cell.w / 2);
    prompt_draw_control(view, SLOT_BUTTON,
                        action_fixed_control(view->input_options, action, SLOT_BUTTON),
                        (Vec){centre.x + cell.w / 4, centre.y}, cell.w / 3);
}

static void draw_cell(const BindingsScene *scene, View *view, const MenuItem *item)
{
    static const char *const HEADINGS[SLOT_COUNT] = {"bindings.key", "bindings.other_key",
                                                     "bindings.button"};
    const Action action = (Action)(item->id / SLOT_COUNT);
    const BindingSlot slot = (BindingSlot)(item->id % SLOT_COUNT);
    const Rect rect = item->rect;
    const Vec centre = {rect_centre(rect).x, rect_centre(rect).y - 1};
    if (action == 0) {
        page_draw_line(view, phrase(view, HEADINGS[slot]), (Rect){rect.x, rect.y - 16, rect.w, 0});
    }
    if (slot == 0) {
        label_draw(&view->labels, phrase_of(view, "action", action_name(action)),
                   (Vec){rect.x - NAME_WIDTH + 8, centre.y},
                   (LabelStyle){22, COLOUR_INK, .max_width = NAME_WIDTH - 40});
    }
    if (slot == SLOT_COUNT - 1) {
        draw_fixed(view, action, (Rect){rect_right(rect), rect.y, FIXED_WIDTH, rect.h});
    }
    if (scene->listening > 0 && item->id == scene->menu.focus) {
        page_draw_line(view, phrase(view, "bindings.press"),
                       (Rect){rect.x + 8, centre.y - 3, rect.w - 16, 0});
        prompt_draw_progress(view, (Rect){rect.x + 14, rect_bottom(rect) - 11, rect.w - 28, 4},
                             (double)scene->listening / LISTEN_TICKS);
    } else {
        prompt_draw_control(view, slot, view->input_options->bindings.controls[action][slot],
                            centre, rect.w - 16);
    }
}

static void draw(const void *self, View *view, double blend)
{
    (void)blend;
    const BindingsScene *scene = self;
    page_draw(view, panel(), phrase(view, "setting.bindings"));
    menu_draw(&scene->menu, view);
    for (int32_t id = 0; id < ID_RESET; id++) {
        draw_cell(scene, view, menu_item(&scene->menu, id));
    }
}

Scene bindings_scene(void)
{
    static const SceneType TYPE = {
        .name = "bindings",
        .tick = tick,
        .draw = draw,
        .enter = enter,
        .rest = rest,
    };
    return (Scene){&TYPE, SDL_calloc(1, sizeof(BindingsScene))};
}
