#include "game/harness.h"

#include <dirent.h>

#include "common/file_write.h"
#include "records/folder.h"
#include "scenes/outing.h"

enum {
    MOST_ARGUMENTS = 32,
    MOST_SCREENS = 256,
    HASTY_TICKS = 60, // of a wait, before it begins to give up the processor
    PATIENCE = 60000, // real milliseconds
};

static struct {
    App *app;
    Microseconds now;
    Path folder;
    char command_line[2 * PATH_CAPACITY]; // the options borrow from it
    SDL_Surface *screens[MOST_SCREENS];
    size_t screen_count;
    Words missing_phrase;
} harness;

static void hear_log(void *unused, int category, SDL_LogPriority priority, const char *message)
{
    (void)unused;
    (void)category;
    (void)priority;
    if (SDL_strstr(message, "no language file has")) {
        harness.missing_phrase = words("%s", message);
    }
}

int harness_set_up(void **state)
{
    (void)state;
    SDL_zero(harness);
    harness.folder = folder_create("warren-game");
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_AUDIODRIVER", "absent", true); // spares each launch the decoding of sounds
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    SDL_LogSetOutputFunction(hear_log, NULL);
    return 0;
}

static void remove_tree(const char *path) // NOLINT(misc-no-recursion)
{
    DIR *folder = opendir(path);
    if (folder) {
        for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
            Path inner;
            if (entry->d_name[0] != '.' && path_format(&inner, "%s/%s", path, entry->d_name)) {
                remove_tree(inner.text);
            }
        }
        closedir(folder);
    }
    system_remove(path);
}

int harness_tear_down(void **state)
{
    (void)state;
    stop();
    remove_tree(harness.folder.text);
    while (harness.screen_count > 0) {
        SDL_FreeSurface(harness.screens[--harness.screen_count]);
    }
    assert_string_equal(harness.missing_phrase.text, "");
    return 0;
}

void start(const char *format, ...)
{
    stop();
    char given[PATH_CAPACITY];
    va_list values;
    va_start(values, format);
    SDL_vsnprintf(given, sizeof given, format, values);
    va_end(values);
    SDL_snprintf(harness.command_line, sizeof harness.command_line, "warren %s --data-dir %s %s",
                 given, data_folder(), SDL_strstr(given, "--window") ? "" : "--window 320x180");

    char *arguments[MOST_ARGUMENTS];
    int count = 0;
    char *rest = NULL;
    for (char *word = SDL_strtokr(harness.command_line, " ", &rest); word && count < MOST_ARGUMENTS;
         word = SDL_strtokr(NULL, " ", &rest)) {
        arguments[count++] = word;
    }
    Options options;
    Error error;
    if (!options_parse(PROGRAM_GAME, count, arguments, &options, &error)) {
        fail_msg("%s", error.message);
    }
    harness.app = SDL_calloc(1, sizeof(App));
    if (!app_open(harness.app, &options)) {
        fail_msg("%s", harness.app->error.message);
    }
    pass_frame(SECOND);
    use_device(BY_KEYS);
}

void start_in(const char *maze, const char *command)
{
    const Path path = save_file("maze.txt", maze);
    start("%s --file %s", command, path.text);
}

void start_at_intro(void)
{
    start("%s", "");
}

void stop(void)
{
    if (harness.app) {
        app_close(harness.app);
        SDL_free(harness.app);
        harness.app = NULL;
        // A file may be dropped just as the game quits, and SDL does not free an unread name.
        for (SDL_Event drop;
             SDL_PeepEvents(&drop, 1, SDL_GETEVENT, SDL_DROPFILE, SDL_DROPFILE) > 0;) {
            SDL_free(drop.drop.file);
        }
        SDL_Quit();
    }
}

App *the_app(void)
{
    return harness.app;
}

Game *the_game(void)
{
    return &harness.app->game;
}

Run *the_run(void)
{
    const SceneStack *stack = &harness.app->stack;
    for (size_t i = stack->count; i-- > 0;) {
        const char *name = stack->scenes[i].type->name;
        if (SDL_strcmp(name, "maze") == 0 || SDL_strcmp(name, "classic") == 0) {
            return ((Outing *)stack->scenes[i].self)->run;
        }
    }
    fail_msg("there is no maze in the scene \"%s\"", scene_name());
    abort();
}

const char *scene_name(void)
{
    return app_is_running(harness.app) ? stack_top(&harness.app->stack)->name : "";
}

