#include "pack/effect.h"

#include "base/duration.h"
#include "base/mem.h"
#include "base/reader.h"
#include "num/parse.h"
#include "pack/cond.h"
#include "pack/gauge.h"

#define STEP_MAX INT64_C(1000000000000000000)
#define CRANK_MAX_MS (INT64_C(24) * 3600 * 1000)

#define GENERATOR PACK_BIT(PACK_GENERATOR)
#define FACTORED (PACK_SCALED | PACK_BIT(PACK_RULE) | PACK_BIT(PACK_MILESTONE))
#define BOUGHT (GENERATOR | PACK_BIT(PACK_UPGRADE))
#define PRICED (BOUGHT | PACK_BIT(PACK_NOTCH) | PACK_BIT(PACK_ENDING) | PACK_BIT(PACK_PORT))
#define OPTIONAL (PACK_BIT(PACK_RULE) | PACK_BIT(PACK_GATE))
#define SWITCHED (PACK_ORDERABLE | OPTIONAL)

static const struct pack_want factored = {
    FACTORED, FACTORED, "a generator, resource, layer, rule or milestone, or the crank"};
static const struct pack_want scaled = {PACK_SCALED, PACK_SCALED,
                                        "a generator, resource or layer, or the crank"};
static const struct pack_want generators = {GENERATOR, GENERATOR, "a generator or a tag of them"};
static const struct pack_want generator_tag = {0, GENERATOR, "a tag of generators"};
static const struct pack_want priced = {PRICED, PRICED, "something that can have a cost"};
static const struct pack_want held = {PACK_ORDERABLE, PACK_ORDERABLE,
                                      "a generator, upgrade or choice"};
static const struct pack_want switched = {SWITCHED, SWITCHED,
                                          "a generator, upgrade, choice, rule or gate"};
static const struct pack_want optional = {OPTIONAL, OPTIONAL, "a rule or a gate"};
static const struct pack_want gates = {PACK_BIT(PACK_GATE), PACK_BIT(PACK_GATE), "a gate"};
static const struct pack_want ponds = {PACK_BIT(PACK_POND), PACK_BIT(PACK_POND), "a pond"};
static const struct pack_want ports = {PACK_BIT(PACK_PORT), PACK_BIT(PACK_PORT), "a port"};
static const struct pack_want started = {GENERATOR | PACK_BIT(PACK_RESOURCE), 0,
                                         "a resource or a generator"};
static const struct pack_want resource = {PACK_BIT(PACK_RESOURCE), 0, "a resource"};
static const struct pack_want clock = {PACK_BIT(PACK_CLOCK), 0, "a clock"};
static const struct pack_want tide = {PACK_BIT(PACK_TIDE), 0, "a tide"};

/* A form is its words in order. A word in capitals stands for what the pack writes there:
 * T the target, O the other id, X a factor (x2), P a percentage (+5%), V an amount, G a growth,
 * N a whole number, S one with a sign, C a whole percentage with a sign (-50%), D a duration (+2s),
 * and M all the rest, a measure. */
enum {
    FORM_WORDS_MAX = 4
};

struct form {
    enum pack_op op;
    const char *words[FORM_WORDS_MAX];
    const char *example;
    const struct pack_want *target;
    const struct pack_want *other;
    int64_t most; /* of N, and of S or C either way */
};

