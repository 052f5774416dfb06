#include "query/factors.h"

#include "base/mem.h"
#include "describe/words.h"
#include "sim/rates.h"

struct opening {
    const struct sim *sim;
    struct query_factors *factors;
    struct sim_reading now;
    struct num product;
};

static struct query_factor *add(struct opening *opening, enum query_factor_kind kind, int thing,
                                struct num value, const char *label)
{
    struct query_factors *factors = opening->factors;
    factors->items = mem_grow(factors->items, &factors->capacity, (size_t)factors->count + 1,
                              sizeof *factors->items);
    struct query_factor *factor = &factors->items[factors->count++];
    *factor = (struct query_factor){.kind = kind, .thing = thing, .value = value};
    text_copy(factor->label, sizeof factor->label, label);
    return factor;
}

static struct query_line source_words(const struct sim *sim, int source)
{
    switch (sim->pack->things[source].kind) {
    case PACK_MILESTONE:
        return query_line("Milestones");
    case PACK_RULE:
        return query_rule_name(sim, source);
    case PACK_CLOCK:
        return query_line("The tide, on average");
    case PACK_STORY:
    case PACK_GOAL:
        return query_line("From the day book");
    default:
        return query_line("%s", query_title(sim, source));
    }
}

static void add_times(void *context, int source, const struct pack_effect *effect,
                      struct num factor)
{
    (void)effect;
    struct opening *opening = context;
    opening->product = num_mul(opening->product, factor);
    add(opening, QUERY_FACTOR_TIMES, source, factor, source_words(opening->sim, source).text);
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
            add(opening, QUERY_FACTOR_PART, flow->generator, part,
                query_title(opening->sim, flow->generator))
                ->share = query_share(part, income);
    }
    add(opening, QUERY_FACTOR_TOTAL, resource, income,
        query_line("%s a second", query_title(opening->sim, resource)).text);
}

static void open_flow(struct opening *opening, const struct sim_flow *flow)
{
    const struct sim *sim = opening->sim;
    const char *made = query_title(sim, flow->target);
    const struct num amount = sim_amount(&opening->now, flow->generator);
    const bool built = num_less(num_from_int(query_count(sim, flow->generator)), amount);
    add(opening, QUERY_FACTOR_BASE, flow->generator, amount, built ? "Bought and built" : "Owned");
    add(opening, QUERY_FACTOR_BASE, flow->target, flow->base,
        query_line("%s from each", made).text);
    explain(opening, flow->generator);
    if (sim->pack->things[flow->target].kind == PACK_RESOURCE)
        explain(opening, flow->target);
    if (num_is_zero(flow->each))
        add(opening, QUERY_FACTOR_TIMES, PACK_NONE, NUM_ZERO, "Not at work");
    add(opening, QUERY_FACTOR_TOTAL, flow->target, num_mul(amount, flow->each),
        query_line("%s a second", made).text);
}

static void open_crank(struct opening *opening, int crank)
{
    const struct pack_amounts gives = opening->sim->pack->crank;
    for (int i = 0; i < gives.count; i++) {
        const int resource = gives.items[i].thing;
        const char *title = query_title(opening->sim, resource);
        const struct num yield = sim_crank_yield(&opening->now, resource);
        opening->product = gives.items[i].amount;
        add(opening, QUERY_FACTOR_BASE, resource, opening->product, "By hand");
        explain(opening, crank);
        if (opening->now.mill->rates->crank_ms > 0)
            add(opening, QUERY_FACTOR_PART, PACK_NONE, num_sub(yield, opening->product),
                "From income")
                ->share = query_share(num_sub(yield, opening->product), yield);
        add(opening, QUERY_FACTOR_TOTAL, resource, yield, query_line("%s a crank", title).text);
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
    add(opening, QUERY_FACTOR_BASE, it->from, num_pow(base, it->power),
        query_line("From the %s made", query_title(sim, it->from)).text);
    explain(opening, layer);
    add(opening, QUERY_FACTOR_TOTAL, it->gives, sim_gain(&opening->now, layer),
        query_line("%s to gain", query_title(sim, it->gives)).text);
}

void query_factors(const struct sim *sim, int thing, struct query_factors *factors)
{
    struct opening opening = {.sim = sim, .factors = factors, .product = NUM_ONE};
    const bool is_crank = sim->pack->things[thing].kind == PACK_CRANK;
    sim_read(&opening.now, sim, is_crank ? query_mill(sim) : query_mill_for(sim, thing), sim->tick);
    const struct sim_rates *rates = opening.now.mill->rates;
    const enum pack_kind kind = sim->pack->things[thing].kind;
    factors->count = 0;
    if (kind == PACK_RESOURCE)
        open_resource(&opening, thing);
    else if (kind == PACK_CRANK)
        open_crank(&opening, thing);
    else if (kind == PACK_LAYER)
        open_layer(&opening, thing);
    for (int i = 0; i < rates->flow_count; i++)
        if (rates->flows[i].generator == thing)
            open_flow(&opening, &rates->flows[i]);
}
