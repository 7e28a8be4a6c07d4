#pragma once

#include <stdint.h>

typedef int64_t Microseconds;

enum { MICROSECONDS_PER_MILLISECOND = 1000, MICROSECONDS_PER_SECOND = 1000000 };

// Never goes back. Only differences mean anything.
Microseconds clock_now(void);
// Sleeps until then, or until SDL has an event, which stays in the queue. It may return early.
void clock_wait_for_event(Microseconds until);
