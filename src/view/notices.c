#include "view/notices.h"

#include "warren/rabbit.h"

enum {
    NEWS_TICKS = 3 * TICKS_PER_SECOND,
    PROBLEM_TICKS = 7 * TICKS_PER_SECOND,
    TEXT_SIZE = 20,
    TEXT_WIDTH = 720,
    PADDING = 20,
    ICON_ROOM = 48,
};

static void show_first(Notices *notices)
{
    const uint32_t ticks = notices->queue[0].is_problem ? PROBLEM_TICKS : NEWS_TICKS;
    notices->ticks_left = notices->count > 0 ? ticks : 0;
}

void notices_add(Notices *notices, const char *text, bool is_problem)
{
    if (notices->count > 0 && !notices->queue[notices->count - 1].is_problem) {
        notices->count--;
    }
    Notice notice = {.is_problem = is_problem};
    SDL_utf8strlcpy(notice.text, text, sizeof notice.text);
    for (size_t i = 0; i < notices->count; i++) {
        if (SDL_strcmp(notices->queue[i].text, notice.text) == 0) {
            return;
        }
    }
    if (notices->count < NOTICES_MAX) {
        notices->queue[notices->count++] = notice;
    }
    if (notices->count == 1) {
        show_first(notices);
    }
}

void notices_tick(Notices *notices)
{
    if (notices->count > 0 && --notices->ticks_left == 0) {
        SDL_memmove(notices->queue, notices->queue + 1, --notices->count * sizeof(Notice));
        show_first(notices);
    }
}

void notices_draw(const Notices *notices, View *view)
{
    if (notices->count == 0) {
        return;
    }
    const Notice *notice = &notices->queue[0];
    LabelStyle style = {.size = TEXT_SIZE, .colour = COLOUR_CREAM, .align = ALIGN_CENTRE};
    if (label_size(&view->labels, notice->text, style).x > TEXT_WIDTH) {
        style.max_width = TEXT_WIDTH;
        style.wraps = true;
    }
    const Vec size = label_size(&view->labels, notice->text, style);
    const double icon_room = notice->is_problem ? ICON_ROOM : 0;
    const double width = size.x + icon_room + 2 * PADDING;
    const Rect plate = {PAGE_CENTRE_X - width / 2, view->canvas.bounds.y + 12, width,
                        size.y + 1.5 * PADDING};
    atlas_draw_panel(&view->atlas, SPRITE_PLATE, plate);
    if (notice->is_problem) {
        atlas_draw(&view->atlas, SPRITE_ICON_WARNING,
                   (Vec){plate.x + PADDING + 16, rect_centre(plate).y});
    }
    label_draw(&view->labels, notice->text,
               (Vec){PAGE_CENTRE_X + icon_room / 2, plate.y + PADDING + 8}, style);
}
