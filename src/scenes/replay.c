// The replay viewer. It shows a Playback on the same stage as a live run, at any speed.
#include "scenes/cues.h"
#include "scenes/scenes.h"
#include "store/replay_file.h"
#include "view/hud.h"
#include "view/meadow.h"
#include "view/page.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND, USUAL_SPEED = 3, SPEED_PARTS = 8 };

// In eighths of the usual speed.
static const int32_t SPEEDS[] = {1, 2, 4, 8, 16, 32, 64};
static const char *const SPEED_NAMES[] = {"1/8", "1/4", "1/2", "1", "2", "4", "8"};

static const Rect CONTROLS = {262, 606, 880, 48};
static const Rect TIMELINE = {420, 621, 600, 18};

typedef struct {
    const Run *run;             // NULL until the records have fetched it
    Run *owned;                 // the same, unless it is borrowed
    bool is_alone;              // there is no scene beneath to go back to
    const Adventure *adventure; // borrowed
    Stage stage;
    Playback playback;
    bool paused, scrubbing;
    int32_t speed;    // an index into SPEEDS
    int32_t progress; // towards the next tick, in eighths
} Viewer;

static void seek(Viewer *viewer, Game *game, int64_t ticks)
{
    const bool big_map_open = viewer->stage.big_map_open;
    viewer->playback =
        stage_open_at(&viewer->stage, &game->view, viewer->run,
                      (uint32_t)SDL_clamp(ticks, 0, viewer->run->ticks), MINIMAP_WHOLE);
    if (playback_is_over(&viewer->playback)) {
        stage_end(&viewer->stage);
    }
    viewer->stage.big_map_open = big_map_open;
    viewer->progress = 0;
    game->needs_drawing = true;
}

static void step(Viewer *viewer, Game *game)
{
    const Playback *playback = &viewer->playback;
    const RunEvents events = playback_step(&viewer->playback);
    if (events.next_course) {
        stage_cut_to(&viewer->stage, &game->view, &playback->level);
    }
    stage_tick(&viewer->stage, &playback->level, playback->input, events.level);
    if (viewer->speed <= USUAL_SPEED) {
        cues_sound(game, &viewer->stage, events.level);
    }
    if (events.finished) {
        stage_end(&viewer->stage);
    }
}

static void save(const Viewer *viewer, Game *game)
{
    Path path;
    Error error;
    if (!game_new_file(game, "replays", file_stem_words(viewer->run->plan).text, REPLAY_EXTENSION,
                       &path)) {
        return;
    }
    if (replay_file_write(path.text, viewer->run, &error)) {
        game_tell_saved(game, &path);
    } else {
        game_warn(game, "notice.problem", error.message);
    }
}

static void scrub(Viewer *viewer, Game *game, const Controls *controls)
{
    const Vec pointer = canvas_from_window(&game->view.canvas, controls->pointer);
    const bool clicked = controls->press.kind == PRESS_CLICK;
    const bool grabs = clicked && rect_contains(rect_inset(TIMELINE, -14), pointer);
    if (grabs || (viewer->scrubbing && controls->pointer_moved)) {
        seek(viewer, game, (int64_t)((pointer.x - TIMELINE.x) / TIMELINE.w * viewer->run->ticks));
    }
    viewer->scrubbing = (grabs || viewer->scrubbing) && controls->pointer_down;
}

static void steer(Viewer *viewer, Game *game, const Controls *controls)
{
    const uint8_t clicked =
        controls->press.kind == PRESS_CLICK ? (uint8_t)controls->press.actions : 0;
    const Point way = input_heading(
        (TickInput){(controls->press.menu_direction | clicked) & ACTION_SET_DIRECTIONS});
    const int64_t ticks = viewer->playback.ticks;
    game->needs_drawing |= way.x != 0 || way.y != 0;
    viewer->speed = SDL_clamp(viewer->speed - way.y, 0, (int32_t)COUNT_OF(SPEEDS) - 1);
    if (viewer->paused && way.x > 0) {
        step(viewer, game);
    } else if (way.x != 0) {
        seek(viewer, game, ticks + way.x * (viewer->paused ? 1 : SEEK_TICKS));
    }
    if (controls_pressed(controls, ACTION_CONFIRM) || controls_pressed(controls, ACTION_PAUSE)) {
        const bool is_over = playback_is_over(&viewer->playback);
        viewer->paused = !viewer->paused && !is_over;
        if (is_over) {
            seek(viewer, game, 0);
        }
    }
    viewer->stage.big_map_open ^= controls_pressed(controls, ACTION_MAP);
    scrub(viewer, game, controls);
}

static SceneChange await_run(Viewer *viewer, Game *game)
{
    Error error;
    const AnswerState answer = records_run(game->records, &viewer->owned, &error);
    if (answer == ANSWER_FAILED) {
        game_warn(game, "notice.problem", error.message);
        return scene_pop(REPLY_NONE);
    }
    viewer->run = viewer->owned;
    if (viewer->run) {
        seek(viewer, game, 0);
    }
    return scene_stay();
}

