/* The words for gauges and conditions in words.h. */
#include "query/words.h"

/* The words on either side of the thing's title, and those that stand alone if it has none. */
static const struct {
    const char *before;
    const char *after;
} gauges[PACK_GAUGES] = {
    [PACK_GAUGE_AMOUNT] = {"", ""},
    [PACK_GAUGE_MADE] = {"", " made"},
    [PACK_GAUGE_EVER] = {"", " made in all"},
    [PACK_GAUGE_INCOME] = {"", " a second"},
    [PACK_GAUGE_GAIN] = {"", " to gain"},
    [PACK_GAUGE_AGE] = {"into the run", ""},
    [PACK_GAUGE_TIME] = {"into the game", ""},
    [PACK_GAUGE_PRICE] = {"of income as its price", ""},
    [PACK_GAUGE_COUNT] = {"", ""},
    [PACK_GAUGE_OWN] = {"owned", ""},
    [PACK_GAUGE_FEWEST] = {"of every kind of ", ""},
    [PACK_GAUGE_MOST] = {"of any one kind of ", ""},
    [PACK_GAUGE_KINDS] = {"kinds of ", ""},
    [PACK_GAUGE_DIGITS] = {"digits of ", " made"},
    [PACK_GAUGE_PLACED] = {"", " on the race"},
    [PACK_GAUGE_BOOST] = {"from the neighbours of ", ""},
    [PACK_GAUGE_SPARE] = {"ft of fall to spare", ""},
    [PACK_GAUGE_EMPTY] = {"empty sites", ""},
    [PACK_GAUGE_IMPORTS] = {"", " shipped in"},
    [PACK_GAUGE_SILENT] = {"", " silent"},
    [PACK_GAUGE_RESONANT] = {"", " resonant"},
    [PACK_GAUGE_TRIED] = {"voyages to ", ""},
    [PACK_GAUGE_ROUTES] = {"ships at sea", ""},
    [PACK_GAUGE_QUEUED] = {"in the queue", ""},
    [PACK_GAUGE_ORDERS] = {"standing orders", ""},
};

static struct query_line count_words(const struct sim *sim, int thing)
{
    switch (sim->pack->things[thing].kind) {
    case PACK_CRANK:
        return query_line("cranks");
    case PACK_LAYER:
        return query_line("resets at %s", query_title(sim, thing));
    case PACK_PORT:
        return query_line("wins at %s", query_title(sim, thing));
    default:
        return query_line("%s", query_title(sim, thing));
    }
}

struct query_line query_gauge_words(const struct sim *sim, enum pack_gauge gauge, int thing)
{
    if (gauge == PACK_GAUGE_COUNT)
        return count_words(sim, thing);
    if (gauge == PACK_GAUGE_GAIN && thing != PACK_NONE)
        thing = sim->pack->things[thing].layer.gives;
    if (thing == PACK_NONE)
        return query_line("%s", gauge == PACK_GAUGE_GAIN ? "to gain" : gauges[gauge].before);
    return query_line("%s%s%s", gauges[gauge].before, query_title(sim, thing), gauges[gauge].after);
}

struct query_line query_level_words(enum pack_gauge gauge, struct num level,
                                    enum num_notation notation, enum num_rounding rounding)
{
    if (gauge == PACK_GAUGE_AGE || gauge == PACK_GAUGE_TIME || gauge == PACK_GAUGE_PRICE) {
        const int64_t length_ms = num_to_int(level);
        return query_line(
            "%s", duration_rough(length_ms < DURATION_MAX_MS ? length_ms : DURATION_MAX_MS).text);
    }
    if (gauge == PACK_GAUGE_BOOST)
        return query_factor_words(level, notation);
    return query_line("%s", num_format(level, notation, rounding).text);
}

/* A term that asks only whether one thing is so: "Parasol" and not "1 Parasol". */
static bool is_whether(const struct sim *sim, const struct pack_term *term)
{
    if (term->thing == PACK_NONE || !num_equal(term->level, NUM_ONE))
        return false;
    const enum pack_kind kind = sim->pack->things[term->thing].kind;
    if (term->gauge == PACK_GAUGE_COUNT)
        return kind >= PACK_UPGRADE && kind <= PACK_LAYER;
    return kind != PACK_TAG &&
           (term->gauge == PACK_GAUGE_PLACED || term->gauge == PACK_GAUGE_IMPORTS ||
            term->gauge == PACK_GAUGE_SILENT || term->gauge == PACK_GAUGE_RESONANT);
}

static struct query_line whether_words(const struct sim *sim, const struct pack_term *term)
{
    const char *no = term->below ? "no " : "";
    if (term->gauge != PACK_GAUGE_COUNT)
        return query_line("%s%s", no, query_gauge_words(sim, term->gauge, term->thing).text);
    const enum pack_kind kind = sim->pack->things[term->thing].kind;
    const char *title = query_title(sim, term->thing);
    if (kind != PACK_PORT && kind != PACK_LAYER)
        return query_line("%s%s", no, title);
    return query_line("%s%s at %s", term->below ? no : "a ", kind == PACK_PORT ? "win" : "reset",
                      title);
}

struct query_line query_term_words(const struct sim *sim, const struct pack_term *term,
                                   enum num_notation notation)
{
    if (is_whether(sim, term))
        return whether_words(sim, term);
    const struct query_line level =
        query_level_words(term->gauge, term->level, notation, term->below ? NUM_NEAREST : NUM_UP);
    if (term->gauge == PACK_GAUGE_PRICE)
        return query_line("a price %s %s of income", term->below ? "within" : "over", level.text);
    const struct query_line what = query_gauge_words(sim, term->gauge, term->thing);
    if (term->below && term->gauge >= PACK_GAUGE_COUNT && term->gauge <= PACK_GAUGE_OWN &&
        num_equal(term->level, NUM_ONE))
        return query_line("%s %s", term->gauge == PACK_GAUGE_OWN ? "none" : "no", what.text);
    return query_line("%s%s %s", term->below ? "under " : "", level.text, what.text);
}

/* "=" is read as two terms, a step apart. */
static bool is_equality(const struct pack_term *least, const struct pack_term *bound)
{
    return !least->below && bound->below && least->gauge == bound->gauge &&
           least->thing == bound->thing && least->gauge >= PACK_GAUGE_COUNT &&
           least->gauge != PACK_GAUGE_BOOST &&
           num_equal(num_add(least->level, NUM_ONE), bound->level);
}

struct query_line query_cond_words(const struct sim *sim, struct pack_cond cond,
                                   enum num_notation notation)
{
    struct query_line line = {0};
    for (int i = 0; i < cond.count; i++) {
        const struct pack_term *term = &cond.terms[i];
        const struct query_line words = query_term_words(sim, term, notation);
        const bool exact = i + 1 < cond.count && is_equality(term, term + 1);
        query_line_join(&line, " and ",
                        exact ? query_line("exactly %s", words.text).text : words.text);
        i += exact;
    }
    return line;
}
