// Bad input returns false and a sentence; a bug asserts. The sentence names the cause, starts
// in lower case and has no full stop, so that a caller can put a file's name before it.
#pragma once

#include <stdbool.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(string, first) __attribute__((format(gnu_printf, string, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { ERROR_CAPACITY = 1024 };

typedef struct {
    char message[ERROR_CAPACITY];
} Error;

// Both return false, so that a failing function can end with `return error_set(...)`.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
// Turns the message into "CONTEXT: MESSAGE".
bool error_prefix(Error *error, const char *context);
// Turns it into "line N: MESSAGE".
bool error_prefix_line(Error *error, int line);
