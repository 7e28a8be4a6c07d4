// The one place where chance enters the programs. All that follows from a seed is repeatable.
#pragma once

#include "warren/category.h"

// Differs from call to call and from launch to launch. Only 32 bits, to keep maze codes short.
uint32_t seed_fresh(void);
// A new attempt: on a random seed, or on today's where the category goes by the date.
RunPlan seed_fresh_plan(Category category);
