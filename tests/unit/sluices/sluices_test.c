/* The sluices in a game: their commands, their effect on the clocks, and their keys in a pack. */
#include "unit/sluices/sluices_test.h"

#include "base/mem.h"
#include "pack/read.h"
#include "sim/rates.h"
#include "unit/play.h"

/* The sea stands at 10, 0, 0 and 0 feet. With the pond full, the wheel passes 10 in a step at mean
 * heads of 115, 105 and 95 inches, which makes 11.5, 10.5 and 9.5 horsepower. */
#define HEAD                                                                                       \
    "[pack]\nname = t\ntide = sea\nsites = 2\nfall = 20\nhorsepower = 100\npace-per-hp = 20\n"
#define WATER                                                                                      \
    "[resource flour]\nstart = 1000\n[tide sea]\nperiod = 4s\nwater = 0 10 0 0\n"                  \
    "[pond a]\narea = 1\n"

static const char pack[] =
    HEAD "gates = main, side\n" WATER "[resource wood]\n[pond b]\narea = 1\n[pond c]\narea = 1\n"
         "[gate main]\nfrom = a\nfree = 500\nwheel = 10\nstart = f..w\n"
         "[gate side]\nfrom = b\nfree = 500\nwheel = 10\noff = yes\n"
         "[gate quay]\nfrom = c\nfree = 500\nwheel = 10\n"
         "[tide long]\nperiod = 8s\nwater = 0 10 10 0 0 0 0 0\n"
         "[clock wheels]\npower = all\n[clock race]\npower = used\n"
         "[generator wheel]\ncost = 1 flour\nmakes = 1 flour\nclock = wheels\n"
         "[generator saw]\ncost = 1 flour\nmakes = 1 wood\nclock = race\nfall = 10\n"
         "[generator kiln]\ncost = 1 flour\nfall = 1\npower = 2\nclock = race\n"
         "[generator wright]\ncost = 1 flour\nmakes = 1 saw\n"
         "[upgrade dig]\ncost = 1 flour\neffect = side on\n"
         "[upgrade wide]\ncost = 1 flour\neffect = main wheel +100%, a area +1, saw power +1\n"
         "[upgrade screw]\ncost = 1 flour\neffect = main pump +20, main two-way, main free -50%\n"
         "[upgrade slow]\ncost = 1 flour\neffect = tide long\n"
         "[achievement brisk]\nneeds = pace >= 2.5\n[layer gate]\n"
         "[port far]\ntide = sea\ngates = quay\nhorsepower = 100\npace-per-hp = 40\ngoal = wood >= "
         "1e9\n";

static const struct sim_sluices *sluices_of(const struct play *play)
{
    return &play_sim(play)->mills[play_sim(play)->here].rates->sluices;
}

START_TEST(a_table_sets_the_pace_of_the_wheels)
{
    struct play play;
    play_open(&play, pack);
    play_run(&play, "buy wheel");
    ck_assert_double_eq_tol(play_income(&play, "flour"), 1 + 0.2 * 11.5 / 4, 1e-9);
    ck_assert_int_eq(play_count(&play, "brisk"), 0);
    play_run(&play, "sluices set main FWWW");
    ck_assert_double_eq_tol(play_income(&play, "flour"), 1 + 0.2 * 31.5 / 4, 1e-9);
    ck_assert_int_eq(play_count(&play, "brisk"), 1);
    play_run(&play, "wait 1s");
    ck_assert_double_eq_tol(play_amount(&play, "flour"), 999 + 1, 0.01); /* the pond is filling */
    play_run(&play, "wait 3s");
    ck_assert_double_eq_tol(play_amount(&play, "flour"), 999 + 4 * 2.575, 1e-9);
    play_run(&play, "undo");
    ck_assert_str_eq(sluices_of(&play)->table.rows[0], "f..w");
    play_close(&play);
}
END_TEST

START_TEST(the_race_and_its_builders_run_on_the_power_that_works_take)
{
    struct play play;
    play_open(&play, pack);
    play_run(&play, "sluices set main fwww\nlayout set saw kiln\nbuy wright\nwait 4s");
    const double pace = 1 + 0.2 * (10 + 10) / 4;
    ck_assert_int_eq(sluices_of(&play)->pace, 2000);
    ck_assert_double_eq_tol(play_amount(&play, "wood"), (4 * pace) * (4 * pace) / 2, 1e-9);
    play_run(&play, "layout set kiln saw");
    ck_assert_int_eq(sluices_of(&play)->pace, 1300);
    play_close(&play);
}
END_TEST

START_TEST(effects_change_gates_ponds_and_loads)
{
    struct play play;
    play_open(&play, pack);
    const struct water_site *site = &sluices_of(&play)->site;
    ck_assert_int_eq(site->gate_count, 1);
    play_run(&play, "place saw 1\nbuy dig\nbuy wide\nbuy screw\nsluices set main fpww side fwww");
    site = &sluices_of(&play)->site;
    ck_assert_int_eq(site->gate_count, 2);
    ck_assert_int_eq(site->areas[0], 2);
    ck_assert_int_eq(site->loads_hp[0], 11);
    ck_assert_int_eq(site->gates[0].wheel_capacity, 20);
    ck_assert_int_eq(site->gates[0].free_capacity, 250);
    ck_assert(site->gates[0].two_way && !site->gates[1].two_way);
    play_run(&play, "buy slow");
    ck_assert_str_eq(sluices_of(&play)->table.rows[0], "ffppwwww");
    /* A row outlasts a reset, and a cell whose part has gone acts as shut until it is back. */
    play_run(&play, "reset gate");
    ck_assert_str_eq(sluices_of(&play)->table.rows[0], "f.ww");
    play_run(&play, "buy screw");
    ck_assert_str_eq(sluices_of(&play)->table.rows[0], "fpww");
    play_close(&play);
}
END_TEST

