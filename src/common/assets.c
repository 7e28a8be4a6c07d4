#include "common/assets.h"

bool asset_check(const Path *path, Error *error)
{
    return system_examine(path->text).kind == PATH_FILE ||
           error_set(error, "a file of the game is missing: %s", path->text);
}
