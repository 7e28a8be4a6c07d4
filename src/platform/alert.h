#pragma once

#include "warren/error.h"

// Says why the game cannot run: one line on standard error, and a message box too when that
// line would go unseen, as after a double click.
void alert_failure(const Error *error);
