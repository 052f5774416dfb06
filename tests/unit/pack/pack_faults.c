/* What an unsound pack is told. */
#include <stdio.h>
#include <stdlib.h>

#include "base/mem.h"
#include "unit/pack/pack_cases.h"

/* Six lines, so a case's own begin at 7. */
#define START                                                                                      \
    "[pack]\nname = p\n[resource cash]\n[generator stand]\ncost = 4 cash\nmakes = 1 cash\n"
#define UPGRADE "[upgrade u]\ncost = 1 cash\n"
#define BUILDER(id, made) "[generator " id "]\ncost = 1 cash\nmakes = 1 " made "\n"
#define LAYER "[resource silt]\nlasts = gate\n[layer gate]\n"
#define ART "[scene s]\nsize = 9 9\n[art a]\nscene = s\n"

static const struct {
    const char *added;
    int line;
    const char *cause;
} faults[] = {
    {"growth = 1,07", 7, "growth: '1,07' is ambiguous"},
    {"growth = 0.99", 7, "'0.99' is under 1"},
    {"growth = 1.07 # gentle", 7, "a comment needs a line of its own"},
    {"growth =", 7, "'growth' has no value"},
    {"growth 1.07", 7, "not of the form 'key = value'"},
    {"grwoth = 2", 7, "unknown key 'grwoth' in [generator]; did you mean 'growth'?"},
    {"period = 2m", 7, "does not belong in [generator]"},
    {"COST = 5 cash", 7, "'cost' is repeated: the first is on line 5"},
    {"limit = 2.5", 7, "whole number"},
    {"title = a\x1b[2Jb", 7, "control character U+001B"},
    {"title = caf\xe9", 7, "0xE9 is not UTF-8"},
    {"needs = cash < 5", 7, "not a rising condition"},
    {"needs = csah >= 5", 7, "did you mean 'cash'?"},
    {"tags = big", 7, "unknown id 'big'"},
    {"tags = works", 7, "built in"},
    {"text = a\nline = b", 8, "not both"},
    {"[upgarde u]\ncost = 1 cash", 7, "did you mean 'upgrade'?"},
    {"[upgrade u\ncost = 1 cash", 7, "closing ']'"},
    {"[upgrade]", 7, "needs an id"},
    {"[upgrade big sign]", 7, "is not an id"},
    {"[resource home]", 7, "built in"},
    {"[resource Stand]", 7, "'stand' is repeated: the first is the generator at p:4"},
    {"[pack]\nname = q", 7, "[pack] is repeated"},
    {"[port p]\ngoal = cash >= 1\ngold-reward = cash x2", 7, "needs a time for 'bronze'"},
    {"[port p]\ngoal = cash >= 1\nbronze = 2h\nsilver = 1h\ngold = 1h", 11, "shorter time"},
    {"[upgrade u]", 7, "lacks the key 'cost'"},
    {"[upgrade u]\ncost = 0 cash", 8, "more than zero"},
    {"[upgrade u]\ncost = -1 cash", 8, "negative"},
    {"[upgrade u]\ncost = 10,000 cash", 8, "'10,000' is ambiguous"},
    {"[upgrade u]\ncost = 10 000 cash", 8, "not a number and an id"},
    {"[upgrade u]\ncost = 1e999999999999 cash", 8, "out of range"},
    {"[upgrade u]\ncost = 1 cash, 2 cash", 8, "'cash' is repeated"},
    {"[upgrade u]\ncost = 1 stand", 8, "'stand' is a generator, and this needs a resource"},
    {UPGRADE "limit = 2", 9, "bought once"},
    {UPGRADE "effect = stand x1,5", 9, "'1,5' is ambiguous"},
    {UPGRADE "effect = stand x0", 9, "more than zero"},
    {UPGRADE "effect = stand cost x0", 9, "more than zero"},
    {UPGRADE "effect = stand growth 0.9", 9, "under 1"},
    {UPGRADE "effect = stand grwth 2", 9, "the nearest form is 'ID growth 1.12'"},
    {UPGRADE "effect = stand +5%", 9, "the nearest form is 'ID +5% per 10 ID'"},
    {UPGRADE "effect = u x2", 9, "'u' is an upgrade"},
    {UPGRADE "effect = upgrades x2", 9, "'upgrades' holds the upgrade 'u'"},
    {UPGRADE "effect = stand x2 per cash", 9, "moves between events"},
    {UPGRADE "effect = stand makes 1 r, stand x2 per made r\n[resource r]", 9, "moves between"},
    {UPGRADE "effect = stand x2 per age", 9, "cannot follow 'per'"},
    {UPGRADE "effect = stand x2 per 0 stand", 9, "from 1 to"},
    {UPGRADE "effect = cash x2 per count", 9, "no 'count'"},
    {UPGRADE "effect = cash x2 per steady", 9, "'steady' is a clock"},
    {UPGRADE "needs = steady >= 10", 9, "'steady' is a clock"},
    {UPGRADE "with = steady", 9, "'steady' is a clock"},
    {UPGRADE "effect = start 1.5 stand", 9, "whole number"},
    {UPGRADE "effect = stand makes 1 stand", 9, "needs a resource"},
    {"[generator g]\ncost = 1 cash", 7, "does nothing"},
    {BUILDER("a", "a"), 9, "a cycle of generators: 'a' is made by 'a'"},
    {BUILDER("a", "b, 1 stand") BUILDER("b", "a"), 9, "'a' is made by 'b', which is made by 'a'"},
    {BUILDER("a", "generators"), 9, "cycle"},
    {BUILDER("a", "makers, 1 stand"), 9, "repeated, through a tag"},
    {BUILDER("a", "stand") "clock = ebb\n[clock ebb]", 9, "must share one"},
    {"[choice c]\ngroup = t\n[tag t]\n" UPGRADE "tags = t", 8, "only choices"},
    {LAYER "gives = silt", 10, "'from' and 'at'"},
    {"[resource silt]\n[layer gate]\ngives = silt\nfrom = cash\nat = 1", 9, "would clear 'silt'"},
    {LAYER "gives = silt\nfrom = silt\nat = 1", 11, "outlasts this reset"},
    {LAYER "power = 1/3", 10, "power of two"},
    {LAYER "auto = 0.5", 10, "under 1"},
    {LAYER "[notch n]\nresets = gate", 11, "would clear 'n' itself"},
    {"[milestone m]\nof = stand\nfactor = 2\nat = 10 10", 10, "must rise"},
    {"[milestone m]\nof = stand\nfactor = 2\nat = 1,000", 10, "ambiguous"},
    {"[milestone m]\nof = stand\nfactor = 2", 7, "'at', 'every' or both"},
    {"[rule r]\nto = stand\nwhere = last", 8, "not a work"},
    {"[rule r]\nto = works\nwhere = beside", 9, "needs a 'from'"},
    {"[rule r]\nto = works\nwhere = besides", 9, "did you mean 'beside'?"},
    {"[tide t]\nperiod = 1s\nwater = 0 1 2", 8, "such as 1s50ms"},
    {"[tide t]\nperiod = 1s\nwater = 3", 9, "from 2 to 48 numbers"},
    {"[port a]\ngoal = cash\nlanes = a", 9, "to itself"},
    {ART "row = ab", 11, "between bars"},
    {ART "row = |\xc3\xa9|", 11, "ASCII only"},
    {ART "row = |a|\nframe = next\nrow = |a|\nrow = |b|", 12, "frame 2 has 2 rows"},
    {ART "row = |a|\nmotion = grows", 12, "needs the key 'grows'"},
    {ART "row = |a|\nscatter = 50", 12, "no sky"},
    {ART "row = |a|\nmotion = arc", 12, "no sky"},
    {"[scene s]\nsize = 9 9\nday = 1h\n[art a]\nscene = s\nrow = |a|\nband = 9 1", 13, "lesser"},
    {"[scene s]\nsize = 9 9\nbehind = s", 9, "circle"},
};

