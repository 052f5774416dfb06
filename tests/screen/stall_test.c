/* Bounds on the work of the engine and of a frame. Work is counted, so nothing here is timed. */
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "pack/read.h"
#include "predict/forecast.h"
#include "screen/harness.h"
#include "sim/events/advance.h"
#include "sim/state.h"

#define DAY_TICKS (INT64_C(86400) * SIM_TICKS_PER_S)
#define CASH "[pack]\nname = test\n[resource cash]\nstart = 100\n"
#define STAND "[generator stand]\ncost = 4 cash\ngrowth = 1.07\nmakes = 1.67 cash\n"

static void command(struct sim *sim, const char *line)
{
    struct error error = {0};
    ck_assert_msg(sim_command(sim, line, NULL, &error), "%s: %s", line, error.text);
}

static struct sim *sim_of(const char *source)
{
    struct error error = {0};
    const struct pack *pack = pack_read_string("pack", source, &error);
    ck_assert_msg(pack != NULL, "%s", error.text);
    struct sim *sim = sim_new(pack);
    pack_release(pack);
    return sim;
}

/* Each is the start of a section's keys, and is followed by a level that rises with its number. */
static const struct {
    const char *kind;
    const char *keys;
    int step;
} ladders[] = {
    {"achievement", "needs = made cash >= ", 10},
    {"achievement", "needs = stand >= 5 and ever cash >= ", 10},
    {"story", "text = A line.\nneeds = made cash >= ", 10},
    {"upgrade", "cost = 1 cash\nneeds = stand >= 1000\nshows = cash >= ", 10},
    {"achievement", "needs = crank >= 0 and pebble >= ", 1},
};

static int64_t ladder_work(int ladder, int rungs)
{
    struct text source = {0};
    text_add(&source, CASH STAND "[generator pebble]\ncost = 10 cash\ngrowth = 1\n"
                                 "makes = 1e-9 cash\n");
    for (int i = 1; i <= rungs; i++)
        text_printf(&source, "[%s a%d]\n%s%d\n", ladders[ladder].kind, i, ladders[ladder].keys,
                    100 + i * ladders[ladder].step);
    struct sim *sim = sim_of(text_string(&source));
    command(sim, "buy stand 10");
    if (ladders[ladder].step == 1)
        command(sim, query_line("queue pebble %d", 100 + rungs).text);
    sim_advance(sim, DAY_TICKS);
    ck_assert(query_seen(sim, pack_find(sim->pack, query_line("a%d", rungs).text)));
    const int64_t work = sim_work(sim);
    text_free(&source);
    sim_free(sim);
    return work;
}

START_TEST(ten_times_the_thresholds_are_ten_times_the_work)
{
    ck_assert_int_le(ladder_work(_i, 3000), 11 * ladder_work(_i, 300));
}
END_TEST

/* `late` must see `first` in the same scan, before `early` has had its turn in the next. */
START_TEST(thresholds_of_one_tick_are_crossed_in_the_order_of_the_pack)
{
    struct sim *sim = sim_of(CASH STAND "[achievement early]\nneeds = first\nunless = late\n"
                                        "[achievement first]\nneeds = made cash >= 50\n"
                                        "[achievement late]\nneeds = first\nunless = early\n");
    command(sim, "buy stand");
    sim_advance(sim, DAY_TICKS);
    ck_assert(query_seen(sim, pack_find(sim->pack, "late")));
    ck_assert(!query_seen(sim, pack_find(sim->pack, "early")));
    sim_free(sim);
}
END_TEST

/* A mill of 24 generators whose foreman has `count` orders, each with another bound on price. */
static struct harness *slow_orders(int count)
{
    struct text source = {0};
    text_add(&source, CASH);
    for (int i = 0; i < 24; i++)
        text_printf(&source, "[generator g%d]\ncost = %d cash\ngrowth = 1.001\nmakes = 1 cash\n", i,
                    20 + i);
    struct harness *harness = harness_new_of(text_string(&source));
    text_free(&source);
    harness_play(harness, "buy g0 3");
    for (int i = 63 - count; i <= 62; i++)
        harness_play(
            harness,
            query_line("order buy generators if price <= %ds and income cash < 1e900", i).text);
    harness_play(harness, "wait 1h");
    return harness;
}

