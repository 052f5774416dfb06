#include "query/factors.h"

#include "base/mem.h"
#include "sim/rates.h"

struct opening {
    const struct sim *sim;
    struct query_factors *factors;
    struct sim_reading now;
    struct num product;
};

static struct query_factor *add(struct opening *opening, enum query_factor_kind kind, int thing,
                                struct num value)
{
    struct query_factors *factors = opening->factors;
    factors->items = mem_grow(factors->items, &factors->capacity, (size_t)factors->count + 1,
                              sizeof *factors->items);
    struct query_factor *factor = &factors->items[factors->count++];
    *factor = (struct query_factor){.kind = kind, .thing = thing, .value = value};

    return factor;
}

static void add_times(void *context, int source, const struct pack_effect *effect,
                      struct num factor)
{
    (void)effect;
    struct opening *opening = context;
    opening->product = num_mul(opening->product, factor);
    add(opening, QUERY_FACTOR_TIMES, source, factor);
}

static void explain(struct opening *opening, int thing)
{
    sim_explain(opening->sim, opening->now.mill, thing, add_times, opening);
}

static void open_resource(struct opening *opening, int resource)
{
    const struct sim_rates *rates = opening->now.mill->rates;
    const struct num income = sim_income(&opening->now, resource);
    for (int i = 0; i < rates->flow_count; i++) {
        const struct sim_flow *flow = &rates->flows[i];
        const struct num part = num_mul(sim_amount(&opening->now, flow->generator), flow->each);
        if (flow->target == resource && !num_is_zero(part))
            add(opening, QUERY_FACTOR_PART, flow->generator, part)->share =
                query_share(part, income);
    }
    add(opening, QUERY_FACTOR_TOTAL, resource, income);
}

static void open_flow(struct opening *opening, const struct sim_flow *flow)
{
    const struct sim *sim = opening->sim;

    const struct num amount = sim_amount(&opening->now, flow->generator);

    add(opening, QUERY_FACTOR_OWNED, flow->generator, amount);
    add(opening, QUERY_FACTOR_BASE, flow->target, flow->base);
    explain(opening, flow->generator);
    if (sim->pack->things[flow->target].kind == PACK_RESOURCE)
        explain(opening, flow->target);
    if (num_is_zero(flow->each))
        add(opening, QUERY_FACTOR_TIMES, PACK_NONE, NUM_ZERO);
    add(opening, QUERY_FACTOR_TOTAL, flow->target, num_mul(amount, flow->each));
}

static void open_crank(struct opening *opening, int crank)
{
    const struct pack_amounts gives = opening->sim->pack->crank;
    for (int i = 0; i < gives.count; i++) {
        const int resource = gives.items[i].thing;

        const struct num yield = sim_crank_yield(&opening->now, resource);
        opening->product = gives.items[i].amount;
        add(opening, QUERY_FACTOR_BASE, resource, opening->product);
        explain(opening, crank);
        if (opening->now.mill->rates->crank_ms > 0)
            add(opening, QUERY_FACTOR_PART, PACK_NONE, num_sub(yield, opening->product))->share =
                query_share(num_sub(yield, opening->product), yield);
        add(opening, QUERY_FACTOR_TOTAL, resource, yield);
    }
}

static void open_layer(struct opening *opening, int layer)
{
    const struct sim *sim = opening->sim;
    const struct pack_layer *it = &sim->pack->things[layer].layer;
    if (it->gives == PACK_NONE)
        return;
    struct num base = num_div(sim_gauge(&opening->now, PACK_GAUGE_MADE, it->from), it->at);
    for (int i = 0; i < it->roots; i++)
        base = num_sqrt(base);
    add(opening, QUERY_FACTOR_BASE, it->from, num_pow(base, it->power));
    explain(opening, layer);
    const struct num ripeness = sim_ripeness(&opening->now, layer);
    if (num_less(ripeness, NUM_ONE))
        add(opening, QUERY_FACTOR_TIMES, layer, ripeness);
    add(opening, QUERY_FACTOR_TOTAL, it->gives, sim_gain(&opening->now, layer));
}

bool query_has_rate(const struct sim *sim, int thing)
{
    const enum pack_kind kind = sim->pack->things[thing].kind;
    return kind == PACK_RESOURCE || kind == PACK_GENERATOR || kind == PACK_CRANK ||
           kind == PACK_LAYER;
}

void query_factors(const struct sim *sim, int thing, struct query_factors *factors)
{
    struct opening opening = {.sim = sim, .factors = factors, .product = NUM_ONE};
    factors->count = 0;
    if (!query_has_rate(sim, thing))
        return;
    const bool is_crank = sim->pack->things[thing].kind == PACK_CRANK;
    sim_read(&opening.now, sim, is_crank ? query_mill(sim) : query_mill_for(sim, thing), sim->tick);
    const struct sim_rates *rates = opening.now.mill->rates;
    const enum pack_kind kind = sim->pack->things[thing].kind;
    if (kind == PACK_RESOURCE)
        open_resource(&opening, thing);
    else if (kind == PACK_CRANK)
        open_crank(&opening, thing);
    else if (kind == PACK_LAYER)
        open_layer(&opening, thing);
    for (int i = 0; i < rates->flow_count; i++)
        if (rates->flows[i].generator == thing && sim_seen(sim, rates->flows[i].target))
            open_flow(&opening, &rates->flows[i]);
}
