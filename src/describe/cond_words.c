/* The words for gauges and conditions in words.h. */
#include "base/mem.h"
#include "describe/words.h"
#include "pack/traits.h"

/* The words on either side of the thing's title, if it has one; and those before it for just one.
 */
static const struct {
    const char *before;
    const char *after;
    const char *before_one;
} gauges[] = {
    [PACK_GAUGE_AMOUNT] = {"", "", NULL},
    [PACK_GAUGE_MADE] = {"", " made", NULL},
    [PACK_GAUGE_EVER] = {"", " made in all", NULL},
    [PACK_GAUGE_INCOME] = {"", " a second", NULL},
    [PACK_GAUGE_GAIN] = {"", " to gain", NULL},
    [PACK_GAUGE_AGE] = {"into the run", "", NULL},
    [PACK_GAUGE_TIME] = {"into the game", "", NULL},
    [PACK_GAUGE_PRICE] = {"of income as its price", "", NULL},
    [PACK_GAUGE_COUNT] = {"", "", NULL},
    [PACK_GAUGE_OWN] = {"owned", "", NULL},
    [PACK_GAUGE_FEWEST] = {"of every kind of ", "", NULL},
    [PACK_GAUGE_MOST] = {"of any one kind of ", "", NULL},
    [PACK_GAUGE_KINDS] = {"kinds of ", "", "kind of "},
    [PACK_GAUGE_DIGITS] = {"digits of ", " made", "digit of "},
    [PACK_GAUGE_PLACED] = {"", " on the race", NULL},
    [PACK_GAUGE_BOOST] = {"from the neighbours of ", "", NULL},
    [PACK_GAUGE_PACE] = {"pace from the sluices", "", NULL},
    [PACK_GAUGE_SPARE] = {"feet of fall to spare", "", "foot of fall to spare"},
    [PACK_GAUGE_EMPTY] = {"empty sites", "", "empty site"},
    [PACK_GAUGE_IMPORTS] = {"", " shipped in", NULL},
    [PACK_GAUGE_SILENT] = {"", " fallen silent", NULL},
    [PACK_GAUGE_RESONANT] = {"", " in resonance", NULL},
    [PACK_GAUGE_TRIED] = {"voyages to ", "", "voyage to "},
    [PACK_GAUGE_ROUTES] = {"ships at sea", "", "ship at sea"},
    [PACK_GAUGE_QUEUED] = {"in the queue", "", NULL},
    [PACK_GAUGE_ORDERS] = {"standing orders", "", "standing order"},
    [PACK_GAUGE_MEDALS] = {"medals at ", "", "medal at "},
    [PACK_GAUGE_GOLDS] = {"gold medals at ", "", "gold medal at "},
    [PACK_GAUGE_ESTUARIES] = {"estuaries won", "", "estuary won"},
    [PACK_GAUGE_LAURELS] = {"laurels", "", "laurel"},
};

_Static_assert(MEM_COUNT(gauges) == PACK_GAUGES, "each gauge has its words");

/* A pack's titles are left as they are, but the built-in tags are plain English plurals. */
static struct query_line noun(const struct sim *sim, int thing, bool one)
{
    static const char *const nouns[][2] = {
        {"generators", "generator"}, {"makers", "maker"},     {"builders", "builder"},
        {"works", "work"},           {"upgrades", "upgrade"}, {"achievements", "achievement"},
        {"ports", "port"},           {"notches", "notch"},    {"endings", "ending"},
    };
    const char *title = query_title(sim, thing);
    if (!one || query_pack(sim)->things[thing].kind != PACK_TAG)
        return query_line("%s", title);
    for (size_t i = 0; i < MEM_COUNT(nouns); i++)
        if (strcmp(title, nouns[i][0]) == 0)
            return query_line("%s", nouns[i][1]);
    return query_line("of the %s", title);
}

static struct query_line count_words(const struct sim *sim, int thing, bool one)
{
    const struct pack_thing *it = &query_pack(sim)->things[thing];
    const char *plural = one ? "" : "s";
    if (it->kind == PACK_CRANK)
        return query_line("crank%s", plural);
    if (it->kind == PACK_LAYER || it->kind == PACK_PORT)
        return query_line("%s%s at %s", it->kind == PACK_PORT ? "win" : "reset", plural,
                          query_title(sim, thing));
    if (it->kind == PACK_GENERATOR)
        return describe_noun(sim, thing, one);
    const bool of_ports =
        it->members.count > 0 && query_pack(sim)->things[it->members.things[0]].kind == PACK_PORT;
    return query_line("%s%s", noun(sim, thing, one).text, of_ports ? " won" : "");
}

