#include <SDL.h>

#include "app/app.h"
#include "common/usage.h"
#include "platform/host.h"

static bool frame(void *context, Microseconds now, Microseconds *wake)
{
    *wake = app_frame(context, now);
    return app_is_running(context);
}

static int finish(void *context)
{
    App *app = context;
    app_close(app);
    const ExitStatus status = app->status;
    const Error error = app->error;
    SDL_free(app);
    SDL_Quit();
    if (status != STATUS_DONE) {
        host_alert(&error);
    }
    return (int)status;
}

int main(int count, char *arguments[])
{
    system_prepare_streams();
    Options options;
    Error error;
    if (!options_parse(PROGRAM_GAME, count, arguments, &options, &error)) {
        host_alert(&error);
        return STATUS_BAD_INPUT;
    }
    if (options.help || options.version) {
        return (int)usage_answer(PROGRAM_GAME, &options);
    }
    App *app = SDL_calloc(1, sizeof *app); // not on the stack: in a browser it outlives main()
    if (!app) {
        host_alert(&(Error){"not enough memory"});
        return STATUS_BAD_INPUT;
    }
    return app_open(app, &options) ? host_run((HostLoop){frame, finish, app}) : finish(app);
}
