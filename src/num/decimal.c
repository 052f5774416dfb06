#include "num/decimal.h"

#include <assert.h>

enum {
    LIMBS = 6,
    LIMB_BITS = 32,
    STRIDE = 27,       /* 5^27 is the last power of five to fit 64 bits */
    EXACT_POWERS = 22, /* and 10^22 the last of ten to fit a double */
};

/* A fraction in [1/2, 1), least limb first, times 2^exponent. */
struct wide {
    uint32_t limbs[LIMBS];
    int64_t exponent;
};

static const struct wide ten_to_minus_stride = {
    {0x5120c9c7, 0xca49f1c0, 0xcf55347d, 0x775ea264, 0x91e07e48, 0x9e74d1b7}, -89};

static uint64_t five_to(int64_t power)
{
    uint64_t result = 1;
    for (uint64_t square = 5; power > 0; power >>= 1, square *= square)
        if (power & 1)
            result *= square;
    return result;
}

/* `whole`, which is not zero, times 2^`exponent`. */
static struct wide wide_make(uint64_t whole, int64_t exponent)
{
    for (int shift = 32; shift > 0; shift /= 2)
        if (whole >> (64 - shift) == 0) {
            whole <<= shift;
            exponent -= shift;
        }
    struct wide wide = {.exponent = exponent + 64};
    wide.limbs[LIMBS - 1] = (uint32_t)(whole >> LIMB_BITS);
    wide.limbs[LIMBS - 2] = (uint32_t)whole;
    return wide;
}

/* Rounds down. It is quicker with the shorter number first. */
static struct wide wide_mul(const struct wide *a, const struct wide *b)
{
    uint32_t product[2 * LIMBS] = {0};
    for (int i = 0; i < LIMBS; i++) {
        if (a->limbs[i] == 0)
            continue;
        uint64_t carry = 0;
        for (int j = 0; j < LIMBS; j++) {
            carry += (uint64_t)a->limbs[i] * b->limbs[j] + product[i + j];
            product[i + j] = (uint32_t)carry;
            carry >>= LIMB_BITS;
        }
        product[i + LIMBS] = (uint32_t)carry;
    }
    const int shift = product[2 * LIMBS - 1] >> (LIMB_BITS - 1) == 0;
    struct wide result = {.exponent = a->exponent + b->exponent - shift};
    for (int i = 0; i < LIMBS; i++) {
        const uint64_t pair = (uint64_t)product[LIMBS + i] << LIMB_BITS | product[LIMBS + i - 1];
        result.limbs[i] = (uint32_t)(pair >> (LIMB_BITS - shift));
    }
    return result;
}

static struct wide wide_scale(struct wide value, int64_t power)
{
    const int64_t rest = (power % STRIDE + STRIDE) % STRIDE;
    const struct wide small = wide_make(five_to(rest), rest);
    value = wide_mul(&value, &small);
    int64_t strides = (power < 0 ? rest - power : power - rest) / STRIDE;
    if (strides == 0)
        return value;
    struct wide square = power < 0 ? ten_to_minus_stride : wide_make(five_to(STRIDE), STRIDE);
    for (; strides > 1; strides >>= 1) {
        if (strides & 1)
            value = wide_mul(&value, &square);
        square = wide_mul(&square, &square);
    }
    return wide_mul(&value, &square);
}

/* Returns the first `bits` (1 to 63) as a rounded integer. The last limb is ignored, because it
 * holds the error of the calculation. A true tie is then either exact, or slightly too small and so
 * a run of one bits. */
static uint64_t wide_round(const struct wide *value, int64_t bits)
{
    assert(bits >= 1 && bits <= 63);
    const uint32_t *limbs = value->limbs;
    const uint64_t top = (uint64_t)limbs[LIMBS - 1] << LIMB_BITS | limbs[LIMBS - 2];
    const uint64_t whole = top >> (64 - bits);
    const uint64_t half = UINT64_C(1) << (63 - bits);
    const uint64_t rest = top & (2 * half - 1);
    const bool tie = (rest == half && (limbs[1] | limbs[2] | limbs[3]) == 0) ||
                     (rest == half - 1 && (limbs[1] & limbs[2] & limbs[3]) == UINT32_MAX);
    return whole + (tie ? whole & 1 : rest >= half);
}

struct num decimal_to_num(struct decimal decimal)
{
    if (decimal.digits == 0)
        return NUM_ZERO;
    const int64_t size = decimal.power < 0 ? -decimal.power : decimal.power;
    if (decimal.digits >> 53 == 0 && size <= EXACT_POWERS) {
        /* Both operands are exact, so there is one rounding. */
        const struct num digits = num_from_int((int64_t)decimal.digits);
        const struct num scale = num_make((double)five_to(size), size);
        return decimal.power < 0 ? num_div(digits, scale) : num_mul(digits, scale);
    }
    const struct wide value = wide_scale(wide_make(decimal.digits, 0), decimal.power);
    return num_make((double)wide_round(&value, 53), value.exponent - 53);
}

/* Starts from a power of ten that is right or too low, and raises it until the digits fit. */
struct decimal decimal_from_num(struct num value, int count)
{
    assert(!num_is_zero(value) && count >= 1 && count <= 17);
    const struct wide exact = wide_make((uint64_t)(value.mantissa * 0x1p52), value.exponent - 52);
    for (int64_t power = decimal_guess_power(value) - (count - 1);; power++) {
        const struct wide scaled = wide_scale(exact, -power);
        const uint64_t digits = wide_round(&scaled, scaled.exponent);
        if (digits < decimal_ten_to(count))
            return (struct decimal){digits, power};
    }
}

uint64_t decimal_ten_to(int64_t power)
{
    assert(power >= 0 && power <= 19);
    return five_to(power) << power;
}

/* The margin is larger than the product's rounding error, even at the largest exponent. */
int64_t decimal_guess_power(struct num value)
{
    const double logarithm = ((double)value.exponent + value.mantissa - 1) * 0.30102999566398120;
    const double low = logarithm - 0.001;
    return (int64_t)low - (low < 0);
}

const char *decimal_suffix(int64_t thousands)
{
    static const char names[DECIMAL_SUFFIXES][3] = {"K",  "M",  "B",  "T",  "Qa", "Qi",
                                                    "Sx", "Sp", "Oc", "No", "Dc"};
    assert(thousands >= 1 && thousands <= DECIMAL_SUFFIXES);
    return names[thousands - 1];
}
