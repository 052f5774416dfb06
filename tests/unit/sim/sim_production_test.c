/* Prices, the closed form, tides and effects, against values worked out by hand. */
#include "sim/rates.h"
#include "sim/tide.h"
#include "unit/sim/sim_test.h"

START_TEST(the_lemonade_example_comes_out)
{
    struct play play;
    play_open(&play, LEMONADE);
    play_refused(&play, "buy franchise", ERROR_REFUSED, "locked");
    play_run(&play, "buy stand 10\nwait 60s");
    ck_assert_double_eq_tol(play_amount(&play, "cash"), 1046.73420815488, 1e-10);
    ASSERT_NEAR(play_income(&play, "cash"), 16.7);
    ck_assert_str_eq(play.events[0].cost, "55.265791845118 cash");
    play_refused(&play, "buy franchise", ERROR_REFUSED, "too dear");
    play_close(&play);
}
END_TEST

START_TEST(exact_funds_buy_and_leave_nothing)
{
    struct play play;
    play_open(&play, RESOURCES("10") "[generator g]\ncost = 10 cash\nmakes = 1 cash\n");
    play_run(&play, "buy g");
    ck_assert_double_eq(play_amount(&play, "cash"), 0);
    play_close(&play);

    play_open(&play,
              RESOURCES("210") "[generator g]\ncost = 100 cash\ngrowth = 1.1\nmakes = 1 cash\n");
    play_run(&play, "buy g");
    ck_assert_double_eq(play_amount(&play, "cash"), 110);
    play_run(&play, "buy g");
    ck_assert_double_eq(play_amount(&play, "cash"), 0);
    play_close(&play);
}
END_TEST

START_TEST(max_buys_all_that_funds_and_limit_allow)
{
    struct play play;
    play_open(&play, RESOURCES("21474836469") "[generator g]\ncost = 10 cash\ngrowth = 2\n"
                                              "makes = 1 cash\n[generator few]\ncost = 1 cash\n"
                                              "limit = 5\nmakes = 1 cash\n");
    play_refused(&play, "buy g 31", ERROR_REFUSED, "too dear");
    play_run(&play, "buy g max\nbuy few 4");
    ck_assert_int_eq(play_count(&play, "g"), 30);
    play_refused(&play, "buy g max", ERROR_REFUSED, "too dear");
    play_refused(&play, "buy few 2", ERROR_REFUSED, "limit");
    play_run(&play, "buy few max");
    ck_assert_int_eq(play_count(&play, "few"), 5);
    play_refused(&play, "buy few max", ERROR_REFUSED, "limit");
    play_close(&play);
}
END_TEST

START_TEST(a_chain_is_the_continuous_solution)
{
    struct play play;
    play_open(&play, RESOURCES("3") "[generator a]\ncost = 1 cash\nmakes = 2 cash\n"
                                    "[generator b]\ncost = 1 cash\nmakes = 3 a\n"
                                    "[generator c]\ncost = 1 cash\nmakes = 5 b\n");
    play_run(&play, "buy a\nbuy b\nbuy c\nwait 10s");
    ASSERT_NEAR(play_amount(&play, "b"), 1 + 5 * 10.0);
    ASSERT_NEAR(play_amount(&play, "a"), 1 + 3 * 10.0 + 15 * 100.0 / 2);
    ASSERT_NEAR(play_amount(&play, "cash"), 2 * 10.0 + 6 * 100.0 / 2 + 30 * 1000.0 / 6);
    ck_assert_int_eq(play_count(&play, "a"), 1);
    play_close(&play);
}
END_TEST

START_TEST(amounts_pass_the_range_of_a_double)
{
    struct play play;
    play_open(&play, RESOURCES("1e400") "[generator g]\ncost = 1e400 cash\nmakes = 1e500 cash\n");
    play_run(&play, "buy g\nwait 1000s");
    struct sim_reading reading;
    sim_read(&reading, play_sim(&play), &play_sim(&play)->mills[SIM_HOME], play_sim(&play)->tick);
    ASSERT_NEAR(num_log10(sim_amount(&reading, play_thing(&play, "cash"))), 503.0);
    play_close(&play);
}
END_TEST

