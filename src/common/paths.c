#include "common/paths.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

#include <SDL_error.h>
#include <SDL_filesystem.h>

#include "common/build_config.h"
#include "common/file_read.h"

bool path_format(Path *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path->text, sizeof path->text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= PATH_CAPACITY) {
        errno = ENAMETOOLONG;
        return false;
    }
    return true;
}

const char *path_last_part(const char *path)
{
    const char *part = path + strlen(path);
    while (part > path && !system_is_separator(part[-1])) {
        part--;
    }
    return part;
}

const char *path_extension(const char *path)
{
    const char *dot = strrchr(path_last_part(path), '.');
    return dot ? dot + 1 : "";
}

static bool is_folder(const Path *path)
{
    return system_examine(path->text).kind == PATH_FOLDER;
}

// Meson leaves a note in the build folder that says where the source's assets are. The note is
// not installed, so an installed program cannot come to lean on the source.
static bool follow_build_note(const char *program_folder, Path *folder)
{
    Path path;
    Contents note;
    Error ignored;
    if (!path_format(&path, "%s" BUILD_ASSETS_NOTE, program_folder) ||
        !file_read_text(path.text, PATH_CAPACITY, &note, &ignored)) {
        return false;
    }
    const bool fits = path_format(folder, "%.*s/", (int)strcspn(note.bytes, "\r\n"), note.bytes);
    contents_destroy(&note);
    return fits;
}

bool paths_find_assets_from(const char *program_folder, Path *folder, Error *error)
{
    // The note comes first, as a build folder has an assets/ of its own for Meson's use.
    Path found;
    if ((follow_build_note(program_folder, &found) && is_folder(&found)) ||
        (path_format(&found, "%sassets/", program_folder) && is_folder(&found)) ||
        (path_format(&found, "%s" INSTALLED_ASSETS "/", program_folder) && is_folder(&found))) {
        *folder = found;
        return true;
    }
    return error_set(error, "cannot find the game's assets in %sassets or %s" INSTALLED_ASSETS,
                     program_folder, program_folder);
}

bool paths_find_assets(Path *folder, Error *error)
{
    char *program_folder = SDL_GetBasePath(); // in a Mac bundle, its Resources folder
    if (!program_folder) {
        return error_set(error, "cannot tell where the program is: %s", SDL_GetError());
    }
    const bool found = paths_find_assets_from(program_folder, folder, error);
    SDL_free(program_folder);
    return found;
}

// Makes each folder on the way. Most are there already, so only the outcome counts.
static bool make_folders(const Path *folder)
{
    int cause = ENOTDIR;
    Path part = {{0}};
    for (size_t i = 0; folder->text[i] != '\0'; i++) {
        if (i > 0 && system_is_separator(folder->text[i]) && !system_make_folder(part.text) &&
            errno != EEXIST && errno != ENOENT) {
            cause = errno;
        }
        part.text[i] = folder->text[i];
    }
    const bool made = is_folder(folder);
    errno = cause;
    return made;
}

bool paths_find_data(const char *chosen, Path *folder, Error *error)
{
    char *preferred = chosen ? NULL : SDL_GetPrefPath("", "warren");
    const char *name = chosen ? chosen : preferred;
    if (!name) {
        return error_set(error, "cannot make the data folder: %s", SDL_GetError());
    }
    Path found;
    const bool made =
        path_format(&found, "%s%s", name, *path_last_part(name) ? "/" : "") && make_folders(&found);
    if (made) {
        *folder = found;
    } else {
        error_set(error, "cannot make the data folder %s: %s", name, strerror(errno));
    }
    SDL_free(preferred);
    return made;
}
