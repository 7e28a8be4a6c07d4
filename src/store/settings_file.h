// settings.ini on disk. It is written in the background, and only over a file that could be read.
#pragma once

#include "common/job.h"
#include "common/system.h"
#include "store/settings_text.h"

typedef struct {
    Path path;      // empty if there is nowhere to keep it
    Settings saved; // as this copy of the game last read or wrote them
    bool wanted;    // a save has been asked for and not yet begun

    // A save in progress has these to itself.
    bool writing;
    Job *job;
    Settings being_written;
    bool written;
    Error error;
} SettingsFile;

// `folder` ends in a separator, or is NULL. A file that is missing is made by the first update.
Settings settings_file_open(SettingsFile *file, const char *folder, ProblemSink problems);
// Asks for a save, which the next update begins.
void settings_file_save(SettingsFile *file);
// Call each frame. False, once, for each save that has failed.
bool settings_file_update(SettingsFile *file, const Settings *settings, Error *error);
// Finishes saving.
bool settings_file_close(SettingsFile *file, const Settings *settings, Error *error);
