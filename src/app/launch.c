#include "app/launch.h"

#include "common/paths.h"
#include "scenes/scenes.h"

enum { SLOW_TILES = 1000 * 1000 }; // a tenth of a second, for the slowest generator

// A large maze is dug behind a window, unless it is wrong or only the finished maze can tell.
static bool digs_in_background(const Wish *wish)
{
    const MazeRecipe *recipe = &wish->maze.recipe;
    return !wish->maze.file && recipe_check(recipe, &(Error){0}) &&
           recipe->width * recipe->height > SLOW_TILES && !recipe->ends.has_start &&
           !recipe->ends.has_exit &&
           (wish->mode != RUN_MODE_CLASSIC || algorithm_uses_cells(recipe->algorithm));
}

static Wish wish_of(const Options *options)
{
    if (options->command == COMMAND_SPEEDRUN) {
        return (Wish){WISH_SPEEDRUN, .plan = options->plan};
    }
    return (Wish){.mode = options->command == COMMAND_CLASSIC ? RUN_MODE_CLASSIC : RUN_MODE_RABBIT,
                  .maze = options->maze};
}

ExitStatus launch(Game *game, SceneStack *stack, const Options *options, Error *error)
{
    if (!paths_find_assets(&game->assets, error) ||
        !adventure_open(&game->adventure, &game->assets, error)) {
        return STATUS_BAD_INPUT;
    }
    const bool has_maze = options->command != COMMAND_NONE;
    const Wish wish = wish_of(options);
    Outing outing = {0};
    if (has_maze && !digs_in_background(&wish)) {
        const ExitStatus status = wish_grant(&wish, &game->adventure, &outing, error);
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
        stack_change(stack, game, digging_start(game, wish));
    } else {
        stack_change(stack, game, scene_push(intro_scene()));
    }
    if (stack->count == 0) {
        error_set(error, "not enough memory");
        return STATUS_BAD_INPUT;
    }
    return STATUS_DONE;
}
