/* libFuzzer's way in. run.sh compiles it once for each FUZZ_TARGET. */
#include <string.h>

#include "base/mem.h"
#include "fuzz/fuzz.h"

#ifndef FUZZ_TARGET
#define FUZZ_TARGET fuzz_numbers
#endif

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length_bytes);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length_bytes, size_t room_bytes,
                               unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length_bytes, size_t room_bytes);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length_bytes)
{
    FUZZ_TARGET((const char *)bytes, length_bytes);
    return 0;
}

struct span {
    size_t start;
    size_t length_bytes;
};

static size_t chance(unsigned *seed, size_t bound)
{
    *seed = *seed * 1664525U + 1013904223U;
    return (*seed >> 8) % bound;
}

/* A run of bytes at some place, up to any of `stops` or a NUL. */
static struct span pick(const uint8_t *bytes, size_t length_bytes, const char *stops,
                        unsigned *seed)
{
    size_t start = chance(seed, length_bytes);
    size_t end = start;
    while (start > 0 && strchr(stops, bytes[start - 1]) == NULL)
        start--;
    while (end < length_bytes && strchr(stops, bytes[end]) == NULL)
        end++;
    return (struct span){start, end - start};
}

/* Changed bytes seldom parse. Half the time, a word, an item or a line is instead dropped, or
 * replaced by another of its sort, so that the rules behind the readers get their share. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length_bytes, size_t room_bytes,
                               unsigned seed)
{
    static const char *const sorts[] = {" ,|\n]", " ,|\n]", "=,|\n", "|\n"};
    if (length_bytes == 0 || chance(&seed, 2) == 0)
        return LLVMFuzzerMutate(bytes, length_bytes, room_bytes);
    const char *stops = sorts[chance(&seed, MEM_COUNT(sorts))];
    const struct span to = pick(bytes, length_bytes, stops, &seed);
    struct span from = pick(bytes, length_bytes, stops, &seed);
    uint8_t copy[256];
    if (chance(&seed, 4) == 0 || from.length_bytes > sizeof copy ||
        length_bytes + from.length_bytes > room_bytes)
        from.length_bytes = 0;
    memcpy(copy, bytes + from.start, from.length_bytes);
    const size_t tail = to.start + to.length_bytes;
    memmove(bytes + to.start + from.length_bytes, bytes + tail, length_bytes - tail);
    memcpy(bytes + to.start, copy, from.length_bytes);
    const size_t new_bytes = length_bytes - to.length_bytes + from.length_bytes;
    return new_bytes > 0 && new_bytes <= room_bytes ? new_bytes : 1;
}
