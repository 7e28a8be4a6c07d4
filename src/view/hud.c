#include "view/hud.h"

#include "view/prompt.h"

enum { WIDTH = 184, HEIGHT = 56, GAP = 6, DIGIT_SIZE = 30, ONE_HOUR = 3600 * TICKS_PER_SECOND };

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
                   time_words(ticks, ticks < ONE_HOUR ? decimals : 0).text);
}

Rect hud_area_of_run(const View *view, const Run *run)
{
    return run->plan.category == CATEGORY_NONE ? hud_rect(view, 0) : splits_rect(view, run);
}

void hud_draw_run(View *view, const Splits *splits, const Level *level, uint32_t ticks)
{
    (void)level;
    if (splits->run->plan.category == CATEGORY_NONE) {
        hud_draw_clock(view, ticks, splits->run->modifiers, 1);
    } else {
        splits_draw(view, splits, ticks);
    }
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
