#include "query/world/itinerary.h"

#include "query/world/ports.h"
#include "sim/itinerary/itinerary.h"
#include "sim/state.h"

bool query_itinerary_open(const struct sim *sim)
{
    return query_has(sim, PACK_FEATURE_QUEUE) && query_any_seen(sim, PACK_PORT);
}

const struct sim_itinerary *query_itinerary(const struct sim *sim)
{
    return &sim->itinerary;
}

int query_leg_to(const struct sim *sim, int port)
{
    for (int i = 0; i < sim->itinerary.count; i++)
        if (sim->itinerary.legs[i].port == port)
            return i;
    return PACK_NONE;
}

struct sim_leg query_leg_as_routed(const struct sim *sim, int port)
{
    struct sim_leg leg = {.port = port};
    for (int from = query_import(sim, port); from != PACK_NONE && leg.via.count < SIM_LEG_LIST_MAX;
         from = query_import(sim, from))
        leg.via.things[leg.via.count++] = from;
    return leg;
}

void query_leg_text(const struct sim *sim, const struct sim_leg *leg, struct text *out)
{
    sim_leg_print(sim->pack, leg, out);
}
