/* Conditions, as packs, orders and `wait` write them. */
#include "base/mem.h"
#include "num/format.h"
#include "pack/cond.h"
#include "unit/pack/pack_cases.h"

static const struct {
    enum pack_cond_use use;
    const char *written;
    const char *terms;
} sound[] = {
    {PACK_COND_RISING, "quern", "quern>=1"},
    {PACK_COND_RISING, "QUERN>5 AND Made Flour>=10k", "quern>=6 made flour>=10000"},
    {PACK_COND_RISING, "small > 2.5 and age > 1s", "small>=3 age >=1001"},
    {PACK_COND_ANY, "quern <= 5 and flour < 1E+04", "quern<6 flour<10000"},
    {PACK_COND_ANY, "quern = 5 and spare == 0", "quern>=5 quern<6 spare >=0 spare <1"},
    {PACK_COND_ANY, "gain gate >= 2 and tried ports", "gain gate>=2 tried ports>=1"},
    {PACK_COND_BUY, "count < 50 and price < 30s", "count <50 price <30000"},
    {PACK_COND_RESET, "gain >= 10 and gain", "gain >=10 gain >=1"},
};

START_TEST(each_comparison_becomes_at_least_or_under)
{
    const struct pack *pack = pack_cases_load(WHOLE_PACK);
    struct pack_term terms[PACK_TERMS_MAX];
    int count = 0;
    ck_assert(pack_cond_parse(pack, sound[_i].written, sound[_i].use, terms, &count, NULL));
    struct text shown = {0};
    for (int i = 0; i < count; i++) {
        const char *gauge = pack_gauge_name(terms[i].gauge);
        text_printf(&shown, "%s%s%s%s%s%s", i > 0 ? " " : "", gauge, *gauge != '\0' ? " " : "",
                    terms[i].thing != PACK_NONE ? pack->things[terms[i].thing].id : "",
                    terms[i].below ? "<" : ">=", num_format_plain(terms[i].level).text);
    }
    ck_assert_str_eq(text_string(&shown), sound[_i].terms);
    text_free(&shown);
    pack_release(pack);
}

START_TEST(more_than_an_amount_is_the_very_next_number)
{
    const struct pack *pack = pack_cases_load(WHOLE_PACK);
    struct pack_term terms[PACK_TERMS_MAX];
    int count = 0;
    ck_assert(pack_cond_parse(pack, "flour > 1 and flour > 0 and gain gate > 1e300", PACK_COND_ANY,
                              terms, &count, NULL));
    ck_assert(num_to_double(terms[0].level) == 0x1.0000000000001p0);
    ck_assert(!num_is_zero(terms[1].level) && terms[1].level.exponent == -NUM_EXPONENT_MAX);
    ck_assert(num_to_double(terms[2].level) > 1e300);
    pack_release(pack);
}

START_TEST(an_id_wins_over_a_keyword)
{
    const struct pack *pack =
        pack_read_string("p", "[pack]\nname=p\n[resource time]\n[resource made]", NULL);
    struct pack_term terms[PACK_TERMS_MAX];
    int count = 0;
    ck_assert(pack_cond_parse(pack, "time >= 5 and made and made made", PACK_COND_ANY, terms,
                              &count, NULL));
    ck_assert(terms[0].gauge == PACK_GAUGE_AMOUNT && terms[1].gauge == PACK_GAUGE_AMOUNT);
    ck_assert(terms[2].gauge == PACK_GAUGE_MADE && terms[2].thing == 1);
    pack_release(pack);
}

static const struct {
    const char *written;
    enum error_kind kind;
    const char *cause;
} unsound[] = {
    {"flor >= 1", ERROR_REFUSED, "unknown id 'flor'; did you mean 'flour'?"},
    {"incom flour", ERROR_REFUSED, "did you mean 'income'?"},
    {"made slat", ERROR_REFUSED, "did you mean 'salt'?"},
    {"made quern", ERROR_USAGE, "'quern' is a generator, and this needs a resource"},
    {"daily", ERROR_USAGE, "'daily' is a tide"},
    {"made", ERROR_USAGE, "must be followed by a resource"},
    {"", ERROR_USAGE, "missing"},
    {"quern and", ERROR_USAGE, "missing at the end"},
    {">= 5", ERROR_USAGE, "missing before '>='"},
    {"quern >=", ERROR_USAGE, "followed by a number"},
    {"quern => 5", ERROR_USAGE, "'=>' is not a comparison"},
    {"quern != 5", ERROR_USAGE, "'!=' is not a comparison"},
    {"quern > 5 or pan", ERROR_USAGE, "'or' cannot follow"},
    {"quern, pan", ERROR_USAGE, "use 'and'"},
    {"flour >= 10,000", ERROR_USAGE, "'10,000' is ambiguous"},
    {"flour >= 10 000", ERROR_USAGE, "'000' cannot follow"},
    {"age", ERROR_USAGE, "must be compared"},
    {"age >= 30", ERROR_USAGE, "'30'"},
    {"price < 30s", ERROR_USAGE, "only in an order to buy"},
    {"gain >= 1", ERROR_USAGE, "followed by a layer"},
    {"digits flour >= 3", ERROR_USAGE, "after 'per'"},
    {"pan=1 and pan=1 and pan=1 and pan=1 and pan=1 and pan=1 and pan", ERROR_USAGE, "limit is 12"},
};

START_TEST(a_bad_condition_is_refused_with_its_cause)
{
    const struct pack *pack = pack_cases_load(WHOLE_PACK);
    struct pack_term terms[PACK_TERMS_MAX];
    int count = 0;
    struct error error = {0};
    ck_assert(!pack_cond_parse(pack, unsound[_i].written, PACK_COND_ANY, terms, &count, &error));
    ck_assert_msg(strstr(error.text, unsound[_i].cause) != NULL, "%s", error.text);
    ck_assert_int_eq(error.kind, unsound[_i].kind);
    pack_release(pack);
}

void pack_conds_fill(TCase *tests)
{
    tcase_add_loop_test(tests, each_comparison_becomes_at_least_or_under, 0, MEM_COUNT(sound));
    tcase_add_test(tests, more_than_an_amount_is_the_very_next_number);
    tcase_add_test(tests, an_id_wins_over_a_keyword);
    tcase_add_loop_test(tests, a_bad_condition_is_refused_with_its_cause, 0, MEM_COUNT(unsound));
}
