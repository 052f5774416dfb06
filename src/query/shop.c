#include "query/shop.h"

#include "pack/traits.h"
#include "query/world/gate.h"
#include "sim/rates.h"

static bool mentions(struct pack_cond cond, int thing)
{
    for (int i = 0; i < cond.count; i++)
        if (cond.terms[i].thing == thing)
            return true;
    return false;
}

bool query_is_premature(const struct sim *sim, int thing)
{
    const struct pack_thing *things = sim->pack->things;
    const struct pack_effects effects = things[thing].effects;
    if (things[thing].kind != PACK_UPGRADE || effects.count == 0 ||
        query_first_tick(sim, thing) != SIM_NEVER)
        return false;
    for (int i = 0; i < effects.count; i++)
        if (query_seen(sim, effects.items[i].target) || effects.items[i].op == PACK_OP_START)
            return false;
    PACK_EACH_OF (sim->pack, PACK_RECORDED, other)
        if (mentions(things[other].needs, thing) || mentions(things[other].shows, thing))
            return false;
    return true;
}

bool query_is_node(const struct sim *sim, int thing)
{
    const struct pack_thing *it = &sim->pack->things[thing];
    return (it->kind == PACK_UPGRADE && it->lasts > 0) ||
           ((it->kind == PACK_UPGRADE || it->kind == PACK_GENERATOR) &&
            query_costs_gain(sim, thing));
}

bool query_is_done(const struct sim *sim, int thing)
{
    const struct pack_thing *it = &sim->pack->things[thing];
    return query_count(sim, thing) >= (it->kind == PACK_GENERATOR ? it->limit : 1);
}

static unsigned upgrade_shelf(const struct sim *sim, int upgrade)
{
    if (query_count(sim, upgrade) > 0)
        return QUERY_OWNED;
    if (query_is_premature(sim, upgrade))
        return 0;
    return query_is_node(sim, upgrade) ? QUERY_LASTING : QUERY_UPGRADES;
}

unsigned query_shelf(const struct sim *sim, int thing)
{
    if (thing >= sim->pack->first[PACK_TAG])
        return 0;
    const struct sim_mill *mill = query_mill_for(sim, thing);
    const struct pack_thing *it = &sim->pack->things[thing];
    const bool had = mill->count[thing] > 0;
    if (!query_seen(sim, thing) || !(had || mill->available[thing] || it->has_shows))
        return 0;
    switch (it->kind) {
    case PACK_GENERATOR:
        return QUERY_GENERATORS;
    case PACK_UPGRADE:
        return upgrade_shelf(sim, thing);
    case PACK_CHOICE:
        return QUERY_CHOICES;
    case PACK_NOTCH:
        return had ? 0 : QUERY_NOTCHES;
    case PACK_ENDING:
        return had ? 0 : QUERY_ENDINGS;
    default:
        return 0;
    }
}

void query_shop(const struct sim *sim, unsigned shelves, struct query_things *things)
{
    things->count = 0;
    PACK_EACH_OF (sim->pack, PACK_SOLD, thing)
        if ((query_shelf(sim, thing) & shelves) != 0)
            query_things_add(things, thing);
}

static bool is_cheaper(const struct pack *pack, int a, int b)
{
    const struct pack_amount *of_a = pack->things[a].cost.items;
    const struct pack_amount *of_b = pack->things[b].cost.items;
    return of_a->thing != of_b->thing ? of_a->thing < of_b->thing
                                      : num_less(of_a->amount, of_b->amount);
}

void query_upgrades(const struct sim *sim, struct query_things *things)
{
    query_shop(sim, QUERY_UPGRADES, things);
    for (int i = 1; i < things->count; i++) {
        const int thing = things->items[i];
        int at = i;
        for (; at > 0 && is_cheaper(sim->pack, thing, things->items[at - 1]); at--)
            things->items[at] = things->items[at - 1];
        things->items[at] = thing;
    }
}

void query_price(const struct sim *sim, int thing, int64_t count, struct sim_price *price)
{
    sim_price(sim, query_mill_for(sim, thing), thing, count, price);
}

int64_t query_most(const struct sim *sim, int thing)
{
    struct sim_reading now;
    sim_read(&now, sim, query_mill_for(sim, thing), sim->tick);
    return sim_blocker(sim, now.mill, thing) == SIM_BLOCKER_NONE ? sim_most_affordable(&now, thing)
                                                                 : 0;
}