// The viewer stays on screen for the fade, so the ghost is a copy.
static SceneChange race(const Viewer *viewer, Game *game)
{
    Error error;
    Run *rival = run_create_like(viewer->run, &error);
    if (!rival) {
        game_warn(game, "notice.problem", error.message);
        return scene_stay();
    }
    InputCursor cursor = {0};
    for (TickInput input; input_log_next(&viewer->run->inputs, &cursor, &input);) {
        run_step(rival, input);
    }
    return digging_start(game, (Wish){WISH_RACE, .rival = rival});
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    Viewer *viewer = self;
    if (controls_pressed(controls, ACTION_BACK)) {
        return viewer->is_alone ? scene_fade_to(pregame_scene(game)) : scene_pop(REPLY_NONE);
    }
    if (!viewer->run) {
        return await_run(viewer, game);
    }
    if (controls_pressed(controls, ACTION_RESTART)) {
        return race(viewer, game);
    }
    if (controls_pressed(controls, ACTION_HINT)) {
        save(viewer, game);
    }
    steer(viewer, game, controls);
    if (!viewer->paused && !viewer->scrubbing) {
        for (viewer->progress += SPEEDS[viewer->speed]; viewer->progress >= SPEED_PARTS;
             viewer->progress -= SPEED_PARTS) {
            step(viewer, game);
        }
    }
    return scene_stay();
}

static void enter(void *self, Game *game, Reply reply)
{
    (void)reply;
    Viewer *viewer = self;
    viewer->adventure = &game->adventure;
    if (viewer->run) {
        seek(viewer, game, viewer->playback.ticks);
    }
}

static uint32_t rest(const void *self)
{
    const Viewer *viewer = self;
    return viewer->paused ? REST_FOR_EVER : REST_NONE;
}

static void draw_controls(const Viewer *viewer, View *view)
{
    const Run *run = viewer->run;
    const double y = rect_centre(CONTROLS).y;
    const LabelStyle style = {20, COLOUR_CREAM, .align = ALIGN_RIGHT, .max_width = 96};
    atlas_draw_panel(&view->atlas, SPRITE_PLATE, CONTROLS);
    atlas_draw(&view->atlas, viewer->paused ? SPRITE_ICON_PAUSE : SPRITE_ICON_PLAY,
               (Vec){CONTROLS.x + 32, y});
    label_draw(&view->labels, words("%s ×", SPEED_NAMES[viewer->speed]).text,
               (Vec){TIMELINE.x - 24, y}, style);
    label_draw_digits(&view->labels, time_words(viewer->playback.ticks, 3).text,
                      (Vec){rect_right(CONTROLS) - 16, y},
                      (LabelStyle){18, COLOUR_CREAM, .align = ALIGN_RIGHT});
    page_draw_meter(view, TIMELINE, (double)viewer->playback.ticks / run->ticks, COLOUR_ACCENT);
    for (int32_t i = 0; i + 1 < run->course_count; i++) {
        const double x = TIMELINE.x + 5 + (TIMELINE.w - 10) * run->splits[i] / run->ticks;
        canvas_fill(&view->canvas, (Rect){x - 1, TIMELINE.y + 2, 2, TIMELINE.h - 4}, COLOUR_INK);
    }
    const Prompt prompts[] = {
        {ACTION_CONFIRM, viewer->paused ? "replay.play" : "action.pause"},
        {ACTION_LEFT, NULL},
        {ACTION_RIGHT, viewer->paused ? "replay.step" : "replay.seek"},
        {ACTION_DOWN, NULL},
        {ACTION_UP, "replay.speed"},
        {ACTION_HINT, "replay.save"},
        {ACTION_RESTART, "replay.race"},
        {ACTION_BACK, "prompt.back"},
    };
    prompt_draw_bar(view, prompts, COUNT_OF(prompts),
                    (Vec){rect_centre(CONTROLS).x, PAGE_HEIGHT - 36}, ALIGN_CENTRE);
}

static void draw(const void *self, View *view, double blend)
{
    const Viewer *viewer = self;
    if (!viewer->run) {
        meadow_draw(view, NULL);
        return;
    }
    canvas_keep_to_page(&view->canvas);
    const double between = (viewer->progress + blend * SPEEDS[viewer->speed]) / SPEED_PARTS;
    stage_draw(&viewer->stage, view,
               hud_area_of_run(view, viewer->run, viewer->playback.level.maze),
               viewer->paused ? 1 : fmin(between, 1));
    const char *title =
        course_title(view, viewer->adventure, viewer->run, viewer->playback.current);
    hud_draw_run(view, &(Splits){viewer->run, .maze_title = title}, &viewer->playback.level,
                 viewer->playback.ticks);
    hud_draw_input(view, viewer->playback.input);
    draw_controls(viewer, view);
}

static void destroy(void *self, Game *game)
{
    (void)game;
    Viewer *viewer = self;
    stage_close(&viewer->stage);
    run_destroy(viewer->owned);
}

static Scene create(const Run *run, Run *owned)
{
    static const SceneType TYPE = {
        .name = "replay",
        .tick = tick,
        .draw = draw,
        .enter = enter,
        .rest = rest,
        .destroy = destroy,
    };
    Viewer *viewer = SDL_calloc(1, sizeof *viewer);
    if (viewer) {
        viewer->run = run;
        viewer->owned = owned;
        viewer->is_alone = owned != NULL;
        viewer->speed = USUAL_SPEED;
    } else {
        run_destroy(owned);
    }
    return (Scene){&TYPE, viewer};
}

Scene replay_scene_of_file(Run *run)
{
    return create(run, run);
}

Scene replay_scene_of_win(const Run *run)
{
    return create(run, NULL);
}

Scene replay_scene_of_record(Game *game, RunId id)
{
    records_ask_run(game->records, id);
    return create(NULL, NULL);
}

Scene replay_scene_of_level(Game *game, int32_t level)
{
    records_ask_level_run(game->records, level);
    return create(NULL, NULL);
}
