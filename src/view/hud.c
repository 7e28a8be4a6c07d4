#include "view/hud.h"

#include "view/prompt.h"

enum { WIDTH = 184, HEIGHT = 56, DIGIT_SIZE = 32, ONE_HOUR = 3600 * 1000 };

Rect hud_rect(const View *view)
{
    const Rect screen = rect_inset(view->canvas.bounds, HUD_MARGIN);
    return (Rect){rect_right(screen) - WIDTH, screen.y, WIDTH, HEIGHT};
}

void hud_draw(View *view, const Run *run)
{
    const Rect plate = hud_rect(view);
    const double y = rect_centre(plate).y;
    const uint64_t milliseconds = ticks_to_milliseconds(run->ticks);
    char time[TIME_TEXT_CAPACITY];
    time_format(time, milliseconds, milliseconds < ONE_HOUR ? 1 : 0);
    atlas_draw_panel(&view->atlas, SPRITE_PLATE, plate);
    atlas_draw(&view->atlas,
               run->modifiers & MODIFIERS_ASSISTED ? SPRITE_ICON_HINT : SPRITE_ICON_CLOCK,
               (Vec){plate.x + 30, y});
    label_draw_digits(
        &view->labels, time, (Vec){rect_right(plate) - 16, y},
        (LabelStyle){.size = DIGIT_SIZE, .colour = COLOUR_CREAM, .align = ALIGN_RIGHT});
}

void hud_draw_restart(View *view, double share)
{
    const Rect plate = rect_around((Vec){PAGE_CENTRE_X, 200}, 320, 76);
    atlas_draw_panel(&view->atlas, SPRITE_PLATE, plate);
    label_draw(&view->labels, phrase(view, "maze.hold_to_restart"),
               (Vec){PAGE_CENTRE_X, plate.y + 28},
               (LabelStyle){
                   .size = 22, .colour = COLOUR_CREAM, .align = ALIGN_CENTRE, .max_width = 280});
    prompt_draw_progress(view, (Rect){plate.x + 24, plate.y + 50, plate.w - 48, 10}, share);
}
