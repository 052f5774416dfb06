/* What a sound pack reads to. */
#include <stdlib.h>

#include "base/mem.h"
#include "pack/scope.h"
#include "pack/source.h"
#include "unit/pack/pack_cases.h"

static const struct pack *pack;

const struct pack *pack_cases_load(const char *relative_path)
{
    char *source = suite_read(relative_path);
    struct error error = {0};
    const struct pack *loaded = pack_read_string(relative_path, source, &error);
    ck_assert_msg(loaded != NULL, "%s", error.text);
    free(source);
    return loaded;
}

static void load(void)
{
    pack = pack_cases_load(WHOLE_PACK);
}

static void release(void)
{
    pack_release(pack);
}

static int id(const char *name)
{
    const int found = name != NULL ? pack_find(pack, name) : PACK_NONE;
    ck_assert(name == NULL || found != PACK_NONE);
    return found;
}

static const struct pack_thing *the(const char *name)
{
    return &pack->things[id(name)];
}

static void assert_list(struct pack_list list, const char *expected)
{
    struct text names = {0};
    for (int i = 0; i < list.count; i++)
        text_printf(&names, i > 0 ? " %s" : "%s", pack->things[list.things[i]].id);
    ck_assert_str_eq(text_string(&names), expected);
    text_free(&names);
}

#define assert_num(value, expected) ck_assert_double_eq(num_to_double(value), expected)

START_TEST(a_small_pack_gets_the_defaults)
{
    release();
    pack = pack_cases_load("data/lemonade.pack");
    ck_assert_str_eq(pack->title, "lemonade");
    ck_assert_int_eq(pack->cranks_per_s, 4);
    ck_assert_int_eq(pack->tide, PACK_NONE);
    ck_assert_int_eq(pack->slowest_round_ticks, 1280);
    for (int feature = 0; feature < PACK_FEATURES; feature++)
        ck_assert_int_eq(pack->features[feature], PACK_NONE);
    ck_assert_str_eq(the("franchise")->title, "franchise");
    assert_num(the("stand")->generator.growth, 1.07);
    ck_assert_int_eq(the("stand")->limit, PACK_COUNT_MAX);
    ck_assert_int_eq(the("stand")->generator.clock, pack->steady);
    ck_assert_int_eq(the("parasol")->with, PACK_NONE);
    assert_list(the("works")->members, "");
}

START_TEST(the_head_is_read)
{
    ck_assert_str_eq(pack->title, "The whole grammar");
    ck_assert_str_eq(pack->credits, "Made by\n\nnobody");
    ck_assert_int_eq(pack->revision, 3);
    ck_assert_int_eq(pack->crank.items[0].thing, id("flour"));
    ck_assert_int_eq(pack->tide, id("daily"));
    ck_assert(pack->sites == 3 && pack->fall_ft == 6 && pack->ships == 1);
    ck_assert(pack->chart == id("yard") && pack->home_x == 2 && pack->home_y == 1);
    ck_assert(pack->round_share == 16 && pack->slowest_round_ticks == 640);
    ck_assert_int_eq(pack->features[PACK_FEATURE_QUEUE], id("queue"));
}

START_TEST(things_are_sorted_by_kind_and_found_in_any_case)
{
    ck_assert_int_eq(id("FLOUR"), 0);
    ck_assert_int_eq(id("quern"), 3);
    for (int thing = 0; thing < pack->thing_count; thing++) {
        const enum pack_kind kind = pack->things[thing].kind;
        ck_assert(pack->first[kind] <= thing && thing < pack->first[kind + 1]);
        ck_assert_int_eq(id(pack->things[thing].id), thing);
    }
    ck_assert_int_eq(pack_find(pack, "home"), PACK_NONE);
    ck_assert_str_eq(pack_nearest_known(pack_whole(pack), "qeurn", ~0U), "quern");
    ck_assert_ptr_null(pack_nearest_known(pack_whole(pack), "qeurn", 1U << PACK_RESOURCE));
}

START_TEST(chains_are_ordered_and_share_a_clock)
{
    assert_list(pack->chain_order, "guild pan forge mason quern");
    ck_assert(pack->depth == 2 && the("quern")->generator.depth == 2);
    assert_list(the("ebb")->members, "quern mason guild");
    assert_list(the("steady")->members, "pan forge");
}

