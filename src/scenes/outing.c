#include "scenes/outing.h"

#include "common/file_read.h"
#include "common/paths.h"
#include "store/course.h"
#include "view/menu.h"
#include "warren/route.h"

enum { DEEP_TICKS = 15 * TICKS_PER_SECOND, SAVE_TICKS = TICKS_PER_SECOND };

// Destroys the run if it fails.
static ExitStatus measure(Outing *outing, Error *error)
{
    const Maze *maze = &outing_course(outing)->maze;
    Route route;
    if (!route_find(&route, maze, maze->start, error)) {
        outing_destroy(outing, NULL);
        return STATUS_BAD_INPUT;
    }
    // The classic mode steps from cell to cell, over the tile between them.
    outing->shortest_steps = outing->mode == RUN_MODE_CLASSIC ? route.steps / 2 : route.steps;
    route_destroy(&route);
    return STATUS_DONE;
}

ExitStatus outing_prepare(Outing *outing, RunMode mode, const MazeOptions *options, Error *error)
{
    *outing = (Outing){.mode = mode};
    Course course;
    const ExitStatus status = course_open_playable(&course, options, error);
    if (status != STATUS_DONE) {
        return status;
    }
    if (mode == RUN_MODE_CLASSIC && !maze_is_made_of_cells(&course.maze)) {
        maze_destroy(&course.maze);
        error_set(error, "the classic mode needs a maze made of cells, with its start and exit at "
                         "odd x and y");
        return STATUS_BAD_INPUT;
    }
    if (options->file) {
        SDL_utf8strlcpy(outing->name, path_last_part(file_name(options->file)),
                        sizeof outing->name);
    }
    outing->run = run_create(&course, 1);
    if (!outing->run) {
        error_set(error, "not enough memory");
        return STATUS_BAD_INPUT;
    }
    outing->prepared = records_prepare(outing->run, mode, outing->name, NO_LEVEL);
    return measure(outing, error);
}

ExitStatus outing_continue(Outing *outing, Records *records, Error *error)
{
    ContinuedRun continued;
    if (!records_continue(records, &continued, error)) {
        return STATUS_BAD_INPUT;
    }
    *outing = (Outing){continued.run, continued.mode, .followed = true,
                       .earlier_wall = continued.run->wall_milliseconds};
    SDL_strlcpy(outing->name, continued.name, sizeof outing->name);
    return measure(outing, error);
}

static uint64_t wall_milliseconds(const Outing *outing, const Game *game)
{
    const Microseconds sitting = outing->started ? game->now - outing->started : 0;
    return outing->earlier_wall + (uint64_t)(sitting / MICROSECONDS_PER_MILLISECOND);
}

static void save(const Outing *outing, Game *game)
{
    if (game->records && outing->followed) {
        outing->run->wall_milliseconds = wall_milliseconds(outing, game);
        records_save(game->records, outing->run);
    }
}

void outing_enter(Outing *outing, Game *game)
{
    if (game->records && !outing->followed) {
        records_begin(game->records, outing->prepared);
        outing->prepared = NULL;
    }
    outing->followed = true;
    const Course *course = outing_course(outing);
    if (course->generated) {
        char code[CODE_CAPACITY];
        code_write(code, &course->recipe);
        game_log(game, "seed: %llu, code: %s", (unsigned long long)course->recipe.seed, code);
    }
}

void outing_destroy(Outing *outing, Game *game)
{
    if (game && outing->started) {
        save(outing, game);
    }
    run_destroy(outing->run);
    outing->run = NULL;
    records_unprepare(outing->prepared);
    outing->prepared = NULL;
}

const Course *outing_course(const Outing *outing)
{
    return &outing->run->courses[outing->run->current];
}

bool outing_is_deep(const Outing *outing)
{
    return outing->run->ticks >= DEEP_TICKS;
}

bool outing_pauses(Outing *outing, Game *game, const Controls *controls)
{
    const bool clock_runs = outing->started != 0;
    if (!controls_pressed(controls, ACTION_PAUSE) && !controls->interrupted &&
        !(controls->stalled && clock_runs) &&
        !(controls->focus_lost && game->settings.pause_on_focus_loss)) {
        return false;
    }
    outing->run->pauses += clock_runs;
    outing->restart_ticks = 0;
    save(outing, game);
    return true;
}

bool outing_wants_restart(Outing *outing, const Controls *controls)
{
    const bool pressed = controls_pressed(controls, ACTION_RESTART);
    const bool holding = outing->restart_ticks > 0 && controls_held(controls, ACTION_RESTART);
    outing->restart_ticks = pressed || holding ? outing->restart_ticks + 1 : 0;
    return outing->restart_ticks >= (outing_is_deep(outing) ? HOLD_TICKS : 1);
}

void outing_restart(Outing *outing, Game *game)
{
    if (game->records) {
        records_restart(game->records, outing->run);
    }
    run_restart(outing->run);
    outing->started = 0;
    outing->earlier_wall = 0;
    outing->restart_ticks = 0;
}

void outing_ticked(Outing *outing, Game *game)
{
    Run *run = outing->run;
    if (!outing->started) {
        outing->started = game->now;
    }
    run->modifiers |= game->settings.gentle ? MODIFIER_GENTLE : 0;
    if (run->ticks % SAVE_TICKS == 0) {
        save(outing, game);
    }
}

void outing_finish(Outing *outing, Game *game)
{
    outing->best = (BestTimes){0};
    if (game->records) {
        records_best(game->records, &outing->best);
        outing->run->wall_milliseconds = wall_milliseconds(outing, game);
        records_finish(game->records, outing->run, outing->shortest_steps, 0);
    }
    game_log(game, "finished: %u ticks, %u steps", outing->run->ticks, outing->run->level.steps);
    game_rumble(game, 0.5, 250);
}

Words outing_describe(const Outing *outing, const View *view)
{
    const Course *course = outing_course(outing);
    const Words size = size_words(outing->mode, course->maze.width, course->maze.height);
    char code[CODE_CAPACITY];
    if (!course->generated) {
        return words("%s · %s", size.text, outing->name);
    }
    code_write(code, &course->recipe);
    return words("%s · %s", size.text, phrase_with(view, "win.code", code, NULL).text);
}

void outing_copy_code(const Outing *outing, Game *game)
{
    const Course *course = outing_course(outing);
    if (course->generated) {
        char code[CODE_CAPACITY];
        code_write(code, &course->recipe);
        game_copy_text(game, code);
    }
}

Words size_words(RunMode mode, int32_t width, int32_t height)
{
    const int32_t unit = mode == RUN_MODE_CLASSIC ? 2 : 1;
    return words("%d × %d", width / unit, height / unit);
}
