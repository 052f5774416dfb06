#include <float.h>

#include "base/mem.h"
#include "num/format.h"
#include "num/parse.h"
#include "sim/price.h"
#include "unit/num_random.h"

static struct num number(const char *string)
{
    struct num value = NUM_ZERO;
    ck_assert_msg(num_parse(string, &value, NULL), "refused '%s'", string);
    return value;
}

static void assert_shown(const char *string, enum num_notation notation, enum num_rounding rounding,
                         const char *expected)
{
    const struct num_text shown = num_format(number(string), notation, rounding);
    ck_assert_str_eq(shown.text, expected);
}

/* What a player takes the screen to mean. */
static struct num as_seen(struct num value, enum num_notation notation, enum num_rounding rounding)
{
    struct num_text shown = num_format(value, notation, rounding);
    char *comma = strchr(shown.text, ',');
    if (comma != NULL)
        memmove(comma, comma + 1, strlen(comma));
    return number(shown.text);
}

START_TEST(numbers_are_read_as_people_write_them)
{
    const char *const same[] = {"10000",  "1e4",         "1E+04",
                                "10k",    "10K",         ".01m",
                                "10000.", "0010000.000", "100000000000000000000000000e-22"};
    for (size_t i = 0; i < MEM_COUNT(same); i++)
        ck_assert_msg(num_equal(number(same[i]), num_from_int(10000)), "%s", same[i]);
    ck_assert(num_equal(number("2.5qA"), number("2.5e15")));
    ck_assert(num_equal(number("1.07"), num_from_double(1.07)));
    ck_assert(num_is_zero(number("0e999")));
}
END_TEST

START_TEST(what_is_no_number_is_refused_with_the_way_out)
{
    const char *const bad[] = {"",     ".",     "e4",    "1e",   "1e+",  "+1",    "nan", "inf",
                               "0x10", "1.2.3", "1 000", "10kk", "1e3k", "1e1.5", "k"};
    struct num value;
    struct error error;
    for (size_t i = 0; i < MEM_COUNT(bad); i++)
        ck_assert_msg(!num_parse(bad[i], &value, &error) && strstr(error.text, "1e4"), "%s",
                      bad[i]);
    ck_assert(!num_parse("1,07", &value, &error) && strstr(error.text, "'1,07' is ambiguous"));
    ck_assert(!num_parse("10,000", &value, &error) && strstr(error.text, "ambiguous"));
    ck_assert(!num_parse("-1", &value, &error) && strstr(error.text, "negative"));
    ck_assert(!num_parse("1e99999999999999999999", &value, &error) && strstr(error.text, "range"));
    ck_assert_int_eq(error.kind, ERROR_USAGE);
}
END_TEST

START_TEST(the_screen_shows_three_notations)
{
    assert_shown("0", NUM_SUFFIX, NUM_UP, "0");
    assert_shown("0.8", NUM_SUFFIX, NUM_DOWN, "0.8");
    assert_shown("12.03", NUM_SUFFIX, NUM_DOWN, "12.0");
    assert_shown("12408.9", NUM_SUFFIX, NUM_DOWN, "12,408");
    assert_shown("12.49e6", NUM_SUFFIX, NUM_DOWN, "12.4M");
    assert_shown("12.49e6", NUM_SCIENTIFIC, NUM_UP, "1.25e7");
    assert_shown("12.49e6", NUM_ENGINEERING, NUM_NEAREST, "12.5e6");
    assert_shown("1e36", NUM_SUFFIX, NUM_UP, "1.00e36");
    assert_shown("1e400", NUM_ENGINEERING, NUM_DOWN, "10.0e399");
    assert_shown("1e-14", NUM_SUFFIX, NUM_DOWN, "0");
    assert_shown("1e-14", NUM_SUFFIX, NUM_UP, "1e-14");
}
END_TEST