START_TEST(tags_know_their_members)
{
    assert_list(the("small")->members, "quern pan");
    assert_list(the("branch")->members, "deep wide");
    assert_list(the("makers")->members, "quern pan");
    assert_list(the("builders")->members, "mason guild");
    assert_list(the("pan")->tags, "small generators makers works");
    assert_list(the("pan")->members, "pan");
    ck_assert(pack_in(pack, id("pan"), id("small")) && !pack_in(pack, id("mason"), id("small")));
    ck_assert_int_eq(the("branch")->rechoose_ticks, 1200);
}

START_TEST(a_pack_may_take_a_built_in_tag_and_make_a_whole_tag)
{
    release();
    pack = pack_read_string("p",
                            "[pack]\nname=p\n[resource ports]\n[tag makers]\n"
                            "[generator a]\ncost=1 ports\nmakes=2 makers\n"
                            "[generator b]\ncost=1 ports\nmakes=1 ports\ntags=makers\n"
                            "[generator c]\ncost=1 ports\nfall=1\ntags=makers",
                            NULL);
    ck_assert_ptr_nonnull(pack);
    const struct pack_amounts makes = the("a")->generator.makes;
    ck_assert(makes.count == 2 && makes.items[0].thing == id("b"));
    ck_assert_int_eq(makes.items[1].thing, id("c"));
    assert_num(makes.items[1].amount, 2);
}

START_TEST(unless_is_turned_round)
{
    const struct pack_cond needs = the("gears")->needs;
    ck_assert_int_eq(needs.count, 6);
    ck_assert(!needs.terms[3].below && needs.terms[4].below && needs.terms[5].below);
    ck_assert_int_eq(needs.terms[4].thing, id("mason"));
    assert_num(needs.terms[5].level, 86400000);
    ck_assert(the("mason")->has_shows && !the("quern")->has_shows);
}

START_TEST(resets_and_ports_are_read)
{
    ck_assert(the("flour")->lasts == 0 && the("silt")->lasts == 1);
    ck_assert_int_eq(the("still")->lasts, PACK_FOREVER);
    ck_assert(the("roots")->travels && the("roots")->with == id("deep"));
    const struct pack_layer *gate = &the("gate")->layer;
    ck_assert(gate->gives == id("silt") && gate->power == 3 && gate->roots == 3 && gate->by_hand);
    ck_assert(!the("moon")->layer.by_hand && the("moon")->layer.gives == PACK_NONE);
    assert_list(the("west")->port.lanes, "east");
    ck_assert(the("east")->port.home_lane && !the("west")->port.home_lane);
    ck_assert_int_eq(the("east")->port.season_ticks, 72000);
}

START_TEST(the_race_and_the_tides_are_read)
{
    const struct pack_milestone *tens = &the("tens")->milestone;
    ck_assert(tens->at_count == 3 && tens->at[2] == 50 && tens->every == 50);
    ck_assert(the("warmth")->rule.off && the("warmth")->rule.where == PACK_BESIDE);
    ck_assert(the("sump")->rule.from == PACK_NONE && the("sump")->rule.where == PACK_LAST);
    assert_num(the("sump")->rule.factor, 1);
    ck_assert(the("ebb")->clock.flood_pct == -5 && the("ebb")->clock.drowns_ft == 7);
    const struct pack_tide *daily = &the("daily")->tide;
    ck_assert(daily->steps == 4 && daily->step_ticks == 1200 && daily->water_ft[2] == 8);
}

START_TEST(text_and_art_are_read)
{
    ck_assert_str_eq(the("morning")->text, "First.\nSecond.");
    const struct pack_scene *yard = &the("yard")->picture;
    ck_assert(yard->focus_x == 10 && yard->low_water_y == 5 && yard->high_water_y == 3);
    const struct pack_art *wheel = &the("wheel")->art;
    ck_assert(wheel->frames == 2 && wheel->height == 2 && wheel->motion == PACK_FLOW);
    ck_assert_str_eq(wheel->rows[1], "#");
    ck_assert_str_eq(wheel->rows[2], " x ");
    ck_assert_str_eq(wheel->ink, "wood");
    ck_assert(the("wheel")->y == -1 && wheel->drift_x == -4 && wheel->floats);
    ck_assert(the("sacks")->art.motion == PACK_GROWS && the("sacks")->art.per == 5);
}

