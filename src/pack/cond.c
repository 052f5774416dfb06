#include "pack/cond.h"

#include <stdio.h>

#include "base/duration.h"
#include "base/mem.h"
#include "base/text.h"
#include "num/parse.h"
#include "pack/gauge.h"

/* A comparison sets a lower bound, an upper bound or both. Each bound is the level as written, or
 * the next value above it. */
enum edge {
    EDGE_NONE,
    EDGE_AT,
    EDGE_PAST,
};

struct comparison {
    const char *sign;
    enum edge from;
    enum edge under;
};

static const struct comparison comparisons[] = {
    {">=", EDGE_AT, EDGE_NONE},   {">", EDGE_PAST, EDGE_NONE}, {"<", EDGE_NONE, EDGE_AT},
    {"<=", EDGE_NONE, EDGE_PAST}, {"=", EDGE_AT, EDGE_PAST},   {"==", EDGE_AT, EDGE_PAST},
};

struct parser {
    struct pack_scope scope;
    bool typed; /* by a player, and not read from a pack */
    enum pack_cond_use use;
    const struct pack_words *words;
    int at;
    struct pack_term *terms;
    int count;
    struct error *error;
};

static bool is_duration(enum pack_gauge gauge)
{
    const enum pack_unit unit = pack_gauge_unit(gauge);
    return unit == PACK_UNIT_WHOLE_MS || unit == PACK_UNIT_REAL_MS;
}

/* The least reading of the gauge that is more than `level`. */
static struct num level_past(enum pack_gauge gauge, struct num level)
{
    const enum pack_unit unit = pack_gauge_unit(gauge);
    if ((unit == PACK_UNIT_WHOLE || unit == PACK_UNIT_WHOLE_MS) && level.exponent < 52)
        return num_add(num_floor(level), NUM_ONE);
    if (num_is_zero(level))
        return num_make(1.0, -NUM_EXPONENT_MAX);
    return num_make(level.mantissa + num_two_to(-52), level.exponent);
}

static bool add_edge(struct parser *parser, struct pack_term term, enum edge edge, bool below)
{
    if (edge == EDGE_NONE)
        return true;
    if (parser->count == PACK_TERMS_MAX)
        return error_set(parser->error, ERROR_USAGE,
                         "the condition has too many terms: the limit is %d", PACK_TERMS_MAX);
    term.below = below;
    if (edge == EDGE_PAST)
        term.level = level_past(term.gauge, term.level);
    parser->terms[parser->count++] = term;
    return true;
}

static bool gauge_fits(const struct parser *parser, const struct pack_term *term)
{
    if (term->gauge == PACK_GAUGE_DIGITS)
        return error_set(parser->error, ERROR_USAGE,
                         "'digits' is only for use after 'per': compare 'made' instead");
    if ((term->gauge == PACK_GAUGE_PRICE || term->gauge == PACK_GAUGE_OWN) &&
        parser->use != PACK_COND_BUY)
        return error_set(parser->error, ERROR_USAGE, "'%s' has a meaning only in an order to buy",
                         pack_gauge_name(term->gauge));
    if (term->gauge == PACK_GAUGE_GAIN && term->thing == PACK_NONE &&
        parser->use != PACK_COND_RESET)
        return error_set(parser->error, ERROR_USAGE, "'gain' must be followed by a layer");
    return true;
}

static const struct comparison *take_comparison(struct parser *parser)
{
    const char *sign = parser->words->word[parser->at++];
    for (size_t i = 0; i < MEM_COUNT(comparisons); i++) {
        if (strcmp(sign, comparisons[i].sign) != 0)
            continue;
        if (parser->use != PACK_COND_RISING || comparisons[i].under == EDGE_NONE)
            return &comparisons[i];
        error_set(parser->error, ERROR_USAGE,
                  "'%s' is not a rising condition: use '>=' or '>', and 'unless' to hold "
                  "something back",
                  sign);
        return NULL;
    }
    error_set(parser->error, ERROR_USAGE, "'%s' is not a comparison: use <, <=, >, >= or =", sign);
    return NULL;
}

/* The screen writes a rate as "1,250/s". */
static bool read_typed_number(const char *word, struct pack_term *term, struct error *error)
{
    char number[PACK_WORD_MAX];
    text_copy(number, sizeof number, word);
    char *unit = strrchr(number, '/');
    if (term->gauge == PACK_GAUGE_INCOME && unit != NULL && text_same(unit, "/s"))
        *unit = '\0';
    return num_parse_typed(number, &term->level, error);
}

