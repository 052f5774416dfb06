/* The itinerary, and sending the foreman round. */
#include "predict/voyage/itinerary.h"
#include "query/world/ports.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"
#include "unit/play.h"
#include "unit/sim/sim_test.h"

/* The near port falls in 10 s, the far one only with both of the near one's help and the bold
 * choice, and the reef never. The locked port opens once the far one is won. */
#define SEA_START                                                                                  \
    "[pack]\nname = sea\nships = 2\nround-share = 1\nslowest-round = 64s\n"                        \
    "[resource cash]\nstart = 1\n[tag plan]\n"                                                     \
    "[generator mule]\ncost = 1 cash\ngrowth = 1000\nmakes = 1 cash\n"                             \
    "[upgrade gift]\ncost = 1 cash\nlasts = ever\ntravels = yes\neffect = start 1 mule\n"          \
    "[choice meek]\ngroup = plan\n[choice bold]\ngroup = plan\neffect = cash x10\n"                \
    "[upgrade one]\ncost = 2 cash\n[upgrade two]\ncost = 2 cash\nneeds = one\n"                    \
    "[port near]\nat = 1 1\nlanes = home, far\ngoal = made cash >= 10\nseason = 1m\n"              \
    "exports = cash x10\n"                                                                         \
    "[port cove]\nat = 2 1\nlanes = home, near\ngoal = made cash >= 1\nseason = 1m\n"              \
    "exports = cash x2\n"                                                                          \
    "[port far]\nat = 3 1\ngoal = made cash >= 2000\nseason = 1m\n"                                \
    "[port locked]\nat = 5 1\nneeds = far\nshows = mule\ngoal = made cash >= 5\nseason = 1m\n"     \
    "[port toll]\nat = 6 1\ncost = 500 cash\ngoal = made cash >= 5\nseason = 1m\n"
#define SEA SEA_START "[port reef]\nat = 4 1\nlanes = near\ngoal = made cash >= 1e9\nseason = 1m\n"

static void open_sea(struct play *play, const char *script)
{
    play_open(play, SEA);
    play_run(play, "buy mule\nwait 1s\nbuy gift\nchoose meek");
    play_run(play, script);
}

static int import_to(const struct play *play, const char *place)
{
    return query_import(play_sim(play), place == NULL ? PACK_NONE : play_thing(play, place));
}

static void assert_reloads(struct play *play)
{
    struct game_checkpoint checkpoint = {.tick = play_sim(play)->tick, .rules = 1};
    sim_snapshot_write(play_sim(play), &checkpoint.snapshot);
    struct game *copy = game_restore(play_sim(play)->pack, &checkpoint, NULL, NULL);
    ck_assert_ptr_nonnull(copy);
    ck_assert(query_hash(game_sim(copy)) == query_hash(play_sim(play)));
    game_free(copy);
    text_free(&checkpoint.snapshot);
}

START_TEST(legs_follow_one_another_past_a_lost_and_a_locked_one)
{
    struct play play;
    open_sea(&play, "itinerary set locked; reef; near; far via near with bold\nwait 1h");
    ck_assert_int_eq(play_sim(&play)->run_count, 0);
    play_run(&play, "itinerary start\nwait 1h");
    static const struct {
        const char *port;
        int length_s;
        bool won;
    } voyages[] = {{"reef", 60, false}, {"near", 10, true}, {"far", 20, true}, {"locked", 5, true}};
    const struct sim *sim = play_sim(&play);
    ck_assert_int_eq(sim->run_count, 4);
    int64_t tick = 3601 * (int64_t)SIM_TICKS_PER_S;
    for (int i = 0; i < 4; i++) {
        tick += voyages[i].length_s * (int64_t)SIM_TICKS_PER_S;
        ck_assert_int_eq(sim->runs[i].thing, play_thing(&play, voyages[i].port));
        ck_assert_int_eq(sim->runs[i].end_tick, tick);
        ck_assert(sim->runs[i].won == voyages[i].won);
    }
    ck_assert(!sim->itinerary.running);
    ck_assert_int_eq(play_count(&play, "meek"), 1);
    play_close(&play);
}
END_TEST

START_TEST(ships_are_borrowed_and_go_back_however_the_leg_ends)
{
    static const char *const endings[] = {"wait 2m", "abandon", "itinerary stop\nwait 2m", "undo"};
    struct play play;
    open_sea(&play,
             "itinerary set near; cove\nitinerary start\nwait 1m\n"
             "route cove home\nroute near cove\nitinerary add reef via near\nitinerary start");
    ck_assert_int_eq(import_to(&play, "reef"), play_thing(&play, "near"));
    ck_assert_int_eq(import_to(&play, NULL), play_thing(&play, "cove"));
    ck_assert_int_eq(import_to(&play, "cove"), PACK_NONE);
    ck_assert_double_eq(play_income(&play, "cash"), 2);
    assert_reloads(&play);
    play_run(&play, endings[_i]);
    ck_assert_int_eq(import_to(&play, "reef"), PACK_NONE);
    ck_assert_int_eq(import_to(&play, "cove"), play_thing(&play, "near"));
    ck_assert_double_eq(play_income(&play, "cash"), 20);
    play_close(&play);
}
END_TEST

