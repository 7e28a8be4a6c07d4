#include "app/app.h"

#include "app/launch.h"
#include "common/paths.h"
#include "scenes/scenes.h"
#include "view/prompt.h"

enum {
    STALL = MICROSECONDS_PER_SECOND / 2,         // as when a window is dragged on Windows
    LONGEST_SLEEP = MICROSECONDS_PER_SECOND / 4, // pads are noticed only by looking
    VSYNC_SLACK_PERCENT = 10,
};

bool app_open(App *app, const Options *options)
{
    app->pacer = pacer_start(0);
    app->status = launch(&app->game, &app->stack, options, &app->error);
    return app->status == STATUS_DONE;
}

bool app_is_running(const App *app)
{
    return app->stack.count > 0;
}

void app_close(App *app)
{
    stack_change(&app->stack, &app->game, scene_quit());
    screenshot_close(&app->screenshot);
    game_close(&app->game);
}

static void run_tick(App *app)
{
    Game *game = &app->game;
    Controls controls = input_next_tick(&game->input);
    if (controls.press.kind == PRESS_CLICK) {
        controls.press.actions = prompt_actions_at(&game->view, controls.pointer);
    }
    controls.stalled = app->stalled;
    app->stalled = false;
    app->ticks++;
    game->now = pacer_time_after(&app->pacer, 0);
    const bool pressed = controls.press.kind != PRESS_NONE && controls.press.kind != PRESS_REPEAT;
    game->needs_drawing |= pressed || controls.pointer_moved || stack_rest(&app->stack) <= 1 ||
                           game->notices.ticks_left == 1;

    if (controls_pressed(&controls, ACTION_FULL_SCREEN)) {
        game_toggle_full_screen(game);
    }
    app->screenshot.wanted |= controls_pressed(&controls, ACTION_SCREENSHOT);
    notices_tick(&game->notices);
    stack_tick(&app->stack, game, &controls);
}

static void run_due_ticks(App *app)
{
    while (app_is_running(app) && pacer_take_tick(&app->pacer)) {
        run_tick(app);
    }
}

static void play_dropped_file(App *app, const char *path)
{
    // Of several files dropped together, the first is played.
    if (!scene_is_digging(stack_top(&app->stack))) {
        stack_change(&app->stack, &app->game, digging_start(&app->game, (Wish){.maze.file = path}));
    }
}

static void handle_event(App *app, const SDL_Event *event)
{
    Game *game = &app->game;
    switch (event->type) {
    case SDL_QUIT:
        stack_change(&app->stack, game, scene_quit());
        break;
    case SDL_DROPFILE:
        play_dropped_file(app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        game->view.canvas.generation++;
        game->needs_drawing = true;
        break;
    case SDL_WINDOWEVENT:
        game->needs_drawing = true;
        input_handle_event(&game->input, event);
        break;
    default:
        input_handle_event(&game->input, event);
        break;
    }
}

static void handle_events(App *app)
{
    SDL_PumpEvents();
    for (SDL_Event event;
         app_is_running(app) &&
         SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
        handle_event(app, &event);
    }
    View *view = &app->game.view;
    SDL_GameController *pad = input_pad_in_use(&app->game.input);
    app->game.needs_drawing |= view->pad_in_use != (pad != NULL);
    view->pad_in_use = pad != NULL;
    view->touch_in_use = app->game.input.touch_in_use;
    view->pad_type = pad ? SDL_GameControllerGetType(pad) : SDL_CONTROLLER_TYPE_UNKNOWN;
    SDL_ShowCursor(app->game.input.mouse_in_use || !window_is_full_screen(&app->game.window));
}

static Microseconds frame_interval(const Game *game)
{
    const int32_t display = window_refresh_rate(&game->window);
    const int32_t cap = game->settings.frame_cap > 0 ? game->settings.frame_cap : display;
    // Vsync is sometimes reported and absent, so the cap stays, loose enough not to fight it.
    if (game->window.vsync && cap >= display) {
        return MICROSECONDS_PER_SECOND / display * (100 - VSYNC_SLACK_PERCENT) / 100;
    }
    return MICROSECONDS_PER_SECOND / cap;
}

// Left until the first frame is up, as looking for pads can take longer than all the rest.
static void finish_starting(Game *game)
{
    Path icon;
    path_format(&icon, "%sicon/warren-64.png", game->assets.text);
    window_set_icon(&game->window, icon.text);
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        game_warn(game, "notice.no_pads", SDL_GetError());
    }
    audio_open(&game->audio, game->assets.text);
}

