/* Numbers that outgrow a double: never negative, with a double's 53 bits and a far wider exponent.
 *
 * Each operation here is correctly rounded, so it is the same on every machine, and monotone: a
 * larger operand never gives a smaller sum, product or root. The search for events rests on that.
 * Results saturate at 2^NUM_EXPONENT_MAX and flush to zero below its inverse, so there is no
 * infinity and no NaN. The hot operations are inline because catch-up is made of them. */
#ifndef NUM_NUM_H
#define NUM_NUM_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define NUM_EXPONENT_MAX (INT64_C(1) << 40)

/* mantissa * 2^exponent, with the mantissa in [1, 2). Zero is all zero bits. */
struct num {
    double mantissa;
    int64_t exponent;
};

#define NUM_ZERO ((struct num){0.0, 0})
#define NUM_ONE ((struct num){1.0, 0})

static inline bool num_is_zero(struct num a)
{
    return a.mantissa < 1.0;
}

/* `value` * 2^`exponent`, for a `value` that is +0 or a positive normal double. */
static inline struct num num_make(double value, int64_t exponent)
{
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    exponent += (int64_t)(bits >> 52) - 1023;
    if (bits == 0 || (uint64_t)(exponent + NUM_EXPONENT_MAX) >= 2 * NUM_EXPONENT_MAX)
        return bits == 0 || exponent < 0 ? NUM_ZERO : (struct num){1.0, NUM_EXPONENT_MAX};
    bits = (bits & ((UINT64_C(1) << 52) - 1)) | (UINT64_C(1023) << 52);
    memcpy(&value, &bits, sizeof value);
    return (struct num){value, exponent};
}

static inline struct num num_from_int(int64_t count)
{
    return num_make((double)count, 0);
}

/* 2^`exponent` as a double, for an exponent from -1022 to 1023. */
static inline double num_two_to(int64_t exponent)
{
    const uint64_t bits = (uint64_t)(exponent + 1023) << 52;
    double value = 0.0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline bool num_less(struct num a, struct num b)
{
    if (a.exponent == b.exponent || num_is_zero(a) || num_is_zero(b))
        return a.mantissa < b.mantissa;
    return a.exponent < b.exponent;
}

static inline bool num_equal(struct num a, struct num b)
{
    return a.mantissa == b.mantissa && a.exponent == b.exponent;
}

static inline struct num num_mul(struct num a, struct num b)
{
    return num_make(a.mantissa * b.mantissa, a.exponent + b.exponent);
}

/* `b` must not be zero. */
static inline struct num num_div(struct num a, struct num b)
{
    return num_make(a.mantissa / b.mantissa, a.exponent - b.exponent);
}

static inline struct num num_add(struct num a, struct num b)
{
    if (num_is_zero(a))
        return b;
    if (num_is_zero(b))
        return a;
    const int64_t gap = a.exponent - b.exponent;
    if (gap >= 0)
        return gap > 64 ? a : num_make(a.mantissa + b.mantissa * num_two_to(-gap), a.exponent);
    return gap < -64 ? b : num_make(b.mantissa + a.mantissa * num_two_to(gap), b.exponent);
}

/* The same as num_add(a, num_make(value, exponent)), for a `value` that is 0 or from 2^-60 to 2^60.
 * Both round the exact sum once. */
static inline struct num num_add_scaled(struct num a, double value, int64_t exponent)
{
    const int64_t gap = exponent - a.exponent;
    if (num_is_zero(a) || gap < -900 || gap > 900 || exponent < -NUM_EXPONENT_MAX / 2)
        return num_add(a, num_make(value, exponent));
    return num_make(a.mantissa + value * num_two_to(gap), a.exponent);
}

/* `a` - `b`, or zero if `b` is the larger. */
static inline struct num num_sub(struct num a, struct num b)
{
    if (!num_less(b, a))
        return NUM_ZERO;
    const int64_t gap = a.exponent - b.exponent;
    if (num_is_zero(b) || gap > 64)
        return a;
    return num_make(a.mantissa - b.mantissa * num_two_to(-gap), a.exponent);
}

struct num num_from_double(double value); /* finite and not negative */
double num_to_double(struct num a);       /* saturates at DBL_MAX */
int64_t num_to_int(struct num a);         /* rounds down; saturates at INT64_MAX */
struct num num_floor(struct num a);
struct num num_sqrt(struct num a);

/* By repeated squaring, so not correctly rounded, but monotone in `base`. `power` >= 0. */
struct num num_pow(struct num base, int64_t power);

/* 1 + ratio + ... + ratio^(count - 1), for `ratio` >= 1 and `count` >= 0. Exactly 1 for a count of
 * 1, and summed without subtraction, so it is as good for a ratio near 1 as for any other. */
struct num num_series(struct num ratio, int64_t count);

/* The polynomial with these coefficients, lowest power first, by Horner's rule. */
struct num num_polynomial(const struct num *coefficients, int degree, struct num x);

/* The number of decimal digits before the point: 0 below 1, and 4 for 1000. It is exact, so the
 * game's state may depend on it. */
int64_t num_digits(struct num a);
/* The least number with more digits than `digits`. num_digits agrees with it exactly. */
struct num num_ten_to(int64_t digits);

/* This uses the C library, whose results differ between machines. Use it for charts and bots'
 * estimates, and never for the game's state. */
double num_log10(struct num a); /* -DBL_MAX for zero */

#endif
