/* What is waiting on the player, in goal.h. */
#include "pack/traits.h"
#include "query/foreman.h"
#include "query/goal.h"
#include "query/shop.h"
#include "query/world/gate.h"
#include "query/world/sea.h"
#include "query/world/sluices.h"
#include "query/world/story.h"
#include "sim/rates.h"
#include "sim/sea/sea.h"
#include "sim/voyage/voyage.h"

static unsigned group_attention(const struct sim *sim, int group)
{
    if (sim_chosen(sim, query_mill(sim), group) != PACK_NONE)
        return 0;
    return query_group(sim, group).is_tree ? QUERY_ATTEND_BRANCH : QUERY_ATTEND_CHOICE;
}

static unsigned shelf_attention(const struct sim *sim, int thing)
{
    const unsigned shelf = query_shelf(sim, thing);
    if ((shelf & QUERY_FOR_SALE) == 0 || !query_affordable(sim, thing))
        return 0;
    const struct pack_thing *it = &sim->pack->things[thing];
    if (shelf == QUERY_CHOICES)
        return group_attention(sim, it->group);
    if (it->with != PACK_NONE && query_count(sim, it->with) == 0)
        return 0;
    switch (shelf) {
    case QUERY_UPGRADES:
        return QUERY_ATTEND_UPGRADE;
    case QUERY_GENERATORS: /* only those that a reset's gain buys come here */
    case QUERY_LASTING:
        return query_is_of_moon(sim, thing) ? QUERY_ATTEND_MOON : QUERY_ATTEND_LASTING;
    case QUERY_NOTCHES:
        return QUERY_ATTEND_NOTCH;
    default:
        return QUERY_ATTEND_ENDING;
    }
}

static bool race_has_room(const struct sim *sim)
{
    const struct sim_mill *mill = query_mill(sim);
    const struct sim_rates *rates = mill->rates;
    bool has_site = false;
    for (int site = 0; site < rates->sites; site++)
        has_site = has_site || mill->site[site] == PACK_NONE;
    if (!has_site || !sim_has(sim, PACK_FEATURE_RACE))
        return false;
    PACK_EACH (sim->pack, PACK_GENERATOR, work) {
        const struct sim_terms *terms = &rates->terms[work];
        if (sim_lacks_site(terms) && mill->available[work] && !terms->off &&
            terms->fall_ft <= rates->fall_ft - rates->taken_ft)
            return true;
    }
    return false;
}

static unsigned reset_attention(const struct sim *sim, int layer)
{
    struct query_reset reset;
    if (!sim_seen(sim, layer))
        return 0;
    query_reset(sim, layer, &reset);
    return reset.allowed && query_reset_timing(sim, layer) == QUERY_RESET_RIPE ? QUERY_ATTEND_RESET
                                                                               : 0;
}

static bool has_free_lane(const struct sim *sim, int port)
{
    const struct pack_port *it = &sim->pack->things[port].port;
    if (it->home_lane && sim_import(sim, PACK_NONE) == PACK_NONE)
        return true;
    for (int i = 0; i < it->lanes.count; i++) {
        const int place = it->lanes.things[i];
        if (query_mill(sim)->rates->terms[place].imported && sim_import(sim, place) == PACK_NONE &&
            !query_mill(sim)->rates->terms[port].imported)
            return true;
    }
    return false;
}

static unsigned port_attention(const struct sim *sim, int port)
{
    const struct sim_mill *home = &sim->mills[SIM_HOME];
    unsigned attention = 0;
    if (home->available[port] && sim->records[port].tries == 0 && !sim->mills[SIM_AWAY].open)
        attention |= QUERY_ATTEND_PORT;
    if (sim_has(sim, PACK_FEATURE_ROUTES) && sim_route_count(sim) < home->rates->ships &&
        sim_exports(sim, port) && has_free_lane(sim, port))
        attention |= QUERY_ATTEND_SHIP;
    return attention;
}

static unsigned letter_attention(const struct sim *sim, int answer)
{
    return query_answer_is_open(sim, answer) ? QUERY_ATTEND_LETTER : 0;
}

static unsigned sea_attention(const struct sim *sim, int64_t tick)
{
    const bool has_come =
        query_sea_arrived(sim) &&
        (sim->sea.ready_tick > tick || query_seen_tick(sim, sim_sea_feature(sim->pack)) > tick);
    return has_come ? QUERY_ATTEND_SEA : 0;
}

typedef unsigned attention_fn(const struct sim *sim, int thing);

static unsigned news_of(const struct sim *sim, const struct query_visit *visit,
                        attention_fn *attention_of, int thing)
{
    /* These are in sight for days before they are in reach. */
    const unsigned seen_early = QUERY_ATTEND_NOTCH | QUERY_ATTEND_ENDING | QUERY_ATTEND_RESET;
    const unsigned now = attention_of(sim, thing);
    if (now != 0 && visit->sim != NULL)
        return now & ~attention_of(visit->sim, thing);
    return query_seen_tick(sim, thing) > visit->tick ? now : now & seen_early;
}

static unsigned news_of_things(const struct sim *sim, const struct query_visit *visit)
{
    unsigned attention = 0;
    PACK_EACH (sim->pack, PACK_GENERATOR, generator)
        if (query_costs_gain(sim, generator))
            attention |= news_of(sim, visit, shelf_attention, generator);
    PACK_EACH_OF (sim->pack, PACK_SOLD_ONCE, thing)
        attention |= news_of(sim, visit, shelf_attention, thing);
    PACK_EACH (sim->pack, PACK_PORT, port)
        attention |= sim_seen(sim, port) ? news_of(sim, visit, port_attention, port) : 0;
    PACK_EACH (sim->pack, PACK_ANSWER, answer)
        attention |= news_of(sim, visit, letter_attention, answer);
    PACK_EACH (sim->pack, PACK_LAYER, layer)
        attention |= news_of(sim, visit, reset_attention, layer);
    return attention;
}

unsigned query_attention(const struct sim *sim)
{
    return query_attention_since(sim, &QUERY_NO_VISIT);
}

unsigned query_attention_since(const struct sim *sim, const struct query_visit *visit)
{
    const struct sim *then =
        visit->sim != NULL && visit->sim->pack == sim->pack ? visit->sim : NULL;
    unsigned attention = news_of_things(sim, &(struct query_visit){visit->tick, then}) |
                         sea_attention(sim, visit->tick);
    if (sim->paused)
        attention |= QUERY_ATTEND_PAUSED;
    if (race_has_room(sim))
        attention |= QUERY_ATTEND_RACE;
    if (query_sluices_have_news(sim))
        attention |= QUERY_ATTEND_SLUICES;
    if (query_queue_is_stuck(sim) && (then == NULL || !query_queue_is_stuck(then)))
        attention |= QUERY_ATTEND_QUEUE;
    return attention;
}
