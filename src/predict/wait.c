#include "predict/wait.h"

#include "query/gate.h"

enum {
    GUESS_STANDS_TICKS = 60 * SIM_TICKS_PER_S
};

static bool stands(const struct query_wait *wait, const struct sim *sim, int layer)
{
    return wait->found && wait->layer == layer && wait->changes == sim->changes &&
           wait->anchor_tick == sim->mills[SIM_HOME].anchor_tick && wait->found_tick <= sim->tick &&
           sim->tick < wait->time.tick &&
           (wait->time.exact || sim->tick - wait->found_tick < GUESS_STANDS_TICKS);
}

bool query_wait_update(struct query_wait *wait, const struct sim *sim, int layer)
{
    if (stands(wait, sim, layer))
        return false;
    struct query_reset reset;
    query_reset(sim, layer, &reset);
    const struct num tenth = num_floor(num_div(reset.gain, num_from_int(10)));
    const struct num more = num_add(reset.gain, num_is_zero(tenth) ? NUM_ONE : tenth);
    const struct pack_term term = {PACK_GAUGE_GAIN, layer, false, more};
    *wait = (struct query_wait){
        .gain = more,
        .time = query_when(sim, (struct pack_cond){&term, 1}),
        .found = true,
        .layer = layer,
        .changes = sim->changes,
        .anchor_tick = sim->mills[SIM_HOME].anchor_tick,
        .found_tick = sim->tick,
    };
    return true;
}