START_TEST(ships_go_back_when_a_new_pack_lacks_the_port)
{
    struct play play;
    open_sea(&play, "itinerary set near; cove\nitinerary start\nwait 1m\nroute cove home\n"
                    "route near cove\nitinerary set reef via near; reef; far\nitinerary start");
    play_change_rules(&play, SEA_START);
    play_run(&play, "wait 1s");
    ck_assert_int_eq(query_voyage(play_sim(&play)).port, play_thing(&play, "far"));
    ck_assert_int_eq(import_to(&play, "cove"), play_thing(&play, "near"));
    play_close(&play);
}
END_TEST

START_TEST(a_leg_waits_for_its_price_and_the_forecast_is_exact)
{
    struct play play;
    struct predict_itinerary forecast = {0};
    open_sea(&play, "itinerary set toll; far via near; locked");
    predict_itinerary_begin(&forecast, play_sim(&play));
    while (!forecast.whole)
        predict_itinerary_continue(&forecast, 1);
    play_run(&play, "itinerary start\nwait 1d");
    const struct sim *sim = play_sim(&play);
    ck_assert_int_eq(sim->run_count, 2);
    ck_assert_int_eq(sim->runs[1].end_tick, 506 * (int64_t)SIM_TICKS_PER_S);
    ck_assert_int_eq(forecast.legs[0].end_tick, sim->runs[1].end_tick);
    ck_assert_int_eq(forecast.legs[0].fate, QUERY_FATE_WON);
    ck_assert_int_eq(forecast.legs[1].fate, QUERY_FATE_LOST);
    ck_assert_int_eq(forecast.legs[1].ships, 0);
    ck_assert_int_eq(forecast.legs[2].fate, QUERY_FATE_UNKNOWN);
    play_close(&play);
}
END_TEST

START_TEST(a_bad_leg_is_refused_with_its_cause)
{
    struct play play;
    open_sea(&play, "wait 1s");
    play_refused(&play, "itinerary start", ERROR_REFUSED, "no legs");
    play_refused(&play, "itinerary stop", ERROR_REFUSED, "not running");
    play_refused(&play, "itinerary add", ERROR_USAGE, "a leg is PORT");
    play_refused(&play, "itinerary add far near", ERROR_USAGE, "unexpected 'near'");
    play_refused(&play, "itinerary add far via with bold", ERROR_USAGE, "a leg is PORT");
    play_refused(&play, "itinerary add far via cove", ERROR_REFUSED, "no lane joins cove to far");
    play_refused(&play, "itinerary add far via near far", ERROR_REFUSED, "twice");
    play_refused(&play, "itinerary set near; far with meek bold", ERROR_REFUSED,
                 "leg 2: meek and bold");
    play_refused(&play, "itinerary drop 1", ERROR_REFUSED, "leg");
    for (int i = 0; i < SIM_LEGS_MAX; i++)
        play_run(&play, "itinerary add near");
    play_refused(&play, "itinerary add near", ERROR_REFUSED, "at most 16 legs");
    play_close(&play);
}
END_TEST

START_TEST(the_foreman_is_sent_once_between_his_own_rounds)
{
    struct play play;
    open_sea(&play, "wait 1280s");
    play_refused(&play, "round", ERROR_REFUSED, "nothing to buy");
    play_run(&play, "order buy two\norder buy one\nround");
    ck_assert_int_eq(play_count(&play, "two"), 1);
    play_run(&play, "order buy mule");
    play_refused(&play, "round", ERROR_REFUSED, "comes again in 1:03");
    assert_reloads(&play);
    play_run(&play, "wait 62s");
    ck_assert_int_eq(play_count(&play, "mule"), 1);
    play_run(&play, "wait 1s");
    ck_assert_int_eq(play_count(&play, "mule"), 2);
    play_close(&play);
}
END_TEST

void sim_test_itinerary(TCase *tests)
{
    tcase_add_test(tests, legs_follow_one_another_past_a_lost_and_a_locked_one);
    tcase_add_loop_test(tests, ships_are_borrowed_and_go_back_however_the_leg_ends, 0, 4);
    tcase_add_test(tests, ships_go_back_when_a_new_pack_lacks_the_port);
    tcase_add_test(tests, a_leg_waits_for_its_price_and_the_forecast_is_exact);
    tcase_add_test(tests, a_bad_leg_is_refused_with_its_cause);
    tcase_add_test(tests, the_foreman_is_sent_once_between_his_own_rounds);
}
