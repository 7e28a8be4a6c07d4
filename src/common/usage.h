// What a program says about itself and its failures. --help and the man page are the same walk
// over the option table, in two styles.
#pragma once

#include "common/options.h"
#include "warren/sink.h"

// Answers --help or --version, whichever was asked for, on standard output.
ExitStatus usage_answer(Program program, const Options *options);
// Prints "PROGRAM: MESSAGE" on standard error, as one line whatever a file's name holds.
void usage_complain(Program program, const Error *error);

void usage_write_help(Program program, Sink sink);
void usage_write_man_page(Program program, Sink sink);
