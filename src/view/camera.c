#include "view/camera.h"

#include <math.h>

enum {
    LAWN_MARGIN = 32, // shown past the hedges
    CLEARANCE = 12,
    EASING = 96, // the camera slows over twice this much of the rabbit's travel
    // A little below the middle, as the rabbit's picture rises above its feet. Like the page's
    // centre it is a whole real pixel at any scale, so rounding moves rabbit and camera alike.
    FOCUS_Y = 384,
};

// One axis: the offsets that just show the two ends of what must be seen. If all of it fits,
// `low` is above `high`, and any offset between them will do.
typedef struct {
    double low, high, centred;
} Travel;

static Travel travel_of(double maze_from, double maze_to, double sight_from, double sight_to,
                        double screen_from, double screen_to)
{
    return (Travel){
        .low = fmin(maze_from - LAWN_MARGIN, sight_from - CLEARANCE) - screen_from,
        .high = fmax(maze_to + LAWN_MARGIN, sight_to + CLEARANCE) - screen_to,
        .centred = (maze_from + maze_to - screen_from - screen_to) / 2,
    };
}

// `value` where it is well above zero, zero where it is well below, and a parabola between.
static double soft_positive(double value, double easing)
{
    if (fabs(value) >= easing) {
        return fmax(value, 0);
    }
    return (value + easing) * (value + easing) / (4 * easing);
}

static double follow(Travel travel, double wanted)
{
    if (travel.low >= travel.high) {
        return SDL_clamp(travel.centred, travel.high, travel.low);
    }
    const double easing = fmin(EASING, (travel.high - travel.low) / 2);
    if (wanted < (travel.low + travel.high) / 2) {
        return wanted >= travel.low + easing
                   ? wanted
                   : travel.low + soft_positive(wanted - travel.low, easing);
    }
    return wanted <= travel.high - easing
               ? wanted
               : travel.high - soft_positive(travel.high - wanted, easing);
}

static double furthest(Travel travel, bool at_low_end)
{
    return follow(travel, at_low_end ? -INFINITY : INFINITY);
}

static void extend(Travel *travel, bool at_low_end, double by)
{
    const double end = furthest(*travel, at_low_end);
    *(at_low_end ? &travel->low : &travel->high) = at_low_end ? end - by : end + by;
}

// With the camera as far into the cover's corner as it goes, `subject` must not be under the
// cover. If it is, the camera may go further, along whichever axis needs less. `reach` is how
// far above or below the rabbit the subject may lie when it has to be seen.
static void keep_clear(Travel *x, Travel *y, Rect screen, Rect cover, Rect subject, double reach)
{
    const bool left = rect_centre(cover).x < rect_centre(screen).x;
    const bool top = rect_centre(cover).y < rect_centre(screen).y;
    cover = rect_inset(cover, -CLEARANCE);
    subject.x -= furthest(*x, left);
    subject.y -= furthest(*y, top);
    if (!rect_overlaps(cover, subject)) {
        return;
    }
    const double across = left ? rect_right(cover) - subject.x : rect_right(subject) - cover.x;
    const double down = top ? rect_bottom(cover) - subject.y : rect_bottom(subject) - cover.y;
    // A maze that fits is better moved aside than made to scroll.
    const bool room_across = x->low - x->high >= across;
    const bool room_down = y->low - y->high >= down;
    // A camera that scrolls goes no further than the rabbit leads it.
    const double gap = top ? FOCUS_Y - rect_bottom(cover) : cover.y - FOCUS_Y;
    const bool led_clear = room_down || reach + EASING <= gap;
    if (!led_clear || (room_across != room_down ? room_across : across <= down)) {
        extend(x, left, across);
    } else {
        extend(y, top, down);
    }
}

Vec camera_offset(const CameraScene *scene, Vec rabbit)
{
    const Rect maze = scene->maze;
    const Rect door = scene->doorway;
    const Rect screen = scene->screen;
    // In a maze with no border, the rabbit's ears reach past the edge.
    const Rect sight = rect_union(door, scene->roaming);
    Travel x = travel_of(maze.x, rect_right(maze), sight.x, rect_right(sight), screen.x,
                         rect_right(screen));
    Travel y = travel_of(maze.y, rect_bottom(maze), sight.y, rect_bottom(sight), screen.y,
                         rect_bottom(screen));
    // Making room in one corner can use up the room in the other, so each is looked at again.
    for (size_t i = 0; i < 2 * CAMERA_MAX_COVERS; i++) {
        const Rect cover = scene->covers[i % CAMERA_MAX_COVERS];
        if (cover.w > 0) {
            keep_clear(&x, &y, screen, cover, scene->roaming, 0);
            keep_clear(&x, &y, screen, cover, door, door.h);
        }
    }
    return (Vec){follow(x, rabbit.x - PAGE_CENTRE_X), follow(y, rabbit.y - FOCUS_Y)};
}