START_TEST(a_tide_warps_the_clock)
{
    struct play play;
    play_open(&play, "[pack]\nname = test\ntide = t\n[resource cash]\nstart = 1\n"
                     "[tide t]\nperiod = 40s\nwater = 0 2 4 1\n[clock ebb]\nstill = 50\nebb = 100\n"
                     "[generator g]\ncost = 1 cash\nmakes = 1 cash\nclock = ebb\n");
    /* The four steps run at 50, 50, 350 and 150 per cent. */
    play_run(&play, "buy g\nwait 20s");
    ASSERT_NEAR(play_amount(&play, "cash"), 10.0);
    play_run(&play, "wait 5s");
    ASSERT_NEAR(play_amount(&play, "cash"), 27.5);
    ASSERT_NEAR(play_income(&play, "cash"), 1.5);
    const struct sim *sim = play_sim(&play);
    struct sim_reading reading;
    sim_read(&reading, sim, &sim->mills[SIM_HOME], sim->tick);
    ASSERT_NEAR(num_to_double(sim_rate(&reading, play_thing(&play, "cash"))), 3.5);
    const struct sim_water water = sim_water(sim->pack, sim->pack->tide, sim->tick);
    ASSERT_NEAR(water.height_ft, 2.5);
    ck_assert_int_eq(water.direction, -1);
    ck_assert_int_eq(water.turn_tick, 800);
    play_run(&play, "wait 3975s");
    ASSERT_NEAR(play_amount(&play, "cash"), 6000.0);
    play_close(&play);
}
END_TEST

static const struct {
    const char *effect;
    double income;
} effect_cases[] = {
    /* 12 of a make 1 each, doubled by a milestone at 10; 3 of b make 10 each. */
    {"a x3", 72 + 30},
    {"cash x2", 108},
    {"both x0.5", 27},
    {"a +50% per b", 60 + 30},
    {"b x2 per 5 a", 24 + 120},
    {"both +10% per count", 24 * 2.2 + 30 * 1.3},
    {"cash x2 per 4 kinds both", 108},
    {"cash +100% per fewest both", 216},
    {"cash +100% per most both", 702},
    {"top both x5", 24 + 150},
    {"practice x2", 48 + 30},
    {"a makes 0.5 cash", 36 + 30},
    {"b off", 24},
};

static void multiply(void *context, int source, const struct pack_effect *effect, struct num factor)
{
    (void)source;
    (void)effect;
    *(double *)context *= num_to_double(factor);
}

START_TEST(an_effect_does_what_it_says)
{
    struct text source = {0};
    text_printf(
        &source,
        RESOURCES("1e6") "[tag both]\n[generator a]\ncost = 1 cash\nmakes = 1 cash\ntags = both\n"
                         "[generator b]\ncost = 1 cash\nmakes = 10 cash\ntags = both\n"
                         "[milestone practice]\nof = both\nat = 10\nevery = 25\nfactor = 2\n"
                         "[upgrade u]\ncost = 1 cash\neffect = %s\n",
        effect_cases[_i].effect);
    struct play play;
    play_open(&play, source.bytes);
    play_run(&play, "buy a 12\nbuy b 3");
    ASSERT_NEAR(play_income(&play, "cash"), 54.0);
    play_run(&play, "buy u");
    ASSERT_NEAR(play_income(&play, "cash"), effect_cases[_i].income);

    const struct sim *sim = play_sim(&play);
    const struct sim_mill *home = &sim->mills[SIM_HOME];
    for (int thing = 0; thing < sim->pack->first[PACK_UPGRADE]; thing++) {
        double product = 1;
        sim_explain(sim, home, thing, multiply, &product);
        ck_assert_double_eq_tol(product, num_to_double(home->rates->terms[thing].factor), 1e-9);
    }
    struct num factor;
    ck_assert_int_eq(sim_next_milestone(sim, home, play_thing(&play, "a"), &factor), 35);
    play_close(&play);
    text_free(&source);
}
END_TEST

START_TEST(a_bonus_on_an_amount_moves_in_steps)
{
    struct play play;
    play_open(&play,
              RESOURCES("2") "[generator g]\ncost = 1 cash\nmakes = 4 cash\n"
                             "[upgrade u]\ncost = 1 cash\neffect = cash x2 per digits cash\n");
    /* A second each at 4 and at 8 makes 12; then 16 a second until a round finds 108. */
    play_run(&play, "buy g\nbuy u\nwait 7950ms");
    ASSERT_NEAR(play_income(&play, "cash"), 16.0);
    play_run(&play, "wait 50ms");
    ASSERT_NEAR(play_amount(&play, "cash"), 108.0);
    ASSERT_NEAR(play_income(&play, "cash"), 32.0);
    play_close(&play);
}
END_TEST

