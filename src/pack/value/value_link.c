#include "base/text.h"
#include "pack/cond.h"
#include "pack/effect.h"
#include "pack/value/value.h"

/* Reads the words of one item into items[count], with the earlier ones to compare. */
typedef bool item_fn(const struct pack_value *value, const struct pack_words *words, void *items,
                     int count);

/* Reads a list into `items`, which has room for `most`. A bad item is noted and left out, so that
 * each fault in a line is reported. */
static bool read_list(const struct pack_value *value, item_fn *read_item, void *items, int most,
                      int *count)
{
    struct pack_words words;
    *count = 0;
    for (const char *rest = value->entry->value; rest != NULL && !pack_draft_full(value->draft);) {
        if (!pack_words_take(&rest, &words, value->error))
            return false;
        if (*count == most)
            return error_set(value->error, ERROR_INVALID, "the list is too long: the limit is %d",
                             most);
        if (read_item(value, &words, items, *count))
            ++*count;
        else
            pack_draft_fault(value->draft, value->section, value->entry->line, "%s: %s",
                             value->field->key, value->error->text);
    }
    return true;
}

static bool find(const struct pack_value *value, const char *word, int *thing)
{
    return pack_word_thing(value->draft->pack, word, *value->field->want, thing, value->error);
}

static bool repeated(const struct pack_value *value, const char *word)
{
    return error_set(value->error, ERROR_INVALID, "'%s' is repeated: name it once", word);
}

bool pack_value_thing(const struct pack_value *value)
{
    return find(value, value->entry->value, value->to);
}

/* Among lanes, home is PACK_NONE. */
static bool read_id(const struct pack_value *value, const struct pack_words *words, void *items,
                    int count)
{
    int *things = items;
    if (words->count != 1)
        return error_set(value->error, ERROR_INVALID, "put a comma between '%s' and '%s'",
                         words->word[0], words->word[1]);
    things[count] = PACK_NONE;
    const bool home = value->field->read == pack_value_lanes && text_same(words->word[0], "home");
    if (!home && !find(value, words->word[0], &things[count]))
        return false;
    for (int i = 0; i < count; i++) {
        if (things[i] == things[count])
            return repeated(value, words->word[0]);
    }
    return true;
}

bool pack_value_things(const struct pack_value *value)
{
    int things[PACK_LIST_MAX];
    int count = 0;
    if (!read_list(value, read_id, things, PACK_LIST_MAX, &count))
        return false;
    *(struct pack_list *)value->to = (struct pack_list){
        pack_store_copy(value->draft->store, things, count, sizeof *things), count};
    return true;
}

bool pack_value_lanes(const struct pack_value *value)
{
    struct pack_port *port = value->to;
    int things[PACK_LIST_MAX];
    int count = 0;
    if (!read_list(value, read_id, things, PACK_LIST_MAX, &count))
        return false;
    int *lanes = pack_store_room(value->draft->store, count, sizeof *lanes);
    port->lanes.things = lanes;
    for (int i = 0; i < count; i++) {
        if (things[i] == value->section->thing)
            return error_set(value->error, ERROR_INVALID, "a port cannot have a lane to itself");
        if (things[i] == PACK_NONE)
            port->home_lane = true;
        else
            lanes[port->lanes.count++] = things[i];
    }
    return true;
}

bool pack_value_lasts(const struct pack_value *value)
{
    const struct pack *pack = value->draft->pack;
    int layer = PACK_NONE;
    if (text_same(value->entry->value, "ever"))
        *(int *)value->to = PACK_FOREVER;
    else if (find(value, value->entry->value, &layer))
        *(int *)value->to = layer - pack->first[PACK_LAYER] + 1;
    else
        return false;
    return true;
}

static bool read_amount(const struct pack_value *value, const struct pack_words *words, void *items,
                        int count)
{
    struct pack_amount *amounts = items;
    if (words->count != 2)
        return error_set(value->error, ERROR_INVALID,
                         "'%.*s' is not a number and an id: write '1500 ID', with commas only "
                         "between such pairs",
                         words->length_bytes < 200 ? words->length_bytes : 200, words->start);
    if (!pack_word_positive(words->word[0], "an amount", &amounts[count].amount, value->error) ||
        !find(value, words->word[1], &amounts[count].thing))
        return false;
    for (int i = 0; i < count; i++) {
        if (amounts[i].thing == amounts[count].thing)
            return repeated(value, words->word[1]);
    }
    return true;
}

bool pack_value_amounts(const struct pack_value *value)
{
    struct pack_amount items[PACK_LIST_MAX];
    int count = 0;
    if (!read_list(value, read_amount, items, (int)value->field->most, &count))
        return false;
    *(struct pack_amounts *)value->to = (struct pack_amounts){
        pack_store_copy(value->draft->store, items, count, sizeof *items), count};
    return true;
}

static bool read_effect(const struct pack_value *value, const struct pack_words *words, void *items,
                        int count)
{
    return pack_effect_parse(value->draft->pack, words, (struct pack_effect *)items + count,
                             value->error);
}

bool pack_value_effects(const struct pack_value *value)
{
    struct pack_effect items[PACK_LIST_MAX];
    int count = 0;
    if (!read_list(value, read_effect, items, PACK_LIST_MAX, &count))
        return false;
    *(struct pack_effects *)value->to = (struct pack_effects){
        pack_store_copy(value->draft->store, items, count, sizeof *items), count};
    return true;
}

/* A picture's condition is tested each time that it is drawn, so it may use any comparison. */
static bool read_terms(const struct pack_value *value, bool rising, struct pack_term *terms,
                       int *count)
{
    rising = rising || value->thing->kind < PACK_SCENE;
    return pack_cond_parse(value->draft->pack, value->entry->value,
                           rising ? PACK_COND_RISING : PACK_COND_ANY, terms, count, value->error);
}

static bool join(const struct pack_value *value, struct pack_cond first, struct pack_cond second)
{
    const int count = first.count + second.count;
    if (count > PACK_TERMS_MAX)
        return error_set(value->error, ERROR_INVALID,
                         "'needs' and 'unless' have too many terms: the limit is %d together",
                         PACK_TERMS_MAX);
    struct pack_term *terms = pack_store_room(value->draft->store, count, sizeof *terms);
    for (int i = 0; i < count; i++)
        terms[i] = i < first.count ? first.terms[i] : second.terms[i - first.count];
    *(struct pack_cond *)value->to = (struct pack_cond){terms, count};
    return true;
}

bool pack_value_cond(const struct pack_value *value)
{
    struct pack_term terms[PACK_TERMS_MAX];
    int count = 0;
    if (value->to == &value->thing->shows)
        value->thing->has_shows = true;
    return read_terms(value, false, terms, &count) &&
           join(value, (struct pack_cond){terms, count}, *(struct pack_cond *)value->to);
}

bool pack_value_unless(const struct pack_value *value)
{
    struct pack_term terms[PACK_TERMS_MAX];
    int count = 0;
    if (!read_terms(value, true, terms, &count))
        return false;
    for (int i = 0; i < count; i++)
        terms[i].below = true;
    return join(value, *(struct pack_cond *)value->to, (struct pack_cond){terms, count});
}
