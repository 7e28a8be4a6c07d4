// A fixed piece of maze work that takes longer on a slower machine as the engine does, so that a
// time divided by it can be compared across machines. It shares no code with the engine and must
// never be tuned.
#pragma once

// The processor time, in nanoseconds a cell, of the best of several runs.
double yardstick_measure(void);

// Processor time used by this process.
double cpu_nanoseconds(void);
