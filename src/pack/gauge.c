#include "pack/gauge.h"

#include "base/mem.h"
#include "base/reader.h"
#include "pack/cond.h"

struct gauge_row {
    const char *name;
    const struct pack_want *of; /* NULL if it stands alone */
    enum pack_unit unit;
    unsigned flags; /* of enum pack_gauge_flag */
};

static const struct pack_want resource = {PACK_BIT(PACK_RESOURCE), 0, "a resource"};
static const struct pack_want layer = {PACK_BIT(PACK_LAYER), 0, "a layer"};
static const struct pack_want tag = {0, PACK_COUNTED, "a tag of things that are counted"};
static const struct pack_want work = {PACK_BIT(PACK_GENERATOR), 0, "a work"};
static const struct pack_want works = {PACK_BIT(PACK_GENERATOR), PACK_BIT(PACK_GENERATOR),
                                       "a work or a tag of them"};
static const struct pack_want ports = {PACK_BIT(PACK_PORT), PACK_BIT(PACK_PORT),
                                       "a port or a tag of them"};
static const struct pack_want bare = {PACK_BIT(PACK_RESOURCE) | PACK_COUNTED, PACK_COUNTED,
                                      "a resource or something that is counted"};

/* Each gauge needs a row here, and a case in sim_gauge. */
static const struct gauge_row rows[] = {
    [PACK_GAUGE_AMOUNT] = {"", NULL, PACK_UNIT_REAL,
                           PACK_RISES | PACK_CAN_FALL | PACK_MEASURE | PACK_LIVE},
    [PACK_GAUGE_MADE] = {"made", &resource, PACK_UNIT_REAL, PACK_RISES | PACK_MEASURE},
    [PACK_GAUGE_EVER] = {"ever", &resource, PACK_UNIT_REAL, PACK_RISES | PACK_MEASURE},
    [PACK_GAUGE_INCOME] = {"income", &resource, PACK_UNIT_REAL, PACK_RISES | PACK_CAN_FALL},
    [PACK_GAUGE_GAIN] = {"gain", &layer, PACK_UNIT_WHOLE, PACK_RISES | PACK_CAN_FALL},
    [PACK_GAUGE_AGE] = {"age", NULL, PACK_UNIT_WHOLE_MS, PACK_RISES},
    [PACK_GAUGE_TIME] = {"time", NULL, PACK_UNIT_WHOLE_MS, PACK_RISES},
    [PACK_GAUGE_PRICE] = {"price", NULL, PACK_UNIT_REAL_MS, 0},
    [PACK_GAUGE_COUNT] = {"", NULL, PACK_UNIT_WHOLE, PACK_STEPS | PACK_MEASURE},
    [PACK_GAUGE_OWN] = {"count", NULL, PACK_UNIT_WHOLE, PACK_STEPS | PACK_MEASURE | PACK_LIVE},
    [PACK_GAUGE_FEWEST] = {"fewest", &tag, PACK_UNIT_WHOLE, PACK_STEPS | PACK_MEASURE | PACK_LIVE},
    [PACK_GAUGE_MOST] = {"most", &tag, PACK_UNIT_WHOLE, PACK_STEPS | PACK_MEASURE | PACK_LIVE},
    [PACK_GAUGE_KINDS] = {"kinds", &tag, PACK_UNIT_WHOLE, PACK_STEPS | PACK_MEASURE | PACK_LIVE},
    [PACK_GAUGE_DIGITS] = {"digits", &resource, PACK_UNIT_WHOLE,
                           PACK_STEPS | PACK_MEASURE | PACK_LIVE},
    [PACK_GAUGE_PLACED] = {"placed", &works, PACK_UNIT_WHOLE, PACK_STEPS | PACK_MEASURE},
    [PACK_GAUGE_BOOST] = {"boost", &work, PACK_UNIT_REAL, PACK_STEPS},
    [PACK_GAUGE_SPARE] = {"spare", NULL, PACK_UNIT_WHOLE, PACK_STEPS | PACK_MEASURE},
    [PACK_GAUGE_EMPTY] = {"empty", NULL, PACK_UNIT_WHOLE, PACK_STEPS | PACK_MEASURE},
    [PACK_GAUGE_IMPORTS] = {"imports", &ports, PACK_UNIT_WHOLE, PACK_STEPS | PACK_MEASURE},
    [PACK_GAUGE_SILENT] = {"silent", &ports, PACK_UNIT_WHOLE, PACK_STEPS | PACK_MEASURE},
    [PACK_GAUGE_RESONANT] = {"resonant", &ports, PACK_UNIT_WHOLE, PACK_STEPS | PACK_MEASURE},
    [PACK_GAUGE_TRIED] = {"tried", &ports, PACK_UNIT_WHOLE, PACK_STEPS | PACK_MEASURE},
    [PACK_GAUGE_ROUTES] = {"routes", NULL, PACK_UNIT_WHOLE, PACK_STEPS | PACK_MEASURE},
    [PACK_GAUGE_QUEUED] = {"queued", NULL, PACK_UNIT_WHOLE, PACK_STEPS},
    [PACK_GAUGE_ORDERS] = {"orders", NULL, PACK_UNIT_WHOLE, PACK_STEPS},
    [PACK_GAUGE_PACE] = {"pace", NULL, PACK_UNIT_REAL, PACK_STEPS},
    [PACK_GAUGE_MEDALS] = {"medals", &ports, PACK_UNIT_WHOLE, PACK_STEPS | PACK_MEASURE},
    [PACK_GAUGE_GOLDS] = {"golds", &ports, PACK_UNIT_WHOLE, PACK_STEPS | PACK_MEASURE},
    [PACK_GAUGE_ESTUARIES] = {"estuaries", NULL, PACK_UNIT_WHOLE, PACK_STEPS | PACK_MEASURE},
    [PACK_GAUGE_LAURELS] = {"laurels", NULL, PACK_UNIT_WHOLE, PACK_STEPS | PACK_MEASURE},
};

