/* Numbers and durations: what is read is well formed, and what is written reads back. */
#include <stdlib.h>

#include "base/duration.h"
#include "base/mem.h"
#include "fuzz/fuzz.h"
#include "num/format.h"
#include "num/parse.h"

static void check_form(struct num value)
{
    FUZZ_MUST(num_equal(value, NUM_ZERO) || (value.mantissa >= 1.0 && value.mantissa < 2.0));
    FUZZ_MUST(value.exponent >= -NUM_EXPONENT_MAX && value.exponent <= NUM_EXPONENT_MAX);
}

static void check_writing(struct num value)
{
    struct num again = NUM_ZERO;
    FUZZ_MUST(num_parse_bits(num_format_bits(value).text, &again) && num_equal(again, value));
    for (int notation = NUM_SUFFIX; notation <= NUM_ENGINEERING; notation++) {
        for (int rounding = NUM_DOWN; rounding <= NUM_NEAREST; rounding++) {
            const struct num_text shown =
                num_format(value, (enum num_notation)notation, (enum num_rounding)rounding);
            FUZZ_MUST(shown.text[0] != '\0' && (value.exponent > 33000 || strlen(shown.text) <= 9));
        }
    }
    /* At the very ends of the range, rounding to 15 digits may step outside it. */
    const struct num_text plain = num_format_plain(value);
    if (llabs(value.exponent) < NUM_EXPONENT_MAX - 8)
        FUZZ_MUST(num_parse(plain.text, &again, NULL) &&
                  strcmp(num_format_plain(again).text, plain.text) == 0);
}

/* The C library is a second opinion on short numbers that it reads whole. */
static void check_with_strtod(const char *string, struct num value)
{
    char *end = NULL;
    const double expected = strtod(string, &end);
    if (*end == '\0' && strcspn(string, "eE") <= 15 && expected > 1e-300 && expected < 1e300)
        FUZZ_MUST(num_to_double(value) == expected);
}

static void try_number(const char *string)
{
    struct num value = NUM_ZERO;
    struct error error = {0};
    if (num_parse(string, &value, &error)) {
        check_form(value);
        check_with_strtod(string, value);
        check_writing(value);
    } else {
        fuzz_check_error(&error);
    }
    if (num_parse_bits(string, &value)) {
        check_form(value);
        check_writing(value);
    }
}

static void try_duration(const char *string)
{
    int64_t length_ms = 0;
    int64_t again_ms = 0;
    struct error error = {0};
    if (!duration_parse(string, &length_ms, &error)) {
        fuzz_check_error(&error);
        return;
    }
    FUZZ_MUST(length_ms >= 0 && length_ms <= DURATION_MAX_MS);
    FUZZ_MUST(duration_parse(duration_exact(length_ms).text, &again_ms, NULL));
    FUZZ_MUST(again_ms == length_ms);
    FUZZ_MUST(strlen(duration_countdown(length_ms).text) <= 7);
    FUZZ_MUST(duration_rough(length_ms).text[0] != '\0');
}

void fuzz_numbers(const char *bytes, size_t length_bytes)
{
    char *string = mem_string_part(bytes, length_bytes);
    int64_t whole = 0;
    try_number(string);
    try_duration(string);
    if (text_to_int(string, &whole))
        FUZZ_MUST(whole == strtoll(string, NULL, 10));
    free(string);
}
