// Takes the place of the compiler's header in the cross build. windows.h and SDL.h both include
// that, and its AVX functions, which nothing here uses, take longer to read than most files take
// to compile.
#pragma once

#include <pmmintrin.h>
#include <x86gprintrin.h>
