#include "app/launch.h"

#include "scenes/scenes.h"

enum { SLOW_TILES = 1000 * 1000 }; // a tenth of a second, for the slowest generator

// A large maze is dug behind a window, unless only the finished maze can show it to be wrong.
static bool digs_in_background(const MazeOptions *maze, RunMode mode)
{
    const MazeRecipe *recipe = &maze->recipe;
    return !maze->file && recipe->width * recipe->height > SLOW_TILES && !recipe->ends.has_start &&
           !recipe->ends.has_exit &&
           (mode != RUN_MODE_CLASSIC || algorithm_uses_cells(recipe->algorithm));
}

ExitStatus launch(Game *game, SceneStack *stack, const Options *options, Error *error)
{
    const bool has_maze = options->command != COMMAND_NONE;
    const RunMode mode = options->command == COMMAND_CLASSIC ? RUN_MODE_CLASSIC : RUN_MODE_RABBIT;
    Outing outing = {0};
    if (has_maze && !digs_in_background(&options->maze, mode)) {
        const ExitStatus status = outing_prepare(&outing, mode, &options->maze, error);
        if (status != STATUS_DONE) {
            return status;
        }
    }
    if (!game_open(game, options, error)) {
        outing_destroy(&outing, NULL);
        return STATUS_BAD_INPUT;
    }
    if (outing.run) {
        stack_change(stack, game, scene_push(outing_scene(outing)));
    } else if (has_maze) {
        stack_change(stack, game, scene_push(pregame_scene(game)));
        stack_change(stack, game, digging_start(game, mode, &options->maze));
    } else {
        stack_change(stack, game, scene_push(intro_scene()));
    }
    if (stack->count == 0) {
        error_set(error, "not enough memory");
        return STATUS_BAD_INPUT;
    }
    return STATUS_DONE;
}
