#include <stdlib.h>

#include "base/mem.h"
#include "sim/history/history.h"
#include "sim/mill.h"
#include "sim/reset/reset.h"

void sim_reset_clear(const struct pack *pack, struct sim_mill *mill, int outlasted,
                     const bool *kept)
{
    for (int thing = 0; thing < pack->first[PACK_CRANK]; thing++) {
        const struct pack_thing *def = &pack->things[thing];
        if (def->lasts > outlasted || (kept != NULL && kept[thing]))
            continue;
        mill->count[thing] = 0;
        mill->available[thing] = false;
        if (def->kind == PACK_GENERATOR)
            mill->amount[thing] = NUM_ZERO;
        if (def->kind == PACK_RESOURCE) {
            mill->amount[thing] = def->start;
            mill->made[thing] = NUM_ZERO;
            mill->digits[thing] = 0;
        }
    }
    sim_mill_sum_tags(pack, mill);
}

static void grant(struct sim *sim, struct sim_mill *mill, int thing, struct num amount)
{
    const enum pack_kind kind = sim->pack->things[thing].kind;
    if (kind == PACK_RESOURCE)
        mill->amount[thing] = num_add(mill->amount[thing], amount);
    if (kind != PACK_GENERATOR || mill->rates->terms[thing].off)
        return;
    const int64_t room = mill->rates->terms[thing].limit - mill->count[thing];
    const int64_t count = num_to_int(amount) < room ? num_to_int(amount) : room;
    if (count > 0)
        sim_mill_count(sim, mill, thing, count);
}

void sim_reset_begin(struct sim *sim, struct sim_mill *mill)
{
    mill->start_tick = sim->tick;
    if (mill->side == SIM_HOME)
        sim_history_clear(sim);
    /* Commit first, so that the remembered choices are taken: one of them may have a `start`
     * effect. */
    sim_mill_outdate(mill, SIM_STAGE_EFFECTS);
    sim_mill_commit(sim, mill);
    if (!mill->open)
        return;
    for (int i = 0; i < mill->rates->source_count; i++) {
        const struct pack_effect *effect = mill->rates->sources[i].effect;
        if (effect->op != PACK_OP_START)
            continue;
        const struct pack_list members = sim->pack->things[effect->target].members;
        for (int member = 0; member < members.count; member++)
            grant(sim, mill, members.things[member], effect->value);
        sim_mill_outdate(mill, SIM_STAGE_EFFECTS);
    }
    sim_mill_commit(sim, mill);
}

/* The caller frees the marks. */
static bool *find_kept(const struct pack *pack, const struct sim_rates *rates, int outlasted)
{
    bool *kept = mem_new((size_t)pack->thing_count, sizeof *kept);
    for (int i = 0; i < rates->source_count; i++) {
        const struct sim_source *source = &rates->sources[i];
        if (source->effect->op != PACK_OP_KEEP || pack->things[source->thing].lasts <= outlasted)
            continue;
        const struct pack_list members = pack->things[source->effect->target].members;
        for (int member = 0; member < members.count; member++)
            kept[members.things[member]] = true;
    }
    return kept;
}

void sim_reset(struct sim *sim, int layer, enum sim_agent agent)
{
    const struct pack *pack = sim->pack;
    struct sim_mill *home = &sim->mills[SIM_HOME];
    sim_mill_settle(sim, home);
    struct sim_reading reading;
    sim_read(&reading, sim, home, sim->tick);
    const struct num gain = sim_gain(&reading, layer);
    sim_history_add_run(
        sim, (struct sim_run){layer, sim->tick, sim->tick - home->start_tick, true, gain});

    const int outlasted = layer - pack->first[PACK_LAYER];
    bool *kept = find_kept(pack, home->rates, outlasted);
    sim_reset_clear(pack, home, outlasted, kept);
    free(kept);
    if (pack->things[layer].layer.gives != PACK_NONE)
        sim_mill_earn(home, pack->things[layer].layer.gives, gain);
    sim_mill_count(sim, home, layer, 1);
    if (agent != SIM_BY_PLAYER)
        sim_tally_automatic(sim, layer, 1);
    sim_tell(sim, (struct sim_note){SIM_NOTE_RESET, SIM_HOME, agent, layer, 1});
    sim_reset_begin(sim, home);
}