/* The screen writes a duration as "3h20m", "3h 20m" or "16:03". */
static bool take_typed_duration(struct parser *parser, const char *word, int64_t *length_ms)
{
    char whole[2 * PACK_WORD_MAX];
    const char *next = parser->words->word[parser->at];
    const int minutes_bytes = (int)strspn(word, "0123456789");
    const char *colon = word + minutes_bytes;
    if (minutes_bytes > 0 && *colon == ':' && strlen(colon) == 3 && colon[1] < '6' &&
        strspn(colon + 1, "0123456789") == 2) {
        (void)snprintf(whole, sizeof whole, "%.*sm%.2ss", minutes_bytes, word, colon + 1);
    } else if (text_is_digit(next[0])) {
        (void)snprintf(whole, sizeof whole, "%.79s %.79s", word, next);
        parser->at++;
    } else {
        text_copy(whole, sizeof whole, word);
    }
    return duration_parse(whole, length_ms, parser->error);
}

static bool take_level(struct parser *parser, struct pack_term *term)
{
    if (parser->at == parser->words->count)
        return error_set(parser->error, ERROR_USAGE, "'%s' must be followed by %s",
                         parser->words->word[parser->at - 1],
                         is_duration(term->gauge) ? "a duration, such as 30s" : "a number");
    const char *word = parser->words->word[parser->at++];
    if (!is_duration(term->gauge))
        return parser->typed ? read_typed_number(word, term, parser->error)
                             : num_parse(word, &term->level, parser->error);
    int64_t length_ms = 0;
    if (!(parser->typed ? take_typed_duration(parser, word, &length_ms)
                        : duration_parse(word, &length_ms, parser->error)))
        return false;
    term->level = num_from_int(length_ms);
    return true;
}

static bool at_end_of_term(const struct parser *parser)
{
    return parser->at == parser->words->count || text_same(parser->words->word[parser->at], "and");
}

static bool take_term(struct parser *parser)
{
    const char *first = parser->words->word[parser->at];
    if (parser->at == parser->words->count || strchr("<>=!", first[0]) != NULL)
        return error_set(parser->error, ERROR_USAGE,
                         "something to compare is missing %s%s%s: write a term as 'ID >= 10'",
                         first[0] != '\0' ? "before '" : "at the end", first,
                         first[0] != '\0' ? "'" : "");
    struct pack_term term = {.level = NUM_ONE};
    if (!pack_gauge_take(parser->scope, parser->words, &parser->at, &term.gauge, &term.thing,
                         parser->error) ||
        !gauge_fits(parser, &term))
        return false;
    if (at_end_of_term(parser) && is_duration(term.gauge))
        return error_set(parser->error, ERROR_USAGE, "'%s' must be compared, as in '%s >= 30s'",
                         first, first);
    if (at_end_of_term(parser))
        return add_edge(parser, term, EDGE_AT, false);
    const struct comparison *comparison = take_comparison(parser);
    return comparison != NULL && take_level(parser, &term) &&
           add_edge(parser, term, comparison->from, false) &&
           add_edge(parser, term, comparison->under, true);
}

static bool parse(struct pack_scope scope, bool typed, const char *string, enum pack_cond_use use,
                  struct pack_term terms[PACK_TERMS_MAX], int *count, struct error *error)
{
    struct pack_words words;
    if (!pack_words_take(&string, &words, error))
        return false;
    if (string != NULL)
        return error_set(error, ERROR_USAGE, "',' cannot join the terms of a condition: use 'and'");
    struct parser parser = {scope, typed, use, &words, 0, terms, 0, error};
    do {
        if (!take_term(&parser))
            return false;
        if (!at_end_of_term(&parser))
            return error_set(error, ERROR_USAGE, "'%s' cannot follow a term: only 'and' can",
                             words.word[parser.at]);
    } while (parser.at++ < words.count);
    *count = parser.count;
    return true;
}

bool pack_cond_parse(const struct pack *pack, const char *string, enum pack_cond_use use,
                     struct pack_term terms[PACK_TERMS_MAX], int *count, struct error *error)
{
    return parse(pack_whole(pack), false, string, use, terms, count, error);
}

bool pack_cond_parse_typed(struct pack_scope scope, const char *string, enum pack_cond_use use,
                           struct pack_term terms[PACK_TERMS_MAX], int *count, struct error *error)
{
    return parse(scope, true, string, use, terms, count, error);
}
