#include "query/resources.h"

#include "sim/rates.h"

static struct query_holding holding_of(struct sim_reading *now, int resource)
{
    return (struct query_holding){
        .resource = resource,
        .amount = sim_amount(now, resource),
        .rate = sim_rate(now, resource),
        .income = sim_income(now, resource),
        .rises = sim_rises(now->mill, resource),
    };
}

static struct num blend(struct num old, struct num new, double between)
{
    const struct num rise = num_mul(num_sub(new, old), num_from_double(between));
    const struct num shown = num_add(old, rise);
    return num_less(shown, new) ? shown : new;
}

static bool is_between(const struct sim *sim, double between)
{
    return !sim->paused && between >= 0.0 && between < 1.0 && sim->tick > 0;
}

int query_resources(const struct sim *sim, double between, struct query_holding *holdings, int room)
{
    const struct sim_mill *mill = query_mill(sim);
    const bool blends = is_between(sim, between) && sim->tick > mill->anchor_tick;
    struct sim_reading now;
    struct sim_reading last;
    sim_read(&now, sim, mill, sim->tick);
    sim_read(&last, sim, mill, blends ? sim->tick - 1 : sim->tick);
    int count = 0;
    PACK_EACH (sim->pack, PACK_RESOURCE, resource) {
        if (count == room || !sim_seen(sim, resource))
            continue;
        struct query_holding *holding = &holdings[count++];
        const bool is_here = query_mill_for(sim, resource) == mill;
        *holding = is_here ? holding_of(&now, resource) : query_holding(sim, resource);
        if (blends && is_here)
            holding->amount = blend(sim_amount(&last, resource), holding->amount, between);
    }
    return count;
}

struct query_holding query_holding(const struct sim *sim, int resource)
{
    struct sim_reading now;
    sim_read(&now, sim, query_mill_for(sim, resource), sim->tick);
    return holding_of(&now, resource);
}

static struct num gauge_now(const struct sim *sim, enum pack_gauge gauge, int resource)
{
    struct sim_reading now;
    sim_read(&now, sim, query_mill_for(sim, resource), sim->tick);
    return sim_gauge(&now, gauge, resource);
}

struct num query_made(const struct sim *sim, int resource)
{
    return gauge_now(sim, PACK_GAUGE_MADE, resource);
}

struct num query_ever(const struct sim *sim, int resource)
{
    return gauge_now(sim, PACK_GAUGE_EVER, resource);
}

struct num query_ever_at_home(const struct sim *sim, int resource)
{
    struct sim_reading now;
    sim_read(&now, sim, &sim->mills[SIM_HOME], sim->tick);
    return sim_gauge(&now, PACK_GAUGE_EVER, resource);
}

void query_crank(const struct sim *sim, struct sim_price *yield)
{
    struct sim_reading now;
    sim_read(&now, sim, query_mill(sim), sim->tick);
    yield->count = 0;
    for (int i = 0; i < sim->pack->crank.count && i < PACK_PRICE_MAX; i++) {
        const int resource = sim->pack->crank.items[i].thing;
        yield->items[yield->count++] =
            (struct pack_amount){resource, sim_crank_yield(&now, resource)};
    }
}

struct sim_water query_water(const struct sim *sim, int tide, double between)
{
    struct sim_water water = sim_water(sim->pack, tide, sim->tick);
    if (!is_between(sim, between))
        return water;
    const struct sim_water last = sim_water(sim->pack, tide, sim->tick - 1);
    water.height_ft = last.height_ft + (water.height_ft - last.height_ft) * between;
    water.level = last.level + (water.level - last.level) * between;
    water.run = last.run + (water.run - last.run) * between;
    return water;
}

struct query_tide query_tide(const struct sim *sim, double between)
{
    const int tide = query_mill(sim)->rates->tide;
    return (struct query_tide){.tide = tide,
                               .water = query_water(sim, tide, between),
                               .shown = tide != PACK_NONE && sim_has(sim, PACK_FEATURE_TIDES)};
}

double query_pace(const struct sim *sim, int generator)
{
    const struct sim_mill *mill = query_mill(sim);
    return sim_clock_pace(sim, mill, mill->rates->terms[generator].clock, sim->tick);
}
