/* Seeded big numbers. */
#ifndef TESTS_NUM_RANDOM_H
#define TESTS_NUM_RANDOM_H

#include "num/num.h"
#include "unit/suite.h"

/* With a binary exponent from -`reach` to `reach` - 1. Half have short mantissas, to make ties. */
static inline struct num num_random(uint64_t *seed, int64_t reach)
{
    const int64_t dropped_bits = suite_below(seed, 2) * suite_below(seed, 53);
    const uint64_t fraction = suite_random(seed) >> 12 >> dropped_bits << dropped_bits;
    return (struct num){1 + (double)fraction * 0x1p-52, suite_below(seed, 2 * reach) - reach};
}

#endif
