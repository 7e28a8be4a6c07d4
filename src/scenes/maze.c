// The rabbit's maze. It passes the player's input to the run, and the run's state to the stage.
#include "scenes/cues.h"
#include "scenes/guide.h"
#include "scenes/race.h"
#include "scenes/scenes.h"
#include "view/hud.h"
#include "view/menu.h"
#include "view/page.h"
#include "view/prompt.h"
#include "view/stage.h"

enum { LOST_TICKS = 4 * TICKS_PER_SECOND }; // of standing still, before help is offered

typedef struct {
    Outing outing;
    const Adventure *adventure; // borrowed
    Stage stage;
    Guide guide;
    Race race;
    TickInput input; // of the last tick
    bool shows_input;
    uint32_t still_ticks;
    bool waiting; // for the first move: a continued run has a clock that would not wait by itself
} MazeScene;

static MinimapMode minimap_mode(const MazeScene *scene, const Game *game)
{
    return outing_is_speedrun(&scene->outing) ? MINIMAP_EXPLORED
                                              : (MinimapMode)game->settings.minimap;
}

static Rect hud_area(const MazeScene *scene, const View *view)
{
    return hud_area_of_run(view, scene->outing.run, scene->stage.level.maze);
}

static void start(MazeScene *scene, Game *game)
{
    const Run *run = scene->outing.run;
    stage_open_at(&scene->stage, &game->view, run, run->ticks, minimap_mode(scene, game));
    race_start(&scene->race, game);
    scene->still_ticks = LOST_TICKS;
    scene->waiting = true;
}

static void restart(MazeScene *scene, Game *game, Reply reply)
{
    guide_close(&scene->guide);
    // A seed that is played again moves to another leaderboard, with other bests and ghosts.
    if (outing_restart(&scene->outing, game, reply) || reply == REPLY_SAME_SEED) {
        race_close(&scene->race, game);
    }
    start(scene, game);
}

static void enter(void *self, Game *game, Reply reply)
{
    MazeScene *scene = self;
    scene->adventure = &game->adventure;
    outing_enter(&scene->outing, game);
    if (reply != REPLY_NONE) {
        restart(scene, game, reply);
    } else if (!scene->stage.backdrop) {
        start(scene, game);
    }
    stage_set_minimap(&scene->stage, minimap_mode(scene, game));
    scene->shows_input = outing_is_speedrun(&scene->outing) && game->settings.input_display;
}

// A speedrun's next maze appears by a cut, in the tick that is its first.
static void cut_to_next_maze(MazeScene *scene, Game *game)
{
    const Level *level = &scene->outing.run->level;
    const bool bot_walks = scene->guide.task == GUIDE_BOT;
    guide_close(&scene->guide);
    if (bot_walks) {
        guide_ask(&scene->guide, GUIDE_BOT, level);
    }
    stage_cut_to(&scene->stage, &game->view, level);
}

