/* That closed equals open in the shipped game itself, and that bots play other packs too. */
#include "unit/campaign/campaign.h"

#include <stdlib.h>

#include "sim/events/advance.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"

START_TEST(a_whole_ledger_replays_to_the_same_hash)
{
    const struct campaign *campaign =
        _i == BOT_ACTIVE ? campaign_to_both_endings() : campaign_of((enum bot_habit)_i);
    const struct sim *played = game_sim(campaign->game);
    struct campaign_walk walk = campaign_walk(campaign);
    ck_assert_uint_eq(sim_hash(campaign_walk_to(&walk, played->tick)), sim_hash(played));
    ck_assert_uint_eq(walk.next, campaign->count);
    campaign_walk_free(&walk);
}
END_TEST

/* A busy moment of each act, and the aftermath. */
static const char *const moments[] = {"orders set", "reset gate", "sail lagoon", "turn",
                                      "buy giving-back"};

START_TEST(each_act_is_the_same_stepped_and_jumped)
{
    const int64_t length_ticks = getenv("TIDEMILL_LONG") != NULL ? CAMPAIGN_DAY : CAMPAIGN_HOUR;
    struct campaign_walk walk = campaign_walk(campaign_to_both_endings());
    const struct sim *sim = campaign_walk_past(&walk, moments[_i]);
    ck_assert_ptr_nonnull(sim);
    struct sim *stepped = sim_clone(campaign_walk_to(&walk, sim->tick));
    struct sim *jumped = sim_clone(stepped);
    for (int64_t tick = 0; tick < length_ticks; tick++)
        sim_step(stepped);
    sim_advance(jumped, jumped->tick + length_ticks);
    ck_assert_uint_eq(sim_hash(stepped), sim_hash(jumped));
    ck_assert_int_gt(jumped->mills[SIM_HOME].anchor_tick,
                     jumped->tick - length_ticks + CAMPAIGN_MINUTE);
    sim_free(stepped);
    sim_free(jumped);
    campaign_walk_free(&walk);
}
END_TEST

START_TEST(a_bot_plays_the_lemonade_stand)
{
    const struct pack *pack = campaign_load("data/lemonade.pack");
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        struct sim *sim = sim_new(pack);
        const struct bot_player seat = campaign_player(sim);
        ck_assert(bot_play((enum bot_habit)_i, &seat, 2 * CAMPAIGN_DAY));
        ck_assert_int_eq(sim->tick, 2 * CAMPAIGN_DAY);
        for (int thing = pack->first[PACK_GENERATOR]; thing < pack->first[PACK_CHOICE]; thing++)
            ck_assert_int_le(sim->records[thing].first_tick, 10 * CAMPAIGN_MINUTE);
        hashes[i] = sim_hash(sim);
        sim_free(sim);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
    pack_release(pack);
}
END_TEST

void campaign_add_promise_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_whole_ledger_replays_to_the_same_hash, 0, BOT_HABITS);
    tcase_add_loop_test(tests, each_act_is_the_same_stepped_and_jumped, 0,
                        (int)(sizeof moments / sizeof *moments));
    tcase_add_loop_test(tests, a_bot_plays_the_lemonade_stand, 0, BOT_HABITS);
}
