/* Whatever is said of the future must come true. */
#include <stdlib.h>

#include "describe/words.h"
#include "pack/read.h"
#include "predict/forecast.h"
#include "predict/times.h"
#include "predict/trial.h"
#include "predict/voyage/voyage_forecast.h"
#include "predict/wait.h"
#include "query/foreman.h"
#include "query/resources.h"
#include "query/shop.h"
#include "query/world/gate.h"
#include "sim/events/advance.h"
#include "sim/state.h"
#include "unit/query/query_rig.h"

static struct predict_times *times_of(const struct sim *sim)
{
    struct predict_times *times = predict_times_new();
    predict_times_settle(times, sim);
    return times;
}

START_TEST(no_income_reads_never)
{
    struct sim *sim = rig_estuary("");
    struct predict_times *times = times_of(sim);
    assert_words(describe_time_words(sim, predict_time_afford(times, rig_thing(sim, "wheel"))),
                 "never");
    assert_words(describe_time_words(sim, predict_time_afford(times, rig_thing(sim, "quern"))),
                 "now");
    rig_play(sim, "buy quern");
    predict_times_update(times, sim);
    assert_words(describe_time_words(sim, predict_time_afford(times, rig_thing(sim, "wheel"))),
                 "3:30");
    assert_words(describe_time_words(sim, predict_time_afford(times, rig_thing(sim, "brine"))),
                 "never");
    predict_times_free(times);
    sim_free(sim);
}
END_TEST

static void play_at_random(struct sim *sim, uint64_t *seed)
{
    static const char *const lines[] = {
        "buy quern",
        "buy wheel",
        "queue wheel 2",
        "queue handle",
        "queue wright",
        "queue quern 4",
        "order buy quern if count < 25",
        "order buy generators if price <= 5s",
        "order buy upgrades",
        "order buy wheel if flour >= 400 and flour < 500",
        "place stones 3",
        "place pans 1",
        "buy pans",
        "buy stones",
        "queue reset gate 20",
    };
    for (int i = 0; i < 8; i++) {
        (void)sim_command(sim, lines[suite_below(seed, sizeof lines / sizeof lines[0])], NULL,
                          NULL);
        sim_advance(sim, sim->tick + suite_below(seed, 300));
    }
}

/* By single steps, which are the definition of the game. */
static int64_t stepped_tick(const struct sim *from, int thing, int64_t limit_tick)
{
    struct sim *sim = sim_clone(from);
    const int64_t bought = sim->records[thing].automatic;
    while (!query_affordable(sim, thing) && sim->records[thing].automatic == bought &&
           sim->tick <= limit_tick)
        sim_step(sim);
    const int64_t tick = sim->tick > limit_tick ? SIM_NEVER : sim->tick;
    sim_free(sim);
    return tick;
}

START_TEST(times_to_afford_come_true)
{
    uint64_t seed = (uint64_t)_i + 1;
    struct sim *sim = rig_estuary("buy quern 7|wait 30s");
    struct query_things things = {0};
    play_at_random(sim, &seed);
    struct predict_times *times = times_of(sim);
    const int64_t limit_tick = sim->tick + 3000;
    query_shop(sim, QUERY_GENERATORS | QUERY_UPGRADES, &things);
    ck_assert_int_gt(things.count, 4);
    for (int i = 0; i < things.count; i++) {
        const struct predict_time time = predict_time_afford(times, things.items[i]);
        const int64_t shown_tick = time.tick > limit_tick ? SIM_NEVER : time.tick;
        ck_assert(time.exact || shown_tick == SIM_NEVER);
        ck_assert_int_eq(shown_tick, stepped_tick(sim, things.items[i], limit_tick));
    }
    free(things.items);
    predict_times_free(times);
    sim_free(sim);
}
END_TEST

static void assert_same_time(const struct sim *sim, struct predict_time kept,
                             struct predict_time fresh)
{
    if (kept.exact && fresh.exact)
        ck_assert_int_eq(kept.tick < sim->tick ? sim->tick : kept.tick, fresh.tick);
    else
        ck_assert_int_gt(kept.exact ? fresh.tick : kept.tick, sim->tick);
}

