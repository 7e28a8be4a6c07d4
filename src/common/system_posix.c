// Asks the C library for POSIX, which plain C11 hides.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include "common/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PERMISSION_BITS = 0777, READ_WRITE_FOR_ALL = 0666 };

void system_prepare_streams(void)
{
    signal(SIGXFSZ, SIG_IGN);
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool system_is_file(FILE *stream)
{
    struct stat status;
    return fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
}

static bool is_standard_output(const struct stat *status)
{
    struct stat output;
    return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == status->st_dev &&
           output.st_ino == status->st_ino;
}

PathFacts system_examine(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return (PathFacts){.kind = lstat(path, &status) == 0 ? PATH_SPECIAL : PATH_MISSING};
    }
    PathFacts facts = {.kind = PATH_SPECIAL, .writable = access(path, W_OK) == 0};
    if (is_standard_output(&status)) {
        facts.kind = PATH_STANDARD_OUTPUT;
    } else if (S_ISDIR(status.st_mode)) {
        facts.kind = PATH_FOLDER;
    } else if (S_ISREG(status.st_mode)) {
        facts.kind = PATH_FILE;
        facts.size = (uint64_t)status.st_size;
    }
    return facts;
}

bool system_resolve(const char *path, Path *resolved)
{
    char *real = realpath(path, NULL);
    if (!real) {
        return false;
    }
    const bool fits = snprintf(resolved->text, PATH_CAPACITY, "%s", real) < PATH_CAPACITY;
    free(real);
    if (!fits) {
        errno = ENAMETOOLONG;
    }
    return fits;
}

FILE *system_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

FILE *system_create(const char *path, const char *model)
{
    struct stat status;
    const bool has_model = stat(model, &status) == 0;
    const mode_t mode = has_model ? status.st_mode & PERMISSION_BITS : READ_WRITE_FOR_ALL;
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, mode);
    if (descriptor < 0) {
        return NULL;
    }
    if (has_model) {
        // Undoes the umask. A FAT drive refuses, and has no permissions to lose.
        (void)fchmod(descriptor, mode);
    }
    FILE *stream = fdopen(descriptor, "wb");
    if (!stream) {
        close(descriptor);
        remove(path);
    }
    return stream;
}

bool system_sync(FILE *stream)
{
    // EINVAL: this file system has no such thing.
    return fsync(fileno(stream)) == 0 || errno == EINVAL;
}

bool system_replace(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool system_remove(const char *path)
{
    return remove(path) == 0;
}

bool system_make_folder(const char *path)
{
    return mkdir(path, PERMISSION_BITS) == 0;
}

bool system_is_separator(char character)
{
    return character == '/';
}
