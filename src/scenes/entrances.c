#include "scenes/entrances.h"

#include "common/seed.h"
#include "scenes/scenes.h"

typedef enum {
    GATE_ADVENTURE,
    GATE_FREE_PLAY,
    GATE_SPEEDRUN,
    GATE_CLASSIC,
    GATE_RECORDS,
    GATE_SETTINGS,
    GATE_COUNT
} GateId;

const MeadowGates *entrances_gates(void)
{
    static const MeadowGates GATES = {
        {
            [GATE_ADVENTURE] = {"mode.adventure", SPRITE_ICON_JOURNEY},
            [GATE_FREE_PLAY] = {"mode.free_play", SPRITE_ICON_MAZE},
            [GATE_SPEEDRUN] = {"mode.speedrun", SPRITE_ICON_STOPWATCH},
            [GATE_CLASSIC] = {"mode.classic", SPRITE_ICON_CLASSIC},
            [GATE_RECORDS] = {"mode.records", SPRITE_ICON_TROPHY},
            [GATE_SETTINGS] = {"mode.settings", SPRITE_ICON_GEAR},
        },
        GATE_COUNT,
    };
    return &GATES;
}

Scene entrance_scene(Game *game, size_t index)
{
    switch ((GateId)index) {
    case GATE_ADVENTURE:
        return journey_scene(game);
    case GATE_FREE_PLAY:
        return setup_scene(game, RUN_MODE_RABBIT);
    case GATE_SPEEDRUN:
        return speedrun_scene(game);
    case GATE_CLASSIC:
        return setup_scene(game, RUN_MODE_CLASSIC);
    case GATE_RECORDS:
        return records_scene();
    default:
        return settings_scene();
    }
}

SceneChange entrance_left(Game *game)
{
    return digging_start(game, (Wish){WISH_LEVEL, .level = journey_next_level(game)});
}

SceneChange entrance_right(Game *game)
{
    const MazeRecipe recipe = settings_recipe(&game->settings, false, seed_fresh());
    return digging_start(game, (Wish){.maze.recipe = recipe});
}

bool entrance_can_continue(Game *game)
{
    RunSummary summary;
    return game->records && records_unfinished(game->records, &summary);
}
