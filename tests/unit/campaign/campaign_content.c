/* How much there is in the game, that all of it can be reached, and that it ends in two ways. */
#include "query/world/sea.h"
#include "unit/campaign/campaign.h"

#include <stdlib.h>

#include "query/goal.h"
#include "query/resources.h"
#include "sim/state.h"
#include "unit/campaign/campaign_letters.h"

/* An upgrade with no effect opens a part of the game. A factor on a neighbour rule changes which
 * layout is best. Any other factor or discount, however it is counted, only multiplies. */
static bool only_multiplies(struct pack_effects effects, const struct pack *pack)
{
    for (int i = 0; i < effects.count; i++) {
        const enum pack_op op = effects.items[i].op;
        const bool factor = op == PACK_OP_TIMES || op == PACK_OP_COMPOUND ||
                            op == PACK_OP_PERCENT || op == PACK_OP_TOP || op == PACK_OP_COST;
        if (!factor || pack->things[effects.items[i].target].kind == PACK_RULE)
            return false;
    }
    return effects.count > 0;
}

START_TEST(there_is_enough_of_everything)
{
    const struct pack *pack = campaign_pack();
    ck_assert_int_ge(pack_count(pack, PACK_GENERATOR), 24);
    ck_assert_int_ge(pack_count(pack, PACK_UPGRADE), 150);
    ck_assert_int_ge(pack_count(pack, PACK_ACHIEVEMENT), 100);
    ck_assert_int_ge(pack_count(pack, PACK_STORY), 120);
    ck_assert_int_ge(pack_count(pack, PACK_PORT), 8);
    ck_assert_int_ge(pack->depth, 4);
    int rule_changers = 0;
    PACK_EACH (pack, PACK_UPGRADE, upgrade)
        rule_changers += !only_multiplies(pack->things[upgrade].effects, pack);
    ck_assert_int_ge(2 * (int64_t)rule_changers, pack_count(pack, PACK_UPGRADE));
}
END_TEST

START_TEST(the_words_are_ascii_and_fit)
{
    const struct pack *pack = campaign_pack();
    for (const char *byte = pack->source; *byte != '\0'; byte++)
        if (*byte != '\n' && (*byte < ' ' || *byte > '~'))
            ck_abort_msg("not plain ASCII: %.40s", byte);
    for (int thing = 0; thing < pack->first[PACK_STORY]; thing++) {
        const struct pack_thing *it = &pack->things[thing];
        ck_assert_msg(strlen(it->title) <= (it->kind == PACK_GENERATOR ? 18 : 24), "%s", it->title);
        ck_assert_msg(it->text[0] != '\0', "%s has no text", it->id);
    }
    PACK_EACH (pack, PACK_GOAL, goal)
        ck_assert_msg(strlen(pack->things[goal].text) <= 58, "%s", pack->things[goal].text);
}
END_TEST

START_TEST(both_endings_come_in_one_save_by_different_builds)
{
    const int notches = campaign_find("notches");
    struct campaign_walk walk = campaign_walk(campaign_to_both_endings());
    const struct sim *sim = campaign_walk_up_to(&walk, "buy giving-back");
    struct sim_reading reading;
    ck_assert_ptr_nonnull(sim);
    sim_read(&reading, sim, &sim->mills[SIM_HOME], sim->tick);
    ck_assert_int_eq(query_count(sim, notches), 5);
    ck_assert_int_ge(num_to_int(sim_gauge(&reading, PACK_GAUGE_IMPORTS, campaign_find("ports"))),
                     4);
    ck_assert(!query_allows(sim, "buy stillness", NULL));

    sim = campaign_walk_up_to(&walk, "buy stillness");
    ck_assert_ptr_nonnull(sim);
    sim_read(&reading, sim, &sim->mills[SIM_HOME], sim->tick);
    ck_assert_int_eq(query_count(sim, notches), 7);
    ck_assert(num_is_zero(sim_gauge(&reading, PACK_GAUGE_IMPORTS, campaign_find("ports"))));
    ck_assert_int_gt(num_digits(query_ever(sim, campaign_find("flour"))), 309);
    campaign_walk_free(&walk);
}
END_TEST

