/* How long the game takes, with thought and without. */
#include "unit/campaign/measure.h"

#include <math.h>

#include "bot/lasting.h"
#include "query/world/gate.h"
#include "sim/events/advance.h"
#include "sim/state.h"

static int64_t last_of_kind(const struct sim *sim, enum pack_kind kind)
{
    int64_t last = 0;
    PACK_EACH (sim->pack, kind, thing)
        if (sim->records[thing].first_tick > last)
            last = sim->records[thing].first_tick;
    return last;
}

/* Says when each act ended, and returns the hours to the ending. */
static double tell_acts(const struct sim *sim, struct text *found)
{
    const double hours = measure_hours(campaign_first_of_kind(sim, PACK_ENDING));
    text_printf(found, "%.1fh (gate %.2f, charts %.1f, ports %.1f, notch %.1f", hours,
                measure_hours(sim->records[campaign_find("gate")].first_tick),
                measure_hours(sim->records[campaign_find("charts")].first_tick),
                measure_hours(last_of_kind(sim, PACK_PORT)),
                measure_hours(campaign_first_of_kind(sim, PACK_NOTCH)));
    PACK_EACH (sim->pack, PACK_ENDING, ending)
        if (sim->records[ending].first_tick != SIM_NEVER)
            text_printf(found, ", %s", sim->pack->things[ending].id);
    text_add(found, ")");
    return hours;
}

bool measure_ending(int which, struct text *found)
{
    static const double hours[BOT_HABITS][2] = {[BOT_ACTIVE] = {36, 96},
                                                [BOT_CASUAL] = {168, 336},
                                                [BOT_IDLE] = {0, 720},
                                                [BOT_CARELESS] = {0, 840}};
    const double taken = tell_acts(game_sim(campaign_of((enum bot_habit)which)->game), found);
    return taken >= hours[which][0] && taken <= hours[which][1];
}

static double hours_of(enum bot_habit habit)
{
    return measure_hours(campaign_first_of_kind(game_sim(campaign_of(habit)->game), PACK_ENDING));
}

bool measure_careless(int which, struct text *found)
{
    (void)which;
    const double ratio = hours_of(BOT_CARELESS) / hours_of(BOT_CASUAL);
    text_printf(found, "%.2f", ratio);
    return isfinite(ratio) && ratio >= 1.8;
}

bool measure_neglect(int which, struct text *found)
{
    struct sim *sim = sim_new(campaign_pack());
    const struct bot_player seat = campaign_player(sim);
    ck_assert(bot_play_neglecting(BOT_CASUAL, BOT_SKILL_BIT(which), &seat, 35 * CAMPAIGN_DAY));
    const double ratio = tell_acts(sim, found) / hours_of(BOT_CASUAL);
    text_printf(found, " %+.0f%%", 100.0 * (ratio - 1.0));
    sim_free(sim);
    return isfinite(ratio) && ratio >= 1.12;
}

bool measure_opening(int which, struct text *found)
{
    (void)which;
    const struct campaign *campaign = campaign_of(BOT_ACTIVE);
    const int64_t bought = campaign_first_of_kind(game_sim(campaign->game), PACK_GENERATOR);
    const int64_t reset = campaign_first(campaign, "gate");
    int64_t gap = 0;
    for (int64_t tick = 0; tick < 10 * CAMPAIGN_MINUTE;) {
        const int64_t next = campaign_next_novelty(campaign, tick);
        gap = next - tick > gap ? next - tick : gap;
        tick = next;
    }
    text_printf(found, "%.0fs; %.0fs; %.1fm", 3600 * measure_hours(bought),
                3600 * measure_hours(gap), 60 * measure_hours(reset));
    return bought <= CAMPAIGN_MINUTE / 6 && gap <= CAMPAIGN_MINUTE &&
           reset >= 25 * CAMPAIGN_MINUTE && reset <= 45 * CAMPAIGN_MINUTE;
}

/* The powers of ten of silt earned after two hours of resetting at this interval. A reset that is
 * refused is tried again at the next. */
static double silt_by_resetting(const struct sim *from, int minutes)
{
    struct sim *sim = sim_clone(from);
    const struct bot_player seat = campaign_player(sim);
    struct bot bot;
    bot_begin(&bot, &seat);
    campaign_script(sim, "orders set buy upgrades if price <= 1d; buy builders; buy makers\n");
    for (int passed = 0; passed < 120; passed += minutes) {
        sim_advance(sim, sim->tick + minutes * CAMPAIGN_MINUTE);
        if (sim_command(sim, "reset gate", NULL, NULL))
            bot_buy_lasting(&bot);
    }
    struct query_reset reset;
    query_reset(sim, campaign_find("gate"), &reset);
    bot_end(&bot);
    sim_free(sim);
    return num_log10(reset.earned);
}

/* From just after the second reset, the fourth, and the first notch. */
bool measure_short_resets(int which, struct text *found)
{
    (void)which;
    static const char *const starts[][2] = {
        {"reset gate", "reset gate"}, {"reset gate", "reset gate"}, {"turn", NULL}};
    static const int minutes[] = {1, 2, 4, 10, 20, 40, 60, 120};
    struct campaign_walk walk = campaign_walk(campaign_of(BOT_ACTIVE));
    bool met = true;
    text_add(found, "best interval:");
    for (size_t start = 0; start < sizeof starts / sizeof *starts; start++) {
        const struct sim *sim = NULL;
        for (int i = 0; i < 2 && starts[start][i] != NULL; i++)
            sim = campaign_walk_past(&walk, starts[start][i]);
        ck_assert_ptr_nonnull(sim);
        sim = campaign_walk_to(&walk, sim->tick);
        int best = 0;
        double most = -INFINITY;
        for (size_t i = 0; i < sizeof minutes / sizeof *minutes; i++) {
            const double silt = silt_by_resetting(sim, minutes[i]);
            best = silt >= most ? minutes[i] : best;
            most = fmax(most, silt);
        }
        text_printf(found, " %dm", best);
        met &= best >= 10;
    }
    campaign_walk_free(&walk);
    return met;
}