static const struct form forms[] = {
    {PACK_OP_TIMES, {"T", "X"}, "ID x2", &factored, NULL, 0},
    {PACK_OP_COMPOUND, {"T", "X", "per", "M"}, "ID x1.1 per 10 ID", &scaled, NULL, 0},
    {PACK_OP_PERCENT, {"T", "P", "per", "M"}, "ID +5% per 10 ID", &scaled, NULL, 0},
    {PACK_OP_COST, {"T", "cost", "X"}, "ID cost x0.5", &priced, NULL, 0},
    {PACK_OP_TOP, {"top", "T", "X"}, "top TAG x5", &generator_tag, NULL, 0},
    {PACK_OP_GROWTH, {"T", "growth", "G"}, "ID growth 1.12", &generators, NULL, 0},
    {PACK_OP_SITES_CAP, {"sites", "limit", "N"}, "sites limit 3", NULL, NULL, PACK_SITES_MAX},
    {PACK_OP_FALL_CAP, {"fall", "limit", "N"}, "fall limit 6", NULL, NULL, PACK_FALL_MAX_FT},
    {PACK_OP_LIMIT, {"T", "limit", "N"}, "ID limit 10", &generators, NULL, PACK_COUNT_MAX},
    {PACK_OP_CLOCK, {"T", "on", "O"}, "ID on CLOCK", &generators, &clock, 0},
    {PACK_OP_MAKES, {"T", "makes", "V", "O"}, "ID makes 0.1 RESOURCE", &generators, &resource, 0},
    {PACK_OP_ON, {"T", "on"}, "RULE on", &optional, NULL, 0},
    {PACK_OP_OFF, {"T", "off"}, "ID off", &switched, NULL, 0},
    {PACK_OP_TAKES, {"T", "takes", "S"}, "ID takes -1", &generators, NULL, PACK_FALL_MAX_FT},
    {PACK_OP_SITES, {"sites", "S"}, "sites +1", NULL, NULL, PACK_SITES_MAX},
    {PACK_OP_FALL, {"fall", "S"}, "fall +2", NULL, NULL, PACK_FALL_MAX_FT},
    {PACK_OP_SHIPS, {"ships", "S"}, "ships +1", NULL, NULL, PACK_SHIPS_MAX},
    {PACK_OP_CRANK, {"crank", "D"}, "crank +2s", NULL, NULL, 0},
    {PACK_OP_START, {"start", "V", "T"}, "start 100 ID", &started, NULL, 0},
    {PACK_OP_SILENT, {"T", "silent"}, "PORT silent", &ports, NULL, 0},
    {PACK_OP_RESONANT, {"T", "resonant"}, "PORT resonant", &ports, NULL, 0},
    {PACK_OP_KEEP, {"keep", "T"}, "keep ID", &held, NULL, 0},
    {PACK_OP_TIDE, {"tide", "T"}, "tide TIDE", &tide, NULL, 0},
    {PACK_OP_WHEEL, {"T", "wheel", "C"}, "GATE wheel +25%", &gates, NULL, 1000},
    {PACK_OP_FREE, {"T", "free", "C"}, "GATE free +25%", &gates, NULL, 1000},
    {PACK_OP_PUMP, {"T", "pump", "S"}, "GATE pump +50", &gates, NULL, PACK_CAPACITY_MAX},
    {PACK_OP_TWO_WAY, {"T", "two-way"}, "GATE two-way", &gates, NULL, 0},
    {PACK_OP_AREA, {"T", "area", "S"}, "POND area +1", &ponds, NULL, PACK_POND_AREA_MAX},
    {PACK_OP_POWER, {"T", "power", "S"}, "ID power +1", &generators, NULL, PACK_POWER_MAX_HP},
};

_Static_assert(MEM_COUNT(forms) == PACK_OPS, "each effect has one form");

static unsigned flags_of(enum pack_op op)
{
    switch (op) {
    case PACK_OP_TIMES:
        return PACK_MULTIPLIES;
    case PACK_OP_COMPOUND:
    case PACK_OP_PERCENT:
    case PACK_OP_TOP:
        return PACK_MULTIPLIES | PACK_VARIES;
    case PACK_OP_COST:
        return PACK_DISCOUNTS;
    case PACK_OP_TIDE:
    case PACK_OP_SILENT:
    case PACK_OP_RESONANT:
        return PACK_OF_SEA;
    case PACK_OP_WHEEL:
    case PACK_OP_FREE:
    case PACK_OP_PUMP:
    case PACK_OP_TWO_WAY:
    case PACK_OP_AREA:
    case PACK_OP_POWER:
        return PACK_OF_SLUICES;
    case PACK_OP_GROWTH:
    case PACK_OP_LIMIT:
    case PACK_OP_CLOCK:
    case PACK_OP_MAKES:
    case PACK_OP_ON:
    case PACK_OP_OFF:
    case PACK_OP_TAKES:
    case PACK_OP_SITES:
    case PACK_OP_FALL:
    case PACK_OP_SHIPS:
    case PACK_OP_SITES_CAP:
    case PACK_OP_FALL_CAP:
    case PACK_OP_CRANK:
    case PACK_OP_START:
    case PACK_OP_KEEP:
    case PACK_OPS:
        break;
    }
    return 0;
}