START_TEST(times_kept_up_as_the_game_runs_are_those_worked_out_afresh)
{
    uint64_t seed = (uint64_t)_i + 50;
    struct sim *sim = rig_estuary("buy quern 7|wait 30s|order buy generators if price <= 20s");
    struct predict_times *kept = predict_times_new();
    struct query_things things = {0};
    for (int round = 0; round < 40; round++) {
        if (round % 16 == 0)
            play_at_random(sim, &seed);
        if (round % 16 >= 14)
            rig_play(sim, query_paused(sim) ? "resume" : "pause");
        sim_advance(sim, sim->tick + suite_below(&seed, 200));
        predict_times_update(kept, sim);
        struct predict_times *fresh = times_of(sim);
        query_shop(sim, QUERY_FOR_SALE, &things);
        for (int i = 0; i < things.count; i++)
            assert_same_time(sim, predict_time_afford(kept, things.items[i]),
                             predict_time_afford(fresh, things.items[i]));
        for (int i = 0; i < query_queue_length(sim); i++)
            assert_same_time(sim, predict_time_entry(kept, i), predict_time_entry(fresh, i));
        assert_same_time(sim, predict_time_goal(kept), predict_time_goal(fresh));
        predict_times_free(fresh);
    }
    free(things.items);
    predict_times_free(kept);
    sim_free(sim);
}
END_TEST

START_TEST(a_dear_entry_comes_when_the_screen_said_despite_a_cheap_order)
{
    struct sim *sim = rig_estuary("buy quern 7|order buy quern|queue brine|queue wheel 3");
    struct predict_times *times = times_of(sim);
    const int wheel = rig_thing(sim, "wheel");
    ck_assert_int_eq(query_entry(sim, 0).state, SIM_ENTRY_NO_INCOME);
    ck_assert_int_eq(predict_time_entry(times, 0).tick, SIM_NEVER);
    const struct predict_time first = predict_time_entry(times, 1);
    const struct predict_time last = predict_time_entry_done(times, 1);
    ck_assert(first.exact && last.exact);
    const int64_t ticks[] = {first.tick - 1, first.tick, last.tick - 1, last.tick};
    for (int i = 0; i < 4; i++) {
        sim_advance(sim, ticks[i]);
        ck_assert_int_eq(query_count(sim, wheel), i);
    }
    predict_times_free(times);
    sim_free(sim);
}
END_TEST

START_TEST(a_paused_game_has_the_times_of_a_running_one)
{
    struct sim *sim = rig_estuary("buy quern|pause");
    struct predict_times *times = times_of(sim);
    ck_assert_int_eq(predict_time_afford(times, rig_thing(sim, "wheel")).tick,
                     210 * SIM_TICKS_PER_S);
    predict_times_free(times);
    sim_free(sim);
}
END_TEST

START_TEST(a_goal_to_buy_is_due_when_all_of_it_can_be_paid_for)
{
    struct sim *sim = rig_estuary("buy quern|queue brine");
    struct predict_times *times = times_of(sim);
    struct query_goal goal;
    query_goal(sim, &goal);
    assert_words(describe_goal_words(sim, &goal, NUM_SUFFIX), "Build two wheels.");
    sim_advance(sim, predict_time_goal(times).tick - 1);
    ck_assert(!query_allows(sim, "buy wheel 2", NULL));
    sim_step(sim);
    ck_assert(query_allows(sim, "buy wheel 2", NULL));
    predict_times_free(times);
    sim_free(sim);
}
END_TEST

START_TEST(a_time_past_the_budget_is_marked)
{
    struct sim *sim = rig_lemonade("buy stand 10|wait 20m|buy franchise|order buy stand");
    struct pack_term far = {PACK_GAUGE_MADE, rig_thing(sim, "cash"), false, num_from_double(1e17)};
    const struct predict_time time = predict_when(sim, (struct pack_cond){&far, 1});
    const struct query_line words = describe_time_words(sim, time);
    ck_assert(!time.exact);
    ck_assert_int_eq(words.text[0], '~');
    sim_free(sim);
}
END_TEST

