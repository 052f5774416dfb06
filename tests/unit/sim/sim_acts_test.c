/* The race, resets, choices, voyages, routes and notches. */
#include "sim/state.h"
#include "sim/voyage/voyage.h"
#include "unit/sim/sim_test.h"

#define RACE                                                                                       \
    "[pack]\nname = test\nsites = 3\nfall = 5\ntide = t\n[resource cash]\nstart = 100\n"           \
    "[resource salt]\n[tide t]\nperiod = 20s\nwater = 0 9\n"                                       \
    "[clock dry]\nstill = 100\ndrowns = 5\ndrowned = 20\n"                                         \
    "[generator pans]\ncost = 1 cash\nmakes = 10 salt\nfall = 1\n"                                 \
    "[generator forge]\ncost = 1 cash\nmakes = 1 cash\nfall = 3\n"                                 \
    "[generator saw]\ncost = 1 cash\nmakes = 1 cash\nfall = 2\n"                                   \
    "[rule warm]\nfrom = forge\nto = pans\nwhere = beside\nfactor = 3\n"                           \
    "[rule dust]\nfrom = saw\nto = works\nwhere = downstream\nfactor = 0.5\n"                      \
    "[rule drown]\nto = works\nwhere = last\nclock = dry\n"

#define GATE                                                                                       \
    RESOURCES("1")                                                                                 \
    "[resource silt]\nlasts = gate\n[generator g]\ncost = 1 cash\ngrowth = 2\nmakes = 100 cash\n"  \
    "[layer gate]\ngives = silt\nfrom = cash\nat = 100\npower = 1/2\nauto = 2\n"                   \
    "[tag branch]\nrechoose = 10s\n[choice left]\ngroup = branch\n[choice right]\ngroup = "        \
    "branch\n"                                                                                     \
    "[upgrade node]\ncost = 1 silt\nlasts = gate\nwith = left\n"                                   \
    "effect = cash x2, start 3 g, keep kept\n"                                                     \
    "[upgrade kept]\ncost = 1 cash\n[upgrade lost]\ncost = 1 cash\n"

#define SEA                                                                                        \
    "[pack]\nname = test\nships = 2\n[resource cash]\nstart = 1\n"                                 \
    "[generator g]\ncost = 1 cash\ngrowth = 1e9\nmakes = 1 cash\n"                                 \
    "[port near]\ngoal = cash >= 10\nseason = 1m\nlimits = cash x0.5\nexports = cash x2\n"         \
    "resonance = cash x7\neffect = cash x10\nlanes = home, far\n"                                  \
    "[port far]\ngoal = cash >= 100\nseason = 1m\nexports = cash x3\n"                             \
    "[layer moon]\nby-hand = no\n"                                                                 \
    "[notch tune]\nresets = moon\nlasts = moon\neffect = near resonant, far silent\n"

START_TEST(works_touch_their_neighbours)
{
    struct play play;
    play_open(&play, RACE);
    play_run(&play, "buy pans");
    ck_assert_double_eq(play_income(&play, "salt"), 0);
    play_run(&play, "place pans 2");
    ASSERT_NEAR(play_income(&play, "salt"), 10.0);
    play_run(&play, "place forge 1\nlayout save warm");
    ASSERT_NEAR(play_income(&play, "salt"), 30.0);
    play_refused(&play, "place saw 3", ERROR_REFUSED, "needs 6 ft");
    play_refused(&play, "place saw 4", ERROR_REFUSED, "no site 4");
    play_run(&play, "place saw 1");
    ASSERT_NEAR(play_income(&play, "salt"), 5.0);
    play_run(&play, "place saw 2");
    ASSERT_NEAR(play_income(&play, "salt"), 10.0);
    play_run(&play, "layout load warm");
    ASSERT_NEAR(play_income(&play, "salt"), 30.0);
    play_close(&play);
}
END_TEST

START_TEST(the_lowest_site_drowns_at_high_water)
{
    struct play play;
    play_open(&play, RACE);
    play_run(&play, "buy pans\nplace pans 3\nwait 10s");
    ASSERT_NEAR(play_amount(&play, "salt"), 100.0);
    play_run(&play, "wait 10s");
    ASSERT_NEAR(play_amount(&play, "salt"), 120.0);
    play_close(&play);
}
END_TEST

START_TEST(a_reset_clears_keeps_and_gives)
{
    struct play play;
    play_open(&play, GATE);
    play_refused(&play, "reset gate", ERROR_REFUSED, "no silt");
    play_run(&play, "buy g\nchoose left\nwait 26s\nreset gate");
    ck_assert_double_eq(play_amount(&play, "silt"), 5);
    ck_assert_double_eq(play_amount(&play, "cash"), 1);
    ck_assert_int_eq(play_count(&play, "g"), 0);
    ck_assert_int_eq(play_count(&play, "left"), 1);
    play_run(&play, "buy node\nbuy g\nwait 1s\nbuy kept\nbuy lost\nreset gate");
    ck_assert_int_eq(play_count(&play, "kept"), 1);
    ck_assert_int_eq(play_count(&play, "lost"), 0);
    ASSERT_NEAR(play_income(&play, "cash"), 600.0);
    ck_assert_int_eq(play_sim(&play)->records[play_thing(&play, "gate")].best_ticks, 20);
    play_close(&play);
}
END_TEST

START_TEST(choices_exclude_each_other_until_the_next_run)
{
    struct play play;
    play_open(&play, GATE);
    play_run(&play, "buy g\nchoose right\nchoose left\nwait 10s\nchoose right");
    ck_assert_int_eq(play_count(&play, "left"), 1);
    ck_assert_int_eq(play_count(&play, "branch"), 1);
    play_refused(&play, "buy right", ERROR_REFUSED, "until the next run");
    play_run(&play, "reset gate\nbuy node\nbuy g");
    ck_assert_int_eq(play_count(&play, "right"), 1);
    ASSERT_NEAR(play_income(&play, "cash"), 100.0);
    play_close(&play);
}
END_TEST