static char *refuse(const char *source)
{
    struct text problems = {0};
    ck_assert_ptr_null(pack_read(&(struct pack_file){"p", source, strlen(source)}, 1, &problems));
    return text_take(&problems);
}

/* With just one message, on that line. */
static void assert_fault(const char *source, int line, const char *cause)
{
    char *problems = refuse(source);
    char place[32];
    const int place_bytes = snprintf(place, sizeof place, "p:%d: ", line);
    ck_assert_msg(strncmp(problems, place, (size_t)place_bytes) == 0 &&
                      strstr(problems, cause) != NULL && strchr(problems, '\n')[1] == '\0',
                  "%.900s", problems);
    free(problems);
}

START_TEST(each_fault_is_told_once_with_its_line_and_cause)
{
    struct text source = {0};
    text_printf(&source, START "%s", faults[_i].added);
    assert_fault(source.bytes, faults[_i].line, faults[_i].cause);
    text_free(&source);
}

START_TEST(the_head_is_checked)
{
    assert_fault("", 1, "no [pack] section");
    assert_fault("name = p\n", 1, "before any section");
    assert_fault("[pack]\n[resource r]", 1, "lacks the key 'name'");
    assert_fault("[pack]\nname = p", 1, "needs a [resource]");
    assert_fault("[pack]\nname = ../p\n[resource r]", 2, "is not an id");
    assert_fault("[pack]\nname = My Game\n[resource r]", 2, "'My Game' is not an id");
    assert_fault("[pack]\nname = p\nslowest-round = 60s\n[resource r]", 3, "power of two");
}