START_TEST(a_goal_of_notches_waits_for_the_player_or_the_queue)
{
    const struct pack *pack = pack_read_string(
        "deed",
        "[pack]\nname = deed\n[resource cash]\nstart = 10\n"
        "[generator stall]\ncost = 10 cash\ngrowth = 1.001\nmakes = 1 cash\n"
        "[upgrade sign]\ncost = 100 cash\n[layer fall]\n"
        "[notch first]\nneeds = sign\ncost = 100 cash\nresets = fall\nlasts = fall\n"
        "[goal turn]\ntitle = Turn\nneeds = notches >= 1\n",
        NULL);
    ck_assert_ptr_nonnull(pack);
    struct sim *sim = sim_new(pack);
    struct query_goal goal;
    rig_play(sim, "order buy stall|wait 1s");
    query_goal(sim, &goal);
    assert_words(describe_time_words(sim, predict_when_goal(sim, &goal)), "never");
    rig_play(sim, "queue sign|wait 5m|queue first");
    query_goal(sim, &goal);
    ck_assert_int_ne(predict_when_goal(sim, &goal).tick, SIM_NEVER);
    sim_free(sim);
    pack_release(pack);
}
END_TEST

/* The foreman's purchases, far more than one look ahead covers, win this voyage in good time. */
START_TEST(a_voyage_has_no_time_until_it_is_known)
{
    const struct pack *pack =
        pack_read_string("far",
                         "[pack]\nname = far\n[resource cash]\nstart = 10\n"
                         "[generator stall]\ncost = 10 cash\ngrowth = 1.001\nmakes = 0.01 cash\n"
                         "[port isle]\nseason = 6h\ngoal = made cash >= 1e5\n",
                         NULL);
    struct sim *sim = sim_new(pack);
    struct predict_trial *trial = predict_trial_new();
    struct query_goal goal;
    rig_play(sim, "order buy stall|sail isle|wait 1s");
    query_goal(sim, &goal);
    assert_words(describe_time_words(sim, predict_when_goal(sim, &goal)), "later");
    ck_assert_int_eq(predict_voyage_forecast(trial, sim, NULL).fate, QUERY_FATE_WON);
    predict_trial_free(trial);
    sim_free(sim);
    pack_release(pack);
}
END_TEST

START_TEST(a_forecast_has_the_hash_that_the_game_will)
{
    uint64_t seed = (uint64_t)_i + 100;
    struct sim *sim = rig_estuary("buy quern 7|wait 30s");
    play_at_random(sim, &seed);
    const uint64_t before = query_hash(sim);
    const int64_t length_ticks = 1 + suite_below(&seed, 4000);
    struct predict_forecast *forecast = predict_forecast(sim, length_ticks, NULL, 0, NULL);
    ck_assert_uint_eq(query_hash(sim), before);
    for (int64_t i = 0; i < length_ticks; i++)
        sim_step(sim);
    ck_assert_uint_eq(query_hash(forecast->end), query_hash(sim));
    predict_forecast_free(forecast);
    sim_free(sim);
}
END_TEST

static struct predict_forecast *with_plan(const struct sim *sim, const char *text,
                                          struct error *error)
{
    const struct predict_plan plan = {"plan", text, strlen(text)};
    return predict_forecast(sim, 120 * SIM_TICKS_PER_S, &plan, 0, error);
}

START_TEST(a_plan_runs_from_now_and_its_waits_count)
{
    struct sim *sim = rig_estuary("buy quern 5");
    struct predict_forecast *forecast =
        with_plan(sim, "# a plan\r\nWAIT 9970ms\r\nwait 30ms\n  buy quern 2\r\nqueue wheel", NULL);
    rig_play(sim, "wait 10s|buy quern 2|queue wheel|wait 110s");
    ck_assert_uint_eq(query_hash(forecast->end), query_hash(sim));
    predict_forecast_free(forecast);
    sim_free(sim);
}
END_TEST

