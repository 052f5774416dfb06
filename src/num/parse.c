#include "num/parse.h"

#include "base/text.h"
#include "num/decimal.h"
#include "num/format.h"

/* Digits after the 19th are dropped. Returns whether there were any at all. */
static bool read_digits(const char **at, struct decimal *decimal, bool after_point)
{
    const char *start = *at;
    for (; text_is_digit(**at); ++*at) {
        if (decimal->digits < UINT64_C(1000000000000000000))
            decimal->digits = decimal->digits * 10 + (uint64_t)(**at - '0');
        else
            decimal->power++;
        decimal->power -= after_point;
    }
    return *at != start;
}

/* Reads what follows the digits: nothing, an exponent or a suffix. */
static bool read_scale(const char *at, int64_t *power)
{
    *power = 0;
    if (text_lower(*at) == 'e') {
        const bool negative = *++at == '-';
        at += negative || *at == '+';
        const char *start = at;
        for (; text_is_digit(*at); at++)
            if (*power <= 2 * DECIMAL_POWER_MAX)
                *power = *power * 10 + (*at - '0');
        *power = negative ? -*power : *power;
        return at != start && *at == '\0';
    }
    for (int64_t thousands = 1; *at != '\0' && thousands <= DECIMAL_SUFFIXES; thousands++)
        if (text_same(at, decimal_suffix(thousands)))
            *power = 3 * thousands;
    return *at == '\0' || *power != 0;
}

static const char *fault_in(const char *string)
{
    if (text_is_digit(string[0]) && strchr(string, ',') != NULL)
        return "is ambiguous: write a point for a fraction (1.07) and no comma in thousands (10000 "
               "or 10k)";
    if (string[0] == '-')
        return "is negative: write a number of 0 or more";
    return "is not a number: write it as 12, 1.07, 1e4 or 10k";
}

bool num_parse(const char *string, struct num *value, struct error *error)
{
    const char *at = string;
    struct decimal decimal = {0};
    bool has_digits = read_digits(&at, &decimal, false);
    if (*at == '.') {
        at++;
        has_digits = read_digits(&at, &decimal, true) || has_digits;
    }
    int64_t power = 0;
    if (!has_digits || !read_scale(at, &power))
        return error_set(error, ERROR_USAGE, "'%.40s' %s", string, fault_in(string));
    if (power > DECIMAL_POWER_MAX || power < -DECIMAL_POWER_MAX)
        return error_set(error, ERROR_USAGE,
                         "'%.40s' is out of range: keep the exponent within %lld", string,
                         (long long)DECIMAL_POWER_MAX);
    decimal.power += power;
    *value = decimal_to_num(decimal);
    return true;
}

/* Whether it is one to three digits, not starting with 0, and then commas before groups of three.
 */
static bool is_grouped(const char *string)
{
    const size_t lead_bytes = strspn(string, "0123456789");
    if (lead_bytes < 1 || lead_bytes > 3 || string[0] == '0')
        return false;
    const char *at = string + lead_bytes;
    while (*at == ',' && strspn(at + 1, "0123456789") == 3)
        at += 4;
    return strchr(at, ',') == NULL;
}

bool num_parse_typed(const char *string, struct num *value, struct error *error)
{
    if (!text_is_digit(string[0]) || strchr(string, ',') == NULL)
        return num_parse(string, value, error);
    if (!is_grouped(string))
        return error_set(error, ERROR_USAGE,
                         "'%.40s' is ambiguous: write a point for a fraction (1.07), and a comma "
                         "only between thousands (10,000)",
                         string);
    struct text digits = {0};
    for (const char *at = string; *at != '\0'; at++) {
        if (*at != ',')
            text_add_bytes(&digits, at, 1);
    }
    const bool good = num_parse(text_string(&digits), value, error);
    text_free(&digits);
    return good;
}

bool num_parse_bits(const char *string, struct num *value)
{
    struct num read = NUM_ZERO;
    const char *at = string;
    if (*at++ == '1') {
        uint64_t whole = UINT64_C(1) << 52;
        for (int shift = 48; shift >= 0 && *at != 'p' && *at != '\0'; shift -= 4, at++)
            whole |= (uint64_t)((text_is_digit(*at) ? *at - '0' : *at - 'a' + 10) & 15) << shift;
        int64_t exponent = 0;
        if (*at != 'p' || !text_to_int(at + 1, &exponent) || exponent > NUM_EXPONENT_MAX ||
            exponent < -NUM_EXPONENT_MAX)
            return false;
        read = num_make((double)whole, exponent - 52);
    }
    /* Formatting the value again and comparing rejects stray characters and any other spelling. */
    if (strcmp(num_format_bits(read).text, string) != 0)
        return false;
    *value = read;
    return true;
}