static bool avoids_giving_back(void *context, int thing)
{
    const struct sim *sim = context;
    return thing == campaign_find("giving-back") && query_count(sim, campaign_find("endings")) == 0;
}

/* Dusk silences two of the three ports next to home, and so is the worst of first notches. */
START_TEST(the_worst_first_notch_still_leads_to_both_endings)
{
    struct campaign_walk walk = campaign_walk(campaign_of(BOT_ACTIVE));
    struct sim *sim = sim_clone(campaign_walk_up_to(&walk, "turn"));
    campaign_script(sim, "turn dusk\n");
    struct bot_player seat = campaign_player(sim);
    seat.avoids = avoids_giving_back;
    ck_assert(bot_play(BOT_CASUAL, &seat, 14 * CAMPAIGN_DAY));
    ck_assert_int_eq(query_count(sim, campaign_find("stillness")), 1);
    ck_assert(bot_play(BOT_CASUAL, &seat, 21 * CAMPAIGN_DAY));
    ck_assert_int_eq(query_count(sim, campaign_find("giving-back")), 1);
    sim_free(sim);
    campaign_walk_free(&walk);
}
END_TEST

START_TEST(the_next_goal_is_the_packs_own_and_moves_on)
{
    const struct campaign *campaign = campaign_to_both_endings();
    struct campaign_walk walk = campaign_walk(campaign);
    int last = PACK_NONE;
    int64_t since_tick = 0;
    for (int64_t tick = 0; tick < game_sim(campaign->game)->tick; tick += tick / 50 + 100) {
        struct query_goal goal;
        query_goal(campaign_walk_to(&walk, tick), &goal);
        ck_assert_int_ne(goal.thing, PACK_NONE);
        const struct pack_thing *it = &campaign_pack()->things[goal.thing];
        if (it->kind == PACK_PORT)
            continue;
        ck_assert_int_eq(it->kind, PACK_GOAL);
        ck_assert_int_ge(goal.thing, last);
        since_tick = goal.thing == last ? since_tick : tick;
        last = goal.thing;
        ck_assert_msg(tick - since_tick <= 2 * since_tick + CAMPAIGN_MINUTE, "%s is stale", it->id);
    }
    campaign_walk_free(&walk);
}
END_TEST

/* Odd ways to play, each from a new game or from just after a command of the active bot's.
 * `repeat` is done first, four times a second. */
static const struct {
    const char *after;
    const char *repeat;
    int times;
    const char *script;
} oddities[] = {
    {NULL, "", 0, "wait 11m\n"},
    {NULL, "crank", 1000, ""},
    {NULL, "crank", 2200, "buy wheel\nwait 10m\nqueue wheel 9\nwait 1h\n"},
    {NULL, "crank", 100, "buy quern max\nwait 30d\n"},
    {"buy wheel", "", 0, "wait 1000d\n"},
    {"buy pond", "queue quern 1000", 10, ""},
    {"buy pond", "", 0, "sluices set mill-gate fff..wwwwfff\n"},
    {"reset gate", "", 0, "choose navy\nwait 1h\n"},
    {"sail haven", "", 0, "go home\nlayout set stones\n"},
    {"sail mere", "", 0, "abandon\nsail mere\nabandon\nsail mere\n"},
    {"turn", "", 0, "reset era\nwait 1m\n"},
    {"turn", "", 0,
     "layout set hammer\norders set buy hammer; buy builders; buy makers\nwait 1h\n"},
};

static struct sim *play_oddly(size_t oddity)
{
    struct campaign_walk walk = campaign_walk(campaign_of(BOT_ACTIVE));
    const char *after = oddities[oddity].after;
    struct sim *sim =
        after == NULL ? sim_new(campaign_pack()) : sim_clone(campaign_walk_past(&walk, after));
    for (int i = 0; i < oddities[oddity].times; i++) {
        ck_assert(sim_command(sim, oddities[oddity].repeat, NULL, NULL));
        campaign_script(sim, "wait 250ms\n");
    }
    campaign_script(sim, oddities[oddity].script);
    campaign_walk_free(&walk);
    return sim;
}