_Static_assert(MEM_COUNT(rows) == PACK_GAUGES, "each gauge has a row");

const char *pack_gauge_name(enum pack_gauge gauge)
{
    return rows[gauge].name;
}

enum pack_unit pack_gauge_unit(enum pack_gauge gauge)
{
    return rows[gauge].unit;
}

bool pack_gauge_is(enum pack_gauge gauge, unsigned flags)
{
    return gauge != PACK_GAUGES && (rows[gauge].flags & flags) != 0;
}

static enum pack_gauge keyword_of(const char *word)
{
    int gauge = 0;
    const char first = text_lower(word[0]);
    while (gauge < PACK_GAUGES &&
           (rows[gauge].name[0] != first || !text_same(word, rows[gauge].name)))
        gauge++;
    return (enum pack_gauge)gauge;
}

static bool is_name(const char *word)
{
    return strchr("<>=!", word[0]) == NULL && !text_same(word, "and");
}

static bool unknown(struct pack_scope scope, const char *word, struct error *error)
{
    struct reader_guess guess = {.word = word};
    const char *id = pack_nearest_known(scope, word, bare.kinds | PACK_BIT(PACK_TAG));
    if (id != NULL)
        reader_guess_offer(&guess, id);
    for (int gauge = 0; gauge < PACK_GAUGES; gauge++) {
        if (rows[gauge].name[0] != '\0')
            reader_guess_offer(&guess, rows[gauge].name);
    }
    error_set(error, ERROR_REFUSED, "unknown id '%s'", word);
    return reader_suggest(error, guess.nearest);
}

static bool take_id(struct pack_scope scope, const char *word, enum pack_gauge *gauge, int *thing,
                    struct error *error)
{
    if (!pack_word_known_thing(scope, word, bare, thing, error))
        return false;
    *gauge =
        scope.pack->things[*thing].kind == PACK_RESOURCE ? PACK_GAUGE_AMOUNT : PACK_GAUGE_COUNT;
    return true;
}

bool pack_gauge_take(struct pack_scope scope, const struct pack_words *words, int *at,
                     enum pack_gauge *gauge, int *thing, struct error *error)
{
    const char *word = words->word[(*at)++];
    const bool name_follows = is_name(words->word[*at]);
    const int id = pack_find(scope.pack, word);
    const bool measurable = id != PACK_NONE && pack_kind_in(scope.pack->things[id].kind,
                                                            bare.kinds | PACK_BIT(PACK_TAG));
    if (measurable && !name_follows)
        return take_id(scope, word, gauge, thing, error);
    *gauge = keyword_of(word);
    *thing = PACK_NONE;
    if (*gauge == PACK_GAUGES)
        return id != PACK_NONE ? take_id(scope, word, gauge, thing, error)
                               : unknown(scope, word, error);
    const struct pack_want *of = rows[*gauge].of;
    if (of == NULL || (*gauge == PACK_GAUGE_GAIN && !name_follows))
        return true;
    if (!name_follows)
        return error_set(error, ERROR_USAGE, "'%s' must be followed by %s", word, of->noun);
    return pack_word_known_thing(scope, words->word[(*at)++], *of, thing, error);
}
