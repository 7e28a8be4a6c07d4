// A speedrun's win: each split against the best and against par, a medal, and the route taken.
#include "scenes/race.h"
#include "scenes/scenes.h"
#include "view/page.h"
#include "view/table.h"

enum {
    APPEAR_TICKS = 70, // the rabbit is home by then
    ROWS = 10,
    ROW_HEIGHT = 31,
    TALLEST_ROW = 52,
    TABLE_WIDTH = 640,
    SUMMARY_HEIGHT = 136,
    MAP_SIDE = 400,
};

typedef struct {
    int32_t set_seed, random_seed; // percent of par. Nobody knows the way in a random maze
    Sprite sprite;
} Medal;

static const Medal MEDALS[] = {{115, 160, SPRITE_MEDAL_GOLD}, {150, 240, SPRITE_MEDAL_SILVER}};

enum { COLUMN_MAZE, COLUMN_SPLIT, COLUMN_DELTA, COLUMN_SEGMENT, COLUMN_TO_BEST, COLUMN_TO_PAR };

static const Column COLUMNS[] = {
    {"records.maze", 8, 56, ALIGN_CENTRE},      {"results.split", 68, 110, ALIGN_RIGHT},
    {"results.to_best", 182, 104, ALIGN_RIGHT}, {"results.segment", 310, 104, ALIGN_RIGHT},
    {"results.to_gold", 418, 104, ALIGN_RIGHT}, {"results.to_par", 526, 104, ALIGN_RIGHT},
};

typedef struct {
    const Outing *outing;         // borrowed
    const Comparison *comparison; // borrowed
    const Adventure *adventure;   // borrowed
    Run *par;                     // owned; NULL if there was no memory for it
    uint32_t ticks;
    int32_t chosen; // the maze whose route is shown
    Trail trail;
    Map map;
} Results;

static Rect panel(void)
{
    return page_panel(1160, 620);
}

static int32_t first_row(const Results *results)
{
    return SDL_clamp(results->chosen - ROWS / 2, 0,
                     SDL_max(0, results->outing->run->course_count - ROWS));
}

static Rect row_rect(const Results *results, int32_t course)
{
    const Rect content = page_content(panel());
    const double top = content.y + SUMMARY_HEIGHT + TABLE_HEADING_HEIGHT;
    const double height =
        SDL_clamp(ROWS * ROW_HEIGHT / results->outing->run->course_count, ROW_HEIGHT, TALLEST_ROW);
    return (Rect){content.x, top + (course - first_row(results)) * height, TABLE_WIDTH, height};
}

static void show_route(void *self, Game *game, Reply reply)
{
    (void)reply;
    Results *results = self;
    const Run *run = results->outing->run;
    results->adventure = &game->adventure;
    trail_retrace(&results->trail, run, run->splits[results->chosen]);
    results->map = map_of(results->trail.maze, &results->trail, false, &game->view.large_map);
}

static int32_t chosen_row(const Results *results, const Game *game, const Controls *controls)
{
    const int32_t count = results->outing->run->course_count;
    const Vec pointer = canvas_from_window(&game->view.canvas, controls->pointer);
    for (int32_t i = first_row(results); i < SDL_min(count, first_row(results) + ROWS); i++) {
        if (controls->press.kind == PRESS_CLICK && rect_contains(row_rect(results, i), pointer)) {
            return i;
        }
    }
    return menu_cycle(results->chosen, controls_menu_way(controls).y, count);
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    Results *results = self;
    const int32_t chosen = chosen_row(results, game, controls);
    if (++results->ticks > APPEAR_TICKS && chosen != results->chosen) {
        results->chosen = chosen;
        game->needs_drawing = true;
        show_route(results, game, REPLY_NONE);
        audio_play(&game->audio, SOUND_MENU_MOVE);
    }
    if (controls_pressed(controls, ACTION_HINT) && results->outing->run->plan.random_seed) {
        return scene_pop(REPLY_SAME_SEED);
    }
    if (controls_pressed(controls, ACTION_AUTO_WALK)) {
        return scene_push(leaderboard_scene_of_run(results->outing->run));
    }
    return win_choose(results->outing, game, controls);
}

