#include "view/page.h"

#include "view/meadow.h"
#include "view/menu.h"
#include "view/prompt.h"

enum { PROMPT_ROOM = 56, FOOT = 36, BOARD_HEIGHT = 36, BOARD_TEXT_WIDTH = 140 };

Rect page_panel(double width, double height)
{
    return rect_around((Vec){PAGE_CENTRE_X, (PAGE_HEIGHT - PROMPT_ROOM) / 2.0 + 2}, width, height);
}

Rect page_panel_for_rows(double width, size_t rows)
{
    const double height = (double)(rows - 1) * MENU_ROW_STEP + MENU_ROW_HEIGHT;
    return page_panel(width, PAGE_TITLE_HEIGHT + height + FOOT);
}

Rect page_content(Rect panel)
{
    return (Rect){panel.x + PAGE_MARGIN, panel.y + PAGE_TITLE_HEIGHT, panel.w - 2 * PAGE_MARGIN,
                  panel.h - PAGE_TITLE_HEIGHT - FOOT};
}

void page_draw_panel(View *view, Rect panel, const char *title)
{
    atlas_draw_panel(&view->atlas, SPRITE_PANEL, panel);
    atlas_draw(&view->atlas, SPRITE_PANEL_SPRIG, (Vec){panel.x + 20, panel.y + 18});
    atlas_draw_variant(&view->atlas, SPRITE_PANEL_SPRIG,
                       (Vec){rect_right(panel) - 20, panel.y + 18}, VARIANT_FLIPPED);
    label_draw(&view->labels, title, (Vec){rect_centre(panel).x, panel.y + 54},
               (LabelStyle){.size = 40,
                            .colour = COLOUR_INK,
                            .align = ALIGN_CENTRE,
                            .face = FACE_TITLE,
                            .max_width = panel.w - 3 * PAGE_MARGIN});
}

void page_draw(View *view, Rect panel, const char *title)
{
    page_draw_list(view, panel, title, false);
}

void page_draw_list(View *view, Rect panel, const char *title, bool has_replay)
{
    static const Prompt PROMPTS[] = {{ACTION_CONFIRM, "prompt.choose"},
                                     {ACTION_BACK, "prompt.back"},
                                     {ACTION_MAP, "win.replay"}};
    page_draw_with(view, panel, title, PROMPTS, COUNT_OF(PROMPTS) - !has_replay);
}

void page_draw_with(View *view, Rect panel, const char *title, const Prompt *prompts, size_t count)
{
    meadow_draw(view, NULL);
    page_draw_panel(view, panel, title);
    prompt_draw_bar(view, prompts, count, page_prompt_anchor(view), ALIGN_CENTRE);
}

static void draw_small_print(View *view, const char *text, Rect area, bool wraps)
{
    label_draw(
        &view->labels, text, (Vec){rect_centre(area).x, area.y},
        (LabelStyle){18, view_soft_ink(view), ALIGN_CENTRE, .max_width = area.w, .wraps = wraps});
}

void page_draw_note(View *view, const char *text, Rect area)
{
    draw_small_print(view, text, area, true);
}

void page_draw_line(View *view, const char *text, Rect area)
{
    draw_small_print(view, text, area, false);
}

void page_draw_fact(View *view, const char *key, const char *value, Rect *row)
{
    LabelStyle style = {18, view_soft_ink(view), .max_width = row->w / 2};
    label_draw(&view->labels, phrase(view, key), (Vec){row->x, row->y}, style);
    style.colour = COLOUR_INK;
    style.align = ALIGN_RIGHT;
    label_draw(&view->labels, value, (Vec){rect_right(*row), row->y}, style);
    row->y += 23;
}

void page_draw_board(View *view, const char *text, Vec centre)
{
    const LabelStyle style = {20, COLOUR_INK, ALIGN_CENTRE, .max_width = BOARD_TEXT_WIDTH};
    const double width = label_size(&view->labels, text, style).x + 28;
    atlas_draw_panel(&view->atlas, SPRITE_LABEL, rect_around(centre, width, BOARD_HEIGHT));
    label_draw(&view->labels, text, (Vec){centre.x, centre.y - 1}, style);
}

void page_draw_meter(View *view, Rect rect, double share, Colour colour)
{
    atlas_draw_panel(&view->atlas, SPRITE_FIELD, rect);
    rect = rect_inset(rect, 5);
    rect.w *= SDL_clamp(share, 0, 1);
    canvas_fill(&view->canvas, rect, colour);
}

Vec page_prompt_anchor(const View *view)
{
    return (Vec){PAGE_CENTRE_X, rect_bottom(view->canvas.bounds) - 32};
}
