// The meadow. The rabbit walks here by the same rules as in a maze, on a grid that nobody sees: a
// strip of floor, with a notch in its upper wall for each gate.
#include "scenes/entrances.h"
#include "scenes/scenes.h"
#include "view/actor.h"
#include "view/page.h"
#include "view/prompt.h"
#include "view/tiles.h"

enum {
    GRID_WIDTH = 255, // wider than any window
    GRID_HEIGHT = 6,
    PATH_REACH = 40,
    OFF_SCREEN = 12,                     // how far past the window's edge counts as gone
    LESSON_TICKS = 40,                   // of walking, after which the prompt has done its job
    LESSON_AGAIN = 5 * TICKS_PER_SECOND, // of standing still
};

typedef struct {
    Maze grid;
    Vec origin; // of the grid, on the page
    Point position;
    Actor rabbit;
    Particles dust;
    uint32_t ticks, walking_ticks, still_ticks;
    bool can_continue;
} Pregame;

static Point grid_position(const Pregame *pregame, Vec on_page)
{
    return (Point){(int32_t)((on_page.x - pregame->origin.x) * SUBPIXELS),
                   (int32_t)((on_page.y - pregame->origin.y) * SUBPIXELS)};
}

static void place_rabbit(Pregame *pregame, Vec on_page)
{
    pregame->position = grid_position(pregame, on_page);
    pregame->rabbit = actor_at(on_page);
}

static bool lay_out(Pregame *pregame, Error *error)
{
    const MeadowGates *gates = entrances_gates();
    const Vec first_gate = meadow_gate_position(gates, 0);
    pregame->origin =
        (Vec){first_gate.x - GRID_WIDTH * TILE_PIXELS / 2.0, MEADOW_HEDGE_Y + 4 - TILE_PIXELS};
    if (!maze_create(&pregame->grid, GRID_WIDTH, GRID_HEIGHT, error)) {
        return false;
    }
    for (int32_t y = 1; y < GRID_HEIGHT; y++) {
        for (int32_t x = 0; x < GRID_WIDTH; x++) {
            maze_set_tile(&pregame->grid, x, y, TILE_FLOOR);
        }
    }
    for (size_t i = 0; i < gates->gate_count; i++) {
        const Point tile = rabbit_tile(grid_position(pregame, meadow_gate_position(gates, i)));
        maze_set_tile(&pregame->grid, tile.x, 0, TILE_FLOOR);
    }
    place_rabbit(pregame, MEADOW_RABBIT_START);
    return true;
}

static void enter(void *self, Game *game, Reply reply)
{
    (void)reply;
    Pregame *pregame = self;
    const Vec place = pregame->rabbit.position;
    audio_play_music(&game->audio, MUSIC_MEADOW);
    if (place.y < MEADOW_HEDGE_Y + 4) {
        place_rabbit(pregame, (Vec){place.x, MEADOW_HEDGE_Y + 56});
    } else if (!rect_contains(game->view.canvas.bounds, place)) {
        place_rabbit(pregame, MEADOW_RABBIT_START);
    }
    if (pregame->ticks > 0) {
        input_forget_held(&game->input);
    }
}

static void walk(Pregame *pregame, TickInput input)
{
    pregame->ticks++;
    pregame->walking_ticks += input.directions != 0;
    pregame->still_ticks = input.directions ? 0 : pregame->still_ticks + 1;
    pregame->position = rabbit_move(&pregame->grid, pregame->position, input);
    actor_tick(&pregame->rabbit, vec_add(pregame->origin, world_position(pregame->position)),
               input_heading(input), &pregame->dust);
    particles_tick(&pregame->dust);
}

