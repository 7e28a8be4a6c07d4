#include "view/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#include "warren/run.h"

Words words(const char *format, ...)
{
    Words result;
    char whole[2 * sizeof result.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    SDL_utf8strlcpy(result.text, whole, sizeof result.text);
    return result;
}

Words time_words(uint64_t ticks, int32_t decimals)
{
    return milliseconds_words(ticks_to_milliseconds(ticks), decimals);
}

Words milliseconds_words(uint64_t milliseconds, int32_t decimals)
{
    Words result;
    time_format(result.text, milliseconds, decimals);
    // A bare "7" would not look like a time.
    return decimals == 0 && milliseconds < 60000 ? words("0:%02d", (int)(milliseconds / 1000))
                                                 : result;
}

Words date_words(int64_t date)
{
    Words result = {""};
    const struct tm *local = localtime(&(time_t){(time_t)date});
    if (local) {
        strftime(result.text, sizeof result.text, "%Y-%m-%d", local);
    }
    return result;
}

const char *phrase(const View *view, const char *key)
{
    return language_text(view->language, key);
}

const char *phrase_of(const View *view, const char *group, const char *name)
{
    const Words key = words("%s.%s", group, name);
    const char *text = phrase(view, key.text);
    return text == key.text ? name : text;
}

Words phrase_with(const View *view, const char *key, const char *first, const char *second)
{
    Words result;
    phrase_fill(result.text, sizeof result.text, phrase(view, key), first, second);
    return result;
}
