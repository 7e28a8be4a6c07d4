#include "store/replay_file.h"

#include "common/file_read.h"
#include "common/file_write.h"
#include "common/paths.h"

// Room for the largest maze with the longest run, should every tick have a line of its own.
enum { MOST_FILE_SIZE = 384 * 1024 * 1024 };

// So that a film given by mistake is not read to its end.
static bool check_beginning(Text bytes, Error *error)
{
    return check_decoded(bytes, replay_check_beginning, error);
}

ReplayVerdict replay_file_read(Run **run, const char *path, Error *error)
{
    Contents file;
    if (!file_read(path, MOST_FILE_SIZE, check_beginning, &file, error)) {
        return REPLAY_UNREADABLE;
    }
    const ReplayVerdict verdict = contents_decode(&file, error)
                                      ? replay_read(run, contents_text(&file), error)
                                      : REPLAY_UNREADABLE;
    contents_destroy(&file);
    if (verdict == REPLAY_UNREADABLE) {
        error_prefix(error, file_name(path));
    }
    return verdict;
}

bool replay_file_write(const char *path, const Run *run, Error *error)
{
    OutputFile file;
    if (!output_open(&file, path, error)) {
        return false;
    }
    if (!replay_write(output_sink(&file), run, error)) {
        output_discard(&file);
        return false;
    }
    return output_commit(&file, error);
}

bool replay_file_is_replay(const char *path)
{
    if (text_matches(text_from(path_extension(path)), REPLAY_EXTENSION)) {
        return true;
    }
    Contents file = {0};
    Error ignored;
    const bool is_replay = system_examine(path).kind == PATH_FILE &&
                           file_read(path, MOST_FILE_SIZE, check_beginning, &file, &ignored) &&
                           contents_decode(&file, &ignored) && replay_begins(contents_text(&file));
    contents_destroy(&file);
    return is_replay;
}
