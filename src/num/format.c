#include "num/format.h"

#include "base/text.h"
#include "num/decimal.h"

enum {
    PLAIN_DIGITS = 15,
    SHOWN_DIGITS = 3,
    FINE_DIGITS = 17,
    FIRST_SHOWN_POWER = -3, /* from 0.001 */
    LAST_SHOWN_POWER = 5,   /* to 999,999, numbers are written out */
    LEAST_POWER = -999,     /* that fits the columns */
};

/* A value within 4e-15 of a round figure is shown as that figure. Twice this is under the 1e-14 by
 * which funds may fall short of a price, so if the two look equal the price can be paid. */
#define SLACK_DIVISOR UINT64_C(250000000000000)

/* Significant digits, and the power of ten of the first. */
struct figure {
    char digits[TEXT_INT_BYTES];
    int count;
    int64_t power;
};

struct pen {
    struct num_text out;
    size_t used_bytes;
};

static void put(struct pen *pen, char byte)
{
    pen->out.text[pen->used_bytes++] = byte;
}

static void put_string(struct pen *pen, const char *string)
{
    while (*string != '\0')
        put(pen, *string++);
}

static void put_int(struct pen *pen, int64_t value)
{
    char digits[TEXT_INT_BYTES];
    (void)text_from_int(digits, value);
    put_string(pen, digits);
}

/* Rounds to a figure whose first digit is in the place of 10^`power`. */
static void put_digits(struct pen *pen, const struct figure *figure, int64_t power, bool commas)
{
    const int64_t last = power - figure->count + 1;
    for (int64_t place = power > 0 ? power : 0; place >= 0 || place >= last; place--) {
        if (place == -1)
            put(pen, '.');
        put(pen, (char)(place <= power && place >= last ? figure->digits[power - place] : '0'));
        if (commas && place == 3)
            put(pen, ',');
    }
}

static struct figure figure_of(struct decimal decimal)
{
    struct figure figure;
    figure.count = (int)text_from_int(figure.digits, (int64_t)decimal.digits);
    figure.power = decimal.power + figure.count - 1;
    return figure;
}

static void drop_zeros(struct figure *figure)
{
    while (figure->count > 1 && figure->digits[figure->count - 1] == '0')
        figure->count--;
}

/* Zeros after the point stay unless the value is exactly that, so that a rising count of 12.0 does
 * not change width. */
static struct figure figure_shown(struct num value, enum num_rounding rounding)
{
    const struct decimal fine = decimal_from_num(value, FINE_DIGITS);
    const int64_t power = fine.power + FINE_DIGITS - 1;
    const int64_t count =
        power >= SHOWN_DIGITS && power <= LAST_SHOWN_POWER ? power + 1 : SHOWN_DIGITS;
    const uint64_t unit = decimal_ten_to(FINE_DIGITS - count);
    const uint64_t slack = fine.digits / SLACK_DIVISOR;
    const uint64_t down = (fine.digits + slack) / unit;
    const uint64_t up = (fine.digits - slack + unit - 1) / unit;
    const uint64_t nearest = (fine.digits + slack + unit / 2) / unit;
    const uint64_t digits = rounding == NUM_DOWN ? down : rounding == NUM_UP ? up : nearest;
    struct figure figure = figure_of((struct decimal){digits, power - count + 1});
    if (figure.count > SHOWN_DIGITS &&
        (figure.power < SHOWN_DIGITS || figure.power > LAST_SHOWN_POWER))
        figure.count = SHOWN_DIGITS;
    if (down == up && figure.power <= LAST_SHOWN_POWER)
        drop_zeros(&figure);
    return figure;
}

static void put_scaled(struct pen *pen, const struct figure *figure, enum num_notation notation)
{
    const int64_t thousands = figure->power / 3;
    const bool named = notation == NUM_SUFFIX && thousands > 0 && thousands <= DECIMAL_SUFFIXES;
    const int64_t lead = named || notation == NUM_ENGINEERING ? (figure->power % 3 + 3) % 3 : 0;
    put_digits(pen, figure, lead, false);
    put_string(pen, named ? decimal_suffix(thousands) : "e");
    if (!named)
        put_int(pen, figure->power - lead);
}

struct num_text num_format(struct num value, enum num_notation notation, enum num_rounding rounding)
{
    if (num_is_zero(value))
        return (struct num_text){"0"};
    const struct figure figure = figure_shown(value, rounding);
    /* A tiny remainder, as left by a purchase, is not written with an exponent. */
    if (figure.power < FIRST_SHOWN_POWER && rounding == NUM_DOWN)
        return (struct num_text){"0"};
    if (figure.power < LEAST_POWER)
        return rounding == NUM_UP ? (struct num_text){"1e-999"} : (struct num_text){"0"};
    struct pen pen = {0};
    if (figure.power >= FIRST_SHOWN_POWER && figure.power <= LAST_SHOWN_POWER)
        put_digits(&pen, &figure, figure.power, true);
    else
        put_scaled(&pen, &figure, notation);
    return pen.out;
}

/* As printf's %.15g. */
struct num_text num_format_plain(struct num value)
{
    if (num_is_zero(value))
        return (struct num_text){"0"};
    struct figure figure = figure_of(decimal_from_num(value, PLAIN_DIGITS));
    drop_zeros(&figure);
    const bool scaled = figure.power < -4 || figure.power >= PLAIN_DIGITS;
    struct pen pen = {0};
    put_digits(&pen, &figure, scaled ? 0 : figure.power, false);
    if (scaled) {
        const int64_t size = figure.power < 0 ? -figure.power : figure.power;
        put_string(&pen, figure.power < 0 ? "e-" : "e+");
        if (size < 10)
            put(&pen, '0');
        put_int(&pen, size);
    }
    return pen.out;
}

/* As printf's %a without "0x" or the point: 3 is "18p1". */
struct num_text num_format_bits(struct num value)
{
    if (num_is_zero(value))
        return (struct num_text){"0"};
    struct pen pen = {{"1"}, 1};
    for (uint64_t rest = (uint64_t)(value.mantissa * 0x1p52) << 12; rest != 0; rest <<= 4)
        put(&pen, "0123456789abcdef"[rest >> 60]);
    put(&pen, 'p');
    put_int(&pen, value.exponent);
    return pen.out;
}
