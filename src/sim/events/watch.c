#include "sim/events/watch.h"

#include <assert.h>

#include "pack/traits.h"
#include "sim/orders/orders.h"

/* A wake has a level for each of these with each resource, and then one for each layer's gain. */
static const enum pack_gauge resource_gauges[SIM_RESOURCE_GAUGES] = {
    PACK_GAUGE_AMOUNT, PACK_GAUGE_MADE, PACK_GAUGE_EVER, PACK_GAUGE_INCOME};

int sim_wake_level_count(const struct pack *pack)
{
    return SIM_RESOURCE_GAUGES * pack_count(pack, PACK_RESOURCE) + pack_count(pack, PACK_LAYER);
}

int sim_wake_slot(const struct pack *pack, const struct pack_term *term)
{
    const int resources = pack_count(pack, PACK_RESOURCE);
    for (int i = 0; i < SIM_RESOURCE_GAUGES; i++) {
        if (term->gauge == resource_gauges[i])
            return i * resources + term->thing;
    }
    if (term->gauge == PACK_GAUGE_GAIN)
        return SIM_RESOURCE_GAUGES * resources + term->thing - pack->first[PACK_LAYER];
    return PACK_NONE;
}

static struct pack_term term_in(const struct pack *pack, const struct sim_wake *wake, int slot)
{
    const int resources = pack_count(pack, PACK_RESOURCE);
    const int gains = SIM_RESOURCE_GAUGES * resources;
    if (slot >= gains)
        return (struct pack_term){PACK_GAUGE_GAIN, pack->first[PACK_LAYER] + slot - gains, false,
                                  wake->levels[slot]};
    return (struct pack_term){resource_gauges[slot / resources], slot % resources, false,
                              wake->levels[slot]};
}

void sim_wake_clear(struct sim_wake *wake, const struct pack *pack)
{
    wake->tick = SIM_NEVER;
    memset(wake->levels, 0, (size_t)sim_wake_level_count(pack) * sizeof *wake->levels);
}

void sim_wake_at(struct sim_wake *wake, int64_t tick)
{
    if (tick < wake->tick)
        wake->tick = tick;
}

void sim_wake_on(struct sim_wake *wake, const struct sim_reading *reading,
                 const struct pack_term *term)
{
    if (term->below ||
        (term->gauge != PACK_GAUGE_AMOUNT && !pack_gauge_is(term->gauge, PACK_RISES)))
        return;
    if (term->gauge == PACK_GAUGE_AGE || term->gauge == PACK_GAUGE_TIME) {
        /* This rounds down. Waking one tick early is harmless, because the term is tested again. */
        const int64_t ticks = num_to_int(term->level) / PACK_TICK_MS;
        const int64_t tick =
            ticks + (term->gauge == PACK_GAUGE_AGE ? reading->mill->start_tick : 0);
        sim_wake_at(wake, tick > reading->tick ? tick : reading->tick + 1);
        return;
    }
    const int slot = sim_wake_slot(reading->sim->pack, term);
    assert(slot != PACK_NONE);
    struct num *level = &wake->levels[slot];
    if (num_is_zero(*level) || num_less(term->level, *level))
        *level = term->level;
}

bool sim_wake_reached(const struct sim_wake *wake, struct sim_reading *reading)
{
    if (reading->tick >= wake->tick)
        return true;
    const struct pack *pack = reading->sim->pack;
    const int slots = sim_wake_level_count(pack);
    for (int slot = 0; slot < slots; slot++) {
        if (num_is_zero(wake->levels[slot]))
            continue;
        const struct pack_term term = term_in(pack, wake, slot);
        if (sim_term_holds(reading, &term))
            return true;
    }
    return false;
}

/* The first tick after `early` at which a rising term holds, given that it holds at `late`. */
static int64_t bisect(const struct sim *sim, const struct sim_mill *mill,
                      const struct pack_term *term, int64_t early, int64_t late)
{
    struct sim_reading reading;
    while (late - early > 1) {
        const int64_t middle = early + (late - early) / 2;
        sim_read(&reading, sim, mill, middle);
        if (sim_term_holds(&reading, term))
            late = middle;
        else
            early = middle;
    }
    return late;
}

int64_t sim_wake_tick(const struct sim_wake *wake, const struct sim *sim,
                      const struct sim_mill *mill, int64_t limit_tick)
{
    int64_t found = SIM_NEVER;
    if (wake->tick <= limit_tick) {
        found = wake->tick > sim->tick ? wake->tick : sim->tick + 1;
        limit_tick = found - 1;
    }
    struct sim_reading reading;
    sim_read(&reading, sim, mill, limit_tick);
    const int slots = sim_wake_level_count(sim->pack);
    for (int slot = 0; slot < slots && reading.tick > sim->tick; slot++) {
        if (num_is_zero(wake->levels[slot]))
            continue;
        const struct pack_term term = term_in(sim->pack, wake, slot);
        if (!sim_term_holds(&reading, &term))
            continue;
        found = bisect(sim, mill, &term, sim->tick, reading.tick);
        sim_read(&reading, sim, mill, found - 1);
    }
    return found;
}

static bool reached_at(const struct sim_wake *wake, const struct sim *sim,
                       const struct sim_mill *mill, int64_t tick)
{
    struct sim_reading reading;
    sim_read(&reading, sim, mill, tick);
    return sim_wake_reached(wake, &reading);
}

/* Doubles its stride and then bisects, because the very next round is the most likely answer. */
int64_t sim_wake_round(const struct sim_wake *wake, const struct sim *sim,
                       const struct sim_mill *mill, int64_t limit_tick)
{
    int64_t early = sim->tick;
    int64_t late = sim_next_round(sim, mill, early);
    if (late > limit_tick)
        return SIM_NEVER;
    for (int64_t stride = late - early; !reached_at(wake, sim, mill, late); stride *= 2) {
        if (late >= limit_tick)
            return SIM_NEVER;
        early = late;
        late = sim_next_round(sim, mill, late + stride - 1);
        late = late < limit_tick ? late : limit_tick;
    }
    int64_t round = sim_next_round(sim, mill, early);
    while (round < late) {
        const int64_t middle = round + (late - round) / 2;
        if (reached_at(wake, sim, mill, middle))
            late = middle;
        else
            round = sim_next_round(sim, mill, middle);
    }
    return round <= limit_tick ? round : SIM_NEVER;
}

int64_t sim_when(const struct sim *sim, const struct sim_mill *mill, struct pack_cond cond,
                 int64_t limit_tick)
{
    /* Move on to the tick at which each failing term holds. A term that does not rise with time
     * cannot be met by waiting. */
    int64_t tick = sim->tick;
    struct sim_reading reading;
    for (;;) {
        sim_read(&reading, sim, mill, tick);
        const struct pack_term *term = sim_failing_term(&reading, cond);
        if (term == NULL)
            return tick <= limit_tick ? tick : SIM_NEVER;
        if (term->below || !pack_gauge_is(term->gauge, PACK_RISES) || tick >= limit_tick)
            return SIM_NEVER;
        sim_read(&reading, sim, mill, limit_tick < SIM_TICK_MAX ? limit_tick : SIM_TICK_MAX);
        if (!sim_term_holds(&reading, term))
            return SIM_NEVER;
        tick = bisect(sim, mill, term, tick, reading.tick);
    }
}
