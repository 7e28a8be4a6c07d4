#include "warren/sink.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void sink_write(Sink sink, const void *bytes, size_t size)
{
    sink.write(sink.destination, bytes, size);
}

void sink_print(Sink sink, const char *string)
{
    sink_write(sink, string, strlen(string));
}

void sink_format(Sink sink, const char *format, ...)
{
    char text[SINK_FORMAT_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    const int size = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert(size >= 0 && size < SINK_FORMAT_CAPACITY);
    sink_write(sink, text, (size_t)size);
}