static void take_requests(MazeScene *scene, const Controls *controls)
{
    const Level *level = &scene->outing.run->level;
    if (scene->guide.task == GUIDE_BOT &&
        (controls->move.directions || controls_pressed(controls, ACTION_AUTO_WALK))) {
        guide_close(&scene->guide);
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
static TickInput follow_guide(MazeScene *scene, Game *game, TickInput input)
{
    Run *run = scene->outing.run;
    const GuideTask ready = guide_poll(&scene->guide);
    if (ready == GUIDE_HINT) {
        stage_show_hint(&scene->stage, scene->guide.hint, scene->guide.hint_length);
        guide_close(&scene->guide);
        run->modifiers |= MODIFIER_HINTED;
        audio_play(&game->audio, SOUND_HINT);
    } else if (ready == GUIDE_BOT && !run->level.finished) {
        run->modifiers |= MODIFIER_AUTO_WALKED;
        return bot_next_input(scene->guide.bot, &run->level);
    }
    return input;
}

static SceneChange finish(MazeScene *scene, Game *game)
{
    stage_end(&scene->stage);
    outing_finish(&scene->outing, game);
    if (!outing_is_speedrun(&scene->outing)) {
        const Vec door =
            stage_door_on_page(&scene->stage, &game->view, hud_area(scene, &game->view));
        return scene_push(win_scene(&scene->outing, door));
    }
    if (game->records) {
        records_comparison(game->records, &scene->race.comparison);
    }
    return scene_push(results_scene(&scene->outing, &scene->race.comparison));
}

static SceneChange play(MazeScene *scene, Game *game, TickInput input)
{
    Run *run = scene->outing.run;
    // The bot holds nothing while ice or a tunnel carries the rabbit, as it may in a continued run.
    scene->waiting = scene->waiting && !input.directions && scene->guide.task != GUIDE_BOT;
    scene->still_ticks = input.directions ? 0 : scene->still_ticks + 1;
    const RunEvents events = scene->waiting ? (RunEvents){0} : run_step(run, input);
    scene->input = input;
    if (events.next_course) {
        cut_to_next_maze(scene, game);
    }
    stage_tick(&scene->stage, &run->level, input, events.level);
    if (run->ticks > 0 && !scene->waiting) {
        outing_ticked(&scene->outing, game);
    }
    race_tick(&scene->race, game, &scene->outing, events, &scene->stage);
    cues_sound(game, &scene->stage, events.level);
    if (events.level.bumped) {
        game_rumble(game, (Rumble){.strength = 0.15, .milliseconds = 40});
    }
    if (events.level.entered_tile) {
        const Point tile = rabbit_tile(run->level.position);
        game_log(game, "tile: %d,%d", tile.x, tile.y);
    }
    return events.finished ? finish(scene, game) : scene_stay();
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    MazeScene *scene = self;
    if (outing_pauses(&scene->outing, game, controls)) {
        return scene_push(pause_scene(&scene->outing));
    }
    if (outing_wants_restart(&scene->outing, game, controls)) {
        restart(scene, game, REPLY_RESTART);
        return scene_stay();
    }
    take_requests(scene, controls);
    return play(scene, game, follow_guide(scene, game, controls->move));
}

static void tick_idly(void *self)
{
    MazeScene *scene = self;
    stage_tick(&scene->stage, &scene->outing.run->level, (TickInput){0}, (LevelEvents){0});
}

static void draw_help(const MazeScene *scene, View *view)
{
    static const Prompt HELP[] = {{ACTION_HINT, "action.hint"},
                                  {ACTION_MAP, "action.map"},
                                  {ACTION_AUTO_WALK, "action.auto_walk"},
                                  {ACTION_PAUSE, "action.pause"}};
    static const Prompt RUNNERS_HELP[] = {{ACTION_RESTART, "action.restart"},
                                          {ACTION_MAP, "action.map"},
                                          {ACTION_PAUSE, "action.pause"}};
    const Vec anchor = page_prompt_anchor(view);
    if (!outing_is_speedrun(&scene->outing)) {
        prompt_draw_bar(view, HELP, COUNT_OF(HELP), anchor, ALIGN_CENTRE);
    } else if (scene->waiting) {
        prompt_draw_bar(view, RUNNERS_HELP, COUNT_OF(RUNNERS_HELP), anchor, ALIGN_CENTRE);
    }
}

static void draw(const void *self, View *view, double blend)
{
    const MazeScene *scene = self;
    const Run *run = scene->outing.run;
    if (outing_is_speedrun(&scene->outing)) {
        canvas_keep_to_page(&view->canvas);
    }
    stage_draw(&scene->stage, view, hud_area(scene, view), blend);
    if (run_is_finished(run)) {
        return;
    }
    Splits splits = race_splits(&scene->race.comparison, run);
    splits.maze_title = course_title(view, scene->adventure, run, run->current);
    hud_draw_run(view, &splits, &run->level, run->ticks);
    if (scene->outing.level != NO_LEVEL && scene->waiting && !scene->stage.big_map_open) {
        hud_draw_title(view, outing_words(view, &scene->outing).text,
                       time_words(scene->outing.star_ticks, 0).text);
    }
    if (scene->shows_input) {
        hud_draw_input(view, scene->input);
    }
    if (scene->outing.restart_ticks > 0) {
        hud_draw_restart(view, (double)scene->outing.restart_ticks / HOLD_TICKS);
    }
    if (scene->still_ticks >= LOST_TICKS && !scene->stage.big_map_open) {
        draw_help(scene, view);
    }
}

static void destroy(void *self, Game *game)
{
    MazeScene *scene = self;
    guide_close(&scene->guide);
    race_close(&scene->race, game);
    stage_close(&scene->stage);
    outing_destroy(&scene->outing, game);
}

Scene maze_scene(Outing outing)
{
    static const SceneType TYPE = {
        .name = "maze",
        .tick = tick,
        .draw = draw,
        .enter = enter,
        .tick_idly = tick_idly,
        .destroy = destroy,
        .timed = true,
    };
    MazeScene *scene = SDL_calloc(1, sizeof *scene);
    if (scene) {
        scene->outing = outing;
    }
    return (Scene){&TYPE, scene};
}
