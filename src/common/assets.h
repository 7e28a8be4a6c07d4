#pragma once

#include "common/paths.h"

// For files that are read only when they are needed: says at launch if one is missing.
bool asset_check(const Path *path, Error *error);
