/* The Sluices tab: its draft, its previews and its picture. */
#include "query/goal.h"
#include "screen/cases.h"
#include "screen/harness.h"
#include "ui/views/sluices/parts.h"

#define BASE(gates)                                                                                \
    "[pack]\nname = ponds\ntide = sea\nsites = 3\nfall = 9\ngates = " gates "\n"                   \
    "[resource flour]\nstart = 1000\n[clock water]\npower = all\n"                                 \
    "[generator wheel]\ncost = 10 flour\nmakes = 1 flour\nclock = water\n"                         \
    "[pond pond]\ntitle = Pond\narea = 2\n"
#define TIDE "[tide sea]\nperiod = 4m\nwater = 5 8 9 10 9 8 5 2 1 0 1 2\n"
#define WORK(id) "[generator " id "]\ncost = 1 flour\nmakes = 1 flour\nfall = 1\npower = 2\n"
#define GATE(id, ends) "[gate " id "]\n" ends "\nfree = 120\nwheel = 40\n"
#define START "fff..wwfffff"

static const char one_gate[] = BASE("main")
    TIDE GATE("main", "from = pond") "start = " START "\n"
                                     "[upgrade screw]\ncost = 1 flour\neffect = main pump +50\n";

static const char three_ponds[] =
    BASE("main, cut, mouth, drain") TIDE "[pond creek]\narea = 4\n[pond sump]\narea = 3\n" GATE(
        "main", "from = pond") "start = " START "\n" GATE("cut", "from = creek\nto = pond")
        GATE("mouth", "from = creek") GATE("drain", "to = sump") WORK("saw") WORK("forge")
            WORK("loom");

static const char largest[] =
    BASE("a, b, c, d, e, g") "[tide sea]\nperiod = 4m\n"
                             "water = 0 1 2 3 4 5 6 7 8 9 10 11 12 11 10 9 8 7 6 5 4 3 2 1\n"
                             "[pond two]\narea = 4\n[pond three]\narea = 3\n[pond four]\narea = "
                             "8\n" GATE("a", "from = pond") GATE("b", "from = two")
                                 GATE("c", "to = three") GATE("d", "from = four")
                                     GATE("e", "from = pond\nto = two")
                                         GATE("g", "from = pond\nto = three");

/* The wait is for par, however busy the machine. */
static struct harness *open_tab(const char *pack, const char *script)
{
    struct harness *harness = harness_new_of(pack);
    harness_play(harness, script);
    harness_prompt(harness, "view sluices");
    harness_wait(harness, PAR_CACHE_WAIT_MS);
    text_clear(&harness->requests);
    return harness;
}

static bool wants_setting(const struct harness *harness)
{
    return (query_attention(game_sim(harness->game)) & QUERY_ATTEND_SLUICES) != 0;
}

START_TEST(the_first_table_is_improved_as_the_lesson_says)
{
    struct harness *harness = open_tab(one_gate, "buy wheel\n");
    harness_shows(harness, "Only the wheel (w) gives power");
    harness_pictures(harness, "sluices-first");
    harness_keys(harness, "l l l l l l l");
    harness_shows(harness, "step 8");
    harness_keys(harness, "w");
    harness_shows(harness, "That is faster");
    harness_sent(harness, "");
    harness_keys(harness, "c");
    harness_sent(harness, "sluices set main fff..wwwffff\n");
    harness_shows(harness, "The pace at home is x");
    harness_hides(harness, "Only the wheel");
    harness_free(harness);
}
END_TEST

START_TEST(a_preview_is_the_pace_that_the_game_then_has)
{
    struct harness *harness = open_tab(three_ponds, "buy wheel\nlayout set saw forge loom\n");
    struct query_sluices sluices;
    char before[4096];
    harness_keys(harness, "l l l l l l l");
    harness_shows(harness, "step 8.");
    text_copy(before, sizeof before, harness_text(harness));
    harness_keys(harness, "w c");
    query_sluices(game_sim(harness->game), &sluices);
    ck_assert_ptr_nonnull(
        strstr(before, query_line("w wheel %s +", describe_pace(sluices.pace).text).text));
    harness_keys(harness, "j g f f f . . . . . j w w w k k h h h h");
    harness_pictures_at(harness, "sluices", "40x10 60x20 80x24 120x35 200x55");
    harness_free(harness);
}
END_TEST

