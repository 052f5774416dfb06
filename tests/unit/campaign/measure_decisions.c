/* How often a bot decides something that is not a purchase, and gains 5% or more by it. */
#include "unit/campaign/measure.h"

#include "query/shop.h"
#include "query/sluice_site.h"
#include "sim/state.h"

#define DECISION_GAIN 1.05

static bool is_one_of(const char *command, const char *const *verbs)
{
    for (; *verbs != NULL; verbs++)
        if (strncmp(command, *verbs, strlen(*verbs)) == 0)
            return true;
    return false;
}

/* What one of each generator would make of a resource or a generator, so that a decision counts at
 * the start of a run too. */
static struct num made_by_one_of_each(const struct sim *sim, int thing)
{
    struct num sum = NUM_ZERO;
    PACK_EACH (sim->pack, PACK_GENERATOR, generator) {
        struct query_row row;
        if (!query_seen(sim, generator))
            continue;
        query_row(sim, generator, &row);
        for (int i = 0; i < row.each.count && !row.unplaced; i++)
            if (row.each.items[i].thing == thing)
                sum = num_add(sum, row.each.items[i].amount);
    }
    return sum;
}

static bool gained(const struct sim *before, const struct sim *after)
{
    if ((double)query_sluice_site(after)->pace >
        DECISION_GAIN * (double)query_sluice_site(before)->pace)
        return true;
    for (int thing = 0; thing < before->pack->first[PACK_GENERATOR + 1]; thing++)
        if (num_less(num_mul(made_by_one_of_each(before, thing), num_from_double(DECISION_GAIN)),
                     made_by_one_of_each(after, thing)))
            return true;
    return false;
}

/* Commands given together count as one decision. A reset, a voyage and a notch always count: a bot
 * takes none of them for less than 5%. */
static int64_t next_decision(struct campaign_walk *walk)
{
    static const char *const large[] = {"reset", "sail", "turn", "itinerary start", NULL};
    static const char *const small[] = {"layout set", "sluices set", "choose", "answer",
                                        "route",      "unroute",     NULL};
    const struct campaign *campaign = walk->campaign;
    while (walk->next < campaign->count) {
        const struct campaign_row *row = &campaign->rows[walk->next];
        if (!is_one_of(row->command, small)) {
            campaign_walk_past(walk, "");
            if (is_one_of(row->command, large))
                return row->tick;
            continue;
        }
        struct sim *before = sim_clone(campaign_walk_up_to(walk, ""));
        while (walk->next < campaign->count && campaign->rows[walk->next].tick == row->tick &&
               is_one_of(campaign->rows[walk->next].command, small))
            campaign_walk_past(walk, "");
        const bool counts = gained(before, game_sim(walk->game));
        sim_free(before);
        if (counts)
            return row->tick;
    }
    return SIM_NEVER;
}

static int tell_long_gaps(struct campaign_walk *walk, struct text *found)
{
    const int64_t end_tick = 2 * CAMPAIGN_HOUR;
    int gaps = 0;
    for (int64_t last_tick = 5 * CAMPAIGN_MINUTE; last_tick < end_tick;) {
        const int64_t next_tick = next_decision(walk);
        const int64_t tick = next_tick < end_tick ? next_tick : end_tick;
        if (tick - last_tick > 6 * CAMPAIGN_MINUTE) {
            text_printf(found, "%s%.0f-%.0fm", gaps++ > 0 ? " " : "none in ",
                        60 * measure_hours(last_tick), 60 * measure_hours(tick));
        }
        last_tick = tick > last_tick ? tick : last_tick;
    }
    return gaps;
}

/* The last visit is left out: it takes the ending. */
static int tell_idle_visits(struct campaign_walk *walk, struct text *found)
{
    const int64_t gap_ticks = 8 * CAMPAIGN_HOUR;
    const int64_t visits = game_sim(walk->campaign->game)->tick / gap_ticks;
    int64_t tick = next_decision(walk);
    int idle = 0;
    for (int64_t visit = 0; visit < visits; visit++) {
        while (tick < visit * gap_ticks)
            tick = next_decision(walk);
        if (tick >= (visit + 1) * gap_ticks)
            text_printf(found, "%s%dh", idle++ > 0 ? " " : "none at ", (int)visit * 8);
    }
    return idle;
}

bool measure_decisions(int which, struct text *found)
{
    struct campaign_walk walk = campaign_walk(campaign_of((enum bot_habit)which));
    const int misses =
        which == BOT_ACTIVE ? tell_long_gaps(&walk, found) : tell_idle_visits(&walk, found);
    campaign_walk_free(&walk);
    return misses == 0;
}

bool measure_empty_commands(int which, struct text *found)
{
    struct campaign_walk walk = campaign_walk(campaign_of((enum bot_habit)which));
    while (walk.next < walk.campaign->count && found->length_bytes == 0) {
        const char *command = walk.campaign->rows[walk.next].command;
        const uint64_t before = query_hash(campaign_walk_up_to(&walk, ""));
        if (query_hash(campaign_walk_past(&walk, "")) == before)
            text_add(found, command);
    }
    campaign_walk_free(&walk);
    return found->length_bytes == 0;
}
