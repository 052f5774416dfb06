/* What is waiting on the player, in goal.h. */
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

static bool reset_is_ripe(const struct sim *sim)
{
    PACK_EACH (sim->pack, PACK_LAYER, layer) {
        struct query_reset reset;
        if (!sim_seen(sim, layer))
            continue;
        query_reset(sim, layer, &reset);
        if (reset.allowed && query_reset_timing(sim, layer) == QUERY_RESET_RIPE)
            return true;
    }
    return false;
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

static bool letter_has_come(const struct sim *sim, int64_t tick)
{
    PACK_EACH (sim->pack, PACK_ANSWER, answer)
        if (query_answer_is_open(sim, answer) &&
            query_first_tick(sim, sim->pack->things[answer].letter) > tick)
            return true;
    return false;
}

static bool sea_has_come(const struct sim *sim, int64_t tick)
{
    return query_sea_arrived(sim) &&
           (sim->sea.ready_tick > tick || query_seen_tick(sim, sim_sea_feature(sim->pack)) > tick);
}

/* A notch or an ending is in sight for days before it is in reach, so it is always new. */
static unsigned new_shelf_attention(const struct sim *sim, int thing, int64_t tick)
{
    const unsigned lasting = QUERY_ATTEND_NOTCH | QUERY_ATTEND_ENDING;
    return shelf_attention(sim, thing) & (query_seen_tick(sim, thing) > tick ? ~0U : lasting);
}

unsigned query_attention(const struct sim *sim)
{
    return query_attention_since(sim, -1);
}

unsigned query_attention_since(const struct sim *sim, int64_t tick)
{
    const int *first = sim->pack->first;
    unsigned attention = sim->paused ? QUERY_ATTEND_PAUSED : 0;
    PACK_EACH (sim->pack, PACK_GENERATOR, generator)
        attention |=
            query_costs_gain(sim, generator) ? new_shelf_attention(sim, generator, tick) : 0;
    for (int thing = first[PACK_UPGRADE]; thing < first[PACK_ENDING + 1]; thing++)
        attention |= new_shelf_attention(sim, thing, tick);
    PACK_EACH (sim->pack, PACK_PORT, port)
        attention |= query_seen_tick(sim, port) > tick ? port_attention(sim, port) : 0;
    if (letter_has_come(sim, tick))
        attention |= QUERY_ATTEND_LETTER;
    if (race_has_room(sim))
        attention |= QUERY_ATTEND_RACE;
    if (query_sluices_have_news(sim))
        attention |= QUERY_ATTEND_SLUICES;
    if (sea_has_come(sim, tick))
        attention |= QUERY_ATTEND_SEA;
    if (reset_is_ripe(sim))
        attention |= QUERY_ATTEND_RESET;
    if (query_queue_is_stuck(sim))
        attention |= QUERY_ATTEND_QUEUE;
    return attention;
}