START_TEST(a_slip_neither_loses_a_draft_nor_applies_it)
{
    struct harness *harness = open_tab(one_gate, "buy wheel\n");
    harness_keys(harness, ". . . z");
    harness_hides(harness, "Draft");
    harness_keys(harness, "z 1 q");
    harness_shows(harness, "The draft in Sluices would be lost");
    harness_play(harness, "buy screw\n");
    harness_prompt(harness, "view sluices");
    harness_keys(harness, "enter u c");
    harness_shows(harness, "The draft is slower");
    harness_sent(harness, "");
    harness_keys(harness, "c");
    harness_sent(harness, "sluices set main .....wwfffff\n");
    harness_keys(harness, "q");
    harness_sent(harness, "<quit>\n");
    harness_free(harness);
}
END_TEST

START_TEST(a_draft_is_saved_and_loaded_without_running)
{
    struct harness *harness = open_tab(one_gate, "buy wheel\n");
    harness_keys(harness, "p");
    harness_shows(harness, "has no pump setting");
    harness_click(harness, "[f]");
    harness_keys(harness, "s");
    harness_type(harness, "mine");
    harness_keys(harness, "enter z");
    harness_sent(harness, "sluices save mine main wff..wwfffff\n");
    harness_keys(harness, "L enter");
    harness_shows(harness, "[w]");
    harness_sent(harness, "");
    harness_click(harness, ". shut");
    harness_shows(harness, "[.]");
    harness_free(harness);
}
END_TEST

START_TEST(hints_come_in_three_steps_and_the_last_reaches_par)
{
    struct harness *harness = open_tab(one_gate, "buy wheel\n");
    struct query_sluices sluices;
    struct water_table par;
    query_sluices(game_sim(harness->game), &sluices);
    (void)sluice_search_par(&sluices.waters.site, &par);
    harness_keys(harness, "H");
    harness_shows(harness, "lets water run free");
    harness_keys(harness, "H");
    harness_shows(harness, "into Pond at high water;");
    harness_shows(harness, "wheel into the sea at");
    harness_hides(harness, par.rows[0]);
    harness_keys(harness, "H");
    harness_shows(harness, par.rows[0]);
    harness_type(harness, par.rows[0]);
    harness_shows(harness, "level with par");
    harness_free(harness);
}
END_TEST

START_TEST(a_new_part_wants_attention_until_the_table_is_set)
{
    struct harness *harness = open_tab(one_gate, "buy wheel\n");
    ck_assert(wants_setting(harness));
    harness_keys(harness, "c");
    ck_assert(!wants_setting(harness));
    harness_play(harness, "buy screw\n");
    ck_assert(wants_setting(harness));
    harness_play(harness, "sluices set main " START "\n");
    ck_assert(!wants_setting(harness));
    harness_free(harness);
}
END_TEST

START_TEST(the_picture_follows_the_cursor_and_then_the_tide)
{
    struct harness *harness = open_tab(one_gate, "buy wheel\n");
    harness_shows(harness, "Now: step 1");
    harness_keys(harness, "l l l l l l");
    harness_shows(harness, "Sea 2.0 ft");
    harness_shows(harness, "<     <");
    harness_wait(harness, SLUICE_SCRUB_MS);
    harness_shows(harness, "Now: step 2");
    harness_shows(harness, ">   >");
    harness_free(harness);
}
END_TEST

START_TEST(the_mills_picture_shows_the_ponds_level)
{
    struct text pack = {0};
    text_printf(&pack,
                "%s[scene yard]\nsize = 8 1\n[art level]\nscene = yard\nmotion = pond\n"
                "row = |EMPTY|\nframe = next\nrow = |BRIMS|\n",
                one_gate);
    struct harness *harness = harness_new_of(text_string(&pack));
    harness_play(harness, "buy wheel\nsluices set main fff.......ff\n");
    harness_wait(harness, 190000);
    harness_shows(harness, "BRIMS");
    harness_play(harness, "sluices set main " START "\n");
    harness_shows(harness, "EMPTY");
    harness_free(harness);
    text_free(&pack);
}
END_TEST

