#include "view/splits.h"

#include "view/hud.h"

enum {
    WIDTH = 262,
    PADDING = 16,
    CLOCK_HEIGHT = 60,
    ROW_HEIGHT = 25,
    MOST_ROWS = 5,
    NOTE_HEIGHT = 21,
    NOTES = 3,
    ONE_MINUTE = 60 * TICKS_PER_SECOND,
};

// Light enough for the dark plate. The sign and the star say the same as the colour.
static const Colour AHEAD = (Colour)0x8FF0A4;
static const Colour BEHIND = (Colour)0xFFA094;
static const Colour DIM = (Colour)0xA9BFA6;

bool splits_is_gold(const Splits *splits, int32_t course)
{
    return splits->best_segments && run_standing(splits->run->modifiers) == STANDING_RANKED &&
           segment_ticks(splits->run->splits, course) < splits->best_segments[course];
}

uint32_t sum_of_best(const uint32_t *segments, int32_t count)
{
    uint32_t sum = 0;
    for (int32_t i = 0; i < count; i++) {
        if (segments[i] == 0) {
            return 0;
        }
        sum += segments[i];
    }
    return sum;
}

Words delta_words(uint32_t ticks, uint32_t compared_with, int32_t decimals)
{
    if (compared_with == 0) {
        return (Words){""};
    }
    const bool ahead = ticks < compared_with;
    return words("%c%s", ahead ? '-' : '+',
                 time_words(ahead ? compared_with - ticks : ticks - compared_with, decimals).text);
}

static int32_t rows_shown(const Run *run)
{
    return SDL_min(run->course_count, MOST_ROWS);
}

// Where the rows scroll, they no longer show how far the run has come.
static bool has_progress_note(const Run *run)
{
    return run->course_count > MOST_ROWS;
}

Rect splits_rect(const View *view, const Run *run)
{
    const Rect screen = rect_inset(view->canvas.bounds, HUD_MARGIN);
    const int32_t notes = NOTES + has_progress_note(run);
    return (Rect){rect_right(screen) - WIDTH, screen.y, WIDTH,
                  CLOCK_HEIGHT + rows_shown(run) * ROW_HEIGHT + notes * NOTE_HEIGHT + PADDING + 4};
}

static void draw_digits(View *view, const char *digits, Vec right, double size, Colour colour)
{
    label_draw_digits(&view->labels, digits, right,
                      (LabelStyle){.size = size, .colour = colour, .align = ALIGN_RIGHT});
}

static bool is_done(const Run *run, int32_t course, uint32_t ticks)
{
    return run->splits[course] != 0 && run->splits[course] <= ticks;
}

static void draw_row(View *view, const Splits *splits, int32_t course, uint32_t ticks, Rect row)
{
    const Run *run = splits->run;
    const bool done = is_done(run, course, ticks);
    const bool current = !done && (course == 0 || is_done(run, course - 1, ticks));
    const bool gold = done && splits_is_gold(splits, course);
    const uint32_t best = splits->best_splits ? splits->best_splits[course] : 0;
    const uint32_t time = done ? run->splits[course] : best;
    const double y = rect_centre(row).y;
    if (current) {
        canvas_fill(&view->canvas, (Rect){row.x - 6, row.y, row.w + 12, row.h}, COLOUR_NIGHT);
    }
    draw_digits(view, words("%d", course + 1).text, (Vec){row.x + 22, y}, 17,
                current ? COLOUR_CREAM : DIM);
    draw_digits(view, time ? time_words(time, time < TICKS_PER_HOUR ? 3 : 1).text : "-",
                (Vec){rect_right(row), y}, 17, done ? COLOUR_CREAM : DIM);
    if (gold) {
        atlas_draw(&view->atlas, SPRITE_STAR_SMALL, (Vec){row.x + 38, y});
    }
    // A maze in progress has a delta only once it is known to be behind.
    const uint32_t now = done ? time : ticks;
    if (done || (current && now > best)) {
        draw_digits(
            view,
            delta_words(now, best, done && SDL_abs((int32_t)(now - best)) < ONE_MINUTE ? 3 : 1)
                .text,
            (Vec){row.x + 126, y}, 17, gold ? COLOUR_GOLD : (now < best ? AHEAD : BEHIND));
    }
}

