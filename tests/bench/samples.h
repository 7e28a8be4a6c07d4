// What both benchmarks need: a size from the command line, and a maze file in each form.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "warren/generate.h"

typedef enum { SAMPLE_TILES, SAMPLE_CELLS, SAMPLE_MOVING_AI, SAMPLE_PNG, SAMPLE_COUNT } Sample;

// Ends the benchmark with the error's message unless `ok`.
static inline void require(bool ok, const Error *error)
{
    if (!ok) {
        fprintf(stderr, "%s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

// A backtracker maze of seed 1, from a size in cells such as "1000x1000".
MazeRecipe sample_recipe(const char *cells);
double recipe_cells(const MazeRecipe *recipe);

// The files are in the working directory.
const char *sample_path(Sample sample);
void samples_write(const MazeRecipe *recipe);
void samples_remove(void);
