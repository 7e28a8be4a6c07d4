// What reaches the screen, at odd sizes, in motion and after the renderer has lost its textures.
#include "game/rooms.h"

enum { FIELD_SIDE = 31 };

// A corridor along the top of a great mass of hedge.
static void start_above_hedge(const char *command)
{
    char maze[FIELD_SIDE * (FIELD_SIDE + 1) + 1] = "";
    for (size_t y = 0; y < FIELD_SIDE; y++) {
        SDL_strlcat(maze,
                    y == 1 ? "E              S              #\n"
                           : "###############################\n",
                    sizeof maze);
    }
    start_in(maze, command);
}

static double mean_red(const SDL_Surface *picture, SDL_Rect line)
{
    double sum = 0;
    for (int32_t i = 0; i < line.w * line.h; i++) {
        sum += pixel_at(picture, line.x + i % line.w, line.y + i / line.w) >> 16;
    }
    return sum / (line.w * line.h);
}

// The ground is far redder than the hedge, so a line of it that shows through stands out.
static void assert_no_seam(const SDL_Surface *picture, SDL_Rect area, bool upright)
{
    double red[3] = {0};
    for (int32_t i = 0; i < (upright ? area.w : area.h); i++) {
        red[i % 3] = mean_red(picture, upright ? (SDL_Rect){area.x + i, area.y, 1, area.h}
                                               : (SDL_Rect){area.x, area.y + i, area.w, 1});
        const double excess = red[(i + 2) % 3] - SDL_max(red[i % 3], red[(i + 1) % 3]);
        if (i >= 2 && excess > 20) {
            fail_msg("a seam of %.0f at %d in %dx%d", excess, i, picture->w, picture->h);
        }
    }
}

static void test_hedges_have_no_seams_at_odd_sizes(void **state)
{
    (void)state;
    static const SDL_Point SIZES[] = {
        {1000, 563}, {1366, 768}, {1279, 719}, {777, 555}, {901, 403}};
    start_above_hedge("play");
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        walk(DIRECTION_LEFT, 1);
        resize_window(SIZES[i].x, SIZES[i].y);
        const SDL_Surface *picture = fresh_screen();
        assert_int_equal(picture->w, SIZES[i].x);
        const SDL_Rect hedge = canvas_rect(&the_game()->view.canvas, (Rect){280, 340, 980, 360});
        assert_no_seam(picture, hedge, true);
        assert_no_seam(picture, hedge, false);
    }
}

static void test_every_pixel_is_painted_in_a_window_of_any_shape(void **state)
{
    (void)state;
    static const char *const COMMANDS[] = {"", "play --size 9x7", "play", "classic"};
    static const SDL_Point SIZES[] = {{333, 187}, {701, 181}, {321, 603}};
    const Colour unused = (Colour)0xFF00FF;
    for (size_t command = 0; command < COUNT_OF(COMMANDS); command++) {
        start("%s", COMMANDS[command]);
        pass_frame(SECOND / 2);
        for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
            resize_window(SIZES[i].x, SIZES[i].y);
            fresh_screen();
            canvas_fill(&the_game()->view.canvas, (Rect){-9000, -9000, 18000, 18000}, unused);
            assert_int_equal(count_colour(fresh_screen(), unused, NULL), 0);
        }
    }
}

static void test_what_scrolled_into_view_equals_a_fresh_painting(void **state)
{
    (void)state;
    save_file("settings.ini", "minimap = explored");
    start("play --size 41x41 --seed 2 --window 500x282");
    tap_action(ACTION_AUTO_WALK);
    WAIT_UNTIL(the_run()->level.steps > 0);
    for (int32_t i = 0; i < 4; i++) {
        pass_time(SECOND);
        const SDL_Surface *scrolled = fresh_screen();
        the_game()->view.canvas.generation++;
        assert_int_equal(count_differences(scrolled, fresh_screen(), NULL), 0);
    }
}

static void blacken(const Backdrop *backdrop)
{
    SDL_Renderer *renderer = the_game()->window.renderer;
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    for (int32_t i = 0; i < backdrop->columns * backdrop->rows; i++) {
        SDL_SetRenderTarget(renderer, backdrop->chunks[i].texture);
        SDL_RenderClear(renderer);
    }
    SDL_SetRenderTarget(renderer, NULL);
}

static void test_lost_textures_are_made_again(void **state)
{
    (void)state;
    static const uint32_t RESETS[] = {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET};
    start("play --seed 1");
    const SDL_Surface *whole = screen();
    for (size_t i = 0; i < COUNT_OF(RESETS); i++) {
        blacken(&the_game()->view.backdrop);
        blacken(&the_game()->view.small_map.backdrop);
        assert_true(count_differences(fresh_screen(), whole, NULL) > 0);
        send_event((SDL_Event){.type = RESETS[i]});
        assert_int_equal(count_differences(fresh_screen(), whole, NULL), 0);
    }
}

static double painted_area;

static void paint_and_measure(const void *subject, View *view, Rect area)
{
    (void)subject;
    painted_area += area.w * area.h;
    canvas_fill(&view->canvas, area, COLOUR_GRASS);
}

static void test_a_backdrop_paints_each_part_once(void **state)
{
    (void)state;
    start_at_intro();
    View *view = &the_game()->view;
    const Painter painter = {paint_and_measure, NULL};
    const double chunk_side = 256 / view->canvas.scale;
    for (int32_t x = 0; x <= 4 * 256; x++) {
        backdrop_draw(&view->backdrop, view, painter, view->canvas.bounds, (SDL_Point){-x, 0});
    }
    assert_true(painted_area == 6 * chunk_side * chunk_side);

    painted_area = 0;
    backdrop_touch(&view->backdrop, (Rect){4 * chunk_side, 0, 64, 32});
    backdrop_draw(&view->backdrop, view, painter, view->canvas.bounds, (SDL_Point){-4 * 256, 0});
    assert_true(painted_area == 64 * 32);
}