static void draw(App *app, Microseconds now)
{
    Game *game = &app->game;
    View *view = &game->view;
    stack_draw(&app->stack, view, pacer_blend(&app->pacer));
    if (app->screenshot.wanted) {
        screenshot_take(&app->screenshot, game);
    }
    if (view->touch_in_use) {
        const SceneType *scene = stack_top(&app->stack);
        prompt_draw_escape(view, scene->timed || app->stack.count == 1);
    }
    notices_draw(&game->notices, view);
    canvas_mask(&view->canvas, view->canvas.bounds, COLOUR_NIGHT);
    SDL_RenderPresent(game->window.renderer);
    game->needs_drawing = false;

    // Frames keep their rhythm, unless this one was early or very late.
    const Microseconds interval = frame_interval(game);
    const bool in_rhythm = now >= app->next_frame && now < app->next_frame + interval / 2;
    app->next_frame = (in_rhythm ? app->next_frame : now) + interval;
    if (app->frames++ == 0) {
        finish_starting(game);
    }
    if (!view_check(view, &app->error)) {
        app->status = STATUS_BAD_INPUT;
        stack_change(&app->stack, game, scene_quit());
    }
}

static Microseconds next_wake(const App *app, Microseconds now)
{
    const Game *game = &app->game;
    if (!window_is_visible(&game->window)) {
        return input_is_active(&game->input) ? pacer_time_after(&app->pacer, 1)
                                             : now + LONGEST_SLEEP;
    }
    uint32_t rest = stack_rest(&app->stack);
    if (game->needs_drawing || rest <= REST_NONE) {
        return SDL_max(app->next_frame, now);
    }
    if (input_is_active(&game->input) || app->screenshot.saving) {
        rest = 1;
    } else if (game->notices.count > 0) {
        rest = SDL_min(rest, game->notices.ticks_left);
    }
    return SDL_min(pacer_time_after(&app->pacer, SDL_min(rest, TICKS_PER_SECOND)),
                   now + LONGEST_SLEEP);
}

Microseconds app_frame(App *app, Microseconds now)
{
    Game *game = &app->game;
    if (app->wake == 0 || now - app->wake > STALL) {
        // Neither starting up nor a stall is time that the player had.
        app->stalled = app->wake != 0;
        pacer_skip(&app->pacer, now);
    }
    app->pacer.speed = stack_top(&app->stack)->timed ? settings_speed(&game->settings) : 100;
    pacer_advance(&app->pacer, now);

    // An event that ends a sleep is new, so the ticks before it must not see it.
    if (app->slept) {
        run_due_ticks(app);
    }
    handle_events(app);
    run_due_ticks(app);
    const bool urgent = app_is_running(app) && !game->window.vsync &&
                        input_is_urgent(&game->input) && pacer_take_early_tick(&app->pacer);
    if (urgent) {
        run_tick(app);
    }
    if (!app_is_running(app)) {
        return now;
    }

    game_keep_saving(game);
    audio_set_resting(&game->audio,
                      stack_top(&app->stack)->quiet || !window_is_visible(&game->window));
    audio_update(&game->audio);
    screenshot_report(&app->screenshot, game);
    const bool moving = stack_rest(&app->stack) <= REST_NONE;
    if ((game->needs_drawing || moving) && (urgent || now >= app->next_frame) &&
        window_is_visible(&game->window)) {
        draw(app, now);
    }
    app->wake = app_is_running(app) ? next_wake(app, now) : now;
    app->slept = app->wake > now && !game->window.vsync;
    return app->wake;
}
