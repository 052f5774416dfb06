#include "sim/voyage/preview.h"

#include <stdlib.h>

#include "base/mem.h"
#include "sim/itinerary/itinerary.h"
#include "sim/mill.h"
#include "sim/voyage/voyage.h"

bool sim_preview_sail(struct sim *sim, int port)
{
    const int things = sim->pack->first[PACK_TAG];
    int64_t *seen_ticks = mem_new((size_t)things, sizeof *seen_ticks);
    for (int thing = 0; thing < things; thing++)
        seen_ticks[thing] = sim->records[thing].seen_tick;
    if (sim->mills[SIM_AWAY].open)
        sim_voyage_end(sim, false);
    for (int i = 0; i < sim->itinerary.count && !sim->itinerary.under_way; i++) {
        if (sim->itinerary.legs[i].port == port)
            sim_leg_begin(sim, &sim->itinerary.legs[i]);
    }
    sim->itinerary.running = false;

    struct sim_move move = {.side = SIM_HOME, .agent = SIM_BY_PLAYER, .counted = true};
    sim_move_start(&move, sim_command_row(SIM_SAIL));
    move.things[0] = port;
    sim_move_run(sim, &move);

    for (int thing = 0; thing < things; thing++)
        sim->records[thing].seen_tick = seen_ticks[thing];
    free(seen_ticks);
    return sim->mills[SIM_AWAY].open;
}

void sim_preview_unlock_works(struct sim *sim)
{
    struct sim_mill *mill = &sim->mills[sim->here];
    sim_mill_settle(sim, mill);
    PACK_EACH (sim->pack, PACK_GENERATOR, work) {
        if (sim->pack->things[work].generator.fall_ft != PACK_NONE && sim_seen(sim, work))
            mill->available[work] = true;
    }
    sim_mill_outdate(mill, SIM_STAGE_EFFECTS);
    sim_mill_refresh(sim, mill);
}
