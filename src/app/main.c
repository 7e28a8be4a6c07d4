#include <SDL.h>

#include "app/app.h"
#include "common/usage.h"
#include "platform/alert.h"

static ExitStatus play(const Options *options, Error *error)
{
    App *app = SDL_calloc(1, sizeof *app);
    if (!app) {
        error_set(error, "not enough memory");
        return STATUS_BAD_INPUT;
    }
    if (app_open(app, options)) {
        while (app_is_running(app)) {
            clock_wait_for_event(app_frame(app, clock_now()));
        }
    }
    app_close(app);
    const ExitStatus status = app->status;
    *error = app->error;
    SDL_free(app);
    SDL_Quit();
    return status;
}

int main(int count, char *arguments[])
{
    system_prepare_streams();
    Options options;
    Error error;
    ExitStatus status = STATUS_BAD_INPUT;
    if (options_parse(PROGRAM_GAME, count, arguments, &options, &error)) {
        if (options.help || options.version) {
            return (int)usage_answer(PROGRAM_GAME, &options);
        }
        status = play(&options, &error);
    }
    if (status != STATUS_DONE) {
        alert_failure(&error);
    }
    return (int)status;
}
