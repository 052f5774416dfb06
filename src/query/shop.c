#include "query/shop.h"

#include "describe/words.h"
#include "sim/rates.h"

static unsigned upgrade_shelf(const struct sim *sim, int upgrade)
{
    if (query_count(sim, upgrade) > 0)
        return QUERY_OWNED;
    return sim->pack->things[upgrade].lasts > 0 ? QUERY_LASTING : QUERY_UPGRADES;
}

unsigned query_shelf(const struct sim *sim, int thing)
{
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
    const int *first = sim->pack->first;
    things->count = 0;
    for (int thing = first[PACK_GENERATOR]; thing < first[PACK_ENDING + 1]; thing++)
        if ((query_shelf(sim, thing) & shelves) != 0)
            query_things_add(things, thing);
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

struct query_line query_needs_words(const struct sim *sim, int thing, enum num_notation notation)
{
    const struct pack_cond needs = sim->pack->things[thing].needs;
    struct query_line unmet = {0};
    bool secret = false;
    struct sim_reading now;
    sim_read(&now, sim, query_mill_for(sim, thing), sim->tick);
    for (int i = 0; i < needs.count; i++) {
        const struct pack_term *term = &needs.terms[i];
        if (sim_term_holds(&now, term))
            continue;
        if (query_seen(sim, term->thing))
            query_line_join(&unmet, " and ", query_term_words(sim, term, notation).text);
        else
            secret = true;
    }
    query_line_join(&unmet, " and ", secret ? "something not yet found" : "");
    return unmet.text[0] != '\0' ? query_line("needs %s", unmet.text) : query_line(QUERY_LOCKED);
}

struct query_line query_blocker_words(const struct sim *sim, int thing, enum num_notation notation)
{
    const struct sim_mill *mill = query_mill_for(sim, thing);
    const struct pack_thing *it = &sim->pack->things[thing];
    switch (sim_blocker(sim, mill, thing)) {
    case SIM_BLOCKER_LOCKED:
        return query_needs_words(sim, thing, notation);
    case SIM_BLOCKER_FULL:
        if (it->kind == PACK_GENERATOR)
            return query_line("at its limit of %s",
                              query_count_text(mill->rates->terms[thing].limit).text);
        return query_line("%s", it->kind == PACK_CHOICE ? "chosen" : "already had");
    case SIM_BLOCKER_BANNED:
        return query_line("not allowed here");
    case SIM_BLOCKER_EXCLUDED:
        return query_line("%s is held for this run",
                          query_title(sim, sim_chosen(sim, mill, it->group)));
    case SIM_BLOCKER_AWAY:
        return query_line("sold only at home");
    case SIM_BLOCKER_NOT_SOLD:
        return query_line("not for sale");
    default:
        return (struct query_line){0};
    }
}
