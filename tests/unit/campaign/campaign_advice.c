/* The advice on resets, and the worth of what they buy, against what then really happens. */
#include "predict/worth.h"
#include "query/shop.h"
#include "query/world/gate.h"
#include "sim/events/advance.h"
#include "unit/campaign/campaign.h"

#define ADVISED 0.0 /* in place of a multiple */

/* The active bot's game in that hour, with plain orders and none to reset. The caller frees it. */
static struct sim *mill_in_hour(int hour)
{
    struct campaign_walk walk = campaign_walk(campaign_of(BOT_ACTIVE));
    struct sim *sim = sim_clone(campaign_walk_to(&walk, hour * CAMPAIGN_HOUR));
    campaign_walk_free(&walk);
    static const char *const lines[] = {"itinerary stop", "abandon", "go home", "queue drop all"};
    for (size_t i = 0; i < sizeof lines / sizeof lines[0]; i++)
        (void)sim_command(sim, lines[i], NULL, NULL);
    campaign_script(sim, "orders set buy upgrades; buy builders; buy makers\n");
    return sim;
}

static struct query_reset gate_of(const struct sim *sim)
{
    struct query_reset reset;
    query_reset(sim, campaign_find("gate"), &reset);
    return reset;
}

/* The silt after a day of resetting whenever the gain is that multiple of all that was earned. */
static double silt_after_a_day(const struct sim *start, double multiple)
{
    struct sim *sim = sim_clone(start);
    while (query_tick(sim) < query_tick(start) + CAMPAIGN_DAY) {
        const struct query_reset reset = gate_of(sim);
        const bool due = multiple > ADVISED
                             ? num_to_double(num_div(reset.gain, reset.earned)) >= multiple
                             : query_reset_timing(sim, campaign_find("gate")) == QUERY_RESET_RIPE;
        if (reset.allowed && due)
            campaign_script(sim, "reset gate\n");
        sim_advance(sim, query_tick(sim) + CAMPAIGN_MINUTE);
    }
    const struct query_reset end = gate_of(sim);
    sim_free(sim);
    return num_to_double(num_add(end.earned, end.gain));
}

static const int hours[] = {3, 12};

START_TEST(following_the_advice_beats_short_runs_and_is_near_the_best)
{
    struct sim *sim = mill_in_hour(hours[_i]);
    const double advised = silt_after_a_day(sim, ADVISED);
    ck_assert_double_gt(advised, silt_after_a_day(sim, 0.2));
    ck_assert_double_gt(advised, silt_after_a_day(sim, 1.0));
    ck_assert_double_gt(advised, 0.7 * silt_after_a_day(sim, 3.0));
    ck_assert_double_gt(advised, 0.7 * silt_after_a_day(sim, 10.0));
    sim_free(sim);
}
END_TEST

START_TEST(the_next_run_takes_as_long_as_it_was_said_to)
{
    struct sim *sim = mill_in_hour(hours[_i]);
    struct predict_worths worths = {0};
    campaign_script(sim, "wait 1h\n");
    const struct num gain = gate_of(sim).gain;
    const int64_t ticks = predict_next_run_ticks(&worths, sim, campaign_find("gate"));
    ck_assert(ticks != SIM_NEVER);
    campaign_script(sim, "reset gate\n");
    const int64_t start_tick = query_tick(sim);
    sim_advance(sim, start_tick + ticks * 8 / 10);
    ck_assert(num_less(gate_of(sim).gain, gain));
    sim_advance(sim, start_tick + ticks);
    ck_assert(!num_less(gate_of(sim).gain, gain));
    sim_free(sim);
}
END_TEST

START_TEST(a_dredger_is_worth_what_the_shop_says)
{
    struct sim *without = mill_in_hour(12);
    campaign_script(without, "wait 8h\nreset gate\n");
    struct sim *with = sim_clone(without);
    struct predict_trial *trial = predict_trial_new();
    struct predict_worths worths = {0};
    ck_assert(query_is_node(with, campaign_find("dredger")));
    ck_assert(!query_is_node(with, campaign_find("quern")));
    const double said =
        predict_worth(&worths, trial, with, campaign_find("gate"), campaign_find("dredger"));
    campaign_script(with, "buy dredger\n");
    sim_advance(with, worths.end_tick);
    sim_advance(without, worths.end_tick);
    ck_assert_double_gt(said, 1.0);
    ck_assert_double_eq_tol(said, num_to_double(num_div(gate_of(with).gain, gate_of(without).gain)),
                            0.005);
    predict_trial_free(trial);
    sim_free(with);
    sim_free(without);
}
END_TEST

void campaign_add_advice_tests(TCase *tests)
{
    tcase_add_loop_test(tests, following_the_advice_beats_short_runs_and_is_near_the_best, 0, 2);
    tcase_add_loop_test(tests, the_next_run_takes_as_long_as_it_was_said_to, 0, 2);
    tcase_add_test(tests, a_dredger_is_worth_what_the_shop_says);
}
