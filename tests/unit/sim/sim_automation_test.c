/* The queue and the foreman. */
#include "sim/orders/orders.h"
#include "sim/orders/queue.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"
#include "unit/sim/sim_test.h"

#define SHOP                                                                                       \
    RESOURCES("10")                                                                                \
    "[resource gold]\n[generator well]\ncost = 10 cash\ngrowth = 100\nmakes = 10 cash\n"           \
    "[generator cheap]\ncost = 5 cash\ngrowth = 1\nmakes = 1e-9 cash\n"                            \
    "[upgrade dear]\ncost = 777 cash\n[upgrade gilt]\ncost = 1 gold\n"                             \
    "[upgrade hidden]\ncost = 1 cash\nneeds = well >= 5\n"

static struct sim_reading *now(const struct play *play, struct sim_reading *reading)
{
    sim_read(reading, play_sim(play), &play_sim(play)->mills[SIM_HOME], play_sim(play)->tick);
    return reading;
}

static int64_t first_tick(const struct play *play, const char *id)
{
    return play_sim(play)->records[play_thing(play, id)].first_tick;
}

static enum sim_wait waits_for(const struct play *play, int order)
{
    struct sim_reading reading;
    return sim_order_why(now(play, &reading), &play_sim(play)->orders[order]).wait;
}

START_TEST(the_queue_skips_the_impossible_and_buys_on_the_tick)
{
    struct play play;
    play_open(&play, SHOP);
    play_run(&play, "buy well\nqueue hidden\nqueue gilt\nqueue dear");
    struct sim_reading reading;
    const struct sim_entry *queue = play_sim(&play)->mills[SIM_HOME].queue;
    ck_assert_int_eq(sim_entry_state(now(&play, &reading), &queue[0]), SIM_ENTRY_LOCKED);
    ck_assert_int_eq(sim_entry_state(&reading, &queue[1]), SIM_ENTRY_NO_INCOME);
    ck_assert_int_eq(sim_queue_head(&reading), 2);
    play_run(&play, "wait 1h");
    ck_assert_int_eq(first_tick(&play, "dear"), 1554);
    ck_assert_int_eq(play_sim(&play)->mills[SIM_HOME].queue_length, 2);
    play_close(&play);
}
END_TEST

START_TEST(a_cheap_order_does_not_delay_a_dear_entry)
{
    struct play play;
    play_open(&play, SHOP);
    play_run(&play, "buy well\norder buy cheap\nqueue dear\nwait 10s");
    ck_assert_int_eq(waits_for(&play, 0), SIM_WAIT_QUEUE);
    play_run(&play, "wait 2m");
    ck_assert_int_eq(first_tick(&play, "dear"), 1554);
    ck_assert_int_gt(first_tick(&play, "cheap"), 1554);
    ck_assert_int_gt(play_count(&play, "cheap"), 50);
    play_close(&play);
}
END_TEST

static const struct {
    const char *order;
    int64_t count;
} condition_cases[] = {
    /* With 1,000 in hand, and 10 a second from a well, at the first round. */
    {"order buy g", 6},
    {"order buy g if g < 4", 4},
    {"order buy g if count <= 4", 5},
    {"order buy g if cash >= 900", 4},
    {"order buy g if price <= 4s", 3},
    {"order buy g if income cash < 12", 2},
    {"order buy g if age >= 2s", 0},
    {"order buy g if g = 1", 0},
    {"orders set off buy g", 0},
};

START_TEST(an_order_buys_as_many_as_its_condition_allows)
{
    struct play play;
    play_open(&play,
              RESOURCES("991") "[generator well]\ncost = 1 cash\nmakes = 10 cash\n"
                               "[generator g]\ncost = 10 cash\ngrowth = 2\nmakes = 1 cash\n");
    play_run(&play, "buy well");
    play_run(&play, condition_cases[_i].order);
    play_run(&play, "wait 950ms");
    ck_assert_int_eq(play_count(&play, "g"), 0);
    play_run(&play, "wait 50ms");
    ck_assert_int_eq(play_count(&play, "g"), condition_cases[_i].count);
    play_close(&play);
}
END_TEST

START_TEST(a_window_of_amounts_is_not_jumped_over)
{
    struct play play;
    play_open(&play, SHOP);
    play_run(&play, "buy well\norder buy cheap if cash >= 100 and cash < 120 and cheap < 1");
    ck_assert_int_eq(waits_for(&play, 0), SIM_WAIT_TERM);
    play_run(&play, "wait 1y");
    ck_assert_int_eq(first_tick(&play, "cheap"), 200);
    play_close(&play);
}
END_TEST