static const struct effect_case {
    const char *owner;
    int at;
    enum pack_op op;
    const char *target;
    double value;
    int64_t number;
    const char *other;
    const char *measured;
    int64_t step;
} effect_cases[] = {
    {"sails", 0, PACK_OP_TIMES, "quern", .value = 2},
    {"sails", 1, PACK_OP_COMPOUND, "small", .value = 1.1, .measured = "quern", .step = 10},
    {"sails", 2, PACK_OP_PERCENT, "flour", .value = 0.05, .measured = "silt"},
    {"sails", 3, PACK_OP_TOP, "small", .value = 5},
    {"sails", 4, PACK_OP_COST, "quern", .value = 0.5},
    {"gears", 0, PACK_OP_GROWTH, "quern", .value = 1.12},
    {"gears", 1, PACK_OP_LIMIT, "pan", .number = 10},
    {"gears", 2, PACK_OP_CLOCK, "pan", .other = "ebb"},
    {"gears", 3, PACK_OP_MAKES, "quern", .value = 0.1, .other = "salt"},
    {"gears", 4, PACK_OP_ON, .target = "warmth"},
    {"gears", 5, PACK_OP_TAKES, "pan", .number = -1},
    {"roots", 0, PACK_OP_SITES, .number = 1},
    {"roots", 1, PACK_OP_FALL, .number = -2},
    {"roots", 2, PACK_OP_SHIPS, .number = 1},
    {"roots", 3, PACK_OP_CRANK, .number = 2000},
    {"roots", 5, PACK_OP_START, "quern", .value = 10},
    {"roots", 6, PACK_OP_KEEP, .target = "sails"},
    {"deep", 1, PACK_OP_PERCENT, "makers", .value = 0.01, .measured = "small", .step = 10},
    {"wide", 0, PACK_OP_COMPOUND, "makers", .value = 1.01},
    {"wide", 3, PACK_OP_OFF, .target = "guild"},
    {"long", 0, PACK_OP_TIDE, .target = "springs"},
    {"long", 1, PACK_OP_SILENT, .target = "east"},
    {"long", 2, PACK_OP_RESONANT, .target = "west"},
};

START_TEST(each_effect_is_read)
{
    const struct effect_case *expected = &effect_cases[_i];
    const struct pack_effect *effect = &the(expected->owner)->effects.items[expected->at];
    ck_assert_int_eq(effect->op, expected->op);
    ck_assert_int_eq(effect->target, id(expected->target));
    ck_assert_int_eq(effect->other, id(expected->other));
    ck_assert_int_eq(effect->measured, id(expected->measured));
    ck_assert_int_eq(effect->number, expected->number);
    ck_assert_int_eq(effect->step, expected->step > 0 ? expected->step : 1);
    assert_num(effect->value, expected->value);
}

START_TEST(the_source_is_the_same_however_it_was_saved)
{
    struct text saved = {0};
    text_add_bytes(&saved, "\xff\xfe\t\0", 4);
    for (const char *at = pack->source; at[1] != '\0'; at++) {
        if (*at == '\n')
            text_add_bytes(&saved, " \0\r\0\n\0\t\0", 8);
        else
            text_add_bytes(&saved, *at == ' ' ? "\xa0" : (const char[]){*at, 0}, 2);
    }
    struct text problems = {0};
    const struct pack *again =
        pack_read(&(struct pack_file){"saved", saved.bytes, saved.length_bytes}, 1, &problems);
    ck_assert_msg(again != NULL, "%s", text_string(&problems));
    ck_assert(strcmp(again->source, pack->source) == 0);
    pack_release(again);
    text_free(&saved);
}

