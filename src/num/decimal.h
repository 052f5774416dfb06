/* Conversion between binary and decimal, for the rest of src/num. It uses 192-bit integers, so it
 * is the same on every machine. Its error is too small to change how any decimal of 19 digits in a
 * double's range is rounded. */
#ifndef NUM_DECIMAL_H
#define NUM_DECIMAL_H

#include "num/num.h"

/* The power of ten past which everything saturates or is flushed to zero. */
#define DECIMAL_POWER_MAX INT64_C(330985980542)

enum {
    DECIMAL_SUFFIXES = 11
};

/* digits * 10^power */
struct decimal {
    uint64_t digits;
    int64_t power;
};

/* Both round to nearest, and a tie to even. `count` is of significant digits, from 1 to 17, and
 * `value` is not zero. */
struct num decimal_to_num(struct decimal decimal);
struct decimal decimal_from_num(struct num value, int count);

/* 10^`power`, for a power from 0 to 19. */
uint64_t decimal_ten_to(int64_t power);

/* The power of ten of the first digit of `value`, which is not zero; or, seldom, one less. */
int64_t decimal_guess_power(struct num value);

/* The name of 1000^`thousands`, from 1 ("K") to DECIMAL_SUFFIXES. */
const char *decimal_suffix(int64_t thousands);

#endif
