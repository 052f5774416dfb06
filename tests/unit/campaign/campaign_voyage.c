/* The estuaries: each can be won, by hints alone where it matters most, and none by rote. */
#include "unit/campaign/campaign.h"

#include <stdlib.h>

#include "base/mem.h"
#include "query/known.h"
#include "sim/events/advance.h"
#include "sim/state.h"
#include "sim/voyage/voyage.h"

void campaign_first_voyages(const char *after, struct sim *voyages[CAMPAIGN_PORTS])
{
    struct campaign_walk walk = campaign_walk(campaign_of(BOT_ACTIVE));
    ck_assert_int_eq(pack_count(campaign_pack(), PACK_PORT), CAMPAIGN_PORTS);
    for (int count = 0; count < CAMPAIGN_PORTS;) {
        const struct sim *sim = campaign_walk_past(&walk, after);
        ck_assert_ptr_nonnull(sim);
        if (sim->mills[SIM_AWAY].open && query_count(sim, sim->mills[SIM_AWAY].port) == 0)
            voyages[count++] = sim_clone(sim);
    }
    campaign_walk_free(&walk);
}

static void free_voyages(struct sim *voyages[CAMPAIGN_PORTS])
{
    for (int i = 0; i < CAMPAIGN_PORTS; i++)
        sim_free(voyages[i]);
}

struct sim *campaign_aboard(const struct sim *voyage)
{
    struct sim *sim = sim_clone(voyage);
    struct text line = {0};
    text_printf(&line, "go %s\n", sim->pack->things[sim->mills[SIM_AWAY].port].id);
    campaign_script(sim, text_string(&line));
    text_free(&line);
    return sim;
}

bool campaign_wins(struct sim *sim)
{
    const int port = sim->mills[SIM_AWAY].port;
    ck_assert_int_ne(sim_season_end(sim), SIM_NEVER);
    sim_advance(sim, sim_season_end(sim) + 1);
    const bool won = sim->mills[SIM_HOME].count[port] > 0;
    sim_free(sim);
    return won;
}

START_TEST(every_bot_wins_every_estuary)
{
    const struct sim *sim = game_sim(campaign_of((enum bot_habit)_i)->game);
    PACK_EACH (sim->pack, PACK_PORT, port)
        ck_assert_int_eq(sim->mills[SIM_HOME].count[port], 1);
}
END_TEST

START_TEST(every_estuary_can_be_won_with_all_orders_on)
{
    struct sim *voyages[CAMPAIGN_PORTS];
    campaign_first_voyages("go home", voyages);
    for (int i = 0; i < CAMPAIGN_PORTS; i++) {
        struct sim *sim = sim_clone(voyages[i]);
        campaign_script(sim, "orders set buy generators; buy upgrades\n");
        if (sim_has(sim, PACK_FEATURE_AUTO_RESET))
            campaign_script(sim, "order reset gate\n");
        ck_assert_msg(campaign_wins(sim), "voyage %d is lost", i + 1);
    }
    free_voyages(voyages);
}
END_TEST

static void copy_build(struct sim *sim, const struct sim_mill *from)
{
    struct text line = {0};
    PACK_EACH (sim->pack, PACK_CHOICE, choice)
        if (from->count[choice] > 0 && sim->mills[SIM_AWAY].count[choice] == 0)
            text_printf(&line, "choose %s\n", sim->pack->things[choice].id);
    text_add(&line, "layout set");
    for (int site = 0; site < PACK_SITES_MAX; site++)
        text_printf(&line, " %s",
                    from->site[site] == PACK_NONE ? "-" : sim->pack->things[from->site[site]].id);
    text_add(&line, "\n");
    campaign_script(sim, text_string(&line));
    text_free(&line);
}

/* Each winning contract, branch and layout is tried elsewhere, with the imports that won there. */
START_TEST(no_winning_build_wins_every_estuary)
{
    struct sim *voyages[CAMPAIGN_PORTS];
    campaign_first_voyages("go home", voyages);
    for (int build = 0; build < CAMPAIGN_PORTS; build++) {
        int losses = 0;
        for (int i = 0; i < CAMPAIGN_PORTS && losses < 2; i++) {
            struct sim *sim = campaign_aboard(voyages[i]);
            copy_build(sim, &voyages[build]->mills[SIM_AWAY]);
            losses += !campaign_wins(sim);
        }
        ck_assert_msg(losses == 2, "the build of voyage %d loses only %d", build + 1, losses);
    }
    free_voyages(voyages);
}
END_TEST

