/* Big numbers against MPFR, which rounds correctly at any exponent. */
#include <stdint.h>
#include <stdio.h>

#include <mpfr.h>

#include "num/format.h"
#include "num/parse.h"
#include "unit/num_random.h"

enum {
    ROUNDS = 20000,
    FINE_BITS = 256,
};

/* Near one, a double's range, and as far as MPFR reaches by default. */
static int64_t reach_for(int round)
{
    const int64_t reaches[] = {4, 70, 1100, 100000000};
    return reaches[round % 4];
}

static void load(mpfr_t to, struct num value)
{
    mpfr_set_d(to, value.mantissa, MPFR_RNDN);
    mpfr_mul_2si(to, to, (long)value.exponent, MPFR_RNDN);
}

static void assert_same(struct num ours, mpfr_t theirs, const char *what)
{
    long exponent = 0;
    const double fraction = mpfr_get_d_2exp(&exponent, theirs, MPFR_RNDN);
    const struct num expected = fraction > 0 ? num_make(fraction, exponent) : NUM_ZERO;
    if (!num_equal(ours, expected))
        ck_abort_msg("%s gave %s, not %s", what, num_format_bits(ours).text,
                     num_format_bits(expected).text);
}

static void assert_near(struct num ours, mpfr_t theirs, double tolerance)
{
    MPFR_DECL_INIT(error, FINE_BITS);
    load(error, ours);
    mpfr_div(error, error, theirs, MPFR_RNDN);
    mpfr_sub_ui(error, error, 1, MPFR_RNDN);
    ck_assert_double_eq_tol(mpfr_get_d(error, MPFR_RNDN), 0, tolerance);
}

START_TEST(arithmetic_is_correctly_rounded)
{
    uint64_t seed = 5;
    MPFR_DECL_INIT(x, 53);
    MPFR_DECL_INIT(y, 53);
    MPFR_DECL_INIT(result, 53);
    for (int round = 0; round < 5 * ROUNDS; round++) {
        const struct num a = num_random(&seed, reach_for(round));
        struct num b = num_random(&seed, reach_for(round / 4));
        b.exponent += suite_below(&seed, 2) * a.exponent;
        load(x, a);
        load(y, b);
        if (num_less(a, b) != (mpfr_less_p(x, y) != 0))
            ck_abort_msg("comparison %d", round);
        mpfr_add(result, x, y, MPFR_RNDN);
        assert_same(num_add(a, b), result, "a sum");
        mpfr_sub(result, x, y, MPFR_RNDN);
        assert_same(num_sub(a, b), result, "a difference");
        mpfr_mul(result, x, y, MPFR_RNDN);
        assert_same(num_mul(a, b), result, "a product");
        mpfr_div(result, x, y, MPFR_RNDN);
        assert_same(num_div(a, b), result, "a quotient");
        mpfr_sqrt(result, x, MPFR_RNDN);
        assert_same(num_sqrt(a), result, "a root");
        mpfr_rint(result, x, MPFR_RNDD);
        assert_same(num_floor(a), result, "a floor");
    }
}
END_TEST

/* Each squaring doubles the error so far, so the bound grows with the count. */
START_TEST(powers_and_series_err_by_under_a_bit_for_each_term)
{
    uint64_t seed = 6;
    MPFR_DECL_INIT(ratio, FINE_BITS);
    MPFR_DECL_INIT(exact, FINE_BITS);
    for (int round = 0; round < ROUNDS / 10; round++) {
        const struct num growth = num_add(num_from_double(1 + 0x1p-52), num_random(&seed, 40));
        const int64_t count = 1 + suite_below(&seed, INT64_C(1) << round % 20);
        const double tolerance = (double)count * 0x1p-52;
        load(ratio, growth);
        mpfr_pow_ui(exact, ratio, (unsigned long)count, MPFR_RNDN);
        assert_near(num_pow(growth, count), exact, tolerance);
        mpfr_sub_ui(exact, exact, 1, MPFR_RNDN);
        mpfr_sub_ui(ratio, ratio, 1, MPFR_RNDN);
        mpfr_div(exact, exact, ratio, MPFR_RNDN);
        assert_near(num_series(growth, count), exact, tolerance);
    }
}
END_TEST

static void assert_read(const char *string)
{
    MPFR_DECL_INIT(expected, 53);
    struct num value = NUM_ZERO;
    mpfr_set_str(expected, string, 10, MPFR_RNDN);
    if (!num_parse(string, &value, NULL))
        ck_abort_msg("refused %s", string);
    assert_same(value, expected, string);
}

START_TEST(reading_is_correctly_rounded)
{
    uint64_t seed = 7;
    for (int round = 0; round < ROUNDS; round++) {
        char string[64];
        const int64_t reach = reach_for(round);
        const long long digits = (long long)(suite_random(&seed) >> (1 + suite_below(&seed, 63)));
        const long long power = suite_below(&seed, 2 * reach) - reach;
        (void)snprintf(string, sizeof string, "%llde%lld", digits, power);
        assert_read(string);
    }
    /* Ties, and the hardest cases for a double. */
    assert_read("9007199254740993");
    assert_read("4503599627370496.5");
    assert_read("4503599627370497.5");
    assert_read("1e23");
    assert_read("2.2250738585072011e-308");
    assert_read("6.929495644600919e15");
}
END_TEST

START_TEST(plain_writing_is_that_of_printf)
{
    uint64_t seed = 8;
    MPFR_DECL_INIT(x, 53);
    for (int round = 0; round < ROUNDS; round++) {
        const struct num value = round % 5 == 0 ? num_from_int(1000000000000000 + round)
                                                : num_random(&seed, reach_for(round));
        char expected[64];
        load(x, value);
        mpfr_snprintf(expected, sizeof expected, "%.15Rg", x);
        const struct num_text written = num_format_plain(value);
        ck_assert_str_eq(written.text, expected);
    }
}
END_TEST

void suite_fill(TCase *tests)
{
    tcase_add_test(tests, arithmetic_is_correctly_rounded);
    tcase_add_test(tests, powers_and_series_err_by_under_a_bit_for_each_term);
    tcase_add_test(tests, reading_is_correctly_rounded);
    tcase_add_test(tests, plain_writing_is_that_of_printf);
}
