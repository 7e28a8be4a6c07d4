#include "store/splits.h"

#include <string.h>

#include "cli/commands.h"
#include "common/paths.h"

static bool check_paths(const Options *options, Error *error)
{
    // The extension also keeps a slip of the hand from replacing records.db.
    if (strcmp(options->output, "-") != 0 &&
        !text_matches(text_from(path_extension(options->output)), SPLITS_EXTENSION)) {
        return error_set(error, "%s: the name of a splits file must end in ." SPLITS_EXTENSION,
                         options->output);
    }
    return !options->data_folder || system_examine(options->data_folder).kind == PATH_FOLDER ||
           error_set(error, "%s: there is no such data folder", options->data_folder);
}

ExitStatus command_splits(Task *task, Error *error)
{
    const Options *options = &task->options;
    Path folder;
    uint32_t attempts;
    if (!check_paths(options, error) || !paths_find_data(options->data_folder, &folder, error) ||
        !splits_export_from(folder.text, leaderboard_of(options->plan), options->output, &attempts,
                            error)) {
        return STATUS_BAD_INPUT;
    }
    if (attempts == 0) {
        fprintf(stderr, "no attempts at %s%s yet, so the splits have no times\n",
                category_name(options->plan.category),
                options->plan.random_seed ? " on random seeds" : " on this seed");
    }
    return STATUS_DONE;
}