double query_saved(const struct sim *sim, int thing)
{
    struct sim_reading now;
    struct sim_price price;
    sim_read(&now, sim, query_mill_for(sim, thing), sim->tick);
    query_price(sim, thing, 1, &price);
    double least = 1.0;
    for (int i = 0; i < price.count; i++) {
        const struct pack_amount part = price.items[i];
        const double share = query_share(sim_amount(&now, part.thing), sim_enough(part.amount));
        least = share < least ? share : least;
    }
    return least;
}

bool query_affordable(const struct sim *sim, int thing)
{
    struct sim_reading now;
    struct sim_price price;
    if (sim_blocker(sim, query_mill_for(sim, thing), thing) != SIM_BLOCKER_NONE)
        return false;
    sim_read(&now, sim, query_mill_for(sim, thing), sim->tick);
    query_price(sim, thing, 1, &price);
    return sim_affords(&now, &price);
}

static void add_output(struct sim_price *each, int target, struct num amount)
{
    int at = 0;
    while (at < each->count && each->items[at].thing != target)
        at++;
    if (at < each->count)
        each->items[at].amount = num_add(each->items[at].amount, amount);
    else if (at < PACK_PRICE_MAX)
        each->items[each->count++] = (struct pack_amount){target, amount};
}

static void fill_output(const struct sim *sim, struct query_row *row)
{
    const struct sim_rates *rates = query_mill_for(sim, row->thing)->rates;
    const struct sim_flow *own = &rates->flows[rates->terms[row->thing].first_flow];
    for (int i = 0; i < sim->pack->things[row->thing].generator.makes.count; i++)
        add_output(&row->each, own[i].target, own[i].each);
    for (int i = rates->first_added_flow; i < rates->flow_count; i++)
        if (rates->flows[i].generator == row->thing)
            add_output(&row->each, rates->flows[i].target, rates->flows[i].each);
}

static void fill_generator(const struct sim *sim, struct query_row *row)
{
    const struct sim_mill *mill = query_mill_for(sim, row->thing);
    struct sim_reading now;
    sim_read(&now, sim, mill, sim->tick);
    row->amount = sim_amount(&now, row->thing);
    row->limit = mill->rates->terms[row->thing].limit;
    row->off = mill->rates->terms[row->thing].off;
    row->clock = mill->rates->terms[row->thing].clock;
    row->site = mill->rates->terms[row->thing].site;
    row->fall_ft = mill->rates->terms[row->thing].fall_ft;
    row->unplaced = sim_lacks_site(&mill->rates->terms[row->thing]);
    row->milestone = sim_next_milestone(sim, mill, row->thing, &row->milestone_factor);
    fill_output(sim, row);
}

void query_row(const struct sim *sim, int thing, struct query_row *row)
{
    const struct sim_mill *mill = query_mill_for(sim, thing);
    *row = (struct query_row){
        .thing = thing,
        .kind = sim->pack->things[thing].kind,
        .own = mill->count[thing],
        .amount = num_from_int(mill->count[thing]),
        .limit = 1,
        .saved = query_saved(sim, thing),
        .affordable = query_affordable(sim, thing),
        .bar = sim_blocker(sim, mill, thing),
    };
    query_price(sim, thing, 1, &row->price);
    for (int i = 0; i < mill->queue_length; i++)
        if (mill->queue[i].kind == SIM_ENTRY_BUY && mill->queue[i].thing == thing)
            row->queued += mill->queue[i].count;
    if (row->kind == PACK_GENERATOR)
        fill_generator(sim, row);
}

bool query_available(const struct sim *sim, int thing)
{
    return query_mill_for(sim, thing)->available[thing];
}

struct pack_cond query_unmet(const struct sim *sim, int thing,
                             struct pack_term terms[PACK_TERMS_MAX])
{
    const struct pack_cond needs = sim->pack->things[thing].needs;
    struct sim_reading now;
    int count = 0;
    sim_read(&now, sim, query_mill_for(sim, thing), sim->tick);
    for (int i = 0; i < needs.count && count < PACK_TERMS_MAX; i++)
        if (!sim_term_holds(&now, &needs.terms[i]))
            terms[count++] = needs.terms[i];
    return (struct pack_cond){terms, count};
}

int query_favoured_by(const struct sim *sim, int generator)
{
    const struct sim_rates *rates = query_mill(sim)->rates;
    for (int i = 0; i < rates->source_count; i++) {
        const struct pack_effect *effect = rates->sources[i].effect;
        if (effect->op == PACK_OP_TOP && pack_in(sim->pack, generator, effect->target))
            return rates->sources[i].thing;
    }
    return PACK_NONE;
}

struct num query_rule_factor(const struct sim *sim, int rule)
{
    return num_mul(sim->pack->things[rule].rule.factor, query_mill(sim)->rates->terms[rule].fixed);
}