static void draw_note(View *view, const char *text, const char *digits, Rect row)
{
    const double y = row.y + NOTE_HEIGHT / 2.0;
    const double room = row.w - label_digits_width(digits, 15) - 8;
    label_draw(&view->labels, text, (Vec){row.x, y}, (LabelStyle){15, DIM, .max_width = room});
    draw_digits(view, digits, (Vec){rect_right(row), y}, 15, COLOUR_CREAM);
}

static void draw_notes(View *view, const Splits *splits, Rect row)
{
    const Run *run = splits->run;
    const uint32_t sum =
        splits->best_segments ? sum_of_best(splits->best_segments, run->course_count) : 0;
    const Words real = milliseconds_words(run->wall_milliseconds, 1);
    draw_note(view, phrase(view, splits->attempt > 0 ? "splits.real_time" : "splits.real_total"),
              real.text, row);
    row.y += NOTE_HEIGHT;
    if (splits->attempt > 0 && run_standing(run->modifiers) == STANDING_UNRANKED) {
        draw_note(view, phrase(view, "splits.unranked"), "", row);
    } else if (splits->attempt > 0) {
        draw_note(view, phrase(view, "splits.sum_of_best"), sum ? time_words(sum, 3).text : "-",
                  row);
    } else {
        draw_note(view, phrase(view, "splits.result"), time_words(run->ticks, 3).text, row);
    }
    row.y += NOTE_HEIGHT;
    const Rect half = {row.x, row.y, run->pauses > 0 ? row.w / 2 + 14 : row.w, row.h};
    if (splits->attempt > 0) {
        draw_note(view, phrase(view, "splits.attempt"), words("%u", splits->attempt).text, half);
    }
    if (run->pauses > 0 || splits->attempt == 0) {
        const double from = splits->attempt > 0 ? rect_right(half) + 16 : row.x;
        draw_note(view, phrase(view, "splits.pauses"), words("%u", run->pauses).text,
                  (Rect){from, row.y, rect_right(row) - from, row.h});
    }
}

void splits_draw(View *view, const Splits *splits, uint32_t ticks)
{
    const Run *run = splits->run;
    const Rect plate = splits_rect(view, run);
    const Sprite icons[] = {[STANDING_RANKED] = SPRITE_ICON_STOPWATCH,
                            [STANDING_ASSISTED] = SPRITE_ICON_HINT,
                            [STANDING_UNRANKED] = SPRITE_ICON_PAUSE};
    atlas_draw_panel(&view->atlas, SPRITE_PLATE, plate);
    atlas_draw(&view->atlas, icons[run_standing(run->modifiers)],
               (Vec){plate.x + 32, plate.y + 33});
    draw_digits(view, time_words(ticks, 3).text, (Vec){rect_right(plate) - PADDING, plate.y + 34},
                ticks < TICKS_PER_HOUR ? 36 : 29, COLOUR_CREAM);

    int32_t current = 0;
    while (current < run->course_count && is_done(run, current, ticks)) {
        current++;
    }
    const int32_t first =
        SDL_clamp(current + 2 - MOST_ROWS, 0, run->course_count - rows_shown(run));
    Rect row = {plate.x + PADDING, plate.y + CLOCK_HEIGHT, plate.w - 2 * PADDING, ROW_HEIGHT};
    for (int32_t i = 0; i < rows_shown(run); i++) {
        draw_row(view, splits, first + i, ticks, row);
        row.y += ROW_HEIGHT;
    }
    canvas_fill(&view->canvas, (Rect){row.x, row.y + 2, row.w, 1}, DIM);
    row.y += 6;
    if (has_progress_note(run)) {
        const int32_t number = SDL_min(current + 1, run->course_count);
        draw_note(view, splits->maze_title, words("%d/%d", number, run->course_count).text, row);
        row.y += NOTE_HEIGHT;
    }
    draw_notes(view, splits, row);
}