START_TEST(a_pack_without_its_art_has_all_the_rest)
{
    const struct pack *quick = pack_read_without_art("quick", mem_string(pack->source), NULL);
    ck_assert_ptr_nonnull(quick);
    ck_assert_int_gt(pack_count(pack, PACK_ART), 0);
    ck_assert_int_eq(quick->thing_count, pack->thing_count - pack_count(pack, PACK_ART));
    for (int thing = 0; thing < pack->first[PACK_ART]; thing++) {
        ck_assert_str_eq(quick->things[thing].id, pack->things[thing].id);
        ck_assert_str_eq(quick->things[thing].text, pack->things[thing].text);
        ck_assert_int_eq(quick->things[thing].effects.count, pack->things[thing].effects.count);
    }
    ck_assert(!pack_is_read_from(quick, pack->source) && !pack_same_source(quick, pack));
    pack_release(quick);

    quick = pack_read_without_art(
        "odd", mem_string("[art a]\r\nrow = x\r\n\t[pack]\r\nname = odd\n[resource r]"), NULL);
    ck_assert_str_eq(quick->name, "odd");
    pack_release(quick);
    struct error error;
    ck_assert_ptr_null(
        pack_read_without_art("bad", mem_string("[pack]\nname = a\nname = b\n"), &error));
    ck_assert_str_eq(error.text, "bad:3: the key 'name' is repeated: the first is on line 2");
}

START_TEST(a_pack_is_known_by_its_source_after_forgetting_it)
{
    const struct pack *again = pack_read_string("again", pack->source, NULL);
    const struct pack *other =
        pack_read_string("other", "[pack]\nname = other\n[resource r]\n", NULL);
    pack_forget_source(again);
    ck_assert_ptr_null(again->source);
    ck_assert(pack_same_source(again, pack) && pack_is_read_from(again, pack->source));
    ck_assert(!pack_same_source(again, other) && !pack_is_read_from(again, other->source));
    pack_release(again);
    pack_release(other);
}

START_TEST(files_are_joined_and_keys_may_be_in_any_case)
{
    static const char first[] = "[ PACK ]\nName = Two\nCranks_Per_Second=1E+01\n[Generator Hive]\n"
                                "COST=1.5K WAX\nMakes=1 Wax\nEffect=HIVE X2 PER 10 Count";
    static const char second[] = "\xef\xbb\xbf[resource wax]\ntitle = Cire d'\xc3\xa9t\xc3\xa9 # 1";
    const struct pack_file files[] = {{"a", first, sizeof first - 1},
                                      {"b", second, sizeof second - 1}};
    struct text problems = {0};
    const struct pack *joined = pack_read(files, 2, &problems);
    ck_assert_msg(joined != NULL, "%s", text_string(&problems));
    release();
    pack = pack_read_string("source", joined->source, NULL);
    pack_release(joined);
    ck_assert_str_eq(pack->name, "two");
    ck_assert_int_eq(pack->cranks_per_s, 10);
    assert_num(the("hive")->cost.items[0].amount, 1500);
    ck_assert_int_eq(the("hive")->effects.items[0].gauge, PACK_GAUGE_OWN);
    ck_assert_str_eq(the("wax")->title, "Cire d'\xc3\xa9t\xc3\xa9 # 1");
}

void suite_fill(TCase *tests)
{
    tcase_add_checked_fixture(tests, load, release);
    tcase_add_test(tests, a_small_pack_gets_the_defaults);
    tcase_add_test(tests, the_head_is_read);
    tcase_add_test(tests, things_are_sorted_by_kind_and_found_in_any_case);
    tcase_add_test(tests, chains_are_ordered_and_share_a_clock);
    tcase_add_test(tests, tags_know_their_members);
    tcase_add_test(tests, a_pack_may_take_a_built_in_tag_and_make_a_whole_tag);
    tcase_add_test(tests, unless_is_turned_round);
    tcase_add_test(tests, resets_and_ports_are_read);
    tcase_add_test(tests, the_race_and_the_tides_are_read);
    tcase_add_test(tests, text_and_art_are_read);
    tcase_add_loop_test(tests, each_effect_is_read, 0, MEM_COUNT(effect_cases));
    tcase_add_test(tests, the_source_is_the_same_however_it_was_saved);
    tcase_add_test(tests, a_pack_without_its_art_has_all_the_rest);
    tcase_add_test(tests, a_pack_is_known_by_its_source_after_forgetting_it);
    tcase_add_test(tests, files_are_joined_and_keys_may_be_in_any_case);
    pack_conds_fill(tests);
    pack_faults_fill(tests);
    reader_cases_fill(tests);
}
