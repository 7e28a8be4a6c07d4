// The classic mode: a square that jumps from cell to cell. The run only holds its moves and its
// clock, for the records; the rabbit's rules play no part.
#include "scenes/cues.h"
#include "scenes/guide.h"
#include "scenes/scenes.h"
#include "view/board.h"
#include "view/hud.h"
#include "view/menu.h"
#include "view/prompt.h"

// Waits of 120 ms and 50 ms. They are counted in thousandths of a tick, so that any number of
// milliseconds comes out exact.
enum {
    TICK_PARTS = 1000,
    REPEAT_WAIT = 120 * TICKS_PER_SECOND,
    AUTO_WALK_WAIT = 50 * TICKS_PER_SECOND,
};

typedef struct {
    Outing outing;
    Board board;
    Guide guide;
    Point tile;
    uint8_t newest; // the Direction pressed last
    bool moving;    // a direction is held, or the guide is walking
    int32_t wait;   // until the next move
    uint32_t walked;
    Point hint[GUIDE_HINT_TILES];
    size_t hint_length;
} Classic;

static const Rect BOARD_ROOM = {220, 26, 840, 668};

static bool step_from(const Maze *maze, Point *tile, TickInput move)
{
    const Point way = input_heading(move);
    if (maze_is_wall(maze, tile->x + way.x, tile->y + way.y)) {
        return false;
    }
    *tile = (Point){tile->x + 2 * way.x, tile->y + 2 * way.y};
    return true;
}

static void reset(Classic *classic)
{
    const Run *run = classic->outing.run;
    guide_close(&classic->guide);
    classic->hint_length = 0;
    classic->tile = classic->board.maze->start;
    InputCursor cursor = {0};
    for (TickInput move; input_log_next(&run->inputs, &cursor, &move);) {
        step_from(classic->board.maze, &classic->tile, move);
    }
}

static void enter(void *self, Game *game, Reply reply)
{
    Classic *classic = self;
    outing_enter(&classic->outing, game);
    cues_play_music(game, classic->board.maze);
    backdrop_forget(&game->view.backdrop);
    if (reply == REPLY_RESTART) {
        outing_restart(&classic->outing, game, reply);
    }
    reset(classic);
}

static bool try_move(Classic *classic, Game *game, uint8_t direction)
{
    Run *run = classic->outing.run;
    if (!direction || !step_from(classic->board.maze, &classic->tile, (TickInput){direction})) {
        return false;
    }
    run->inputs_lost |= !input_log_append(&run->inputs, (TickInput){direction}, 1);
    run->level.steps++;
    audio_play(&game->audio, SOUND_HOP_PATH);
    game->needs_drawing = true;
    game_log(game, "tile: %d,%d", classic->tile.x, classic->tile.y);
    return true;
}

// True each time that `interval` has passed.
static bool is_due(Classic *classic, int32_t interval)
{
    classic->wait -= TICK_PARTS;
    const bool due = classic->wait <= 0;
    classic->wait += due ? interval : 0;
    return due;
}

static uint8_t lowest_bit(uint8_t bits)
{
    return bits & (uint8_t)-bits;
}

static void move_by_hand(Classic *classic, Game *game, const Controls *controls)
{
    const uint8_t pressed = controls->press.actions & ACTION_SET_DIRECTIONS;
    const uint8_t held = controls->move.directions;
    if (pressed || !held) {
        classic->newest = pressed;
        classic->wait = REPEAT_WAIT;
        try_move(classic, game, pressed);
    } else if (is_due(classic, REPEAT_WAIT) && !try_move(classic, game, held & classic->newest)) {
        // With two keys down, a wall in the newer one's way leaves the other.
        const uint8_t other = held & (uint8_t)~classic->newest;
        try_move(classic, game, lowest_bit(other));
    }
}

static void ask_guide(Classic *classic, const Controls *controls)
{
    const Level here = {classic->board.maze, .position = tile_centre(classic->tile)};
    const bool walk = controls_pressed(controls, ACTION_AUTO_WALK);
    if (classic->guide.task == GUIDE_ROUTE && (walk || controls->move.directions)) {
        guide_close(&classic->guide);
    } else if (walk || controls_pressed(controls, ACTION_HINT)) {
        guide_ask(&classic->guide, walk ? GUIDE_ROUTE : GUIDE_HINT, &here);
        classic->walked = 0;
        classic->wait = AUTO_WALK_WAIT;
    }
}

