/* Seeded pseudo-random numbers that are the same on every machine. The state is any 64 bits. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

/* SplitMix64. */
static inline uint64_t random_next(uint64_t *state)
{
    uint64_t bits = *state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* From 0 to `count` - 1. `count` is at least 1. */
static inline int random_below(uint64_t *state, int count)
{
    return (int)(((random_next(state) >> 32) * (uint64_t)count) >> 32);
}

#endif