bool is_told(const char *key)
{
    const char *pattern = language_text(&the_game()->language, key);
    const char *slot = SDL_strchr(pattern, '{');
    const char *ending = slot ? SDL_strrchr(pattern, '}') + 1 : pattern;
    const Notices *notices = &the_game()->notices;
    for (size_t i = 0; i < notices->count; i++) {
        const char *text = notices->queue[i].text;
        if (SDL_strncmp(text, pattern, slot ? (size_t)(slot - pattern) : 0) == 0 &&
            SDL_strstr(text, ending)) {
            return true;
        }
    }
    return false;
}

const char *data_folder(void)
{
    return harness.folder.text;
}

Path data_path(const char *name)
{
    Path path;
    assert_true(path_format(&path, "%s%s", data_folder(), name));
    return path;
}

Path save_file(const char *name, const char *text)
{
    const Path path = data_path(name);
    Error error;
    assert_true(file_write(path.text, text, SDL_strlen(text), &error));
    return path;
}

void pass_frame(Microseconds duration)
{
    harness.now += duration;
    if (app_is_running(harness.app)) {
        app_frame(harness.app, harness.now);
    }
}

void pass_ticks(uint32_t count)
{
    const App *app = harness.app;
    const uint64_t end = app->ticks + count;
    pass_frame(0);
    while (app_is_running(app) && app->ticks < end) {
        pass_frame(pacer_time_after(&app->pacer, 1) - harness.now);
    }
}

uint32_t pass_time(Microseconds duration)
{
    const App *app = harness.app;
    const Microseconds end = harness.now + duration;
    uint32_t calls = 0;
    pass_frame(0);
    for (; app_is_running(app) && harness.now < end; calls++) {
        pass_frame(SDL_clamp(app->wake, harness.now + 1, end) - harness.now);
    }
    return calls;
}

void wait_a_tick(Wait *wait)
{
    if (wait->ticks++ == 0) {
        wait->began = SDL_GetTicks64();
    }
    if (!app_is_running(harness.app) || SDL_GetTicks64() - wait->began > PATIENCE) {
        fail_msg("gave up waiting for %s, in the scene \"%s\"", wait->what, scene_name());
    }
    if (wait->ticks > HASTY_TICKS) {
        SDL_Delay(1);
    }
    pass_ticks(1);
}

void wait_for_scene(const char *name)
{
    const SceneStack *stack = &harness.app->stack;
    Wait wait = {name, 0, 0};
    while (SDL_strcmp(scene_name(), name) != 0 || stack->darkness > 0 ||
           stack->waiting.kind != CHANGE_NONE) {
        wait_a_tick(&wait);
    }
}

const SDL_Surface *screen(void)
{
    assert_true(harness.screen_count < MOST_SCREENS);
    SDL_Surface *picture = window_read_pixels(&the_game()->window);
    assert_non_null(picture);
    return harness.screens[harness.screen_count++] = picture;
}

void redraw(void)
{
    harness.app->next_frame = 0;
    the_game()->needs_drawing = true;
    pass_frame(0);
}

const SDL_Surface *fresh_screen(void)
{
    redraw();
    return screen();
}

uint32_t pixel_at(const SDL_Surface *picture, int32_t x, int32_t y)
{
    const uint8_t *bytes = (const uint8_t *)picture->pixels + y * picture->pitch + x * 3;
    return (uint32_t)(bytes[0] << 16 | bytes[1] << 8 | bytes[2]);
}

// Pixels that match `other`, or `colour` if that is NULL, or with `matching` false, that do not.
static uint32_t count_pixels(const SDL_Surface *picture, const SDL_Surface *other, Colour colour,
                             const Rect *area, bool matching)
{
    const SDL_Rect whole = {0, 0, picture->w, picture->h};
    const SDL_Rect wanted = area ? canvas_rect(&the_game()->view.canvas, *area) : whole;
    SDL_Rect part;
    assert_true(SDL_IntersectRect(&whole, &wanted, &part));
    uint32_t count = 0;
    for (int32_t y = part.y; y < part.y + part.h; y++) {
        for (int32_t x = part.x; x < part.x + part.w; x++) {
            const uint32_t expected = other ? pixel_at(other, x, y) : (uint32_t)colour;
            count += (pixel_at(picture, x, y) == expected) == matching;
        }
    }
    return count;
}

uint32_t count_differences(const SDL_Surface *a, const SDL_Surface *b, const Rect *area)
{
    assert_true(a->w == b->w && a->h == b->h);
    return count_pixels(a, b, 0, area, false);
}

uint32_t count_colour(const SDL_Surface *picture, Colour colour, const Rect *area)
{
    return count_pixels(picture, NULL, colour, area, true);
}
