// The few calls that differ between Windows and POSIX and that SDL2 does not cover. Paths are
// UTF-8 on every system. A failure leaves its cause in errno.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { PATH_CAPACITY = 4096 };

typedef struct {
    char text[PATH_CAPACITY];
} Path;

typedef enum {
    PATH_MISSING,
    PATH_FILE, // an ordinary one, perhaps behind symbolic links
    PATH_FOLDER,
    PATH_STANDARD_OUTPUT, // by any name, such as /dev/stdout
    PATH_SPECIAL,         // a device, a named pipe, or a link that leads nowhere yet
} PathKind;

typedef struct {
    PathKind kind;
    uint64_t size; // of a PATH_FILE
    bool writable;
} PathFacts;

// Makes the standard streams carry bytes unchanged, and a write past a quota fail, not kill.
void system_prepare_streams(void);
bool system_is_terminal(FILE *stream);
// As opposed to a terminal, a pipe or a device.
bool system_is_file(FILE *stream);

PathFacts system_examine(const char *path);
// Follows the symbolic links to a file that exists.
bool system_resolve(const char *path, Path *resolved);
FILE *system_open(const char *path, const char *mode);
// Makes a file that must not exist yet, with the permissions of `model` if that does.
FILE *system_create(const char *path, const char *model);
// Waits until what was flushed is on the disk.
bool system_sync(FILE *stream);
// Renames in one step, also over an existing file.
bool system_replace(const char *from, const char *to);
bool system_remove(const char *path);
bool system_make_folder(const char *path);
bool system_is_separator(char character);
