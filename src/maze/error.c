#include "warren/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool error_prefix(Error *error, const char *context)
{
    const Error cause = *error;
    return error_set(error, "%s: %s", context, cause.message);
}

bool error_prefix_line(Error *error, int line)
{
    const Error cause = *error;
    return error_set(error, "line %d: %s", line, cause.message);
}