// By how many pixels a row of hedge has moved left, or -1.
static int32_t scroll_between(const SDL_Surface *before, const SDL_Surface *after)
{
    const int32_t y = 500;
    for (int32_t shift = 0; shift < 8; shift++) {
        bool same = true;
        for (int32_t x = 300; x < 1200; x++) {
            same &= pixel_at(after, x, y) == pixel_at(before, x + shift, y);
        }
        if (same) {
            return shift;
        }
    }
    return -1;
}

// Whole ticks alone would leave one frame in six standing still.
static void test_scrolling_is_even_at_144_frames_a_second(void **state)
{
    (void)state;
    save_file("settings.ini", "frame_cap = 1000");
    start_above_hedge("play --window 1280x720");
    hold_directions(DIRECTION_RIGHT);
    pass_frame(0);
    pass_frame(SECOND / 20);
    const SDL_Surface *before = screen();
    for (int32_t i = 0; i < 12; i++) {
        pass_frame(SECOND / 144);
        const SDL_Surface *after = screen();
        assert_in_range(scroll_between(before, after), 2, 3);
        before = after;
    }
}

// The camera and the weather are still, so only the runner can change the picture.
static void assert_moves_in_every_frame(void)
{
    const Rect clear_of_the_hud = {260, 0, 720, 640};
    const SDL_Surface *before = fresh_screen();
    for (int32_t i = 0; i < 12; i++) {
        pass_frame(SECOND / 144);
        const SDL_Surface *after = screen();
        assert_true(count_differences(before, after, &clear_of_the_hud) > 0);
        before = after;
    }
}

static void test_the_rabbit_and_the_ghost_move_between_ticks_too(void **state)
{
    (void)state;
    save_file("settings.ini", "frame_cap = 1000\nreduced_motion = on\nghost = bot");
    start_in("#########\n#S     E#\n#########\n", "play --window 1280x720");
    hold_directions(DIRECTION_RIGHT);
    pass_ticks(10);
    assert_moves_in_every_frame();

    start("speedrun sprint --seed 7 --window 1280x720");
    walk(DIRECTION_DOWN, 1);
    pass_ticks(TICKS_PER_SECOND / 3);
    assert_moves_in_every_frame();
}

static void test_text_is_rendered_once(void **state)
{
    (void)state;
    start_at_intro();
    Labels *labels = &the_game()->view.labels;
    const LabelStyle style = {.size = 20, .colour = COLOUR_INK};
    label_draw(labels, "once", (Vec){0, 0}, style);
    const Label *label = labels->entries;
    while (label->last_used != labels->uses) {
        label++;
    }
    SDL_SetTextureUserData(label->texture, labels); // a new texture would have none
    label_draw(labels, "once", (Vec){50, 50}, style);
    assert_int_equal(label->last_used, labels->uses);
    assert_ptr_equal(SDL_GetTextureUserData(label->texture), labels);
}

static void test_a_dense_display_gets_real_pixels_and_finer_art(void **state)
{
    (void)state;
    start_in(OPEN_ROOM, "play --window 1280x720");
    const View *view = &the_game()->view;
    assert_true(SDL_GetWindowFlags(the_game()->window.handle) & SDL_WINDOW_ALLOW_HIGHDPI);
    assert_true(SDL_GetHintBoolean(SDL_HINT_WINDOWS_DPI_SCALING, false));
    const int32_t sheet_width = view->atlas.sheets[SHEET_MAZE]->w;
    resize_window(1600, 900);
    fresh_screen();
    assert_true(view->canvas.scale == 1.25);
    assert_int_equal(view->atlas.sheets[SHEET_MAZE]->w, 2 * sheet_width);
}

static void test_the_pause_shows_nothing_of_the_maze_or_the_map(void **state)
{
    (void)state;
    static const char *const COMMANDS[] = {"play", "classic"};
    static const char *const MAZES[] = {"#######\n#S#   #\n# # # #\n#   #E#\n#######\n",
                                        "#######\n#E    #\n##### #\n#S    #\n#######\n"};
    for (size_t command = 0; command < COUNT_OF(COMMANDS); command++) {
        const SDL_Surface *paused[COUNT_OF(MAZES)];
        for (size_t i = 0; i < COUNT_OF(MAZES); i++) {
            start_in(MAZES[i], COMMANDS[command]);
            tap_action(ACTION_MAP);
            tap_action(ACTION_PAUSE);
            assert_scene("pause");
            paused[i] = fresh_screen();
        }
        assert_int_equal(count_differences(paused[0], paused[1], NULL), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_hedges_have_no_seams_at_odd_sizes),
        GAME_TEST(test_every_pixel_is_painted_in_a_window_of_any_shape),
        GAME_TEST(test_what_scrolled_into_view_equals_a_fresh_painting),
        GAME_TEST(test_lost_textures_are_made_again),
        GAME_TEST(test_a_backdrop_paints_each_part_once),
        GAME_TEST(test_scrolling_is_even_at_144_frames_a_second),
        GAME_TEST(test_the_rabbit_and_the_ghost_move_between_ticks_too),
        GAME_TEST(test_text_is_rendered_once),
        GAME_TEST(test_a_dense_display_gets_real_pixels_and_finer_art),
        GAME_TEST(test_the_pause_shows_nothing_of_the_maze_or_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
