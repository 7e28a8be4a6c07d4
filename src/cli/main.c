// On Windows this has SDL call main() with its arguments in UTF-8.
#include <SDL_main.h>

#include "cli/commands.h"
#include "common/system.h"
#include "common/usage.h"

static ExitStatus (*const RUNNERS[COMMAND_COUNT])(Task *task, Error *error) = {
    [COMMAND_GENERATE] = command_generate, [COMMAND_SOLVE] = command_solve,
    [COMMAND_SIMULATE] = command_simulate, [COMMAND_VERIFY] = command_verify,
    [COMMAND_SPLITS] = command_splits,
};

int main(int argc, char *argv[])
{
    system_prepare_streams();
    Task task = {0};
    Error error;
    if (!options_parse(PROGRAM_CLI, argc, argv, &task.options, &error)) {
        usage_complain(PROGRAM_CLI, &error);
        return STATUS_BAD_INPUT;
    }
    if (task.options.help || task.options.version) {
        return (int)usage_answer(PROGRAM_CLI, &task.options);
    }

    const ExitStatus status = RUNNERS[task.options.command](&task, &error);
    task_destroy(&task);
    if (status != STATUS_DONE) {
        usage_complain(PROGRAM_CLI, &error);
    } else {
        task_show_seed(&task);
    }
    return (int)status;
}
