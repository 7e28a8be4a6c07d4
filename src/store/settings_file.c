#include "store/settings_file.h"

#include "common/file_read.h"
#include "common/file_write.h"
#include "common/paths.h"

enum { FILE_LIMIT = 1 << 20 };

// A file that is not there reads as an empty one.
static bool read_text(const Path *path, Contents *contents, Error *error)
{
    *contents = (Contents){0};
    return system_examine(path->text).kind == PATH_MISSING ||
           file_read_text(path->text, FILE_LIMIT, contents, error);
}

Settings settings_file_open(SettingsFile *file, const char *folder, ProblemSink problems)
{
    *file = (SettingsFile){.saved = settings_default()};
    if (!folder || !path_format(&file->path, "%ssettings.ini", folder)) {
        file->path.text[0] = '\0';
        return file->saved;
    }
    Contents contents;
    Error error;
    if (read_text(&file->path, &contents, &error)) {
        file->saved = settings_parse(contents_text(&contents), problems);
        file->wanted = !contents.bytes;
    } else {
        problems.report(problems.listener, &error);
    }
    contents_destroy(&contents);
    return file->saved;
}

void settings_file_save(SettingsFile *file)
{
    file->wanted = file->path.text[0] != '\0';
}

// The file is read afresh, as a person or another copy of the game may have changed it.
static void write_file(void *data)
{
    SettingsFile *file = data;
    Contents old;
    OutputFile output;
    file->written = read_text(&file->path, &old, &file->error) &&
                    output_open(&output, file->path.text, &file->error);
    if (file->written) {
        settings_merge(contents_text(&old), &file->saved, &file->being_written,
                       output_sink(&output));
        file->written = output_commit(&output, &file->error);
    }
    contents_destroy(&old);
}

static bool finish_writing(SettingsFile *file, Error *error)
{
    if (!file->writing) {
        return true;
    }
    job_finish(file->job);
    file->writing = false;
    if (file->written) {
        file->saved = file->being_written;
    } else {
        *error = file->error;
    }
    return file->written;
}

static void start_writing(SettingsFile *file, const Settings *settings)
{
    if (file->wanted) {
        file->wanted = false;
        file->writing = true;
        file->being_written = *settings;
        file->job = job_start(write_file, file);
    }
}

bool settings_file_update(SettingsFile *file, const Settings *settings, Error *error)
{
    if (file->writing && !job_is_done(file->job)) {
        return true;
    }
    const bool succeeded = finish_writing(file, error);
    start_writing(file, settings);
    return succeeded;
}

bool settings_file_close(SettingsFile *file, const Settings *settings, Error *error)
{
    const bool earlier = finish_writing(file, error);
    start_writing(file, settings);
    return finish_writing(file, error) && earlier;
}
