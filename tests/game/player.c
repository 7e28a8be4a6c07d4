#include "game/harness.h"

#include "scenes/entrances.h"
#include "warren/bot.h"
#include "warren/route.h"

enum { ARROW_INSET = 20, LONGEST_MAZE = 600 * TICKS_PER_SECOND };

static Device device;
static SDL_Joystick *pad;
static uint8_t held;

static bool has_pad(void)
{
    return device == BY_DPAD || device == BY_STICK;
}

void use_device(Device wanted)
{
    device = wanted;
    pad = has_pad() ? plug_in_pad() : NULL;
    held = 0;
}

SDL_Joystick *the_pad(void)
{
    return pad;
}

void set_action(Action action, bool down)
{
    const InputOptions *options = &the_game()->settings.input;
    if (has_pad()) {
        set_button(pad, action_shown_button(options, action), down);
    } else {
        (down ? key_down : key_up)((SDL_Scancode)action_shown_key(options, action));
    }
}

void tap_action(Action action)
{
    const InputOptions *options = &the_game()->settings.input;
    if (has_pad()) {
        tap_button(pad, action_shown_button(options, action));
    } else {
        tap_key((SDL_Scancode)action_shown_key(options, action));
    }
}

void follow_prompt(Action action)
{
    const View *view = &the_game()->view;
    redraw();
    const Hotspot *prompt = view->hotspots;
    while (prompt < view->hotspots + view->hotspot_count && prompt->action != action) {
        prompt++;
    }
    if (prompt == view->hotspots + view->hotspot_count) {
        fail_msg("no prompt for %s in the scene \"%s\"", action_name(action), scene_name());
    } else if (device == BY_MOUSE) {
        click(rect_centre(prompt->rect));
    } else {
        tap_action(action);
    }
}

void hold_directions(uint8_t directions)
{
    if (device == BY_STICK) {
        const Point way = input_heading((TickInput){directions});
        set_stick(pad, 70 * way.x, 70 * way.y);
    }
    for (Action action = ACTION_UP; action <= ACTION_LEFT && device != BY_STICK; action++) {
        if ((directions ^ held) & action_bit(action)) {
            set_action(action, directions & action_bit(action));
        }
    }
    held = directions;
}

void walk(uint8_t directions, uint32_t ticks)
{
    hold_directions(directions);
    pass_ticks(ticks);
    hold_directions(0);
    pass_ticks(1);
}

const Menu *the_menu(void)
{
    const SceneStack *stack = &the_app()->stack;
    return stack->scenes[stack->count - 1].self;
}

static const MenuItem *find_item(const char *label, Sprite icon)
{
    const Menu *menu = the_menu();
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        if (label ? SDL_strcmp(item->label, label) == 0 : item->icon == icon) {
            return item;
        }
    }
    fail_msg("no item \"%s\" in the scene \"%s\"", label ? label : "with that icon", scene_name());
    abort();
}

const MenuItem *item_with_label(const char *label)
{
    return find_item(label, 0);
}

const MenuItem *item_with_icon(Sprite icon)
{
    return find_item(NULL, icon);
}

const MenuItem *item_for(const char *key)
{
    return item_with_label(phrase(&the_game()->view, key));
}

// The first press of a shortest way that changes no value, found by trying on a copy of the menu.
static uint8_t direction_towards(const MenuItem *goal)
{
    Menu trial = *the_menu();
    int32_t reached[MENU_MAX_ITEMS] = {menu_focused(&trial)->id};
    uint8_t first_press[MENU_MAX_ITEMS] = {0};
    for (size_t from = 0, count = 1; from < count; from++) {
        for (uint32_t direction = DIRECTION_UP; direction <= DIRECTION_LEFT; direction <<= 1) {
            const Controls controls = {.press = {PRESS_KEY, .menu_direction = (uint8_t)direction}};
            trial.focus = reached[from];
            const MenuEvent event = menu_tick(&trial, &controls, &the_game()->view.canvas);
            bool is_new = event.kind == MENU_MOVED || goal->kind == ITEM_TAB;
            for (size_t i = 0; i < count; i++) {
                is_new &= reached[i] != trial.focus;
            }
            if (is_new) {
                reached[count] = trial.focus;
                first_press[count++] = from == 0 ? (uint8_t)direction : first_press[from];
            }
            if (is_new && trial.focus == goal->id) {
                return first_press[count - 1];
            }
        }
    }
    fail_msg("no presses lead to \"%s\" in the scene \"%s\"", goal->label, scene_name());
    abort();
}

