// The narrow calls of Windows take paths in a legacy code page, so every call here is a wide one.
#include "common/system.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

enum { ACCESS_WRITE = 2 };

typedef struct {
    wchar_t text[PATH_CAPACITY];
} Wide;

// Text that does not fit comes out empty, which every call refuses.
static const wchar_t *widen(const char *text, Wide *wide)
{
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide->text, PATH_CAPACITY)) {
        wide->text[0] = L'\0';
    }
    return wide->text;
}

// Turns the cause of a failed Win32 call into errno.
static bool check(BOOL succeeded)
{
    if (!succeeded) {
        errno = GetLastError() == ERROR_DISK_FULL ? ENOSPC : EACCES;
    }
    return succeeded;
}

void system_prepare_streams(void)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
}

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream)); // NOLINT(performance-no-int-to-ptr)
}

bool system_is_terminal(FILE *stream)
{
    // _isatty() would say yes to NUL.
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

bool system_is_file(FILE *stream)
{
    return GetFileType(handle_of(stream)) == FILE_TYPE_DISK;
}

// Opens without asking to read or write, which is enough to learn what a path leads to.
static HANDLE open_to_ask(const wchar_t *path)
{
    return CreateFileW(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

PathFacts system_examine(const char *path)
{
    Wide wide;
    HANDLE handle = open_to_ask(widen(path, &wide));
    if (handle == INVALID_HANDLE_VALUE) {
        return (PathFacts){.kind = PATH_MISSING};
    }
    PathFacts facts = {.kind = PATH_SPECIAL, .writable = _waccess(wide.text, ACCESS_WRITE) == 0};
    BY_HANDLE_FILE_INFORMATION found;
    if (GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &found)) {
        facts.kind = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
        facts.size = (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow;
    }
    CloseHandle(handle);
    return facts;
}

bool system_resolve(const char *path, Path *resolved)
{
    Wide wide;
    HANDLE handle = open_to_ask(widen(path, &wide));
    if (!check(handle != INVALID_HANDLE_VALUE)) {
        return false;
    }
    const DWORD length = GetFinalPathNameByHandleW(handle, wide.text, PATH_CAPACITY, 0);
    CloseHandle(handle);
    if (length == 0 || length >= PATH_CAPACITY) {
        widen(path, &wide); // some virtual drives cannot say, and have no links
    }
    return check(
        WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, resolved->text, PATH_CAPACITY, NULL, NULL));
}

FILE *system_open(const char *path, const char *mode)
{
    Wide wide_path;
    Wide wide_mode;
    return _wfopen(widen(path, &wide_path), widen(mode, &wide_mode));
}

FILE *system_create(const char *path, const char *model)
{
    (void)model; // permissions come from the folder
    Wide wide;
    const int descriptor = _wopen(widen(path, &wide), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY,
                                  _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
}

bool system_sync(FILE *stream)
{
    return _commit(_fileno(stream)) == 0;
}

bool system_replace(const char *from, const char *to)
{
    Wide wide_from;
    Wide wide_to;
    return check(MoveFileExW(widen(from, &wide_from), widen(to, &wide_to),
                             MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

bool system_remove(const char *path)
{
    Wide wide;
    return _wremove(widen(path, &wide)) == 0;
}

bool system_make_folder(const char *path)
{
    Wide wide;
    return _wmkdir(widen(path, &wide)) == 0;
}

bool system_is_separator(char character)
{
    return character == '/' || character == '\\';
}