START_TEST(a_bad_plan_names_its_line)
{
    struct error error;
    struct sim *sim = rig_estuary("");
    ck_assert_ptr_null(with_plan(sim, "buy quern\n\nbuy wheel\n", &error));
    ck_assert_int_eq(error.kind, ERROR_REFUSED);
    assert_has(error.text, "plan:3: ");
    ck_assert_ptr_null(with_plan(sim, "wait 1m\nwait 61s\n", &error));
    assert_has(error.text, "plan:2: the plan waits past the end");
    ck_assert_ptr_null(with_plan(sim, "undo", &error));
    ck_assert_ptr_null(predict_forecast(sim, SIM_TICK_MAX + 1, NULL, 0, &error));
    sim_free(sim);
}
END_TEST

START_TEST(a_forecast_stops_at_its_budget)
{
    struct sim *sim = rig_estuary("buy quern 7|order buy generators");
    struct predict_forecast *forecast =
        predict_forecast(sim, 3600 * SIM_TICKS_PER_S, NULL, 16, NULL);
    ck_assert(!forecast->whole);
    sim_advance(sim, forecast->end->tick);
    ck_assert_uint_eq(query_hash(forecast->end), query_hash(sim));
    predict_forecast_free(forecast);
    sim_free(sim);
}
END_TEST

START_TEST(the_chart_joins_the_past_to_the_forecast)
{
    struct sim *sim = rig_estuary("buy quern|wait 100s");
    struct predict_forecast *forecast = predict_forecast(sim, 100 * SIM_TICKS_PER_S, NULL, 0, NULL);
    double logs[5];
    predict_chart(sim, forecast, rig_thing(sim, "flour"), 0, 200 * SIM_TICKS_PER_S, logs, 5);
    ck_assert(logs[0] < 0.0);
    for (int i = 1; i < 5; i++)
        ck_assert_double_eq_tol(logs[i], num_log10(num_from_int(50 * i)), 1e-6);
    predict_forecast_free(forecast);
    sim_free(sim);
}
END_TEST

static double shown(const struct sim *sim, double between)
{
    struct query_holding holding;
    ck_assert_int_eq(query_resources(sim, between, &holding, 1), 1);
    return num_to_double(holding.amount);
}

START_TEST(the_resources_climbs_evenly_but_never_across_a_purchase)
{
    struct sim *sim = rig_estuary("buy quern|wait 1s");
    ck_assert_double_eq_tol(shown(sim, 0.0), 90.95, 1e-9);
    ck_assert_double_eq_tol(shown(sim, 0.5), 90.975, 1e-9);
    ck_assert_double_eq_tol(shown(sim, 1.0), 91.0, 1e-9);
    rig_play(sim, "buy quern");
    ck_assert_double_eq_tol(shown(sim, 0.0), 80.0, 1e-9);
    sim_free(sim);
}
END_TEST

static struct query_line one_more(const struct sim *sim, const char *id)
{
    struct predict_trial *trial = predict_trial_new();
    struct predict_change change;
    ck_assert(predict_one_more(trial, sim, rig_thing(sim, id), 1, &change));
    predict_trial_free(trial);
    return describe_change_words(sim, &change, NUM_SUFFIX);
}

START_TEST(payback_counts_milestones_and_is_the_same_all_through_the_tide)
{
    struct sim *sim = rig_estuary("buy quern 7|wait 10s|buy quern 2");
    /* The tenth costs 23.58, and takes 9 a second to 20. */
    assert_words(one_more(sim, "quern"), "x2.22 Flour, pays for itself in 3s");
    for (int i = 0; i < 4; i++) {
        assert_words(one_more(sim, "wheel"), "x4.33 Flour, pays for itself in 10s");
        rig_play(sim, "wait 10s");
    }
    sim_free(sim);
}
END_TEST

START_TEST(a_builder_pays_back_by_what_it_builds)
{
    struct sim *sim = rig_lemonade("buy stand 10");
    /* 0.1 * 1.67 * t^2 / 2 reaches 10,000 at 346.1 s. */
    assert_words(one_more(sim, "franchise"),
                 "Lemonade stand built at 0.1/s, pays for itself in 5m 47s");
    sim_free(sim);
}
END_TEST

