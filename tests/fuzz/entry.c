// What libFuzzer calls. One program holds all the targets, and FUZZ_TARGET names the one to run.
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const FuzzTarget *target;
    for (size_t i = 0; !target; i++) {
        const char *name = getenv("FUZZ_TARGET");
        REQUIRE(name && fuzz_target(i));
        target = strcmp(fuzz_target(i)->name, name) == 0 ? fuzz_target(i) : NULL;
    }
    fuzz_run(target, (Text){(const char *)bytes, size});
    return 0;
}
