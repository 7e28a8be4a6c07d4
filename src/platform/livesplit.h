// Drives a running LiveSplit through its TCP server. A thread of its own connects, sends and
// reconnects, so no call here waits for the network. LiveSplit hears of a run only if the link was
// up at its start and has stayed up. Every call is safe on NULL. Times are the run's total.
// docs/livesplit.md has the commands.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define LIVESPLIT_DEFAULT_HOST "127.0.0.1"
enum { LIVESPLIT_DEFAULT_PORT = 16834 };

typedef struct LiveSplit LiveSplit;

// Whether the game was built with the link.
bool livesplit_is_available(void);
// Returns at once. NULL if the link is not built in, or there is no memory or thread for it.
LiveSplit *livesplit_open(const char *host, uint16_t port);
// Resets a run that is under way. Gives the last commands at most 10 ms to leave.
void livesplit_close(LiveSplit *link);
bool livesplit_is_connected(LiveSplit *link);

// On the first move.
void livesplit_start(LiveSplit *link);
// Call it every tick: it sends ten times for each second of the run.
void livesplit_set_time(LiveSplit *link, uint64_t milliseconds);
// At each exit. `last` ends the run, whose result then stays on show until the next start.
void livesplit_split(LiveSplit *link, uint64_t milliseconds, bool last);
// The run was given up, or became assisted. Does nothing unless one is under way.
void livesplit_reset(LiveSplit *link);
