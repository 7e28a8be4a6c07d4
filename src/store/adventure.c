#include "store/adventure.h"

#include <assert.h>
#include <string.h>

#include "common/assets.h"
#include "common/file_read.h"
#include "common/ini_line.h"
#include "store/course.h"

enum { MOST_LIST_SIZE = 64 * 1024, MOST_STAR_SECONDS = 3600 };

static bool find_file(Path *path, const Adventure *adventure, const char *name,
                      const char *extension, Error *error)
{
    return path_format(path, "%s%s.%s", adventure->folder.text, name, extension) ||
           error_set(error, "the path of the level file %s.%s is too long", name, extension);
}

static bool add_level(Adventure *adventure, const IniLine *line, Error *error)
{
    uint64_t seconds = 0;
    if (adventure->count == ADVENTURE_LEVELS) {
        return error_set(error, "the adventure has only %d levels", ADVENTURE_LEVELS);
    }
    if (strlen(line->key) >= ADVENTURE_NAME_CAPACITY) {
        return error_set(error, "the name is longer than %d bytes", ADVENTURE_NAME_CAPACITY - 1);
    }
    if (!text_to_number(text_from(line->value), MOST_STAR_SECONDS, &seconds)) {
        return error_set(error, "expected a star time in whole seconds, up to %d, not \"%s\"",
                         MOST_STAR_SECONDS, line->value);
    }
    AdventureLevel *level = &adventure->levels[adventure->count++];
    memcpy(level->name, line->key, strlen(line->key) + 1);
    level->star_ticks = (uint32_t)seconds * TICKS_PER_SECOND;
    Path path;
    return find_file(&path, adventure, level->name, "txt", error) && asset_check(&path, error);
}

static bool read_list(Adventure *adventure, Text rest, Error *error)
{
    Text text;
    for (int32_t number = 1; text_next_line(&rest, &text); number++) {
        IniLine line;
        if (!ini_line_parse(text, &line, error) ||
            (line.key[0] && !add_level(adventure, &line, error))) {
            return error_prefix_line(error, number);
        }
    }
    return adventure->count == ADVENTURE_LEVELS ||
           error_set(error, "the list has %d levels, and the adventure needs %d", adventure->count,
                     ADVENTURE_LEVELS);
}

bool adventure_open(Adventure *adventure, const Path *assets, Error *error)
{
    Adventure opened = {0};
    if (!path_format(&opened.folder, "%slevels/", assets->text)) {
        return error_set(error, "the path of the levels is too long");
    }
    Path path;
    Contents list;
    if (!find_file(&path, &opened, "levels", "ini", error) ||
        !file_read_text(path.text, MOST_LIST_SIZE, &list, error)) {
        return false;
    }
    const bool read = read_list(&opened, contents_text(&list), error);
    contents_destroy(&list);
    if (!read) {
        return error_prefix(error, path.text);
    }
    *adventure = opened;
    return true;
}

bool adventure_load(Course *course, const Adventure *adventure, int32_t index, Error *error)
{
    assert(index >= 0 && index < adventure->count);
    Path path;
    return find_file(&path, adventure, adventure->levels[index].name, "txt", error) &&
           course_open_playable(course, &(MazeOptions){.file = path.text}, error) == STATUS_DONE;
}

Run *adventure_create_run(const Adventure *adventure, RunPlan plan, Error *error)
{
    if (!category_is_adventure(plan.category)) {
        return category_create_run(plan, error);
    }
    Course courses[ADVENTURE_LEVELS];
    for (int32_t i = 0; i < ADVENTURE_LEVELS; i++) {
        if (!adventure_load(&courses[i], adventure, i, error)) {
            courses_destroy(courses, i);
            return NULL;
        }
    }
    Run *run = category_create_adventure(plan, courses, error);
    if (!run) {
        error_prefix(error, adventure->folder.text);
    }
    return run;
}

uint32_t adventure_stars(const Adventure *adventure, int32_t index, const Level *level)
{
    assert(index >= 0 && index < adventure->count);
    if (!level->finished) {
        return 0;
    }
    return STAR_FINISHED | (level->carrots == level->maze->items.carrot_count ? STAR_CARROTS : 0U) |
           (level->ticks <= adventure->levels[index].star_ticks ? STAR_IN_TIME : 0U);
}