START_TEST(rounding_up_carries_into_the_next_scale)
{
    for (enum num_notation notation = NUM_SUFFIX; notation <= NUM_ENGINEERING; notation++)
        for (enum num_rounding rounding = NUM_DOWN; rounding <= NUM_NEAREST; rounding++) {
            assert_shown("999500", notation, rounding, "999,500");
            assert_shown("999999", notation, rounding, "999,999");
        }
    assert_shown("999.5", NUM_SUFFIX, NUM_UP, "1,000");
    assert_shown("999999.5", NUM_SUFFIX, NUM_UP, "1.00M");
    assert_shown("999500k", NUM_SUFFIX, NUM_NEAREST, "1.00B");
    assert_shown("999999k", NUM_SUFFIX, NUM_DOWN, "999M");
    assert_shown("999999k", NUM_SCIENTIFIC, NUM_UP, "1.00e9");
    assert_shown("999999k", NUM_ENGINEERING, NUM_UP, "1.00e9");
}
END_TEST

START_TEST(a_price_a_hair_over_a_round_figure_shows_as_that_figure)
{
    const struct num price = num_mul(number("100"), number("1.1"));
    ck_assert(num_less(number("110"), price));
    ck_assert(num_equal(as_seen(price, NUM_SUFFIX, NUM_UP), number("110")));
    assert_shown("109.9999999999", NUM_SUFFIX, NUM_DOWN, "109");
    assert_shown("110.0000000001", NUM_SUFFIX, NUM_UP, "111");
}
END_TEST

/* The pairs lie within a few hundred bits of a figure that can be shown, where the danger is. */
START_TEST(what_looks_affordable_is)
{
    uint64_t seed = 2;
    int looked_affordable = 0;
    for (int i = 0; i < 20000; i++) {
        const enum num_notation notation = (enum num_notation)(i % 3);
        const struct num figure = as_seen(num_random(&seed, i % 2 ? 30 : 3000), notation, NUM_UP);
        const double over = 1 + (double)suite_below(&seed, 60) * DBL_EPSILON;
        const double under = 1 - (double)suite_below(&seed, 60) * DBL_EPSILON;
        const struct num price = num_mul(figure, num_from_double(over));
        const struct num funds = num_mul(figure, num_from_double(under));
        if (num_less(as_seen(funds, notation, NUM_DOWN), as_seen(price, notation, NUM_UP)))
            continue;
        looked_affordable++;
        ck_assert(!num_less(funds, num_mul(price, num_from_double(1 - 1e-14))));
    }
    ck_assert_int_gt(looked_affordable, 100);
}
END_TEST

START_TEST(nine_columns_are_enough)
{
    uint64_t seed = 3;
    for (int i = 0; i < 9000; i++) {
        const struct num value = num_random(&seed, i % 2 ? 130 : 33000);
        const struct num_text shown =
            num_format(value, (enum num_notation)(i % 3), (enum num_rounding)(i / 3 % 3));
        ck_assert_msg(strlen(shown.text) <= 9, "%s", shown.text);
    }
}
END_TEST

START_TEST(bits_read_back_and_nothing_else_does)
{
    uint64_t seed = 4;
    struct num read = NUM_ONE;
    for (int i = 0; i < 5000; i++) {
        const struct num value = num_random(&seed, NUM_EXPONENT_MAX >> i % 40);
        ck_assert(num_parse_bits(num_format_bits(value).text, &read) && num_equal(read, value));
    }
    ck_assert(num_parse_bits("0", &read) && num_is_zero(read));
    const char *const bad[] = {"",
                               "1",
                               "1p",
                               "10p0",
                               "1p+1",
                               "1p01",
                               "1gp0",
                               "2p0",
                               "nan",
                               "00",
                               "18p1099511627776",
                               "1p9223372036854775807"};
    for (size_t i = 0; i < MEM_COUNT(bad); i++)
        ck_assert_msg(!num_parse_bits(bad[i], &read), "took '%s'", bad[i]);
}
END_TEST

START_TEST(digits_change_exactly_at_each_power_of_ten)
{
    ck_assert_int_eq(num_digits(NUM_ZERO), 0);
    for (int64_t digits = 0; digits < INT64_C(300000000000); digits += 1 + digits / 400) {
        const struct num edge = num_ten_to(digits);
        const double step = edge.mantissa == 1 ? DBL_EPSILON / 2 : DBL_EPSILON;
        ck_assert_int_eq(num_digits(edge), digits + 1);
        ck_assert_int_eq(num_digits(num_make(edge.mantissa - step, edge.exponent)), digits);
    }
}
END_TEST