START_TEST(some_estuaries_cannot_be_won_without_an_import)
{
    static const char *const ports[] = {"lagoon", "fjord", "maelstrom"};
    struct campaign_walk walk = campaign_walk(campaign_of(BOT_ACTIVE));
    for (size_t i = 0; i < sizeof ports / sizeof *ports; i++) {
        struct text line = {0};
        text_printf(&line, "sail %s", ports[i]);
        ck_assert_ptr_nonnull(campaign_walk_past(&walk, text_string(&line)));
        struct sim *sim = campaign_aboard(campaign_walk_past(&walk, "go home"));
        text_clear(&line);
        text_printf(&line, "unroute %s\n", ports[i]);
        campaign_script(sim, text_string(&line));
        ck_assert_msg(!campaign_wins(sim), "%s needs no import", ports[i]);
        text_free(&line);
    }
    campaign_walk_free(&walk);
}
END_TEST

static void recall_ships(struct sim *sim)
{
    struct text line = {0};
    sim_command(sim, "unroute home", NULL, NULL);
    PACK_EACH (sim->pack, PACK_PORT, port) {
        text_clear(&line);
        text_printf(&line, "unroute %s", sim->pack->things[port].id);
        sim_command(sim, text_string(&line), NULL, NULL);
    }
    text_free(&line);
}

/* The last hint ends in commands. A choice is refused, harmlessly, if it is held already. */
static void follow_hint(struct sim *sim, const char *hint)
{
    struct error error;
    for (const char *mark = strchr(hint, ':'); mark != NULL; mark = strchr(mark + 1, ';')) {
        char *line = mem_string_part(mark + 2, strcspn(mark + 2, ";"));
        ck_assert_msg(sim_command(sim, line, NULL, &error) || strstr(line, "choose ") == line,
                      "%s: %s", line, error.text);
        free(line);
    }
}

START_TEST(the_last_hint_wins_each_estuary)
{
    struct sim *voyages[CAMPAIGN_PORTS];
    struct text lost = {0};
    campaign_first_voyages("go home", voyages);
    for (int i = 0; i < CAMPAIGN_PORTS; i++) {
        struct sim *sim = campaign_aboard(voyages[i]);
        const struct pack_thing *port = &sim->pack->things[sim->mills[SIM_AWAY].port];
        campaign_script(sim, "abandon\n");
        recall_ships(sim);
        follow_hint(sim, port->later_hints[1]);
        if (!campaign_wins(sim))
            text_printf(&lost, " %s", port->id);
    }
    ck_assert_str_eq(text_string(&lost), "");
    free_voyages(voyages);
}
END_TEST

START_TEST(no_first_win_takes_gold)
{
    const struct campaign *campaign = campaign_of((enum bot_habit)_i);
    const struct sim *end = game_sim(campaign->game);
    struct campaign_walk walk = campaign_walk(campaign);
    struct text gilded = {0};
    for (int64_t tick = 0; tick != SIM_NEVER;) {
        const struct sim *sim = campaign_walk_to(&walk, tick);
        const int64_t now = tick;
        tick = SIM_NEVER;
        PACK_EACH (sim->pack, PACK_PORT, port) {
            const int64_t won_tick = end->records[port].first_tick;
            if (won_tick == now && sim_medals(sim, port) == PACK_METALS)
                text_printf(&gilded, " %s", sim->pack->things[port].id);
            tick = won_tick > now && won_tick < tick ? won_tick : tick;
        }
    }
    ck_assert_str_eq(text_string(&gilded), "");
    campaign_walk_free(&walk);
}
END_TEST

START_TEST(every_gold_is_won_on_a_return)
{
    const struct sim *sim = game_sim(campaign_to_both_endings()->game);
    PACK_EACH (sim->pack, PACK_PORT, port)
        ck_assert_msg(sim_medals(sim, port) == PACK_METALS, "%s", sim->pack->things[port].id);
}
END_TEST

void campaign_add_voyage_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_first_win_takes_gold, 0, BOT_HABITS);
    tcase_add_test(tests, every_gold_is_won_on_a_return);
    tcase_add_loop_test(tests, every_bot_wins_every_estuary, 0, BOT_HABITS);
    tcase_add_test(tests, every_estuary_can_be_won_with_all_orders_on);
    tcase_add_test(tests, no_winning_build_wins_every_estuary);
    tcase_add_test(tests, some_estuaries_cannot_be_won_without_an_import);
    tcase_add_test(tests, the_last_hint_wins_each_estuary);
}