static uint32_t rest(const void *self)
{
    const Results *results = self;
    return results->ticks < CONFETTI_TICKS ? REST_NONE : REST_FOR_EVER;
}

static uint32_t medal_limit(const Results *results, const Medal *medal)
{
    const bool random = results->outing->run->plan.random_seed;
    return results->par->ticks * (uint32_t)(random ? medal->random_seed : medal->set_seed) / 100;
}

static const char *title_key(const Results *results)
{
    const Run *run = results->outing->run;
    const uint32_t best = results->comparison->before.best_ticks;
    switch (run_standing(run->modifiers)) {
    case STANDING_RANKED:
        return best == 0 || run->ticks < best ? "results.new_best" : "results.finished";
    case STANDING_ASSISTED:
        return "results.assisted";
    default:
        return "results.unranked";
    }
}

// Whoever finishes without help has at least the bronze.
static void draw_medal(const Results *results, View *view, Rect area)
{
    const Run *run = results->outing->run;
    const Vec place = {area.x + 50, area.y + 44};
    if (!results->par || run->modifiers & MODIFIERS_ASSISTED) {
        atlas_draw(&view->atlas, SPRITE_ICON_HINT, place);
        return;
    }
    size_t rank = 0;
    while (rank < COUNT_OF(MEDALS) && run->ticks > medal_limit(results, &MEDALS[rank])) {
        rank++;
    }
    atlas_draw(&view->atlas, rank < COUNT_OF(MEDALS) ? MEDALS[rank].sprite : SPRITE_MEDAL_BRONZE,
               place);
    if (rank > 0) {
        const Words limit = time_words(medal_limit(results, &MEDALS[rank - 1]), 3);
        page_draw_line(view,
                       phrase_with(view, rank == 1 ? "results.for_gold" : "results.for_silver",
                                   limit.text, NULL)
                           .text,
                       (Rect){area.x + 110, area.y + 100, 260, 0});
    }
}

static Colour delta_colour(uint32_t ticks, uint32_t against)
{
    static const Colour AHEAD = (Colour)0x1B6E2E;
    static const Colour BEHIND = (Colour)0xB02A30;
    if (against == 0 || against == ticks) {
        return COLOUR_INK_SOFT;
    }
    return ticks < against ? AHEAD : BEHIND;
}

static void draw_summary(const Results *results, View *view, Rect area)
{
    const Run *run = results->outing->run;
    const SplitBests *bests = &results->comparison->after;
    const uint32_t best = results->comparison->before.best_ticks;
    const Words real = milliseconds_words(run->wall_milliseconds, 3);
    draw_medal(results, view, area);
    label_draw(&view->labels, time_words(run->ticks, 3).text, (Vec){area.x + 240, area.y + 24},
               (LabelStyle){58, COLOUR_INK, ALIGN_CENTRE, .max_width = 260});
    label_draw(&view->labels, delta_words(run->ticks, best, 3).text,
               (Vec){area.x + 240, area.y + 70},
               (LabelStyle){26, delta_colour(run->ticks, best), .align = ALIGN_CENTRE});
    Rect row = {area.x + 400, area.y + 6, TABLE_WIDTH - 410, 0};
    page_draw_fact(view, "results.best_before", best_words(best).text, &row);
    page_draw_fact(view, "splits.sum_of_best",
                   best_words(sum_of_best(bests->segments, run->course_count)).text, &row);
    page_draw_fact(view, "results.par", best_words(results->par ? results->par->ticks : 0).text,
                   &row);
    page_draw_fact(view, "splits.real_time", real.text, &row);
    page_draw_fact(view, "splits.pauses", words("%u", run->pauses).text, &row);
}

static void draw_delta(View *view, int32_t column, uint32_t ticks, uint32_t against, Rect row)
{
    table_draw_cell(view, &COLUMNS[column], against ? delta_words(ticks, against, 3).text : "–",
                    row, delta_colour(ticks, against));
}