struct query_line describe_gauge_words(const struct sim *sim, enum pack_gauge gauge, int thing,
                                       bool one)
{
    const char *before =
        one && gauges[gauge].before_one != NULL ? gauges[gauge].before_one : gauges[gauge].before;
    if (gauge == PACK_GAUGE_COUNT)
        return count_words(sim, thing, one);
    if (gauge == PACK_GAUGE_GAIN && thing != PACK_NONE)
        thing = query_pack(sim)->things[thing].layer.gives;
    if (thing == PACK_NONE)
        return query_line("%s", gauge == PACK_GAUGE_GAIN ? "to gain" : before);
    return query_line("%s%s%s", before, noun(sim, thing, one && before[0] == '\0').text,
                      gauges[gauge].after);
}

struct query_line describe_level_words(enum pack_gauge gauge, struct num level,
                                       enum num_notation notation, enum num_rounding rounding)
{
    if (gauge == PACK_GAUGE_AGE || gauge == PACK_GAUGE_TIME || gauge == PACK_GAUGE_PRICE) {
        const int64_t length_ms = num_to_int(level);
        return query_line(
            "%s", duration_rough(length_ms < DURATION_MAX_MS ? length_ms : DURATION_MAX_MS).text);
    }
    if (gauge == PACK_GAUGE_BOOST || gauge == PACK_GAUGE_PACE)
        return describe_factor_words(level, notation);
    return query_line("%s", num_format(level, notation, rounding).text);
}

/* A term that asks only whether one thing is so: "Parasol" and not "1 Parasol". */
static bool is_whether(const struct sim *sim, const struct pack_term *term)
{
    if (term->thing == PACK_NONE || !num_equal(term->level, NUM_ONE))
        return false;
    const enum pack_kind kind = query_pack(sim)->things[term->thing].kind;
    if (term->gauge == PACK_GAUGE_COUNT)
        return kind != PACK_GENERATOR && kind != PACK_CRANK && pack_kind_in(kind, PACK_COUNTED);
    return kind != PACK_TAG &&
           (term->gauge == PACK_GAUGE_PLACED || term->gauge == PACK_GAUGE_IMPORTS ||
            term->gauge == PACK_GAUGE_SILENT || term->gauge == PACK_GAUGE_RESONANT);
}

static struct query_line whether_words(const struct sim *sim, const struct pack_term *term)
{
    const char *no = term->below ? "no " : "";
    if (term->gauge != PACK_GAUGE_COUNT)
        return query_line("%s%s", no,
                          describe_gauge_words(sim, term->gauge, term->thing, true).text);
    const enum pack_kind kind = query_pack(sim)->things[term->thing].kind;
    const char *title = query_title(sim, term->thing);
    if (kind != PACK_PORT && kind != PACK_LAYER)
        return query_line("%s%s", no, title);
    return query_line("%s%s at %s", term->below ? no : "a ", kind == PACK_PORT ? "win" : "reset",
                      title);
}

struct query_line describe_term_words(const struct sim *sim, const struct pack_term *term,
                                      enum num_notation notation)
{
    if (is_whether(sim, term))
        return whether_words(sim, term);
    const struct query_line level = describe_level_words(term->gauge, term->level, notation,
                                                         term->below ? NUM_NEAREST : NUM_UP);
    if (term->gauge == PACK_GAUGE_PRICE)
        return query_line("a price %s %s of income", term->below ? "within" : "over", level.text);
    const struct query_line what = describe_gauge_words(
        sim, term->gauge, term->thing, !term->below && num_equal(term->level, NUM_ONE));
    if (term->below && (term->gauge == PACK_GAUGE_COUNT || term->gauge == PACK_GAUGE_OWN) &&
        num_equal(term->level, NUM_ONE))
        return query_line("%s %s", term->gauge == PACK_GAUGE_OWN ? "none" : "no", what.text);
    return query_line("%s%s %s", term->below ? "under " : "", level.text, what.text);
}

/* "=" is read as two terms, a step apart. */
static bool is_equality(const struct pack_term *least, const struct pack_term *bound)
{
    return !least->below && bound->below && least->gauge == bound->gauge &&
           least->thing == bound->thing && pack_gauge_is(least->gauge, PACK_STEPS) &&
           least->gauge != PACK_GAUGE_BOOST && least->gauge != PACK_GAUGE_PACE &&
           num_equal(num_add(least->level, NUM_ONE), bound->level);
}

struct query_line describe_cond_words(const struct sim *sim, struct pack_cond cond,
                                      enum num_notation notation)
{
    struct query_line line = {0};
    for (int i = 0; i < cond.count; i++) {
        const struct pack_term *term = &cond.terms[i];
        const struct query_line words = describe_term_words(sim, term, notation);
        const bool exact = i + 1 < cond.count && is_equality(term, term + 1);
        query_line_join(&line, " and ",
                        exact ? query_line("exactly %s", words.text).text : words.text);
        i += exact;
    }
    return line;
}