START_TEST(the_wait_for_more_gain_is_found_once_and_comes_true)
{
    struct sim *sim = rig_estuary("buy quern 5|wait 10m");
    const int gate = rig_thing(sim, "gate");
    struct predict_wait wait = {0};
    struct query_reset reset;
    ck_assert(predict_wait_update(&wait, sim, gate));
    rig_play(sim, "wait 1s");
    ck_assert(!predict_wait_update(&wait, sim, gate));
    const int64_t idle_tick = wait.time.tick;
    rig_play(sim, "buy quern 5");
    ck_assert(predict_wait_update(&wait, sim, gate));
    ck_assert(wait.time.exact);
    ck_assert_int_lt(wait.time.tick, idle_tick);

    rig_play(sim, query_line("wait %lldms",
                             (long long)(wait.time.tick - query_tick(sim) - 1) * PACK_TICK_MS)
                      .text);
    query_reset(sim, gate, &reset);
    ck_assert(num_less(reset.gain, wait.gain));
    rig_play(sim, "wait 50ms");
    query_reset(sim, gate, &reset);
    ck_assert(num_equal(reset.gain, wait.gain));
    ck_assert(predict_wait_update(&wait, sim, gate));
    ck_assert(num_less(reset.gain, wait.gain));
    sim_free(sim);
}
END_TEST

START_TEST(the_wait_for_more_gain_is_within_this_run)
{
    static const char *const resets[] = {"order reset gate if age >= 601s",
                                         "queue quern|queue reset gate"};
    struct sim *sim = rig_estuary("buy quern 5|wait 10m");
    const int gate = rig_thing(sim, "gate");
    struct predict_wait alone = {0};
    struct predict_wait wait = {0};
    if (_i == 1)
        rig_play(sim, "buy quern max");
    struct sim *twin = sim_clone(sim);
    if (_i == 1)
        rig_play(twin, "queue quern");
    rig_play(sim, resets[_i]);
    ck_assert(predict_wait_update(&alone, twin, gate));
    ck_assert(predict_wait_update(&wait, sim, gate));
    ck_assert_int_eq(wait.time.tick, alone.time.tick);
    ck_assert(wait.cut_short && !alone.cut_short);
    sim_free(twin);
    sim_free(sim);
}
END_TEST

void query_times_cases(TCase *tests)
{
    tcase_add_loop_test(tests, the_wait_for_more_gain_is_within_this_run, 0, 2);
    tcase_add_test(tests, the_wait_for_more_gain_is_found_once_and_comes_true);
    tcase_add_test(tests, a_voyage_has_no_time_until_it_is_known);
    tcase_add_test(tests, no_income_reads_never);
    tcase_add_loop_test(tests, times_to_afford_come_true, 0, 24);
    tcase_add_loop_test(tests, times_kept_up_as_the_game_runs_are_those_worked_out_afresh, 0, 12);
    tcase_add_test(tests, a_dear_entry_comes_when_the_screen_said_despite_a_cheap_order);
    tcase_add_test(tests, a_paused_game_has_the_times_of_a_running_one);
    tcase_add_test(tests, a_goal_to_buy_is_due_when_all_of_it_can_be_paid_for);
    tcase_add_test(tests, a_time_past_the_budget_is_marked);
    tcase_add_test(tests, a_goal_of_notches_waits_for_the_player_or_the_queue);
    tcase_add_loop_test(tests, a_forecast_has_the_hash_that_the_game_will, 0, 16);
    tcase_add_test(tests, a_plan_runs_from_now_and_its_waits_count);
    tcase_add_test(tests, a_bad_plan_names_its_line);
    tcase_add_test(tests, a_forecast_stops_at_its_budget);
    tcase_add_test(tests, the_chart_joins_the_past_to_the_forecast);
    tcase_add_test(tests, the_resources_climbs_evenly_but_never_across_a_purchase);
    tcase_add_test(tests, payback_counts_milestones_and_is_the_same_all_through_the_tide);
    tcase_add_test(tests, a_builder_pays_back_by_what_it_builds);
}