START_TEST(the_largest_site_fits)
{
    struct harness *harness = open_tab(largest, "buy wheel\n");
    harness_type(harness, "ffffffffffff.....wwwwwww");
    harness_keys(harness, "h h h");
    harness_pictures_at(harness, "sluices-largest", "28x7 80x24 120x35");
    harness_free(harness);
}
END_TEST

START_TEST(four_gates_have_a_picture_at_any_usual_size)
{
    struct harness *harness = open_tab(three_ponds, "buy wheel\nlayout set saw forge loom\n");
    harness_keys(harness, "l l l l l");
    harness_pictures_at(harness, "sluices-sizes", "60x20 200x55");
    harness_resize(harness, 60, 19);
    harness_shows(harness, "(-O-)");
    harness_free(harness);
}
END_TEST

START_TEST(with_motion_off_a_turning_wheel_stands_still)
{
    struct harness *harness = open_tab(one_gate, "buy wheel\n");
    harness->settings.motion = _i == 0;
    harness_resize(harness, 200, 55);
    harness_keys(harness, "l l l l l l");
    harness_shows(harness, "At step 7");
    bool turned = false;
    for (int beat = 0; beat < 4; beat++) {
        harness_wait(harness, 750);
        turned = turned || strstr(harness_text(harness), "|-------O-------|") == NULL;
    }
    ck_assert(turned == harness->settings.motion);
    harness_free(harness);
}
END_TEST

START_TEST(any_site_unrolls_with_each_gate_once_between_its_own_waters)
{
    uint64_t seed = (uint64_t)_i + 1;
    struct water_site site = {.pond_count = PACK_PLACE_PONDS_MAX,
                              .gate_count = 1 + _i % PACK_PLACE_GATES_MAX};
    struct sluice_shore shore;
    unsigned seen = 0;
    for (int gate = 0; gate < site.gate_count; gate++) {
        const int from = (int)suite_below(&seed, 5);
        site.gates[gate].from = from - 1;
        site.gates[gate].to = (from + 1 + (int)suite_below(&seed, 4)) % 5 - 1;
    }
    sluice_shore_plan(&site, &shore);
    for (int i = 0; i < shore.count; i++) {
        if (shore.gates[i] == SLUICE_NO_GATE)
            continue;
        const struct water_gate *gate = &site.gates[shore.gates[i]];
        ck_assert((seen >> shore.gates[i] & 1U) == 0);
        ck_assert(shore.bodies[i] == gate->from || shore.bodies[i] == gate->to);
        ck_assert_int_eq(shore.bodies[i] + shore.bodies[i + 1], gate->from + gate->to);
        seen |= 1U << shore.gates[i];
    }
    ck_assert_uint_eq(seen, (1U << site.gate_count) - 1);
}
END_TEST

void sluice_cases(TCase *tests)
{
    tcase_add_test(tests, the_first_table_is_improved_as_the_lesson_says);
    tcase_add_test(tests, a_preview_is_the_pace_that_the_game_then_has);
    tcase_add_test(tests, a_slip_neither_loses_a_draft_nor_applies_it);
    tcase_add_test(tests, a_draft_is_saved_and_loaded_without_running);
    tcase_add_test(tests, hints_come_in_three_steps_and_the_last_reaches_par);
    tcase_add_test(tests, a_new_part_wants_attention_until_the_table_is_set);
    tcase_add_test(tests, the_picture_follows_the_cursor_and_then_the_tide);
    tcase_add_test(tests, the_mills_picture_shows_the_ponds_level);
    tcase_add_test(tests, the_largest_site_fits);
    tcase_add_test(tests, four_gates_have_a_picture_at_any_usual_size);
    tcase_add_loop_test(tests, with_motion_off_a_turning_wheel_stands_still, 0, 2);
    tcase_add_loop_test(tests, any_site_unrolls_with_each_gate_once_between_its_own_waters, 0, 30);
}
