#include "scenes/presets.h"

typedef struct {
    const char *phrase_key;
    Point tiles;
    Point classic_tiles;
} Preset;

static const Preset PRESETS[] = {
    {"size.toddler", {9, 7}, {11, 11}},   {"size.small", {15, 11}, {21, 21}},
    {"size.medium", {25, 19}, {41, 41}},  {"size.large", {41, 41}, {65, 65}},
    {"size.giant", {91, 91}, {161, 129}}, {"size.huge", {501, 501}, {321, 257}},
};

enum { PRESET_COUNT = COUNT_OF(PRESETS) };

static Point preset_size(RunMode mode, int32_t index)
{
    return mode == RUN_MODE_CLASSIC ? PRESETS[index].classic_tiles : PRESETS[index].tiles;
}

const char *preset_key(const MazeRecipe *recipe, RunMode mode)
{
    for (int32_t i = 0; i < PRESET_COUNT; i++) {
        if (point_equal(preset_size(mode, i), (Point){recipe->width, recipe->height})) {
            return PRESETS[i].phrase_key;
        }
    }
    return "size.custom";
}

static Point next_size(RunMode mode, int32_t tiles, int32_t step)
{
    const int32_t first = step > 0 ? 0 : PRESET_COUNT - 1;
    for (int32_t i = first; i >= 0 && i < PRESET_COUNT; i += step) {
        const Point size = preset_size(mode, i);
        if (step > 0 ? size.x * size.y > tiles : size.x * size.y < tiles) {
            return size;
        }
    }
    return preset_size(mode, first);
}

void preset_step(MazeRecipe *recipe, RunMode mode, int32_t step)
{
    const Point size = next_size(mode, recipe->width * recipe->height, step);
    recipe->width = size.x;
    recipe->height = size.y;
}
