// Where things are. Assets are found from the place of the program, never from the working
// directory or a path compiled in, so an installed copy can be moved. Folders that come from
// here end in a separator: path_format(&path, "%sfonts/text.ttf", assets.text).
#pragma once

#include "common/system.h"
#include "warren/error.h"

// False, with errno set, when the result does not fit.
bool path_format(Path *path, const char *format, ...) PRINTF_LIKE(2, 3);
// The file's name without its folders.
const char *path_last_part(const char *path);
// What follows the name's last dot, or "".
const char *path_extension(const char *path);

bool paths_find_assets(Path *folder, Error *error);
// The same for a program in `program_folder`, which ends in a separator.
bool paths_find_assets_from(const char *program_folder, Path *folder, Error *error);
// `chosen` is the value of --data-dir, or NULL for SDL's preference path. Makes the folder.
bool paths_find_data(const char *chosen, Path *folder, Error *error);