void focus_item(const MenuItem *item)
{
    const MenuItem goal = *item;
    if (device == BY_MOUSE) {
        // Clear of a value and its arrows.
        move_mouse((Vec){goal.rect.x + ARROW_INSET, rect_centre(goal.rect).y});
        pass_ticks(1);
    }
    for (size_t i = 0; device != BY_MOUSE && i < MENU_MAX_ITEMS; i++) {
        if (menu_focused(the_menu())->id != goal.id) {
            walk(direction_towards(&goal), 1);
        }
    }
    assert_int_equal(menu_focused(the_menu())->id, goal.id);
}

static void set_confirm(bool down)
{
    if (device == BY_MOUSE) {
        set_mouse_button(down);
    } else {
        set_action(ACTION_CONFIRM, down);
    }
}

void choose_item(const MenuItem *item)
{
    const uint32_t ticks = item->needs_hold ? HOLD_TICKS : 1;
    focus_item(item);
    set_confirm(true);
    pass_ticks(ticks);
    set_confirm(false);
    pass_ticks(1);
}

void choose(const char *key)
{
    choose_item(item_for(key));
}

void step_item(const char *key, int32_t way)
{
    const Rect value = menu_value_rect(item_for(key));
    focus_item(item_for(key));
    if (device == BY_MOUSE) {
        const Vec centre = rect_centre(value);
        click((Vec){centre.x + way * (value.w / 2 - ARROW_INSET), centre.y});
    } else {
        walk(way < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT, 1);
    }
}

void reach_meadow(void)
{
    if (SDL_strcmp(scene_name(), "intro") == 0) {
        set_confirm(true);
        set_confirm(false);
    }
    wait_for_scene("pregame");
}

void open_from_menu(const char *gate_key, const char *scene)
{
    reach_meadow();
    tap_action(ACTION_PAUSE);
    assert_scene("menu");
    choose(gate_key);
    wait_for_scene(scene);
}

void open_leaderboard(void)
{
    start_at_intro();
    open_from_menu("mode.records", "records");
    choose("records.speedruns");
    wait_for_records();
    choose_item(menu_item(the_menu(), 0));
    assert_scene("leaderboard");
    wait_for_records();
}

void go_through_gate(const char *gate_key, const char *scene)
{
    reach_meadow();
    const MeadowGates *gates = entrances_gates();
    size_t index = 0;
    while (SDL_strcmp(gates->gates[index].phrase_key, gate_key) != 0) {
        assert_true(++index < gates->gate_count);
    }
    if (device == BY_MOUSE) {
        click(rect_centre(meadow_gate_rect(gates, index)));
    } else {
        const double across = meadow_gate_position(gates, index).x - MEADOW_RABBIT_START.x;
        walk(across < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT,
             (uint32_t)(SDL_fabs(across) * SUBPIXELS / RABBIT_SPEED));
        hold_directions(DIRECTION_UP);
        WAIT_UNTIL(the_app()->stack.waiting.kind != CHANGE_NONE);
        hold_directions(0);
    }
    wait_for_scene(scene);
}

static void step_to_exit(const Maze *maze)
{
    Route route;
    Error error;
    assert_true(route_find(&route, maze, maze->start, &error));
    for (uint32_t i = 0; i < route.steps; i += 2) {
        walk((uint8_t)(1U << route.moves[i]), 1);
    }
    route_destroy(&route);
}

void steer(uint32_t ticks)
{
    const Run *run = the_run();
    if (run->level.finished) {
        pass_ticks(1); // into the next maze
    }
    Error error;
    Bot *bot = bot_create(&run->level, &error);
    assert_non_null(bot);
    for (uint32_t i = 0; i < ticks && !run->level.finished; i++) {
        hold_directions(bot_next_input(bot, &run->level).directions);
        pass_ticks(1);
    }
    bot_destroy(bot);
    hold_directions(0);
}

void steer_to_exit(void)
{
    if (SDL_strcmp(scene_name(), "classic") == 0) {
        step_to_exit(the_run()->level.maze);
    } else {
        set_drawing(false);
        steer(LONGEST_MAZE);
        set_drawing(true);
        assert_true(the_run()->level.finished);
    }
}

void play_par(int32_t count, const uint32_t *dawdles)
{
    Error error;
    Run *par = playback_record_bot(the_run(), &error);
    assert_non_null(par);
    set_drawing(false);
    Playback playback = playback_start(par, &par->inputs);
    while (playback.ticks < par->splits[count - 1]) {
        // Standing still just short of the exit changes nothing but the time.
        if (playback_step(&playback).level.finished && dawdles && dawdles[playback.current] > 0) {
            hold_directions(0);
            pass_ticks(dawdles[playback.current]);
        }
        hold_directions(playback.input.directions);
        pass_ticks(1);
    }
    hold_directions(0);
    set_drawing(true);
    run_destroy(par);
    assert_true(the_run()->level.finished);
}