static void draw_row(const Results *results, View *view, int32_t course)
{
    const Run *run = results->outing->run;
    const Splits splits = race_splits(results->comparison, run);
    const uint32_t segment = segment_ticks(run->splits, course);
    const Rect row = row_rect(results, course);
    if (course == results->chosen) {
        atlas_draw_panel(&view->atlas, SPRITE_FIELD, row);
        atlas_draw(&view->atlas, SPRITE_POINTER_0, (Vec){row.x - 4, rect_centre(row).y});
    }
    if (splits_is_gold(&splits, course)) {
        atlas_draw(&view->atlas, SPRITE_STAR_SMALL, (Vec){row.x + 310, rect_centre(row).y});
    }
    table_draw_cell(view, &COLUMNS[COLUMN_MAZE], words("%d", course + 1).text, row, COLOUR_INK);
    table_draw_cell(view, &COLUMNS[COLUMN_SPLIT], time_words(run->splits[course], 3).text, row,
                    COLOUR_INK);
    table_draw_cell(view, &COLUMNS[COLUMN_SEGMENT], time_words(segment, 3).text, row, COLOUR_INK);
    draw_delta(view, COLUMN_DELTA, run->splits[course], splits.best_splits[course], row);
    draw_delta(view, COLUMN_TO_BEST, segment, splits.best_segments[course], row);
    draw_delta(view, COLUMN_TO_PAR, segment,
               results->par ? segment_ticks(results->par->splits, course) : 0, row);
}

static Words caption(const Results *results, const View *view)
{
    const Run *run = results->outing->run;
    return joined_words(outing_words(view, results->outing).text,
                        category_is_adventure(run->plan.category)
                            ? course_title(view, results->adventure, run, results->chosen)
                            : "");
}

static void draw(const void *self, View *view, double blend)
{
    (void)blend;
    const Results *results = self;
    const Run *run = results->outing->run;
    const Rect content = page_content(panel());
    if (results->ticks < APPEAR_TICKS) {
        return;
    }
    page_draw_panel(view, panel(), phrase(view, title_key(results)));
    draw_summary(results, view, content);
    table_draw_heading(view, COLUMNS, COUNT_OF(COLUMNS),
                       (Rect){content.x, content.y + SUMMARY_HEIGHT, TABLE_WIDTH, 0});
    for (int32_t i = first_row(results); i < SDL_min(run->course_count, first_row(results) + ROWS);
         i++) {
        draw_row(results, view, i);
    }
    const Rect room = {rect_right(content) - MAP_SIDE, content.y, MAP_SIDE, content.h - 40};
    map_draw(&results->map, view, rect_centre(room), (Vec){room.w, room.h},
             (MapMarks){.rabbit = tile_middle(results->trail.maze->start)});
    page_draw_line(view, caption(results, view).text,
                   (Rect){room.x, rect_bottom(room) + 22, room.w, 0});

    const Prompt prompts[] = {
        {ACTION_CONFIRM, "win.meadow"},
        {ACTION_RESTART, run->plan.random_seed ? "results.new_seed" : "win.again"},
        {ACTION_MAP, "win.replay"},
        {ACTION_AUTO_WALK, "records.top_ten"},
        {ACTION_HINT, "results.same_seed"}};
    prompt_draw_bar(view, prompts,
                    run->plan.random_seed ? COUNT_OF(prompts) : COUNT_OF(prompts) - 1,
                    page_prompt_anchor(view), ALIGN_CENTRE);
}

static void destroy(void *self, Game *game)
{
    (void)game;
    Results *results = self;
    trail_close(&results->trail);
    run_destroy(results->par);
}

Scene results_scene(const Outing *outing, const Comparison *comparison)
{
    static const SceneType TYPE = {
        .name = "win",
        .tick = tick,
        .draw = draw,
        .enter = show_route,
        .rest = rest,
        .destroy = destroy,
        .see_through = true,
    };
    Results *results = SDL_calloc(1, sizeof *results);
    if (results) {
        Error ignored;
        *results = (Results){outing, comparison, .par = playback_record_bot(outing->run, &ignored)};
    }
    return (Scene){&TYPE, results};
}