START_TEST(a_threshold_latches_on_its_tick)
{
    struct play play;
    play_open(&play, RESOURCES("1") "[generator g]\ncost = 1 cash\nmakes = 1 cash\n"
                                    "[upgrade u]\ncost = 99 cash\nneeds = cash >= 100\n"
                                    "[achievement slow]\nneeds = cash >= 100\neffect = cash x2\n"
                                    "[achievement quick]\nneeds = slow\nunless = age >= 1m\n");
    play_run(&play, "buy g\nwait 1h");
    ck_assert_int_eq(play_sim(&play)->records[play_thing(&play, "slow")].first_tick, 2000);
    ck_assert_int_eq(play_count(&play, "quick"), 0);
    ASSERT_NEAR(play_amount(&play, "cash"), 100 + 2 * 3500.0);
    play_run(&play, "buy g max\nwait 1m\nbuy u");
    play_close(&play);
}
END_TEST

START_TEST(four_cranks_a_second_count)
{
    struct play play;
    play_open(&play, LEMONADE);
    play_run(&play, "crank\ncrank\ncrank\ncrank\ncrank\nwait 950ms\ncrank");
    ck_assert_double_eq(play_amount(&play, "cash"), 104);
    ck_assert_uint_eq(play.event_count, 4);
    play_run(&play, "wait 50ms\ncrank");
    ck_assert_double_eq(play_amount(&play, "cash"), 105);
    play_close(&play);
}
END_TEST

START_TEST(history_is_near_what_was_made)
{
    struct play play;
    play_open(&play, LEMONADE);
    play_run(&play, "buy stand\nwait 1000s\nbuy parasol\nwait 100s");
    const int cash = play_thing(&play, "cash");
    ck_assert_double_eq_tol(num_to_double(sim_history(play_sim(&play), cash, 10000)), 835, 8);
    ASSERT_NEAR(num_to_double(sim_history(play_sim(&play), cash, 22000)), 1670 + 501.0);
    play_close(&play);
}
END_TEST

static const struct {
    const char *line;
    enum error_kind kind;
    const char *words;
} bad_lines[] = {
    {"", ERROR_USAGE, "empty"},
    {"bye stand", ERROR_USAGE, "did you mean 'buy'"},
    {"buy", ERROR_USAGE, "usage: buy THING"},
    {"buy stnad", ERROR_REFUSED, "did you mean 'stand'"},
    {"buy cash", ERROR_REFUSED, "not something to buy"},
    {"buy stand 0", ERROR_USAGE, "whole number"},
    {"buy stand -1", ERROR_USAGE, "whole number"},
    {"buy stand 1.5", ERROR_USAGE, "whole number"},
    {"buy stand 1e99", ERROR_REFUSED, "limit"},
    {"buy stand 1 2", ERROR_USAGE, "unexpected '2'"},
    {"layout", ERROR_USAGE, "layout save NAME"},
    {"queue undo", ERROR_USAGE, "cannot be queued"},
    {"queue stand 10001", ERROR_REFUSED, "at most 10000"},
    {"queue drop 1", ERROR_REFUSED, "no queue entry"},
    {"order buy stand when cash > 5", ERROR_USAGE, "expected 'if'"},
    {"order buy stand if cahs > 5", ERROR_REFUSED, "cahs"},
    {"order buy stand if cash > 5\033", ERROR_USAGE, "unexpected character"},
    {"orders set buy stand; buy", ERROR_USAGE, "order 2: "},
    {"orders load night", ERROR_REFUSED, "night"},
    {"resume", ERROR_REFUSED, "not paused"},
};

START_TEST(a_bad_line_names_its_fault)
{
    struct play play;
    play_open(&play, LEMONADE);
    play_run(&play, "order buy parasol");
    play_refused(&play, bad_lines[_i].line, bad_lines[_i].kind, bad_lines[_i].words);
    play_close(&play);
}
END_TEST

void sim_test_production(TCase *tests)
{
    tcase_add_test(tests, the_lemonade_example_comes_out);
    tcase_add_test(tests, exact_funds_buy_and_leave_nothing);
    tcase_add_test(tests, max_buys_all_that_funds_and_limit_allow);
    tcase_add_test(tests, a_chain_is_the_continuous_solution);
    tcase_add_test(tests, amounts_pass_the_range_of_a_double);
    tcase_add_test(tests, a_tide_warps_the_clock);
    tcase_add_loop_test(tests, an_effect_does_what_it_says, 0,
                        sizeof effect_cases / sizeof *effect_cases);
    tcase_add_test(tests, a_bonus_on_an_amount_moves_in_steps);
    tcase_add_test(tests, a_threshold_latches_on_its_tick);
    tcase_add_test(tests, four_cranks_a_second_count);
    tcase_add_test(tests, history_is_near_what_was_made);
    tcase_add_loop_test(tests, a_bad_line_names_its_fault, 0, sizeof bad_lines / sizeof *bad_lines);
}
