#include "platform/window.h"

#include "platform/host.h"
#include "platform/image.h"

enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 720,
    USUAL_REFRESH_RATE = 60,
    GL_RENDERER_NAME = 0x1F01,
};

static bool video_driver_is(const char *name)
{
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool is_off_screen(void)
{
    return video_driver_is("offscreen") || video_driver_is("dummy") || video_driver_is("evdev");
}

static bool start_video(Error *error)
{
    SDL_SetHint(SDL_HINT_APP_NAME, "Warren");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
#ifdef __linux__
    // Xlib takes a fifth of the launch to read how accents are typed, and no code or seed has one.
    SDL_setenv("XCOMPOSEFILE", "/dev/null", false);
    // Without these there is no Wayland, and its library would say so on standard error.
    if (!SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("WAYLAND_DISPLAY")) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,KMSDRM");
    }
#endif
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "no display to open a window on (%s); run Warren from a desktop",
                         SDL_GetError());
    }
    const char *asked_for = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if (is_off_screen() && !(asked_for && *asked_for)) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return error_set(error, "no display to open a window on; run Warren from a desktop");
    }
    return true;
}

// Mesa imitates a GPU at many times the cost of SDL's own software renderer. Only X11 can show
// that renderer's pixels without OpenGL.
static bool gpu_is_imitated(SDL_Renderer *renderer)
{
    SDL_RendererInfo info;
    if (!video_driver_is("x11") || SDL_GetRendererInfo(renderer, &info) != 0 ||
        !SDL_strstr(info.name, "opengl")) {
        return false;
    }
    const char *(*get_string)(unsigned) = NULL;
    *(void **)&get_string = SDL_GL_GetProcAddress("glGetString");
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    return name && (SDL_strstr(name, "llvmpipe") || SDL_strstr(name, "softpipe"));
}

static SDL_Point usual_size(void)
{
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0 || is_off_screen()) {
        return (SDL_Point){USUAL_WIDTH, USUAL_HEIGHT};
    }
    const int32_t widest = SDL_min(desktop.w, desktop.h * USUAL_WIDTH / USUAL_HEIGHT);
    const int32_t width = SDL_min(USUAL_WIDTH, widest);
    return (SDL_Point){width, width * USUAL_HEIGHT / USUAL_WIDTH};
}

static void destroy(Window *window)
{
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    *window = (Window){0};
}

static bool create(Window *window, SDL_Point size, bool full_screen, bool use_gpu)
{
    if (!use_gpu) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    }
    if (video_driver_is("x11") || is_off_screen()) {
        // Otherwise SDL would send the software renderer's frames through OpenGL after all.
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    const uint32_t flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                           (full_screen ? host_full_screen_flags() : 0);
    window->handle = SDL_CreateWindow("Warren", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.x, size.y, flags);
    window->renderer =
        window->handle ? SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_TARGETTEXTURE) : NULL;
    SDL_RendererInfo info;
    if (!window->renderer || SDL_GetRendererInfo(window->renderer, &info) != 0) {
        return false;
    }
    window->accelerated = (info.flags & SDL_RENDERER_ACCELERATED) != 0;
    return true;
}

bool window_open(Window *window, SDL_Point size, bool full_screen, Error *error)
{
    *window = (Window){0};
    if (!start_video(error)) {
        return false;
    }
    if (size.x == 0) {
        size = usual_size();
    }
    const bool renderer_was_chosen = SDL_getenv(SDL_HINT_RENDER_DRIVER) != NULL;
    bool created = create(window, size, full_screen, !is_off_screen() && host_may_have_gpu());
    if (created && !renderer_was_chosen && gpu_is_imitated(window->renderer)) {
        destroy(window);
        created = create(window, size, full_screen, false);
    }
    if (!created) {
        error_set(error, "cannot open a window: %s", SDL_GetError());
        destroy(window);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    return created;
}

void window_close(Window *window)
{
    if (window->handle) {
        destroy(window);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
}

void window_set_icon(Window *window, const char *path)
{
    Error ignored;
    SDL_Surface *icon = image_load(path, &ignored);
    if (icon) {
        SDL_SetWindowIcon(window->handle, icon);
        SDL_FreeSurface(icon);
    }
}

bool window_is_full_screen(const Window *window)
{
    return host_is_full_screen(window->handle);
}

void window_set_full_screen(Window *window, bool full_screen)
{
    if (full_screen != window_is_full_screen(window)) {
        host_set_full_screen(window->handle, full_screen);
    }
}

void window_set_vsync(Window *window, bool vsync)
{
    if (host_paces_frames()) {
        window->vsync = true;
    } else if (window->accelerated && vsync != window->vsync &&
               SDL_RenderSetVSync(window->renderer, vsync) == 0) {
        window->vsync = vsync;
    }
}

bool window_is_visible(const Window *window)
{
    return !(SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

int32_t window_refresh_rate(const Window *window)
{
    const int32_t rate = host_refresh_rate(window->handle);
    return rate > 0 ? rate : USUAL_REFRESH_RATE;
}

SDL_Surface *window_read_pixels(const Window *window)
{
    SDL_Point size = {0, 0};
    SDL_GetRendererOutputSize(window->renderer, &size.x, &size.y);
    SDL_Surface *pixels =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 0, SDL_PIXELFORMAT_RGB24);
    if (pixels && SDL_RenderReadPixels(window->renderer, NULL, pixels->format->format,
                                       pixels->pixels, pixels->pitch) != 0) {
        SDL_FreeSurface(pixels);
        return NULL;
    }
    return pixels;
}
