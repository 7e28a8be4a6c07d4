#include "common/file_write.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "common/paths.h"
#include "common/seed.h"

static bool cannot_write(const OutputFile *file, int cause, Error *error)
{
    return error_set(error, "cannot write %s: %s", file->name, strerror(cause));
}

// In the target's own folder, because a rename cannot cross file systems.
static FILE *open_temporary(OutputFile *file)
{
    const char *target = file->target.text;
    const int folder_length = (int)(path_last_part(target) - target);
    if (!path_format(&file->temporary, "%.*s.warren-%08" PRIx32 ".tmp", folder_length, target,
                     seed_fresh())) {
        return NULL;
    }
    return system_create(file->temporary.text, target);
}

static FILE *open_stream(OutputFile *file, const char *path)
{
    const PathFacts facts = system_examine(path);
    switch (facts.kind) {
    case PATH_MISSING:
        return path_format(&file->target, "%s", path) ? open_temporary(file) : NULL;
    case PATH_FILE:
        // A rename would get round the file's write protection.
        errno = EACCES;
        return facts.writable && system_resolve(path, &file->target) ? open_temporary(file) : NULL;
    case PATH_STANDARD_OUTPUT:
        return stdout;
    case PATH_FOLDER:
    case PATH_SPECIAL:
        break;
    }
    return system_open(path, "wb");
}

bool output_open(OutputFile *file, const char *path, Error *error)
{
    if (strcmp(path, "-") == 0) {
        *file = (OutputFile){.stream = stdout, .name = "standard output"};
        return true;
    }
    *file = (OutputFile){.name = path};
    file->stream = open_stream(file, path);
    return file->stream || cannot_write(file, errno, error);
}

static void note(OutputFile *file, bool succeeded)
{
    if (!succeeded && !file->failure) {
        file->failure = errno ? errno : EIO;
    }
}

static void write_bytes(void *destination, const void *bytes, size_t size)
{
    OutputFile *file = destination;
    if (!file->failure) {
        note(file, fwrite(bytes, 1, size, file->stream) == size);
    }
}

Sink output_sink(OutputFile *file)
{
    return (Sink){write_bytes, file};
}

static void close_stream(OutputFile *file)
{
    if (file->stream && file->stream != stdout) {
        note(file, fclose(file->stream) == 0);
    }
    file->stream = NULL;
}

bool output_commit(OutputFile *file, Error *error)
{
    const bool replaces = file->temporary.text[0] != '\0';
    note(file, fflush(file->stream) == 0);
    if (replaces && !file->failure) {
        note(file, system_sync(file->stream));
    }
    close_stream(file);
    if (replaces && !file->failure) {
        note(file, system_replace(file->temporary.text, file->target.text));
    }
    if (file->failure) {
        output_discard(file);
        return cannot_write(file, file->failure, error);
    }
    return true;
}

void output_discard(OutputFile *file)
{
    close_stream(file);
    if (file->temporary.text[0] != '\0') {
        system_remove(file->temporary.text);
    }
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error)
{
    OutputFile file;
    if (!output_open(&file, path, error)) {
        return false;
    }
    sink_write(output_sink(&file), bytes, size);
    return output_commit(&file, error);
}