bool pack_op_is(enum pack_op op, unsigned flags)
{
    return (flags_of(op) & flags) != 0;
}

static bool is_keyword(const char *slot)
{
    return slot[0] >= 'a';
}

static bool looks_like(const char *slot, const char *word)
{
    switch (slot[0]) {
    case 'X':
        return (word[0] == 'x' || word[0] == 'X') && word[1] != '\0' &&
               strchr("0123456789.-", word[1]) != NULL;
    case 'P':
        return word[0] == '+' && word[strlen(word) - 1] == '%';
    case 'C':
        return (word[0] == '+' || word[0] == '-') && word[strlen(word) - 1] == '%';
    case 'S':
    case 'D':
        return (word[0] == '+' || word[0] == '-') && word[strlen(word) - 1] != '%';
    default:
        return !is_keyword(slot) || text_same(slot, word);
    }
}

static bool has_shape(const struct form *form, const struct pack_words *words)
{
    int i = 0;
    for (; i < FORM_WORDS_MAX && form->words[i] != NULL; i++) {
        if (i == words->count || !looks_like(form->words[i], words->word[i]))
            return false;
    }
    return i == words->count || form->words[i - 1][0] == 'M';
}

/* In "fall limit 3", a generator called "fall" wins over the keyword. */
static bool yields_to_id(const struct pack *pack, const struct form *form)
{
    int thing = PACK_NONE;
    return (form->op == PACK_OP_SITES_CAP || form->op == PACK_OP_FALL_CAP) &&
           pack_find(pack, form->words[0]) != PACK_NONE &&
           pack_word_thing(pack, form->words[0], generators, &thing, NULL);
}

static bool read_percent(const char *word, struct num *share, struct error *error)
{
    char digits[PACK_WORD_MAX];
    text_copy(digits, strlen(word) - 1, word + 1);
    if (!pack_word_positive(digits, "a percentage", share, error))
        return false;
    *share = num_div(*share, num_from_int(100));
    return true;
}

static bool read_change(const char *word, int64_t most_pct, int64_t *change_pct,
                        struct error *error)
{
    char digits[PACK_WORD_MAX];
    text_copy(digits, strlen(word), word);
    return pack_word_whole(digits, -100, most_pct, change_pct, error);
}

static bool read_crank(const char *word, int64_t *length_ms, struct error *error)
{
    if (!duration_parse(word + 1, length_ms, error))
        return false;
    return (word[0] == '+' && *length_ms <= CRANK_MAX_MS) ||
           error_set(error, ERROR_USAGE, "'%s' must be from +0s to +1d", word);
}

static bool read_measure(const struct pack *pack, const struct pack_words *words, int at,
                         struct pack_effect *effect, struct error *error)
{
    const bool has_step =
        at + 1 < words->count && strchr("0123456789.-", words->word[at][0]) != NULL;
    if (has_step && !pack_word_whole(words->word[at++], 1, STEP_MAX, &effect->step, error))
        return false;
    if (!pack_gauge_take(pack_whole(pack), words, &at, &effect->gauge, &effect->measured, error))
        return false;
    if (!pack_gauge_is(effect->gauge, PACK_MEASURE))
        return error_set(error, ERROR_USAGE,
                         "'%s' cannot follow 'per': measure a count, or 'digits RESOURCE'",
                         pack_gauge_name(effect->gauge));
    if (effect->gauge == PACK_GAUGE_OWN &&
        (pack->store->member_kinds[effect->target] & ~PACK_COUNTED) != 0)
        return error_set(error, ERROR_USAGE, "a resource has no 'count' of its own");
    return at == words->count ||
           error_set(error, ERROR_USAGE, "'%s' cannot follow an effect: separate effects by commas",
                     words->word[at]);
}

