#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): for fstat and isatty

#include "platform/alert.h"

#include <SDL.h>
#include <stdbool.h>

#include "common/usage.h"

#ifdef _WIN32
#include <windows.h>

static bool error_output_is_read(void)
{
    return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
}
#else
#include <sys/stat.h>
#include <unistd.h>

// A pipe or a file means that a script is listening, and a box would make it wait for ever.
// Desktops start programs with the null device or the system log's socket.
static bool error_output_is_read(void)
{
    struct stat status;
    return isatty(STDERR_FILENO) || (fstat(STDERR_FILENO, &status) == 0 &&
                                     (S_ISFIFO(status.st_mode) || S_ISREG(status.st_mode)));
}
#endif

void alert_failure(const Error *error)
{
    usage_complain(PROGRAM_GAME, error);
    if (!error_output_is_read()) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Warren", error->message, NULL);
    }
}
