/* That choices matter at home: among generators, contracts, branches and layouts. */
#include "unit/campaign/campaign.h"

#include <math.h>
#include <stdlib.h>

#include "bot/layout.h"
#include "query/resources.h"
#include "query/shop.h"
#include "query/world/millrace.h"
#include "sim/state.h"

enum {
    LAYOUTS = 501,
    GOODS = 4
};

static const char *const goods[GOODS] = {"flour", "timber", "salt", "iron"};

/* The powers of ten of all that will have been made or can be gained by `tick`, summed. */
static double wealth(const struct sim *sim, int64_t tick)
{
    struct sim_reading reading;
    sim_read(&reading, sim, query_mill(sim), tick);
    double sum = 0.0;
    PACK_EACH (sim->pack, PACK_RESOURCE, resource)
        sum += num_log10(num_add(sim_gauge(&reading, PACK_GAUGE_MADE, resource), NUM_ONE));
    PACK_EACH (sim->pack, PACK_LAYER, layer)
        sum += num_log10(num_add(sim_gain(&reading, layer), NUM_ONE));
    return sum;
}

/* What one more adds to wealth by `tick`, for the share that it costs of all made. Under one
 * per cent is not worth a key, however cheap. */
static double worth(struct predict_trial *trial, const struct sim *sim, int generator, int64_t tick)
{
    struct predict_change change;
    if (!predict_one_more(trial, sim, generator, 1, &change))
        return 0.0;
    double share = 0.0;
    for (int i = 0; i < change.cost.count; i++) {
        const struct pack_amount cost = change.cost.items[i];
        const struct num made = query_made(sim, cost.thing);
        if (num_less(made, cost.amount))
            return 0.0;
        share = fmax(share, num_to_double(num_div(cost.amount, made)));
    }
    const double gain = wealth(predict_trial_sim(trial), tick) - wealth(sim, tick);
    return gain >= log10(1.01) ? gain / share : 0.0;
}

/* Generators compete when they are paid for from one purse: goods, or one reset's gain. */
static int resources_of(const struct pack *pack, int generator)
{
    return pack->things[pack->things[generator].cost.items[0].thing].lasts;
}

static bool is_best_buy(struct predict_trial *trial, const struct sim *sim, int generator,
                        int64_t tick)
{
    const double own = worth(trial, sim, generator, tick);
    PACK_EACH (sim->pack, PACK_GENERATOR, other)
        if (own == 0.0 || (resources_of(sim->pack, other) == resources_of(sim->pack, generator) &&
                           worth(trial, sim, other, tick) > own))
            return false;
    return true;
}

/* For one who will stay half as long again, or for one who is leaving for the night. */
static void mark_best_buys(struct predict_trial *trial, const struct sim *sim, bool *was_best)
{
    const int64_t soon_tick = sim->tick + query_age_ticks(sim) / 2 + CAMPAIGN_MINUTE;
    const int64_t morning_tick = sim->tick + 8 * CAMPAIGN_HOUR;
    PACK_EACH (sim->pack, PACK_GENERATOR, generator)
        was_best[generator] = was_best[generator] ||
                              is_best_buy(trial, sim, generator, soon_tick) ||
                              is_best_buy(trial, sim, generator, morning_tick);
}

static void mark_best_buys_in(const struct campaign *campaign, bool *was_best)
{
    struct campaign_walk walk = campaign_walk(campaign);
    struct predict_trial *trial = predict_trial_new();
    for (int64_t tick = 0; tick < game_sim(campaign->game)->tick; tick += tick / 1000 + 40) {
        struct sim *sim = sim_clone(campaign_walk_to(&walk, tick));
        mark_best_buys(trial, sim, was_best);
        sim->here = SIM_AWAY;
        if (sim->mills[SIM_AWAY].open)
            mark_best_buys(trial, sim, was_best);
        sim_free(sim);
    }
    predict_trial_free(trial);
    campaign_walk_free(&walk);
}

START_TEST(every_generator_is_the_best_buy_at_some_time)
{
    bool *was_best = calloc((size_t)campaign_pack()->thing_count, sizeof *was_best);
    mark_best_buys_in(campaign_to_both_endings(), was_best);
    mark_best_buys_in(campaign_of(BOT_CASUAL), was_best);
    struct text never = {0};
    PACK_EACH (campaign_pack(), PACK_GENERATOR, generator)
        if (!was_best[generator])
            text_printf(&never, " %s", campaign_pack()->things[generator].id);
    ck_assert_str_eq(text_string(&never), "");
    free(was_best);
}
END_TEST

/* A bot forecasts every contract and branch for a voyage, and sails with the quickest. */
START_TEST(every_contract_and_branch_is_best_for_some_estuary)
{
    struct campaign_walk walk = campaign_walk(campaign_of(BOT_ACTIVE));
    const struct pack *pack = campaign_pack();
    int *voyages = calloc((size_t)pack->thing_count, sizeof *voyages);
    for (const struct sim *sim = campaign_walk_past(&walk, "go home"); sim != NULL;
         sim = campaign_walk_past(&walk, "go home"))
        PACK_EACH (pack, PACK_CHOICE, choice)
            voyages[choice] += sim->mills[SIM_AWAY].count[choice] > 0;
    PACK_EACH (pack, PACK_CHOICE, choice)
        ck_assert_msg(voyages[choice] > 0, "%s is never best", pack->things[choice].id);
    free(voyages);
    campaign_walk_free(&walk);
}
END_TEST

static int only_contract;

static bool avoids_other_contracts(void *context, int thing)
{
    (void)context;
    return campaign_pack()->things[thing].kind == PACK_CHOICE && thing != only_contract;
}