static bool read_slot(const struct pack *pack, const struct form *form,
                      const struct pack_words *words, int at, struct pack_effect *effect,
                      struct error *error)
{
    const char *word = words->word[at];
    switch (form->words[at][0]) {
    case 'T':
        return pack_word_thing(pack, word, *form->target, &effect->target, error);
    case 'O':
        return pack_word_thing(pack, word, *form->other, &effect->other, error);
    case 'X':
        return pack_word_positive(word + 1, "a factor", &effect->value, error);
    case 'P':
        return read_percent(word, &effect->value, error);
    case 'V':
        return pack_word_positive(word, "an amount", &effect->value, error);
    case 'G':
        return pack_word_growth(word, &effect->value, error);
    case 'N':
        return pack_word_whole(word, 0, form->most, &effect->number, error);
    case 'S':
        return pack_word_whole(word, -form->most, form->most, &effect->number, error);
    case 'C':
        return read_change(word, form->most, &effect->number, error);
    case 'D':
        return read_crank(word, &effect->number, error);
    case 'M':
        return read_measure(pack, words, at, effect, error);
    default:
        return true;
    }
}

static bool read_form(const struct pack *pack, const struct form *form,
                      const struct pack_words *words, struct pack_effect *effect,
                      struct error *error)
{
    *effect = (struct pack_effect){.op = form->op,
                                   .target = PACK_NONE,
                                   .other = PACK_NONE,
                                   .gauge = PACK_GAUGES,
                                   .measured = PACK_NONE,
                                   .step = 1};
    for (int at = 0; at < FORM_WORDS_MAX && form->words[at] != NULL; at++) {
        if (!read_slot(pack, form, words, at, effect, error))
            return false;
    }
    int64_t count = 0;
    if (form->op == PACK_OP_START && pack->things[effect->target].kind == PACK_GENERATOR)
        return pack_word_whole(words->word[1], 1, PACK_COUNT_MAX, &count, error);
    return true;
}

/* Scores how closely some words resemble a form that they do not match, so that the error can
 * suggest the nearest form. */
static int likeness(const struct form *form, const struct pack_words *words)
{
    int score = 0;
    for (int i = 0; i < FORM_WORDS_MAX && i < words->count && form->words[i] != NULL; i++) {
        struct reader_guess guess = {.word = words->word[i]};
        if (is_keyword(form->words[i]))
            reader_guess_offer(&guess, form->words[i]);
        if (guess.nearest != NULL)
            score += guess.distance > 1 ? 1 : 4 - guess.distance;
        else if (strchr("XPSD", form->words[i][0]) != NULL)
            score += 2 * looks_like(form->words[i], words->word[i]);
    }
    return score;
}

static bool no_form(const struct pack_words *words, struct error *error)
{
    const struct form *nearest = &forms[0];
    for (size_t i = 1; i < MEM_COUNT(forms); i++) {
        if (likeness(&forms[i], words) > likeness(nearest, words))
            nearest = &forms[i];
    }
    return error_set(error, ERROR_USAGE, "'%.*s' is not an effect: the nearest form is '%s'",
                     words->length_bytes < 200 ? words->length_bytes : 200, words->start,
                     nearest->example);
}

bool pack_effect_parse(const struct pack *pack, const struct pack_words *words,
                       struct pack_effect *effect, struct error *error)
{
    for (size_t i = 0; i < MEM_COUNT(forms); i++) {
        if (has_shape(&forms[i], words) && !yields_to_id(pack, &forms[i]))
            return read_form(pack, &forms[i], words, effect, error);
    }
    return no_form(words, error);
}
