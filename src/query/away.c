#include "query/away.h"

#include <stdlib.h>

#include "base/mem.h"
#include "pack/traits.h"
#include "query/book.h"
#include "query/shop.h"
#include "sim/state.h"

/* The same thing under the earlier pack, or PACK_NONE. */
static int earlier(const struct sim *before, const struct sim *after, int thing)
{
    if (before->pack == after->pack)
        return thing;
    const int found = pack_find(before->pack, after->pack->things[thing].id);
    const bool same =
        found != PACK_NONE && before->pack->things[found].kind == after->pack->things[thing].kind;
    return same ? found : PACK_NONE;
}

/* The total ever made can be so large that the difference is lost in its rounding. What the
 * present run has made is then the best figure there is. */
static void find_made(struct sim_reading *then, struct sim_reading *now, int old,
                      struct query_gain *gain)
{
    const struct num ever = sim_gauge(now, PACK_GAUGE_EVER, gain->resource);
    const struct num made = sim_gauge(now, PACK_GAUGE_MADE, gain->resource);
    const struct num made_before = sim_gauge(then, PACK_GAUGE_MADE, old);
    const bool same_run = then->mill->start_tick == now->mill->start_tick;
    gain->made = num_sub(ever, sim_gauge(then, PACK_GAUGE_EVER, old));
    if (num_less(num_mul(ever, num_from_double(1e-10)), gain->made))
        return;
    const bool cleared = !same_run && (now->sim->pack->things[gain->resource].lasts == 0 ||
                                       num_less(made, made_before));
    gain->made = cleared ? made : num_sub(made, made_before);
    gain->made_more = cleared;
}

static void find_gains(const struct sim *before, const struct sim *after, struct query_away *away)
{
    struct sim_reading then;
    struct sim_reading now;
    sim_read(&then, before, &before->mills[SIM_HOME], before->tick);
    sim_read(&now, after, &after->mills[SIM_HOME], after->tick);
    away->gains = mem_new((size_t)pack_count(after->pack, PACK_RESOURCE), sizeof *away->gains);
    PACK_EACH (after->pack, PACK_RESOURCE, resource) {
        const int old = earlier(before, after, resource);
        struct query_gain gain = {
            .resource = resource,
            .made = sim_gauge(&now, PACK_GAUGE_EVER, resource),
            .after = sim_amount(&now, resource),
            .income_after = sim_income(&now, resource),
        };
        if (old != PACK_NONE) {
            find_made(&then, &now, old, &gain);
            gain.before = sim_amount(&then, old);
            gain.income_before = sim_income(&then, old);
        }
        if (query_seen(after, resource) &&
            (!num_is_zero(gain.made) || !num_equal(gain.before, gain.after)))
            away->gains[away->gain_count++] = gain;
    }
}

static bool is_found(const struct sim *sim, int thing)
{
    const enum pack_kind kind = sim->pack->things[thing].kind;
    return pack_kind_in(kind, PACK_ANNOUNCED) && query_seen(sim, thing) &&
           !query_is_premature(sim, thing);
}

static void find_things(const struct sim *before, const struct sim *after, struct query_away *away)
{
    const int end = after->pack->first[PACK_LAYER + 1];
    away->tallies = mem_new((size_t)end, sizeof *away->tallies);
    for (int thing = 0; thing < end; thing++) {
        const int old = earlier(before, after, thing);
        const int64_t count = after->records[thing].automatic -
                              (old == PACK_NONE ? 0 : before->records[old].automatic);
        if (count > 0)
            away->tallies[away->tally_count++] = (struct query_tally){thing, count};
        if (is_found(after, thing) && (old == PACK_NONE || !is_found(before, old)))
            query_things_add(&away->found, thing);
    }
}

void query_away(const struct sim *before, const struct sim *after, struct query_away *away)
{
    *away = (struct query_away){.length_ticks =
                                    after->tick > before->tick ? after->tick - before->tick : 0};
    away->same_run = before->mills[SIM_HOME].start_tick == after->mills[SIM_HOME].start_tick;
    find_gains(before, after, away);
    find_things(before, after, away);
    query_story(after, before->tick, &away->story);
    query_firsts_of(after, PACK_ACHIEVEMENT, PACK_ACHIEVEMENT, before->tick, &away->achievements);
    for (int i = 0; i < after->run_count; i++)
        if (after->runs[i].end_tick > before->tick &&
            after->pack->things[after->runs[i].thing].kind == PACK_PORT) {
            away->voyage = after->runs[i];
            away->voyage_count = 1;
        }
}

void query_away_free(struct query_away *away)
{
    free(away->gains);
    free(away->tallies);
    free(away->story.items);
    free(away->achievements.items);
    free(away->found.items);
    *away = (struct query_away){0};
}
