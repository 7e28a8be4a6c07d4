// The one place where chance enters the programs. All that follows from a seed is repeatable.
#pragma once

#include <stdint.h>

// Differs from call to call and from launch to launch. Only 32 bits, to keep maze codes short.
uint32_t seed_fresh(void);