/* A year's wins, with each gift in turn. The engine leaves the codes to src/game. */
static void sail_open_sea(struct sim *sim)
{
    const struct pack *pack = sim->pack;
    campaign_script(sim, "orders set\nqueue set\n");
    for (int win = 0; win < 365; win++) {
        const char *gift =
            pack->things[pack->first[PACK_GIFT] + win % pack_count(pack, PACK_GIFT)].id;
        const struct estuary_id id = query_sea_offer(sim, 0);
        campaign_script(
            sim, query_line("landfall - %s %d gold %s 1\ngift keep %s\ngift drop %s\nwait 36h\n",
                            id.name, id.depth, gift + strlen("gift-"), gift, gift)
                     .text);
    }
}

static void mark_reached(const struct sim *sim, bool *reached)
{
    for (int thing = 0; thing < sim->pack->first[PACK_CRANK]; thing++)
        reached[thing] |= sim->records[thing].first_tick != SIM_NEVER;
}

START_TEST(everything_is_reached_by_some_bot_or_script)
{
    const struct pack *pack = campaign_pack();
    bool *reached = calloc((size_t)pack->thing_count, sizeof *reached);
    mark_reached(game_sim(campaign_to_both_endings()->game), reached);
    mark_reached(game_sim(campaign_of(BOT_CASUAL)->game), reached);
    mark_reached(game_sim(campaign_of(BOT_IDLE)->game), reached);
    struct sim *after = sim_clone(game_sim(campaign_to_both_endings()->game));
    campaign_script(after, "wait 30d\n");
    sail_open_sea(after);
    mark_reached(after, reached);
    sim_free(after);
    for (size_t i = 0; i < sizeof oddities / sizeof *oddities; i++) {
        struct sim *sim = play_oddly(i);
        mark_reached(sim, reached);
        sim_free(sim);
    }
    struct text missed = {0};
    for (int thing = pack->first[PACK_GENERATOR]; thing < pack->first[PACK_CRANK]; thing++)
        if (!reached[thing] && !campaign_hangs_on_an_answer(thing))
            text_printf(&missed, " %s", pack->things[thing].id);
    ck_assert_str_eq(text_string(&missed), "");
    free(reached);
}
END_TEST

START_TEST(the_story_waits_for_a_work_to_be_placed)
{
    struct campaign_walk walk = campaign_walk(campaign_to_both_endings());
    struct sim *sim = sim_clone(campaign_walk_to(&walk, campaign_first(walk.campaign, "race")));
    const int plank = campaign_find("day-saw");
    campaign_script(sim, "order off all\nqueue set\nlayout set\nwait 10h\nbuy sawmill\nwait 1m\n");
    ck_assert_int_eq(query_count(sim, plank), 0);
    campaign_script(sim, "place sawmill 1\n");
    ck_assert_int_eq(query_count(sim, plank), 1);
    sim_free(sim);
    campaign_walk_free(&walk);
}
END_TEST

START_TEST(after_one_ending_the_goal_is_the_other)
{
    struct campaign_walk walk = campaign_walk(campaign_to_both_endings());
    const struct sim *sim = campaign_walk_past(&walk, "buy giving-back");
    struct query_goal goal;
    query_goal(sim, &goal);
    ck_assert_ptr_nonnull(strstr(goal.hint, "all seven notches"));
    campaign_walk_free(&walk);
}
END_TEST

void campaign_add_content_tests(TCase *tests)
{
    campaign_add_letter_tests(tests);
    tcase_add_test(tests, the_story_waits_for_a_work_to_be_placed);
    tcase_add_test(tests, after_one_ending_the_goal_is_the_other);
    tcase_add_test(tests, there_is_enough_of_everything);
    tcase_add_test(tests, the_words_are_ascii_and_fit);
    tcase_add_test(tests, both_endings_come_in_one_save_by_different_builds);
    tcase_add_test(tests, the_worst_first_notch_still_leads_to_both_endings);
    tcase_add_test(tests, the_next_goal_is_the_packs_own_and_moves_on);
    tcase_add_test(tests, everything_is_reached_by_some_bot_or_script);
}
