/* libFuzzer's way in. run.sh compiles it once for each FUZZ_TARGET. */
#include "fuzz/fuzz.h"

#ifndef FUZZ_TARGET
#define FUZZ_TARGET fuzz_numbers
#endif

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length_bytes);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length_bytes)
{
    FUZZ_TARGET((const char *)bytes, length_bytes);
    return 0;
}
