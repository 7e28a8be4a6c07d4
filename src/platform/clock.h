#pragma once

#include <stdint.h>

typedef int64_t Microseconds;

enum { MICROSECONDS_PER_MILLISECOND = 1000, MICROSECONDS_PER_SECOND = 1000000 };

// Never goes back. Only differences mean anything.
Microseconds clock_now(void);