START_TEST(faults_of_every_stage_come_in_the_order_of_their_lines)
{
    char *problems = refuse(START "[generator g]\ncost = 1 cash\n" UPGRADE
                                  "effect = stnad x2, csah x2\nbogus = 1");
    const char *at = problems;
    static const char *const places[] = {"p:7: ", "p:11: ", "p:11: ", "p:12: "};
    for (size_t i = 0; i < MEM_COUNT(places); i++, at = strchr(at, '\n') + 1)
        ck_assert_msg(strncmp(at, places[i], strlen(places[i])) == 0, "%s", problems);
    ck_assert_str_eq(at, "");
    free(problems);
}

static void add_chain(struct text *source, int builders)
{
    text_add(source, START BUILDER("g1", "stand"));
    for (int i = 2; i <= builders; i++)
        text_printf(source, BUILDER("g%d", "g%d"), i, i - 1);
}

START_TEST(a_chain_may_be_as_deep_as_the_limit_and_no_deeper)
{
    struct text source = {0};
    add_chain(&source, PACK_DEPTH_MAX);
    const struct pack *pack = pack_read_string("p", source.bytes, NULL);
    ck_assert_int_eq(pack->depth, PACK_DEPTH_MAX);
    pack_release(pack);
    text_clear(&source);
    add_chain(&source, PACK_DEPTH_MAX + 1);
    assert_fault(source.bytes, 4, "too deep: the limit is 32");
    text_free(&source);
}

/* Each is reached by START and `count` sections. */
static const struct {
    const char *kind;
    int count;
    const char *keys; /* three lines */
} count_limits[] = {
    {"resource", PACK_RESOURCES_MAX - 1, "\n\n\n"},
    {"layer", PACK_LAYERS_MAX, "\n\n\n"},
    {"clock", PACK_CLOCKS_MAX - 1, "\n\n\n"},
    {"milestone", PACK_MILESTONES_MAX, "of = stand\nevery = 1\nfactor = 2\n"},
    {"story", PACK_THINGS_MAX - 3, "\n\n\n"},
};

START_TEST(counts_may_reach_their_limits_and_no_further)
{
    struct text source = {0};
    text_add(&source, START);
    for (int i = 0; i < count_limits[_i].count; i++)
        text_printf(&source, "[%s n%d]\n%s", count_limits[_i].kind, i, count_limits[_i].keys);
    const struct pack *pack = pack_read_string("p", source.bytes, NULL);
    ck_assert_ptr_nonnull(pack);
    pack_release(pack);
    text_printf(&source, "[%s over]\n%s", count_limits[_i].kind, count_limits[_i].keys);
    assert_fault(source.bytes, 7 + 4 * count_limits[_i].count, "too many");
    text_free(&source);
}

START_TEST(tags_cannot_multiply_a_pack_without_bound)
{
    static const char *const multipliers[] = {"makes = 1 works", "effect = works makes 1 cash",
                                              "effect = works x2"};
    struct text source = {0};
    text_add(&source, START);
    for (int i = 0; i < 1500; i++)
        text_printf(&source,
                    "[generator w%d]\ncost = 1 cash\nfall = 1\n[generator g%d]\n"
                    "cost = 1 cash\n%s\n",
                    i, i, multipliers[_i]);
    struct error error = {0};
    ck_assert_ptr_null(pack_read_string("p", source.bytes, &error));
    ck_assert_msg(strstr(error.text, "the limit is") != NULL, "%s", error.text);
    text_free(&source);
}

void pack_faults_fill(TCase *tests)
{
    tcase_add_loop_test(tests, each_fault_is_told_once_with_its_line_and_cause, 0,
                        MEM_COUNT(faults));
    tcase_add_test(tests, the_head_is_checked);
    tcase_add_test(tests, faults_of_every_stage_come_in_the_order_of_their_lines);
    tcase_add_test(tests, a_chain_may_be_as_deep_as_the_limit_and_no_deeper);
    tcase_add_loop_test(tests, counts_may_reach_their_limits_and_no_further, 0,
                        MEM_COUNT(count_limits));
    tcase_add_loop_test(tests, tags_cannot_multiply_a_pack_without_bound, 0, 3);
}