START_TEST(a_port_is_set_before_sailing_and_tables_are_kept_by_name)
{
    struct play play;
    play_open(&play, pack);
    play_run(&play, "sluices set quay fwww\nsluices save old\nsluices save new main fww.");
    ck_assert_str_eq(sluices_of(&play)->table.rows[0], "f..w");
    play_run(&play, "sail far\nsluices load new");
    ck_assert_int_eq(sluices_of(&play)->pace, 1000 + 3150);
    play_run(&play, "go home");
    ck_assert_str_eq(sluices_of(&play)->table.rows[0], "fww.");
    play_run(&play, "sluices load old\nsluices forget old");
    ck_assert_str_eq(sluices_of(&play)->table.rows[0], "f..w");
    play_refused(&play, "sluices load old", ERROR_REFUSED, "no 'old'");
    play_close(&play);
}
END_TEST

START_TEST(a_bad_row_is_refused_with_its_cause)
{
    struct play play;
    play_open(&play, pack);
    play_refused(&play, "sluices set", ERROR_USAGE, "usage");
    play_refused(&play, "sluices set main", ERROR_USAGE, "main needs a row");
    play_refused(&play, "sluices set main fww", ERROR_REFUSED, "too few cells, and its tide has 4");
    play_refused(&play, "sluices set main fwwww", ERROR_REFUSED, "too many cells");
    play_refused(&play, "sluices set main fwxw", ERROR_USAGE, "step 3 of the row for main");
    play_refused(&play, "sluices set main fpww", ERROR_REFUSED, "main has no pump, so step 2");
    play_refused(&play, "sluices set side fwww", ERROR_REFUSED,
                 "no gate 'side': this mill has main");
    play_refused(&play, "sluices set main fwww main ffff", ERROR_USAGE, "named twice");
    play_refused(&play, "sluices set main fwww quay ffff", ERROR_USAGE, "different mills");
    play_refused(&play, "sluices save x main f", ERROR_REFUSED, "too few cells");
    play_close(&play);
}
END_TEST

#define GATE(id) "[gate " id "]\nfrom = a\nfree = 1\n"

static const char *const bad_packs[][2] = {
    {HEAD "gates = g\n" WATER "[gate g]\nfree = 1\n", "t:16: 'g' joins nothing"},
    {HEAD "gates = g\n" WATER "[gate g]\nfrom = a\n", "t:16: 'g' passes no water"},
    {HEAD "gates = g\n" WATER GATE("g") "start = fwx.\n", "t:19: start: a row has only"},
    {HEAD "gates = g\n" WATER GATE("g") "start = fw\n",
     "t:19: start: the row needs a cell for each"},
    {HEAD WATER GATE("g"), "t:15: 'g' is at no mill"},
    {"[pack]\nname = t\ngates = g\n" WATER GATE("g"),
     "t:3: gates: a mill with gates needs a 'tide'"},
    {HEAD "gates = g\n" WATER GATE("g") "[port p]\ngoal = flour\ntide = sea\ngates = g\n",
     "t:22: gates: 'g' is already at another mill"},
    {HEAD "gates = g, h, i, j, k, l, m\n" WATER GATE("g") GATE("h") GATE("i") GATE("j") GATE("k")
         GATE("l") GATE("m"),
     "t:8: gates: too many: the limit is 6"},
    {HEAD "gates = g, h, i\n" WATER GATE(
         "g") "[pond b]\n[pond c]\n[pond d]\n[pond e]\n"
              "[gate h]\nfrom = b\nto = c\nfree = 1\n[gate i]\nfrom = d\nto = e\nfree = 1\n",
     "t:8: gates: they join too many ponds: the limit is 4"},
    {HEAD "gates = g\n" WATER GATE("g") "[pond b]\narea = 9\n", "t:20: area:"},
    {HEAD
     "gates = g\n" WATER GATE("g") "[tide many]\nperiod = 25s\n"
                                   "water = 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0\n",
     "t:21: water: too many steps: the limit is 24"},
};

START_TEST(a_bad_pack_is_refused_at_its_line)
{
    struct error error;
    ck_assert_ptr_null(pack_read_string("t", bad_packs[_i][0], &error));
    ck_assert_msg(strstr(error.text, bad_packs[_i][1]) == error.text, "%s", error.text);
}
END_TEST

void suite_fill(TCase *tests)
{
    sluices_test_water(tests);
    tcase_add_test(tests, a_table_sets_the_pace_of_the_wheels);
    tcase_add_test(tests, the_race_and_its_builders_run_on_the_power_that_works_take);
    tcase_add_test(tests, effects_change_gates_ponds_and_loads);
    tcase_add_test(tests, a_port_is_set_before_sailing_and_tables_are_kept_by_name);
    tcase_add_test(tests, a_bad_row_is_refused_with_its_cause);
    tcase_add_loop_test(tests, a_bad_pack_is_refused_at_its_line, 0, MEM_COUNT(bad_packs));
}