START_TEST(the_ends_of_the_range_are_finite)
{
    const struct num most = num_pow(number("1e400"), INT64_MAX);
    ck_assert(num_equal(most, (struct num){1.0, NUM_EXPONENT_MAX}));
    ck_assert(num_equal(num_add(most, most), most));
    ck_assert(num_is_zero(num_pow(number("0.5"), INT64_MAX)));
    ck_assert_int_ge(number(num_format_plain(most).text).exponent, NUM_EXPONENT_MAX - 1);
    ck_assert_int_eq(num_digits(most), INT64_C(330985980542));
    ck_assert_int_eq(num_to_int(most), INT64_MAX);
    ck_assert(num_to_double(most) == DBL_MAX);
    ck_assert(num_to_double(num_from_double(DBL_MIN / 8)) == DBL_MIN / 8);
}
END_TEST

static struct num any_number(uint64_t *seed, int64_t reach)
{
    if (suite_below(seed, 6) == 0)
        return NUM_ZERO;
    return num_make((double)(suite_random(seed) >> 11) + 1, suite_below(seed, 2 * reach) - reach);
}

START_TEST(short_cuts_through_doubles_change_no_bit)
{
    uint64_t seed = 1;
    int differences = 0;
    for (int trial = 0; trial < 20000; trial++) {
        const int64_t reach = trial % 2 == 0 ? 60 : 1500;
        const struct num x = any_number(&seed, 60);
        struct num coefficients[8];
        struct num sum = NUM_ZERO;
        for (int power = 7; power >= 0; power--) {
            coefficients[power] = any_number(&seed, reach);
            sum = num_add(num_mul(sum, x), coefficients[power]);
        }
        differences += !num_equal(num_polynomial(coefficients, 7, x), sum);
        const double scaled = x.mantissa / (1 + trial % 16);
        const int64_t exponent = coefficients[1].exponent;
        differences += !num_equal(num_add_scaled(coefficients[0], scaled, exponent),
                                  num_add(coefficients[0], num_make(scaled, exponent)));
        struct num square = x;
        struct num product = NUM_ONE;
        for (int64_t power = 1; power <= 4096; power *= 2) {
            differences += !num_equal(num_pow(x, power), square);
            if ((trial & power) != 0)
                product = num_mul(product, square);
            square = num_mul(square, square);
        }
        differences += !num_equal(num_pow(x, trial % 8192), product);
        const struct num cost = num_mul(coefficients[2], x);
        const struct num funds[] = {coefficients[3], sim_enough(cost), sim_enough(sim_enough(cost)),
                                    cost};
        for (size_t i = 0; i < MEM_COUNT(funds); i++)
            differences += sim_falls_short(funds[i], coefficients[2], x) !=
                           num_less(funds[i], sim_enough(cost));
    }
    ck_assert_int_eq(differences, 0);
}
END_TEST

START_TEST(a_series_of_whole_numbers_is_exact)
{
    ck_assert(num_is_zero(num_series(number("2"), 0)));
    ck_assert(num_equal(num_series(number("1.07"), 1), NUM_ONE));
    ck_assert_int_eq(num_to_int(num_series(NUM_ONE, 1000000000000)), 1000000000000);
    for (int count = 1; count < 53; count++)
        ck_assert_int_eq(num_to_int(num_series(number("2"), count)), (INT64_C(1) << count) - 1);
}
END_TEST

void suite_fill(TCase *tests)
{
    tcase_add_test(tests, numbers_are_read_as_people_write_them);
    tcase_add_test(tests, what_is_no_number_is_refused_with_the_way_out);
    tcase_add_test(tests, the_screen_shows_three_notations);
    tcase_add_test(tests, rounding_up_carries_into_the_next_scale);
    tcase_add_test(tests, a_price_a_hair_over_a_round_figure_shows_as_that_figure);
    tcase_add_test(tests, what_looks_affordable_is);
    tcase_add_test(tests, nine_columns_are_enough);
    tcase_add_test(tests, bits_read_back_and_nothing_else_does);
    tcase_add_test(tests, digits_change_exactly_at_each_power_of_ten);
    tcase_add_test(tests, the_ends_of_the_range_are_finite);
    tcase_add_test(tests, short_cuts_through_doubles_change_no_bit);
    tcase_add_test(tests, a_series_of_whole_numbers_is_exact);
}
