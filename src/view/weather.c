#include "view/weather.h"

#include <math.h>

#include "view/scatter.h"

enum { MARGIN = 40 };

typedef struct {
    const AnimDef *anims[2]; // motes take them in turn
    int32_t count;           // on a page
    Vec drift;               // pixels a tick
    double sway;             // pixels
} Weather;

static const AnimStep TUMBLE[] = {{0, 22}, {1, 22}, {2, 22}, {3, 22}};
static const AnimStep FLAP[] = {{0, 7}, {1, 7}, {2, 7}, {3, 7}};

static const AnimDef PETAL = {SPRITE_PETAL_0, ANIM_STEPS(TUMBLE), .loops = true};
static const AnimDef FLUTTER = {SPRITE_FLUTTER_0, ANIM_STEPS(FLAP), .loops = true};
static const AnimDef LEAF = {SPRITE_LEAF_0, ANIM_STEPS(TUMBLE), .loops = true};
static const AnimDef OTHER_LEAF = {SPRITE_LEAF_4, ANIM_STEPS(TUMBLE), .loops = true};
static const AnimDef SNOWFLAKE = {SPRITE_SNOWFLAKE_0, ANIM_STEPS(TUMBLE), .loops = true};

static const Weather WEATHERS[SEASON_COUNT] = {
    [SEASON_SPRING] = {{&PETAL, &PETAL}, .count = 10, .drift = {-0.22, 0.2}, .sway = 18},
    [SEASON_SUMMER] = {{&FLUTTER, &FLUTTER}, .count = 5, .drift = {-0.2, -0.04}, .sway = 36},
    [SEASON_AUTUMN] = {{&LEAF, &OTHER_LEAF}, .count = 14, .drift = {0.3, 0.34}, .sway = 30},
    [SEASON_WINTER] = {{&SNOWFLAKE, &SNOWFLAKE}, .count = 40, .drift = {-0.08, 0.3}, .sway = 12},
};

static double wrap_into(double value, double from, double length)
{
    return value - floor((value - from) / length) * length;
}

void weather_show(Season season, AnimList *list, Rect area, double ticks)
{
    const Weather *weather = &WEATHERS[season];
    const int32_t count =
        (int32_t)ceil(weather->count * area.w * area.h / PAGE_WIDTH / PAGE_HEIGHT);
    area = rect_inset(area, -MARGIN);
    for (int32_t i = 0; i < count; i++) {
        const double own_ticks =
            (ticks + scatter(i, 0, 0) % 1000) * scatter_between(scatter(i, 1, 0), 0.7, 1.3);
        const Vec place = {
            scatter_between(scatter(i, 2, 0), 0, area.w) + weather->drift.x * own_ticks +
                weather->sway * sin(own_ticks / 70),
            scatter_between(scatter(i, 3, 0), 0, area.h) + weather->drift.y * own_ticks +
                weather->sway * sin(own_ticks / 43) / 3,
        };
        anim_list_add(
            list, (Anim){weather->anims[i % 2],
                         (uint32_t)own_ticks,
                         {wrap_into(place.x, area.x, area.w), wrap_into(place.y, area.y, area.h)},
                         .depth = DEPTH_AIR});
    }
}
