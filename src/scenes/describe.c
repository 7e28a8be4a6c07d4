#include "scenes/describe.h"

Words seed_words(uint64_t seed)
{
    return words("%llu", (unsigned long long)seed);
}

Words code_words(const MazeRecipe *recipe)
{
    Words code;
    code_write(code.text, recipe);
    return code;
}

Words best_words(uint32_t ticks)
{
    return ticks > 0 ? time_words(ticks, 3) : words("–");
}

Words size_words(RunMode mode, int32_t width, int32_t height)
{
    const int32_t unit = mode == RUN_MODE_CLASSIC ? 2 : 1;
    return words("%d × %d", width / unit, height / unit);
}

const char *category_words(const View *view, Category category)
{
    return phrase_of(view, "category", category_name(category));
}

Words board_words(const View *view, RunPlan plan)
{
    const unsigned date = (unsigned)plan.seed;
    switch (category_seeding(plan.category)) {
    case SEEDING_DATE:
        return words("%04u-%02u-%02u", date / 10000, date / 100 % 100, date % 100);
    case SEEDING_CHOSEN:
        return phrase_with(view, plan.random_seed ? "speedrun.random_seeds" : "win.seed",
                           seed_words(plan.seed).text, NULL);
    default:
        return (Words){""};
    }
}

Words joined_words(const char *first, const char *second)
{
    return words("%s%s%s", first, second[0] ? " · " : "", second);
}

Words stars_words(const AdventureProgress *progress)
{
    uint32_t stars = 0;
    for (int32_t i = 0; i < ADVENTURE_LEVELS * STAR_COUNT; i++) {
        stars += progress->levels[i / STAR_COUNT].stars >> i % STAR_COUNT & 1;
    }
    return words("%u / %d", stars, ADVENTURE_LEVELS * STAR_COUNT);
}

Words level_words(const View *view, int32_t level, const char *name)
{
    return joined_words(words("%d", level + 1).text, phrase_of(view, "level", name));
}

const char *course_title(const View *view, const Adventure *adventure, const Run *run,
                         int32_t course)
{
    return category_is_adventure(run->plan.category)
               ? phrase_of(view, "level", adventure->levels[course].name)
               : phrase(view, "records.maze");
}

Words file_stem_words(RunPlan plan)
{
    const char *name = plan.category == CATEGORY_NONE ? "maze" : category_name(plan.category);
    if (category_seeding(plan.category) == SEEDING_NONE) {
        return words("%s", name);
    }
    return words("%s-%s", name, plan.random_seed ? "random" : seed_words(plan.seed).text);
}

Words outing_words(const View *view, const Outing *outing)
{
    const RunPlan plan = outing->run->plan;
    const Course *course = outing_course(outing);
    if (outing->level != NO_LEVEL) {
        return level_words(view, outing->level, outing->name);
    }
    if (plan.category != CATEGORY_NONE) {
        const Words seed = plan.random_seed ? phrase_with(view, "speedrun.random_seed",
                                                          seed_words(plan.seed).text, NULL)
                                            : board_words(view, plan);
        return joined_words(category_words(view, plan.category), seed.text);
    }
    const Words size = size_words(outing->mode, course->maze.width, course->maze.height);
    if (!course->generated) {
        return joined_words(size.text, outing->name);
    }
    return joined_words(size.text,
                        phrase_with(view, "win.code", code_words(&course->recipe).text, NULL).text);
}
