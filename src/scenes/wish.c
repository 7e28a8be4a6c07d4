#include "scenes/wish.h"

#include "common/file_read.h"
#include "common/paths.h"
#include "store/course.h"
#include "store/replay_file.h"
#include "warren/route.h"

enum { QUICK_TILES = 256 * 256 };

bool wish_is_quick(const Wish *wish)
{
    const MazeRecipe *recipe = &wish->maze.recipe;
    return wish->kind == WISH_LEVEL || wish->kind == WISH_SPEEDRUN ||
           (wish->kind == WISH_MAZE && !wish->maze.file &&
            recipe->width * recipe->height <= QUICK_TILES);
}

static ExitStatus status_of(bool succeeded)
{
    return succeeded ? STATUS_DONE : STATUS_BAD_INPUT;
}

static bool run_alone(Outing *outing, Course *course, Error *error)
{
    outing->run = run_create((RunPlan){0}, course, 1, error);
    return outing->run != NULL;
}

static ExitStatus open_replay(const char *path, Outing *outing, Error *error)
{
    const ReplayVerdict verdict = replay_file_read(&outing->run, path, error);
    outing->is_replay = true;
    if (verdict == REPLAY_INVALID) {
        error_prefix(error, "the replay does not verify");
        error_prefix(error, path);
        return STATUS_NO;
    }
    return status_of(verdict == REPLAY_VALID);
}

static ExitStatus open_maze(const Wish *wish, Outing *outing, Error *error)
{
    const char *file = wish->maze.file;
    if (file && wish->mode == RUN_MODE_RABBIT && replay_file_is_replay(file)) {
        return open_replay(file, outing, error);
    }
    Course course;
    const ExitStatus status = course_open_playable(&course, &wish->maze, error);
    if (status != STATUS_DONE) {
        return status;
    }
    if (wish->mode == RUN_MODE_CLASSIC && !maze_is_made_of_cells(&course.maze)) {
        maze_destroy(&course.maze);
        return status_of(error_set(error, "the classic mode needs a maze made of cells, with its "
                                          "start and exit at odd x and y, and no items"));
    }
    SDL_utf8strlcpy(outing->name, file ? path_last_part(file_name(file)) : "", sizeof outing->name);
    outing->mode = wish->mode;
    return status_of(run_alone(outing, &course, error));
}

static bool open_saved(Records *records, Outing *outing, Error *error)
{
    ContinuedRun continued;
    if (!records_continue(records, &continued, error)) {
        return false;
    }
    *outing = (Outing){continued.run, continued.mode, continued.level, .followed = true,
                       .earlier_wall = continued.run->wall_milliseconds};
    SDL_strlcpy(outing->name, continued.name, sizeof outing->name);
    return true;
}

static ExitStatus open_run(const Wish *wish, const Adventure *adventure, Outing *outing,
                           Error *error)
{
    Course course;
    switch (wish->kind) {
    case WISH_MAZE:
        return open_maze(wish, outing, error);
    case WISH_LEVEL:
        outing->level = wish->level;
        return status_of(adventure_load(&course, adventure, wish->level, error) &&
                         run_alone(outing, &course, error));
    case WISH_SPEEDRUN:
        outing->run = adventure_create_run(adventure, wish->plan, error);
        break;
    case WISH_RACE:
        outing->rival = wish->rival;
        SDL_strlcpy(outing->name, "*." REPLAY_EXTENSION, sizeof outing->name);
        outing->run = run_create_like(wish->rival, error);
        if (outing->run) {
            outing->run->plan.random_seed = false;
        }
        break;
    case WISH_CONTINUE:
        return status_of(open_saved(wish->records, outing, error));
    }
    return status_of(outing->run != NULL);
}

static bool measure(Outing *outing, Error *error)
{
    const Maze *maze = &outing_course(outing)->maze;
    Route route;
    if (!route_find(&route, maze, maze->start, error)) {
        return false;
    }
    // The classic mode steps from cell to cell, over the tile between them.
    outing->shortest_steps = outing->mode == RUN_MODE_CLASSIC ? route.steps / 2 : route.steps;
    route_destroy(&route);
    return true;
}

ExitStatus wish_grant(const Wish *wish, const Adventure *adventure, Outing *outing, Error *error)
{
    *outing = (Outing){.level = NO_LEVEL};
    ExitStatus status = open_run(wish, adventure, outing, error);
    if (status == STATUS_DONE && !outing->is_replay) {
        status = status_of(measure(outing, error));
    }
    if (outing->level != NO_LEVEL) {
        outing->star_ticks = adventure->levels[outing->level].star_ticks;
        SDL_strlcpy(outing->name, adventure->levels[outing->level].name, sizeof outing->name);
    }
    if (status != STATUS_DONE) {
        outing_destroy(outing, NULL);
    } else if (!outing->followed && !outing->is_replay) {
        outing->prepared = records_prepare(outing->run, outing->mode, outing->name, outing->level);
    }
    return status;
}