static SceneChange go_through_gate(Pregame *pregame, Game *game, const Controls *controls)
{
    const MeadowGates *gates = entrances_gates();
    const bool in_gate = pregame->rabbit.position.y < MEADOW_HEDGE_Y;
    const Vec place = in_gate ? vec_add(pregame->rabbit.position, (Vec){0, -8})
                              : canvas_from_window(&game->view.canvas, controls->pointer);
    for (size_t i = 0; i < gates->gate_count; i++) {
        if ((in_gate || controls->press.kind == PRESS_CLICK) &&
            rect_contains(meadow_gate_rect(gates, i), place)) {
            return (SceneChange){CHANGE_PUSH, entrance_scene(game, i), .fades = true};
        }
    }
    return scene_stay();
}

static SceneChange leave_by_side(Pregame *pregame, Game *game, bool left)
{
    const SceneChange change = left ? entrance_left(game) : entrance_right(game);
    if (change.kind == CHANGE_NONE) {
        enter(pregame, game, REPLY_NONE);
    }
    return change;
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    Pregame *pregame = self;
    pregame->can_continue = entrance_can_continue(game);
    if (pregame->can_continue && controls_pressed(controls, ACTION_CONFIRM)) {
        return digging_start(game, (Wish){WISH_CONTINUE, .records = game->records});
    }
    if (controls_pressed(controls, ACTION_PAUSE)) {
        return scene_push(menu_scene());
    }
    walk(pregame, controls->move);
    if (actor_lands(&pregame->rabbit)) {
        const bool on_path = fabs(pregame->rabbit.position.y - MEADOW_PATH_Y) < PATH_REACH;
        audio_play(&game->audio, on_path ? SOUND_HOP_PATH : SOUND_HOP_GRASS);
    }

    const Rect screen = game->view.canvas.bounds;
    const double x = pregame->rabbit.position.x;
    if (x < screen.x - OFF_SCREEN || x > rect_right(screen) + OFF_SCREEN) {
        return leave_by_side(pregame, game, x < PAGE_CENTRE_X);
    }
    const Vec pointer = canvas_from_window(&game->view.canvas, controls->pointer);
    for (int32_t left = 0; left <= 1 && controls->press.kind == PRESS_CLICK; left++) {
        if (rect_contains(meadow_signpost_rect(&game->view, left), pointer)) {
            return leave_by_side(pregame, game, left);
        }
    }
    return go_through_gate(pregame, game, controls);
}

static void tick_idly(void *self)
{
    walk(self, (TickInput){0});
}

static void draw(const void *self, View *view, double blend)
{
    const Pregame *pregame = self;
    meadow_draw(view, entrances_gates());
    meadow_draw_signposts(view, pregame->ticks + blend);
    meadow_show_life(view, pregame->ticks + blend);
    actor_show(&pregame->rabbit, &view->anims, blend);
    if (!view->reduced_motion) {
        particles_show(&pregame->dust, &view->anims, blend);
    }
    anim_list_draw(&view->anims, &view->atlas);

    if (pregame->walking_ticks < LESSON_TICKS || pregame->still_ticks > LESSON_AGAIN) {
        prompt_draw_movement(view, vec_add(MEADOW_RABBIT_START, (Vec){0, 74}));
    }
    const Prompt prompts[] = {{ACTION_PAUSE, "prompt.menu"}, {ACTION_CONFIRM, "meadow.continue"}};
    prompt_draw_bar(view, prompts, pregame->can_continue ? 2 : 1, page_prompt_anchor(view),
                    ALIGN_CENTRE);
}

static void destroy(void *self, Game *game)
{
    (void)game;
    Pregame *pregame = self;
    maze_destroy(&pregame->grid);
}

Scene pregame_scene(Game *game)
{
    static const SceneType TYPE = {
        .name = "pregame",
        .tick = tick,
        .draw = draw,
        .enter = enter,
        .tick_idly = tick_idly,
        .destroy = destroy,
    };
    Pregame *pregame = SDL_calloc(1, sizeof *pregame);
    Error error;
    if (pregame && !lay_out(pregame, &error)) {
        game_warn(game, "notice.problem", error.message);
        SDL_free(pregame);
        pregame = NULL;
    }
    return (Scene){&TYPE, pregame};
}