/* Testing each order on each generator, to watch and then to buy, would be 62 times the work. */
START_TEST(orders_for_the_same_things_share_their_prices)
{
    int64_t work[2];
    for (int many = 0; many < 2; many++) {
        struct harness *harness = slow_orders(many ? 62 : 1);
        struct sim *sim = sim_clone(game_sim(harness->game));
        const int64_t before = sim_work(sim);
        sim_advance(sim, 2 * DAY_TICKS);
        work[many] = sim_work(sim) - before;
        sim_free(sim);
        harness_free(harness);
    }
    ck_assert_int_gt(work[1], work[0]);
    ck_assert_int_le(work[1], 8 * work[0]);
}
END_TEST

START_TEST(a_forecast_in_slices_keeps_to_its_budget_and_ends_the_same)
{
    struct harness *harness = slow_orders(62);
    const struct sim *sim = game_sim(harness->game);
    const char *steps = "wait 1h\npause\nwait 1h\nresume\nwait 1h\nqueue g3 2\n";
    const struct predict_plan plan = {"plan", steps, strlen(steps)};
    struct predict_forecast *whole = predict_forecast(sim, DAY_TICKS, &plan, 0, NULL);
    const int64_t budget = (sim_work(whole->end) - sim_work(sim)) / 20;
    struct predict_forecast *sliced = predict_forecast(sim, DAY_TICKS, &plan, budget, NULL);
    for (int64_t before = sim_work(sim); !sliced->whole;) {
        ck_assert_int_le(sim_work(sliced->end) - before, 2 * budget);
        before = sim_work(sliced->end);
        ck_assert(predict_forecast_continue(sliced, budget, NULL));
    }
    ck_assert_uint_eq(query_hash(sliced->end), query_hash(whole->end));
    ck_assert_int_eq(sliced->count, whole->count);
    ck_assert_int_eq(sliced->sample_count, whole->sample_count);
    predict_forecast_free(whole);
    predict_forecast_free(sliced);
    harness_free(harness);
}
END_TEST

START_TEST(a_long_forecast_shows_a_bar_and_can_be_left)
{
    struct harness *harness = slow_orders(62);
    const struct sim *sim = game_sim(harness->game);
    struct predict_forecast *whole = predict_forecast(sim, DAY_TICKS, NULL, 0, NULL);
    const int64_t slices = (sim_work(whole->end) - sim_work(sim)) / QUERY_SCREEN_WORK;
    predict_forecast_free(whole);
    ck_assert_int_ge(slices, 20);

    harness_prompt(harness, "forecast 1d");
    harness_shows(harness, "stops short");
    harness_keys(harness, "enter");
    harness_shows(harness, "Working it out");
    harness_keys(harness, "enter");
    harness_shows(harness, "stops short");
    harness_keys(harness, "enter 1");
    harness_hides(harness, "Working it out");

    harness_prompt(harness, "forecast 1d");
    harness_keys(harness, "enter");
    int64_t frames = 0;
    while (strstr(harness_text(harness), "Working it out") != NULL)
        ck_assert_int_le(++frames, slices);
    ck_assert_int_ge(frames, slices * 3 / 4);
    harness_shows(harness, "In 1d");
    harness_hides(harness, "stops short");
    harness_free(harness);
}
END_TEST

void suite_fill(TCase *tests)
{
    tcase_add_loop_test(tests, ten_times_the_thresholds_are_ten_times_the_work, 0,
                        (int)MEM_COUNT(ladders));
    tcase_add_test(tests, thresholds_of_one_tick_are_crossed_in_the_order_of_the_pack);
    tcase_add_test(tests, orders_for_the_same_things_share_their_prices);
    tcase_add_test(tests, a_forecast_in_slices_keeps_to_its_budget_and_ends_the_same);
    tcase_add_test(tests, a_long_forecast_shows_a_bar_and_can_be_left);
}