static void move(Classic *classic, Game *game, const Controls *controls)
{
    Run *run = classic->outing.run;
    ask_guide(classic, controls);
    const GuideTask ready = guide_poll(&classic->guide);
    if (ready == GUIDE_HINT) {
        classic->hint_length = classic->guide.hint_length;
        SDL_memcpy(classic->hint, classic->guide.hint, sizeof classic->hint);
        guide_close(&classic->guide);
        run->modifiers |= MODIFIER_HINTED;
        game->needs_drawing = true;
    }
    if (classic->guide.task != GUIDE_ROUTE) {
        move_by_hand(classic, game, controls);
    } else if (ready == GUIDE_ROUTE && is_due(classic, AUTO_WALK_WAIT)) {
        run->modifiers |= MODIFIER_AUTO_WALKED;
        try_move(classic, game, compass_direction(classic->guide.route.moves[classic->walked]));
        classic->walked += 2; // the route has a step for the tile between two cells too
    }
    classic->moving = controls->move.directions || classic->guide.task != GUIDE_NOTHING;
}

static bool is_home(const Classic *classic)
{
    return maze_tile(classic->board.maze, classic->tile.x, classic->tile.y) == TILE_EXIT;
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    Classic *classic = self;
    Outing *outing = &classic->outing;
    if (outing_pauses(outing, game, controls)) {
        return scene_push(pause_scene(outing));
    }
    if (outing_wants_restart(outing, game, controls)) {
        outing_restart(outing, game, REPLY_RESTART);
        reset(classic);
        return scene_stay();
    }
    const uint32_t steps = outing->run->level.steps;
    move(classic, game, controls);
    if (outing->started || outing->run->level.steps > steps) {
        outing->run->ticks++;
        outing_ticked(outing, game);
    }
    if (!is_home(classic)) {
        return scene_stay();
    }
    outing_finish(outing, game);
    return scene_push(win_scene(outing, board_place(&classic->board, &game->view, classic->tile)));
}

static uint32_t rest(const void *self)
{
    const Classic *classic = self;
    if (classic->outing.restart_ticks > 0 || classic->guide.searching) {
        return REST_NONE;
    }
    const uint32_t to_move =
        classic->moving ? (uint32_t)(classic->wait + TICK_PARTS - 1) / TICK_PARTS : REST_FOR_EVER;
    const uint32_t to_second =
        classic->outing.started ? TICKS_PER_SECOND - classic->outing.run->ticks % TICKS_PER_SECOND
                                : REST_FOR_EVER;
    return SDL_min(to_move, to_second);
}

static void draw(const void *self, View *view, double blend)
{
    static const Prompt HELP[] = {{ACTION_HINT, "action.hint"},
                                  {ACTION_AUTO_WALK, "action.auto_walk"},
                                  {ACTION_RESTART, "action.restart"},
                                  {ACTION_PAUSE, "action.pause"}};
    (void)blend;
    const Classic *classic = self;
    const Run *run = classic->outing.run;
    backdrop_draw(&view->backdrop, view, (Painter){board_paint, &classic->board},
                  view->canvas.bounds, view->canvas.origin);
    for (size_t i = 1; i < classic->hint_length; i += 2) {
        board_draw_hint(&classic->board, view, classic->hint[i]);
    }
    board_draw_player(&classic->board, view, classic->tile);
    if (is_home(classic)) {
        return;
    }
    hud_draw_clock(view, run->ticks, run->modifiers, 0);
    hud_draw_plate(view, 1, SPRITE_ICON_PAW, words("%u", run->level.steps).text);
    const Rect screen = rect_inset(view->canvas.bounds, HUD_MARGIN);
    for (size_t i = 0; i < COUNT_OF(HELP); i++) {
        const size_t rows_below = COUNT_OF(HELP) - 1 - i;
        const Vec anchor = {screen.x, rect_bottom(screen) - 24 - 54.0 * (double)rows_below};
        prompt_draw_bar(view, &HELP[i], 1, anchor, ALIGN_LEFT);
    }
    if (classic->outing.restart_ticks > 0) {
        hud_draw_restart(view, (double)classic->outing.restart_ticks / HOLD_TICKS);
    }
}

static void destroy(void *self, Game *game)
{
    Classic *classic = self;
    guide_close(&classic->guide);
    outing_destroy(&classic->outing, game);
}

Scene classic_scene(Outing outing)
{
    static const SceneType TYPE = {
        .name = "classic",
        .tick = tick,
        .draw = draw,
        .enter = enter,
        .rest = rest,
        .destroy = destroy,
        .timed = true,
    };
    Classic *classic = SDL_calloc(1, sizeof *classic);
    if (classic) {
        classic->outing = outing;
        classic->board = (Board){&outing_course(&outing)->maze, BOARD_ROOM};
    }
    return (Scene){&TYPE, classic};
}
