// How a season is dressed: its sheet of sprites and the flat colours that go with it.
#pragma once

#include "view/view.h"
#include "warren/maze.h"

typedef struct {
    Look look;
    Colour path, grass, map_wall;
} Palette;

static inline Palette palette_of(const View *view, Season season)
{
    static const Palette SEASONS[SEASON_COUNT] = {
        {LOOK_SPRING, COLOUR_PATH, COLOUR_GRASS, COLOUR_MAP_WALL},
        {LOOK_SUMMER, COLOUR_PATH_SUMMER, COLOUR_GRASS_SUMMER, COLOUR_MAP_WALL_SUMMER},
        {LOOK_AUTUMN, COLOUR_PATH_AUTUMN, COLOUR_GRASS_AUTUMN, COLOUR_MAP_WALL_AUTUMN},
        {LOOK_WINTER, COLOUR_PATH_WINTER, COLOUR_GRASS_WINTER, COLOUR_MAP_WALL_WINTER},
    };
    const Palette contrast = {LOOK_CONTRAST, COLOUR_PATH_CONTRAST, COLOUR_GRASS_CONTRAST,
                              COLOUR_NIGHT};
    return view->high_contrast ? contrast : SEASONS[season];
}