START_TEST(rounds_thin_out_with_the_age_of_the_run)
{
    struct play play;
    play_open(&play, LEMONADE);
    const struct sim *sim = play_sim(&play);
    int64_t gap_ticks = 0;
    for (int64_t tick = 0; tick < 200000; tick += gap_ticks) {
        const int64_t before_ticks = gap_ticks;
        gap_ticks = sim_next_round(sim, &sim->mills[SIM_HOME], tick) - tick;
        ck_assert(gap_ticks == before_ticks || gap_ticks == 2 * before_ticks || tick == 0);
        ck_assert(gap_ticks == SIM_TICKS_PER_S || 32 * gap_ticks <= tick);
    }
    ck_assert_int_eq(gap_ticks, INT64_C(64) * SIM_TICKS_PER_S);
    play_close(&play);
}
END_TEST

START_TEST(an_hour_open_is_an_hour_closed)
{
    static const char orders[] = "order buy franchise\norder buy upgrades\norder buy stand";
    struct play open;
    struct play closed;
    play_open(&open, LEMONADE);
    play_open(&closed, LEMONADE);
    play_run(&open, orders);
    play_run(&closed, orders);
    for (int tick = 0; tick < 3600 * SIM_TICKS_PER_S; tick++)
        game_step(open.game);
    play_run(&closed, "wait 1h");
    ck_assert_int_gt(play_count(&closed, "franchise"), 10);
    ck_assert_uint_eq(sim_hash(play_sim(&open)), sim_hash(play_sim(&closed)));
    play_close(&open);
    play_close(&closed);
}
END_TEST

START_TEST(lists_are_edited_and_kept_by_name)
{
    struct play play;
    play_open(&play, SHOP);
    play_run(&play, "orders set buy well; buy cheap  if cheap < 3; off buy dear\norder move 3 1\n"
                    "order edit 2 buy gilt\norders save Night\norder drop all\norders load night\n"
                    "order on 1\norder drop 2\nqueue set dear; cheap 4; well\nqueue move 1 3\n"
                    "queue drop 2");
    const struct sim *sim = play_sim(&play);
    ck_assert_int_eq(sim->order_count, 2);
    ck_assert(sim->orders[0].on);
    ck_assert_str_eq(sim->orders[0].text, "buy dear");
    ck_assert_str_eq(sim->orders[1].text, "buy cheap if cheap < 3");
    ck_assert_int_eq(sim->mills[SIM_HOME].queue[0].count, 4);
    ck_assert_str_eq(sim->mills[SIM_HOME].queue[1].text, "buy dear");
    play_run(&play, "orders forget night");
    play_refused(&play, "orders load night", ERROR_REFUSED, "night");
    play_close(&play);
}
END_TEST

START_TEST(the_hash_is_of_what_an_order_means)
{
    static const char *const scripts[] = {
        "order buy cheap if cash >= 2000\nqueue buy cheap max",
        "ORDER Buy CHEAP IF cash>=2k\nQUEUE BUY CHEAP MAX",
        "order buy cheap if cash >= 2001\nqueue buy cheap max",
    };
    uint64_t hashes[3];
    for (int i = 0; i < 3; i++) {
        struct play play;
        play_open(&play, SHOP);
        play_run(&play, scripts[i]);
        hashes[i] = sim_hash(play_sim(&play));
        play_close(&play);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
    ck_assert_uint_ne(hashes[0], hashes[2]);
}
END_TEST

START_TEST(a_pack_can_hold_automation_back)
{
    struct play play;
    play_open(&play, SHOP "[feature queue]\nneeds = well\n[feature foreman]\nneeds = dear\n");
    play_refused(&play, "queue dear", ERROR_REFUSED, "locked");
    play_run(&play, "buy well\nqueue dear");
    play_refused(&play, "order buy cheap", ERROR_REFUSED, "locked");
    play_run(&play, "wait 2m\norder buy cheap");
    play_close(&play);
}
END_TEST

void sim_test_automation(TCase *tests)
{
    tcase_add_test(tests, the_queue_skips_the_impossible_and_buys_on_the_tick);
    tcase_add_test(tests, a_cheap_order_does_not_delay_a_dear_entry);
    tcase_add_loop_test(tests, an_order_buys_as_many_as_its_condition_allows, 0,
                        sizeof condition_cases / sizeof *condition_cases);
    tcase_add_test(tests, a_window_of_amounts_is_not_jumped_over);
    tcase_add_test(tests, rounds_thin_out_with_the_age_of_the_run);
    tcase_add_test(tests, an_hour_open_is_an_hour_closed);
    tcase_add_test(tests, lists_are_edited_and_kept_by_name);
    tcase_add_test(tests, the_hash_is_of_what_an_order_means);
    tcase_add_test(tests, a_pack_can_hold_automation_back);
}
