// The rabbit's maze. It passes the player's input to the run, and the run's state to the stage.
#include "scenes/guide.h"
#include "scenes/scenes.h"
#include "view/hud.h"
#include "view/menu.h"
#include "view/page.h"
#include "view/prompt.h"
#include "view/stage.h"

enum { LOST_TICKS = 4 * TICKS_PER_SECOND }; // of standing still, before help is offered

typedef struct {
    Outing outing;
    Stage stage;
    Guide guide;
    uint32_t still_ticks;
    bool waiting; // for the first move of a continued run
} MazeScene;

static void open_stage(MazeScene *scene, Game *game)
{
    guide_close(&scene->guide);
    stage_open(&scene->stage, &game->view, scene->outing.run->level.maze,
               (MinimapMode)game->settings.minimap);
    scene->still_ticks = LOST_TICKS;
}

// Lays the paw prints of a run that is continued.
static void retrace(MazeScene *scene)
{
    const Run *run = scene->outing.run;
    Level level = level_start(run->level.maze);
    InputCursor cursor = {0};
    for (TickInput input; input_log_next(&run->inputs, &cursor, &input);) {
        level_step(&level, input);
        trail_extend(&scene->stage.trail, rabbit_tile(level.position));
    }
    scene->stage.rabbit = actor_at(world_position(level.position));
    scene->waiting = true;
}

static void restart(MazeScene *scene, Game *game)
{
    outing_restart(&scene->outing, game);
    open_stage(scene, game);
}

static void enter(void *self, Game *game, Reply reply)
{
    MazeScene *scene = self;
    outing_enter(&scene->outing, game);
    if (reply == REPLY_RESTART) {
        restart(scene, game);
    } else if (!scene->stage.backdrop) {
        open_stage(scene, game);
        retrace(scene);
    }
    stage_set_minimap(&scene->stage, (MinimapMode)game->settings.minimap);
}

static void take_requests(MazeScene *scene, const Controls *controls)
{
    const Level *level = &scene->outing.run->level;
    if (scene->guide.task == GUIDE_BOT &&
        (controls->move.directions || controls_pressed(controls, ACTION_AUTO_WALK))) {
        guide_dismiss(&scene->guide);
    } else if (controls_pressed(controls, ACTION_AUTO_WALK)) {
        guide_ask(&scene->guide, GUIDE_BOT, level);
    } else if (controls_pressed(controls, ACTION_HINT)) {
        guide_ask(&scene->guide, GUIDE_HINT, level);
    }
    if (controls_pressed(controls, ACTION_MAP)) {
        scene->stage.big_map_open = !scene->stage.big_map_open;
    } else if (controls_pressed(controls, ACTION_BACK)) {
        scene->stage.big_map_open = false;
    }
}

// The bot's input if it is walking, or else the player's.
static TickInput follow_guide(MazeScene *scene, TickInput input)
{
    Run *run = scene->outing.run;
    const GuideTask ready = guide_poll(&scene->guide);
    if (ready == GUIDE_HINT) {
        Point tiles[STAGE_HINT_TILES];
        stage_show_hint(&scene->stage, tiles,
                        guide_route_tiles(&scene->guide, tiles, COUNT_OF(tiles)));
        guide_dismiss(&scene->guide);
        run->modifiers |= MODIFIER_HINTED;
    } else if (ready == GUIDE_BOT) {
        run->modifiers |= MODIFIER_AUTO_WALKED;
        return bot_next_input(scene->guide.bot, &run->level);
    }
    return input;
}

static SceneChange play(MazeScene *scene, Game *game, TickInput input)
{
    Run *run = scene->outing.run;
    scene->waiting = scene->waiting && !input.directions;
    scene->still_ticks = input.directions ? 0 : scene->still_ticks + 1;
    const RunEvents events = scene->waiting ? (RunEvents){0} : run_step(run, input);
    stage_tick(&scene->stage, &run->level, input);
    if (run->ticks > 0 && !scene->waiting) {
        outing_ticked(&scene->outing, game);
    }
    if (events.level.bumped) {
        game_rumble(game, 0.15, 40);
    }
    if (events.level.entered_tile) {
        const Point tile = rabbit_tile(run->level.position);
        game_log(game, "tile: %d,%d", tile.x, tile.y);
    }
    if (!events.finished) {
        return scene_stay();
    }
    outing_finish(&scene->outing, game);
    const Vec door = stage_door_on_page(&scene->stage, &game->view, hud_rect(&game->view, 0));
    return scene_push(win_scene(&scene->outing, door));
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    MazeScene *scene = self;
    if (outing_pauses(&scene->outing, game, controls)) {
        return scene_push(pause_scene(&scene->outing));
    }
    if (outing_wants_restart(&scene->outing, controls)) {
        restart(scene, game);
        return scene_stay();
    }
    take_requests(scene, controls);
    return play(scene, game, follow_guide(scene, controls->move));
}

static void tick_idly(void *self)
{
    MazeScene *scene = self;
    stage_tick(&scene->stage, &scene->outing.run->level, (TickInput){0});
}

static void draw(const void *self, View *view, double blend)
{
    static const Prompt HELP[] = {{ACTION_HINT, "action.hint"},
                                  {ACTION_MAP, "action.map"},
                                  {ACTION_AUTO_WALK, "action.auto_walk"},
                                  {ACTION_PAUSE, "action.pause"}};
    const MazeScene *scene = self;
    const Run *run = scene->outing.run;
    stage_draw(&scene->stage, view, hud_rect(view, 0), blend);
    if (run_is_finished(run)) {
        return;
    }
    hud_draw_clock(view, run, 1);
    if (scene->outing.restart_ticks > 0) {
        hud_draw_restart(view, (double)scene->outing.restart_ticks / HOLD_TICKS);
    }
    if (scene->still_ticks >= LOST_TICKS && !scene->stage.big_map_open) {
        prompt_draw_bar(view, HELP, COUNT_OF(HELP), page_prompt_anchor(view), ALIGN_CENTRE);
    }
}

static void destroy(void *self, Game *game)
{
    MazeScene *scene = self;
    guide_close(&scene->guide);
    stage_close(&scene->stage);
    outing_destroy(&scene->outing, game);
}

Scene maze_scene(Outing outing)
{
    static const SceneType TYPE = {
        "maze", tick, draw, enter, tick_idly, .destroy = destroy, .timed = true};
    MazeScene *scene = SDL_calloc(1, sizeof *scene);
    if (scene) {
        scene->outing = outing;
    }
    return (Scene){&TYPE, scene};
}
