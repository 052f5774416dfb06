/* The itinerary, as the player reads and edits it. Positions count from 0 here, and from 1 in
 * commands. */
#ifndef QUERY_WORLD_ITINERARY_H
#define QUERY_WORLD_ITINERARY_H

#include "query/known.h"
#include "sim/itinerary/state.h"

/* Whether the player has met it. */
bool query_itinerary_open(const struct sim *sim);
const struct sim_itinerary *query_itinerary(const struct sim *sim);
/* The position of the first leg to a port, or PACK_NONE. */
int query_leg_to(const struct sim *sim, int port);

/* A leg to a port, by the chain of ships that comes to it now. */
struct sim_leg query_leg_as_routed(const struct sim *sim, int port);
/* Adds a leg to `out`, as commands spell it. */
void query_leg_text(const struct sim *sim, const struct sim_leg *leg, struct text *out);

#endif