START_TEST(no_contract_spoils_the_first_run)
{
    const struct pack_list contracts = campaign_pack()->things[campaign_find("contract")].members;
    ck_assert_int_eq(contracts.count, 3);
    only_contract = contracts.things[_i];
    struct sim *sim = sim_new(campaign_pack());
    struct bot_player seat = campaign_player(sim);
    seat.avoids = avoids_other_contracts;
    ck_assert(bot_play(BOT_ACTIVE, &seat, 45 * CAMPAIGN_MINUTE));
    ck_assert_int_ne(sim->records[only_contract].first_tick, SIM_NEVER);
    ck_assert_int_ge(sim->records[campaign_find("gate")].first_tick, 25 * CAMPAIGN_MINUTE);
    ck_assert_int_le(sim->records[campaign_find("gate")].first_tick, 45 * CAMPAIGN_MINUTE);
    sim_free(sim);
}
END_TEST

/* The mill at the end of its fourth run, when it has every work. */
static struct sim *mill_with_every_work(void)
{
    struct campaign_walk walk = campaign_walk(campaign_of(BOT_ACTIVE));
    for (int run = 1; run < 4; run++)
        ck_assert_ptr_nonnull(campaign_walk_past(&walk, "reset gate"));
    struct sim *sim = sim_clone(campaign_walk_up_to(&walk, "reset gate"));
    campaign_walk_free(&walk);
    return sim;
}

static double income(const struct sim *sim, const char *good)
{
    return num_to_double(query_holding(sim, campaign_find(good)).income);
}

static void lay_out_at_random(struct sim *sim, uint64_t *seed)
{
    const struct pack_list works = sim->pack->things[campaign_find("works")].members;
    struct query_millrace race;
    query_millrace(sim, &race);
    sim_command(sim, "layout set", NULL, NULL);
    for (int site = 1; site <= race.sites; site++) {
        struct text line = {0};
        text_printf(&line, "place %s %d",
                    sim->pack->things[works.things[suite_below(seed, works.count)]].id, site);
        sim_command(sim, text_string(&line), NULL, NULL);
        text_free(&line);
    }
}

static int compare_doubles(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

/* Among random layouts that make the good at all: the rest would be too easy to beat. */
static double median_income(struct sim *sim, const char *good)
{
    double incomes[LAYOUTS];
    uint64_t seed = 1;
    sim_command(sim, "layout set", NULL, NULL);
    const double without = income(sim, good);
    for (int count = 0; count < LAYOUTS;) {
        lay_out_at_random(sim, &seed);
        incomes[count] = income(sim, good);
        count += incomes[count] > without;
    }
    qsort(incomes, LAYOUTS, sizeof *incomes, compare_doubles);
    return incomes[LAYOUTS / 2];
}

static void search_for(struct sim *sim, const char *good)
{
    const struct bot_player seat = campaign_player(sim);
    struct bot_aim aim = {.side_weight = 0.0};
    struct bot bot;
    aim.wanted[campaign_find(good)] = true;
    bot_begin(&bot, &seat);
    bot_lay_out_for(&bot, aim);
    bot_end(&bot);
}

START_TEST(a_searched_layout_beats_the_median)
{
    struct sim *sim = mill_with_every_work();
    const double median = median_income(sim, goods[_i]);
    search_for(sim, goods[_i]);
    ck_assert_double_ge(income(sim, goods[_i]), 1.25 * median);
    sim_free(sim);
}
END_TEST

START_TEST(no_layout_is_best_for_two_goods)
{
    struct sim *sim = mill_with_every_work();
    double incomes[GOODS][GOODS];
    for (int sought = 0; sought < GOODS; sought++) {
        search_for(sim, goods[sought]);
        for (int good = 0; good < GOODS; good++)
            incomes[sought][good] = income(sim, goods[good]);
    }
    for (int sought = 0; sought < GOODS; sought++)
        for (int good = 0; good < GOODS; good++)
            if (good != sought)
                ck_assert_double_ge(incomes[good][good], 1.25 * incomes[sought][good]);
    sim_free(sim);
}
END_TEST

static bool wants_more_silt(const struct sim *sim)
{
    PACK_EACH (sim->pack, PACK_UPGRADE, upgrade) {
        struct query_row row;
        query_row(sim, upgrade, &row);
        if (query_seen(sim, upgrade) && row.bar == SIM_BLOCKER_NONE && !row.affordable &&
            row.price.items[0].thing == campaign_find("silt"))
            return true;
    }
    return false;
}

/* Dredgers and polders do not count: there is always one more of those. */
START_TEST(most_visits_leave_an_upgrade_that_silt_could_not_buy)
{
    struct campaign_walk walk = campaign_walk(campaign_of(BOT_CASUAL));
    int visits = 0;
    int short_of_silt = 0;
    for (int64_t tick = 8 * CAMPAIGN_HOUR; tick < campaign_first(walk.campaign, "moon");
         tick += 8 * CAMPAIGN_HOUR) {
        visits++;
        short_of_silt += wants_more_silt(campaign_walk_to(&walk, tick + 5 * CAMPAIGN_MINUTE));
    }
    ck_assert_int_gt(short_of_silt, visits / 2);
    campaign_walk_free(&walk);
}
END_TEST

void campaign_add_choice_tests(TCase *tests)
{
    tcase_add_test(tests, most_visits_leave_an_upgrade_that_silt_could_not_buy);
    tcase_add_test(tests, every_generator_is_the_best_buy_at_some_time);
    tcase_add_test(tests, every_contract_and_branch_is_best_for_some_estuary);
    tcase_add_loop_test(tests, no_contract_spoils_the_first_run, 0, 3);
    tcase_add_loop_test(tests, a_searched_layout_beats_the_median, 0, GOODS);
    tcase_add_test(tests, no_layout_is_best_for_two_goods);
}
