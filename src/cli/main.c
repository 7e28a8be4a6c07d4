// On Windows this has SDL call main() with its arguments in UTF-8.
#include <SDL_main.h>

#include "cli/commands.h"
#include "common/system.h"
#include "common/usage.h"

static ExitStatus (*const RUNNERS[COMMAND_COUNT])(Job *job, Error *error) = {
    [COMMAND_GENERATE] = command_generate, [COMMAND_SOLVE] = command_solve,
    [COMMAND_SIMULATE] = command_simulate, [COMMAND_VERIFY] = command_verify,
    [COMMAND_SPLITS] = command_splits,
};

int main(int argc, char *argv[])
{
    system_prepare_streams();
    Job job = {0};
    Error error;
    if (!options_parse(PROGRAM_CLI, argc, argv, &job.options, &error)) {
        usage_complain(PROGRAM_CLI, &error);
        return STATUS_BAD_INPUT;
    }
    if (job.options.help || job.options.version) {
        return (int)usage_answer(PROGRAM_CLI, &job.options);
    }

    const ExitStatus status = RUNNERS[job.options.command](&job, &error);
    job_destroy(&job);
    if (status != STATUS_DONE) {
        usage_complain(PROGRAM_CLI, &error);
    } else {
        job_show_seed(&job);
    }
    return (int)status;
}
