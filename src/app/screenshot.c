#include "app/screenshot.h"

#include "platform/image.h"

static void save(void *data)
{
    Screenshot *screenshot = data;
    screenshot->saved =
        screenshot->pixels
            ? image_save(screenshot->pixels, screenshot->path.text, &screenshot->error)
            : error_set(&screenshot->error, "cannot read the window's pixels");
}

void screenshot_take(Screenshot *screenshot, Game *game)
{
    if (screenshot->saving) {
        return;
    }
    screenshot->wanted = false;
    if (game_new_file(game, "screenshots", "warren", "png", &screenshot->path)) {
        screenshot->pixels = window_read_pixels(&game->window);
        screenshot->saving = true;
        screenshot->job = job_start(save, screenshot);
    }
}

void screenshot_report(Screenshot *screenshot, Game *game)
{
    if (!screenshot->saving || !job_is_done(screenshot->job)) {
        return;
    }
    screenshot_close(screenshot);
    if (screenshot->saved) {
        game_tell_saved(game, &screenshot->path);
    } else {
        game_warn(game, "notice.problem", screenshot->error.message);
    }
}

void screenshot_close(Screenshot *screenshot)
{
    if (screenshot->saving) {
        job_finish(screenshot->job);
        SDL_FreeSurface(screenshot->pixels);
        screenshot->saving = false;
    }
}