START_TEST(a_broad_order_leaves_what_lasts_to_the_player)
{
    struct play play;
    play_open(&play, GATE);
    play_run(&play, "buy g\nwait 26s\nreset gate\nbuy g\norder buy upgrades\nwait 5s");
    ck_assert_int_eq(play_count(&play, "lost"), 1);
    ck_assert_int_eq(play_count(&play, "node"), 0);
    play_run(&play, "order buy node\nwait 1s");
    ck_assert_int_eq(play_count(&play, "node"), 1);
    play_close(&play);
}
END_TEST

START_TEST(automatic_resets_grow_rare)
{
    struct play play;
    play_open(&play, GATE);
    play_run(&play, "order buy g if g < 1\norder reset gate\nwait 100y");
    /* Each must triple the silt, and so takes nine times as long as the last. */
    ck_assert_int_ge(play_count(&play, "gate"), 9);
    ck_assert_int_le(play_count(&play, "gate"), 12);
    play_close(&play);
}
END_TEST

START_TEST(the_queue_resets_at_a_chosen_gain)
{
    struct play play;
    play_open(&play, GATE);
    play_run(&play, "buy g\nqueue reset gate 10\nqueue g\nwait 101s");
    ck_assert_int_eq(play_sim(&play)->runs[0].length_ticks, 2000);
    ck_assert_double_eq(play_amount(&play, "silt"), 10);
    ASSERT_NEAR(play_amount(&play, "cash"), 100.0);
    play_close(&play);
}
END_TEST

/* Nothing makes cash here, so only the run's age can bring the gain that the queue waits for. */
START_TEST(a_young_run_gives_its_share_of_the_gain)
{
    struct play play;
    play_open(&play, "[pack]\nname = test\ncrank = 80 cash\n[resource cash]\n"
                     "[resource silt]\nlasts = gate\n"
                     "[layer gate]\ngives = silt\nfrom = cash\nat = 1\nripens = 64s\n");
    play_run(&play, "crank\nqueue reset gate 20\nwait 1m");
    ck_assert_int_eq(play_sim(&play)->runs[0].length_ticks, INT64_C(16) * SIM_TICKS_PER_S);
    ck_assert_double_eq(play_amount(&play, "silt"), 20);
    play_run(&play, "crank\nwait 1h\nreset gate");
    ck_assert_double_eq(play_amount(&play, "silt"), 100);
    play_close(&play);
}
END_TEST

START_TEST(a_voyage_costs_home_nothing)
{
    struct play play;
    play_open(&play, SEA);
    play_run(&play, "buy g\nsail near\nbuy g\nwait 10s");
    ASSERT_NEAR(play_amount(&play, "cash"), 5.0);
    play_refused(&play, "sail far", ERROR_REFUSED, "under way");
    play_run(&play, "go home");
    ASSERT_NEAR(play_amount(&play, "cash"), 10.0);
    play_run(&play, "go near\nwait 20s");
    ck_assert_int_eq(play_sim(&play)->here, SIM_HOME);
    ck_assert_int_eq(play_sim(&play)->records[play_thing(&play, "near")].best_ticks, 400);
    ASSERT_NEAR(play_amount(&play, "cash"), 20 + 10 * 10.0);
    play_close(&play);
}
END_TEST

START_TEST(routes_carry_rules_in_chains)
{
    struct play play;
    play_open(&play, SEA);
    play_run(&play, "buy g\norder buy g\nsail far\nwait 2m");
    const struct sim_run *lost = &play_sim(&play)->runs[0];
    ck_assert(!lost->won);
    ASSERT_NEAR(num_to_double(lost->gain), 0.59);
    play_refused(&play, "route far near", ERROR_REFUSED, "not won");
    play_run(&play, "queue sail near\nqueue sail far\nqueue route near far\nwait 3m");
    ck_assert_int_eq(play_count(&play, "ports"), 2);
    play_refused(&play, "route far near", ERROR_REFUSED, "ring");
    play_refused(&play, "route far home", ERROR_REFUSED, "lane");
    play_run(&play, "route near home");
    ASSERT_NEAR(play_income(&play, "cash"), 20.0);
    play_run(&play, "unroute far\nroute far near");
    ASSERT_NEAR(play_income(&play, "cash"), 60.0);
    play_refused(&play, "reset moon", ERROR_REFUSED, "notch");
    play_run(&play, "turn tune\nbuy g");
    ASSERT_NEAR(play_income(&play, "cash"), 140.0);
    ck_assert_int_eq(sim_route_count(play_sim(&play)), 2);
    play_close(&play);
}
END_TEST

void sim_test_acts(TCase *tests)
{
    tcase_add_test(tests, works_touch_their_neighbours);
    tcase_add_test(tests, the_lowest_site_drowns_at_high_water);
    tcase_add_test(tests, a_reset_clears_keeps_and_gives);
    tcase_add_test(tests, choices_exclude_each_other_until_the_next_run);
    tcase_add_test(tests, a_broad_order_leaves_what_lasts_to_the_player);
    tcase_add_test(tests, automatic_resets_grow_rare);
    tcase_add_test(tests, the_queue_resets_at_a_chosen_gain);
    tcase_add_test(tests, a_young_run_gives_its_share_of_the_gain);
    tcase_add_test(tests, a_voyage_costs_home_nothing);
    tcase_add_test(tests, routes_carry_rules_in_chains);
}
