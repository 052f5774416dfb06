#include "base/duration.h"
#include "base/text.h"
#include "num/parse.h"
#include "pack/value/value.h"

enum {
    POWER_MAX = 64, /* of a layer's power, as a numerator or a denominator */
};

bool pack_value_int64(const struct pack_value *value)
{
    return pack_word_whole(value->entry->value, value->field->least, value->field->most, value->to,
                           value->error);
}

bool pack_value_int(const struct pack_value *value)
{
    int64_t whole = 0;
    if (!pack_word_whole(value->entry->value, value->field->least, value->field->most, &whole,
                         value->error))
        return false;
    *(int *)value->to = (int)whole;
    return true;
}

bool pack_value_num(const struct pack_value *value)
{
    return num_parse(value->entry->value, value->to, value->error);
}

bool pack_value_positive(const struct pack_value *value)
{
    return pack_word_positive(value->entry->value, "it", value->to, value->error);
}

bool pack_value_growth(const struct pack_value *value)
{
    return pack_word_growth(value->entry->value, value->to, value->error);
}

bool pack_value_ms(const struct pack_value *value)
{
    int64_t *length_ms = value->to;
    if (!duration_parse(value->entry->value, length_ms, value->error))
        return false;
    if (*length_ms < value->field->least || *length_ms > value->field->most)
        return error_set(value->error, ERROR_INVALID, "'%.60s' must be from %s to %s",
                         value->entry->value, duration_exact(value->field->least).text,
                         duration_exact(value->field->most).text);
    return true;
}

bool pack_value_ticks(const struct pack_value *value)
{
    int64_t *length = value->to;
    if (!pack_value_ms(value))
        return false;
    if (*length % PACK_TICK_MS != 0)
        return error_set(value->error, ERROR_INVALID,
                         "'%.60s' must be a whole number of ticks of %dms", value->entry->value,
                         PACK_TICK_MS);
    *length /= PACK_TICK_MS;
    return true;
}

/* From `fewest` to `most` whole numbers in the field's range, with spaces or ", " between. */
static bool read_wholes(const struct pack_value *value, int fewest, int most, int64_t *wholes,
                        int *count)
{
    struct pack_words words;
    *count = 0;
    for (const char *rest = value->entry->value; rest != NULL;) {
        if (!pack_words_take(&rest, &words, value->error))
            return false;
        for (int i = 0; i < words.count; i++, ++*count) {
            if (*count < most &&
                !pack_word_whole(words.word[i], value->field->least, value->field->most,
                                 &wholes[*count], value->error))
                return false;
        }
    }
    if (*count >= fewest && *count <= most)
        return true;
    if (fewest == most)
        return error_set(value->error, ERROR_INVALID, "it takes %d numbers, not %d", most, *count);
    return error_set(value->error, ERROR_INVALID, "it takes from %d to %d numbers, not %d", fewest,
                     most, *count);
}

bool pack_value_pair(const struct pack_value *value)
{
    int64_t wholes[2] = {0};
    int count = 0;
    if (!read_wholes(value, 2, 2, wholes, &count))
        return false;
    const int pair[2] = {(int)wholes[0], (int)wholes[1]};
    memcpy(value->to, pair, sizeof pair);
    return true;
}

bool pack_value_counts(const struct pack_value *value)
{
    struct pack_milestone *milestone = value->to;
    int64_t wholes[PACK_WORDS_MAX] = {0};
    int count = 0;
    if (!read_wholes(value, 1, PACK_WORDS_MAX, wholes, &count))
        return false;
    for (int i = 1; i < count; i++) {
        if (wholes[i] <= wholes[i - 1])
            return error_set(value->error, ERROR_INVALID,
                             "the counts must rise, and %lld comes after %lld",
                             (long long)wholes[i], (long long)wholes[i - 1]);
    }
    milestone->at = pack_store_copy(value->draft->store, wholes, count, sizeof *wholes);
    milestone->at_count = count;
    return true;
}

bool pack_value_water(const struct pack_value *value)
{
    struct pack_tide *tide = value->to;
    int64_t wholes[PACK_TIDE_STEPS_MAX] = {0};
    int count = 0;
    if (!read_wholes(value, 2, PACK_TIDE_STEPS_MAX, wholes, &count))
        return false;
    for (tide->steps = 0; tide->steps < count; tide->steps++)
        tide->water_ft[tide->steps] = (int16_t)wholes[tide->steps];
    return true;
}

/* "3/8" or "0.375". */
static bool read_fraction(char *string, struct num *fraction, struct error *error)
{
    char *slash = strchr(string, '/');
    struct num under = NUM_ONE;
    if (slash != NULL) {
        if (!pack_word_positive(slash + 1 + strspn(slash + 1, " "), "a denominator", &under, error))
            return false;
        while (slash > string && slash[-1] == ' ')
            slash--;
        *slash = '\0';
    }
    if (!pack_word_positive(string, "it", fraction, error))
        return false;
    *fraction = num_div(*fraction, under);
    return true;
}

/* Only square roots are the same on every machine, so the denominator is a power of two. */
bool pack_value_power(const struct pack_value *value)
{
    struct pack_layer *layer = value->to;
    struct num power = NUM_ONE;
    if (!read_fraction(value->entry->value, &power, value->error))
        return false;
    for (int roots = 0; 1 << roots <= POWER_MAX; roots++, power = num_add(power, power)) {
        if (num_equal(power, num_floor(power)) && num_to_int(power) <= POWER_MAX) {
            layer->power = (int)num_to_int(power);
            layer->roots = roots;
            return true;
        }
    }
    return error_set(value->error, ERROR_INVALID,
                     "it must be a whole number up to %d over a power of two up to %d, such as "
                     "1/2, 3/8 or 2",
                     POWER_MAX, POWER_MAX);
}
