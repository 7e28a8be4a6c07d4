#include "view/hud.h"

#include "view/prompt.h"

enum { WIDTH = 184, HEIGHT = 56, GAP = 6, DIGIT_SIZE = 30 };

enum { BAG_HEIGHT = 52, BAG_ICON = 40, BAG_DIGITS = 24 };

Rect hud_rect(const View *view, int32_t row)
{
    const Rect screen = rect_inset(view->canvas.bounds, HUD_MARGIN);
    return (Rect){rect_right(screen) - WIDTH, screen.y + row * (HEIGHT + GAP), WIDTH, HEIGHT};
}

void hud_draw_plate(View *view, int32_t row, Sprite icon, const char *digits)
{
    const Rect plate = hud_rect(view, row);
    const double y = rect_centre(plate).y;
    atlas_draw_panel(&view->atlas, SPRITE_PLATE, plate);
    atlas_draw(&view->atlas, icon, (Vec){plate.x + 30, y});
    label_draw_digits(
        &view->labels, digits, (Vec){rect_right(plate) - 16, y},
        (LabelStyle){.size = DIGIT_SIZE, .colour = COLOUR_CREAM, .align = ALIGN_RIGHT});
}

void hud_draw_clock(View *view, uint32_t ticks, uint32_t modifiers, int32_t decimals)
{
    hud_draw_plate(view, 0, modifiers & MODIFIERS_ASSISTED ? SPRITE_ICON_HINT : SPRITE_ICON_CLOCK,
                   time_words(ticks, ticks < TICKS_PER_HOUR ? decimals : 0).text);
}

static Rect clock_area(const View *view, const Run *run)
{
    return run->plan.category == CATEGORY_NONE ? hud_rect(view, 0) : splits_rect(view, run);
}

Rect hud_area_of_run(const View *view, const Run *run, const Maze *maze)
{
    Rect area = clock_area(view, run);
    area.h += maze->items.any ? GAP + BAG_HEIGHT : 0;
    return area;
}

// The carrots eaten and the keys held. The plate grows to the left with each key.
static void draw_bag(View *view, const Level *level, Rect above)
{
    const Words count = words("%d/%d", level->carrots, level->maze->items.carrot_count);
    const double carrots_width = level->maze->items.carrot_count > 0
                                     ? BAG_ICON + label_digits_width(count.text, BAG_DIGITS) + 4
                                     : 0;
    double width = carrots_width;
    for (uint32_t kind = 0; kind < KEY_KINDS; kind++) {
        width += level->keys >> kind & 1 ? BAG_ICON : 0;
    }
    if (width == 0) {
        return;
    }
    const Rect plate = {rect_right(above) - width - 24, rect_bottom(above) + GAP, width + 24,
                        BAG_HEIGHT};
    Vec place = {plate.x + 10 + BAG_ICON / 2.0, rect_centre(plate).y};
    atlas_draw_panel(&view->atlas, SPRITE_PLATE, plate);
    for (uint32_t kind = 0; kind < KEY_KINDS; kind++) {
        if (level->keys >> kind & 1) {
            atlas_draw_centred(&view->atlas, sprite_frame(SPRITE_KEY_0, kind), place);
            place.x += BAG_ICON;
        }
    }
    if (carrots_width > 0) {
        atlas_draw(&view->atlas, SPRITE_ICON_CARROT, place);
        label_draw_digits(&view->labels, count.text, (Vec){rect_right(plate) - 16, place.y},
                          (LabelStyle){BAG_DIGITS, COLOUR_CREAM, .align = ALIGN_RIGHT});
    }
}

void hud_draw_run(View *view, const Splits *splits, const Level *level, uint32_t ticks)
{
    if (splits->run->plan.category == CATEGORY_NONE) {
        hud_draw_clock(view, ticks, splits->run->modifiers, 1);
    } else {
        splits_draw(view, splits, ticks);
    }
    draw_bag(view, level, clock_area(view, splits->run));
}

void hud_draw_title(View *view, const char *title, const char *star_time)
{
    const LabelStyle style = {26, COLOUR_CREAM, .face = FACE_TITLE, .max_width = 420};
    const LabelStyle small = {20, COLOUR_CREAM, .align = ALIGN_RIGHT};
    const Rect screen = rect_inset(view->canvas.bounds, HUD_MARGIN);
    const double time_width = label_size(&view->labels, star_time, small).x;
    const double width = label_size(&view->labels, title, style).x + time_width + 86;
    const Rect plate = {PAGE_CENTRE_X - width / 2, screen.y, width, HEIGHT};
    const double y = rect_centre(plate).y;
    atlas_draw_panel(&view->atlas, SPRITE_PLATE, plate);
    label_draw(&view->labels, title, (Vec){plate.x + 20, y}, style);
    atlas_draw(&view->atlas, SPRITE_STAR_SMALL, (Vec){rect_right(plate) - time_width - 34, y});
    label_draw(&view->labels, star_time, (Vec){rect_right(plate) - 20, y}, small);
}

void hud_draw_input(View *view, TickInput input)
{
    const Rect screen = rect_inset(view->canvas.bounds, HUD_MARGIN);
    prompt_draw_input(view, input, (Vec){rect_right(screen) - 50, rect_bottom(screen) - 33});
}

void hud_draw_restart(View *view, double share)
{
    const Rect plate = rect_around((Vec){PAGE_CENTRE_X, 200}, 320, 76);
    atlas_draw_panel(&view->atlas, SPRITE_PLATE, plate);
    label_draw(
        &view->labels, phrase(view, "maze.hold_to_restart"), (Vec){PAGE_CENTRE_X, plate.y + 28},
        (LabelStyle){.size = 22, .colour = COLOUR_CREAM, .align = ALIGN_CENTRE, .max_width = 280});
    prompt_draw_progress(view, (Rect){plate.x + 24, plate.y + 50, plate.w - 48, 10}, share);
}
