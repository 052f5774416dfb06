#include "predict/wait.h"

#include "query/world/gate.h"
#include "sim/events/advance.h"
#include "sim/state.h"

enum {
    GUESS_STANDS_TICKS = 60 * SIM_TICKS_PER_S,
    LOOK_WORK = 2 * SIM_WORK_PER_MS,
};

static bool stands(const struct predict_wait *wait, const struct sim *sim, int layer)
{
    return wait->found && wait->layer == layer && wait->changes == sim->changes &&
           wait->anchor_tick == sim->mills[SIM_HOME].anchor_tick && wait->found_tick <= sim->tick &&
           sim->tick < wait->time.tick &&
           (wait->time.exact || sim->tick - wait->found_tick < GUESS_STANDS_TICKS);
}

static bool ends_run(const struct pack *pack, int thing)
{
    return thing != PACK_NONE &&
           (pack->things[thing].kind == PACK_LAYER || pack->things[thing].resets != PACK_NONE);
}

bool predict_drop_resets(struct sim *copy)
{
    const uint64_t changes = copy->changes;
    const struct sim_mill *home = &copy->mills[SIM_HOME];
    /* Entries are dropped from the last to the first, because dropping one lets those behind it be
     * served. */
    for (int i = home->queue_length - 1; i >= 0; i--)
        if (i < home->queue_length && ends_run(copy->pack, home->queue[i].thing))
            (void)sim_command(copy, query_line("queue drop %d", i + 1).text, NULL, NULL);
    for (int i = 0; i < copy->order_count; i++)
        if (copy->orders[i].on && ends_run(copy->pack, copy->orders[i].thing))
            (void)sim_command(copy, query_line("order off %d", i + 1).text, NULL, NULL);
    return copy->changes != changes;
}

static void find_time(struct predict_wait *wait, const struct sim *sim)
{
    const struct pack_term term = {PACK_GAUGE_GAIN, wait->layer, false, wait->gain};
    struct sim *copy = sim_clone(sim);
    (void)sim_command(copy, "resume", NULL, NULL);
    const bool resets = predict_drop_resets(copy);
    wait->time = predict_when(copy, (struct pack_cond){&term, 1});
    if (resets && wait->time.tick != SIM_NEVER) {
        sim_copy(copy, sim);
        (void)sim_command(copy, "resume", NULL, NULL);
        (void)sim_advance_within(copy, wait->time.tick - 1, LOOK_WORK);
        wait->cut_short = copy->mills[SIM_HOME].start_tick != sim->mills[SIM_HOME].start_tick;
    }
    sim_free(copy);
}

bool predict_wait_update(struct predict_wait *wait, const struct sim *sim, int layer)
{
    if (stands(wait, sim, layer))
        return false;
    struct query_reset reset;
    query_reset(sim, layer, &reset);
    const struct num tenth = num_floor(num_div(reset.gain, num_from_int(10)));
    const struct num more = num_add(reset.gain, num_is_zero(tenth) ? NUM_ONE : tenth);
    *wait = (struct predict_wait){
        .gain = more,
        .found = true,
        .layer = layer,
        .changes = sim->changes,
        .anchor_tick = sim->mills[SIM_HOME].anchor_tick,
        .found_tick = sim->tick,
    };
    find_time(wait, sim);
    return true;
}
