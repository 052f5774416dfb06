#include "num/num.h"

#include <assert.h>
#include <float.h>
#include <math.h>

#include "num/decimal.h"

/* Some compilers define this as 16 when they support half floats. Doubles are not affected. */
_Static_assert(FLT_EVAL_METHOD != 2 && DBL_MANT_DIG == 53,
               "doubles must be rounded at each step: on 32-bit x86, use -msse2 -mfpmath=sse");

struct num num_from_double(double value)
{
    assert(value >= 0.0 && value <= DBL_MAX);
    return value < DBL_MIN ? num_make(value * 0x1p64, -64) : num_make(value, 0);
}

double num_to_double(struct num a)
{
    if (a.exponent > 1023)
        return DBL_MAX;
    if (a.exponent >= -1022)
        return a.mantissa * num_two_to(a.exponent);
    return a.exponent < -1080 ? 0.0 : a.mantissa * num_two_to(a.exponent + 64) * 0x1p-64;
}

int64_t num_to_int(struct num a)
{
    return a.exponent >= 63 ? INT64_MAX : (int64_t)num_to_double(a);
}

struct num num_floor(struct num a)
{
    return a.exponent >= 52 ? a : num_from_int(num_to_int(a));
}

struct num num_sqrt(struct num a)
{
    const int64_t odd = a.exponent & 1;
    return num_make(sqrt(odd ? a.mantissa * 2 : a.mantissa), (a.exponent - odd) / 2);
}

/* Scaling by a power of two is exact, so while a double has the range, plain arithmetic gives the
 * same bits as num_mul and num_add at a quarter of the cost. Catch-up is mostly these three. */
enum {
    PLAIN_BITS = 900,
    PLAIN_POWER = 1 << 24, /* times PLAIN_EXPONENT, this is under NUM_EXPONENT_MAX */
    PLAIN_EXPONENT = 1 << 15,
};

/* Whether base^power is surely from 1 to 2^PLAIN_BITS, as log2(1 + x) is under 1.5 x. */
static bool power_is_plain(struct num base, int64_t power)
{
    const double bits_each = (double)base.exponent + 1.5 * (base.mantissa - 1.0);
    return !num_is_zero(base) && base.exponent >= 0 &&
           bits_each * (double)power < (double)PLAIN_BITS;
}

/* For a power that cannot saturate. A mantissa is brought back into [1, 2) only when it is large.
 */
static struct num plain_pow(struct num base, int64_t power)
{
    struct num result = power & 1 ? base : NUM_ONE;
    while ((power >>= 1) > 0) {
        if (base.mantissa > 0x1p200 || result.mantissa > 0x1p400) {
            base = num_make(base.mantissa, base.exponent);
            result = num_make(result.mantissa, result.exponent);
        }
        base.mantissa *= base.mantissa;
        base.exponent *= 2;
        /* A table, because a branch on each bit is often mispredicted. */
        const double factors[] = {1.0, base.mantissa};
        result.mantissa *= factors[power & 1];
        result.exponent += base.exponent * (power & 1);
    }
    return num_make(result.mantissa, result.exponent);
}

struct num num_pow(struct num base, int64_t power)
{
    assert(power >= 0);
    if (power < PLAIN_POWER && base.exponent > -PLAIN_EXPONENT && base.exponent < PLAIN_EXPONENT)
        return plain_pow(base, power);
    struct num result = power & 1 ? base : NUM_ONE;
    while ((power >>= 1) > 0) {
        base = num_mul(base, base);
        if (power & 1)
            result = num_mul(result, base);
    }
    return result;
}

static double plain_series(double ratio, int64_t count, int64_t bit)
{
    double sum = 1.0;
    double next_term = ratio;
    while ((bit >>= 1) > 0) {
        sum += sum * next_term;
        next_term *= next_term;
        if (count & bit) {
            sum += next_term;
            next_term *= ratio;
        }
    }
    return sum;
}

/* Takes the bits of the count from the highest. Doubling the number of terms multiplies the sum by
 * 1 + ratio^terms. */
struct num num_series(struct num ratio, int64_t count)
{
    assert(count >= 0);
    if (count <= 1)
        return num_from_int(count);
    int64_t bit = 2;
    while (bit <= count >> 1)
        bit *= 2;
    if (power_is_plain(ratio, count))
        return num_make(plain_series(ratio.mantissa * num_two_to(ratio.exponent), count, bit), 0);
    struct num sum = NUM_ONE;
    struct num next_term = ratio;
    while ((bit /= 2) > 0) {
        sum = num_add(sum, num_mul(sum, next_term));
        next_term = num_mul(next_term, next_term);
        if (count & bit) {
            sum = num_add(sum, next_term);
            next_term = num_mul(next_term, ratio);
        }
    }
    return sum;
}

struct num num_polynomial(const struct num *coefficients, int degree, struct num x)
{
    if (num_is_zero(x))
        return coefficients[0];
    /* The sum so far is scaled * 2^exponent, and `scaled` is 0 or at least 1. */
    double scaled = coefficients[degree].mantissa;
    int64_t exponent = coefficients[degree].exponent;
    for (int power = degree - 1; power >= 0; power--) {
        scaled *= x.mantissa;
        exponent += x.exponent;
        const int64_t gap = coefficients[power].exponent - exponent;
        if (gap > -PLAIN_BITS && gap < PLAIN_BITS && scaled >= 1.0) {
            scaled += coefficients[power].mantissa * num_two_to(gap);
        } else {
            const struct num sum = num_add(num_make(scaled, exponent), coefficients[power]);
            scaled = sum.mantissa;
            exponent = sum.exponent;
        }
    }
    return num_make(scaled, exponent);
}

int64_t num_digits(struct num a)
{
    if (num_less(a, NUM_ONE))
        return 0;
    const int64_t digits = decimal_guess_power(a) + 1;
    return num_less(a, num_ten_to(digits)) || a.exponent == NUM_EXPONENT_MAX ? digits : digits + 1;
}

struct num num_ten_to(int64_t digits)
{
    assert(digits >= -DECIMAL_POWER_MAX);
    return decimal_to_num(
        (struct decimal){1, digits < DECIMAL_POWER_MAX ? digits : DECIMAL_POWER_MAX});
}

double num_log10(struct num a)
{
    return num_is_zero(a) ? -DBL_MAX : log10(a.mantissa) + (double)a.exponent * log10(2.0);
}
