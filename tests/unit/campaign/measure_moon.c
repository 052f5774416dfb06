/* That each notch is a puzzle of its own, and that spin is scarce. */
#include "unit/campaign/measure.h"

#include "bot/layout.h"
#include "query/shop.h"
#include "query/sluice_site.h"
#include "query/world/gate.h"
#include "sim/state.h"

/* The flour that one of each work makes, for each unit of pace. */
static double race_flour(const struct sim *sim)
{
    const struct pack_list works = sim->pack->things[campaign_find("works")].members;
    struct num sum = NUM_ZERO;
    for (int i = 0; i < works.count; i++) {
        struct query_row row;
        query_row(sim, works.things[i], &row);
        for (int made = 0; made < row.each.count && !row.unplaced; made++)
            if (row.each.items[made].thing == campaign_find("flour"))
                sum = num_add(sum, row.each.items[made].amount);
    }
    return num_to_double(sum) / (double)query_sluice_site(sim)->pace;
}

/* Each notch in turn is the first. */
bool measure_notches(int which, struct text *found)
{
    struct campaign_walk walk = campaign_walk(campaign_of(BOT_ACTIVE));
    const struct sim *before = campaign_walk_up_to(&walk, "turn");
    ck_assert_ptr_nonnull(before);
    bool met = true;
    PACK_EACH (before->pack, PACK_NOTCH, notch) {
        struct sim *sim = sim_clone(before);
        ck_assert(sim_command(sim, query_line("turn %s", query_id(sim, notch)).text, NULL, NULL));
        const double old = which == 0 ? race_flour(sim) : (double)query_sluice_site(sim)->pace;
        const struct bot_player seat = campaign_player(sim);
        struct bot bot;
        bot_begin(&bot, &seat);
        bot_lay_out(&bot);
        bot_end(&bot);
        const double best = which == 0 ? race_flour(sim) : (double)query_sluice_site(sim)->pace;
        text_printf(found, "%.4s %.0f ", query_id(sim, notch), 100.0 * old / best);
        met &= old <= 0.8 * best;
        sim_free(sim);
    }
    campaign_walk_free(&walk);
    return met;
}

static bool lacks_spin_for_an_upgrade(const struct sim *sim)
{
    PACK_EACH (sim->pack, PACK_UPGRADE, upgrade) {
        struct query_row row;
        if (!query_seen(sim, upgrade) || !query_is_of_moon(sim, upgrade))
            continue;
        query_row(sim, upgrade, &row);
        if (row.bar == SIM_BLOCKER_NONE && !row.affordable)
            return true;
    }
    return false;
}

bool measure_spin(int which, struct text *found)
{
    (void)which;
    const struct campaign *campaign = campaign_of(BOT_CASUAL);
    const struct sim *end = game_sim(campaign->game);
    struct campaign_walk walk = campaign_walk(campaign);
    int visits = 0;
    int short_of_spin = 0;
    for (int64_t tick = campaign_first_of_kind(end, PACK_NOTCH); tick < end->tick;
         tick += 8 * CAMPAIGN_HOUR) {
        visits++;
        short_of_spin += lacks_spin_for_an_upgrade(campaign_walk_to(&walk, tick));
    }
    campaign_walk_free(&walk);
    text_printf(found, "%d of %d", short_of_spin, visits);
    return 2 * short_of_spin > visits;
}
