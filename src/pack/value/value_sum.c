/* Reads the sum of a readout: "500ms per digits ever flour, 7s per ports". */
#include "base/duration.h"
#include "base/text.h"
#include "pack/gauge.h"
#include "pack/value/value.h"

enum {
    ADDENDS_MAX = 12
};

static bool read_addend(const struct pack *pack, const struct pack_words *words,
                        struct pack_addend *addend, struct error *error)
{
    if (words->count < 3 || !text_same(words->word[1], "per"))
        return error_set(error, ERROR_INVALID,
                         "write a duration, 'per' and a gauge, such as '7s per ports'");
    addend->digits = words->count > 3 && text_same(words->word[2], "digits");
    int at = addend->digits ? 3 : 2;
    if (!duration_parse(words->word[0], &addend->each_ms, error) ||
        !pack_gauge_take(pack_whole(pack), words, &at, &addend->gauge, &addend->thing, error))
        return false;
    if (at < words->count)
        return error_set(error, ERROR_INVALID, "put a comma before '%s'", words->word[at]);
    return addend->gauge == PACK_GAUGE_COUNT || addend->gauge == PACK_GAUGE_AMOUNT ||
           addend->gauge == PACK_GAUGE_MADE || addend->gauge == PACK_GAUGE_EVER ||
           error_set(error, ERROR_INVALID,
                     "a sum can read only a count, an amount, 'made' or 'ever'");
}

bool pack_value_sum(const struct pack_value *value)
{
    struct pack_addend items[ADDENDS_MAX];
    struct pack_words words;
    int count = 0;
    for (const char *rest = value->entry->value; rest != NULL; count++) {
        if (count == ADDENDS_MAX)
            return error_set(value->error, ERROR_INVALID, "the list is too long: the limit is %d",
                             ADDENDS_MAX);
        if (!pack_words_take(&rest, &words, value->error) ||
            !read_addend(value->draft->pack, &words, &items[count], value->error))
            return false;
    }
    *(struct pack_sum *)value->to =
        (struct pack_sum){pack_store_copy(value->draft->store, items, count, sizeof *items), count};
    return true;
}
