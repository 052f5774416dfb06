/* Voyages to far ports, and the ships that carry one port's rule to another.
 *
 * A place (a port, or PACK_NONE for home) takes one import. A ship brings the exports of the port
 * it comes from and all that reaches that port, so routes make chains, and a chain ends at a port
 * that is silent or no longer won. */
#ifndef SIM_VOYAGE_VOYAGE_H
#define SIM_VOYAGE_VOYAGE_H

#include "sim/gauge.h"
#include "sim/mechanic.h"

/* The port from which a ship comes to `place`, or PACK_NONE. */
int sim_import(const struct sim *sim, int place);
/* Whether a won port can export. */
bool sim_exports(const struct sim *sim, int port);
/* The number of routes, each of which uses one ship. */
int sim_route_count(const struct sim *sim);
/* Whether a lane joins a port to a place. */
bool sim_lane(const struct pack *pack, int port, int place);

/* How many medals a port's best time earns, from 0 to PACK_METALS. No reset takes them away. */
int sim_medals(const struct sim *sim, int port);
/* When the present voyage will be lost, or SIM_NEVER. */
int64_t sim_season_end(const struct sim *sim);
/* How much of a condition is met, from 0 to 1: the least share of any term. */
struct num sim_progress(struct sim_reading *reading, struct pack_cond cond);

/* The rest is private to src/sim. */

extern const struct sim_command_row sim_voyage_commands[];

void sim_voyage_begin(struct sim *sim, int port, const int layout[PACK_SITES_MAX]);
/* The caller goes on to latch what this unlocks at home. */
void sim_voyage_end(struct sim *sim, bool won);
void sim_voyage_set_import(struct sim *sim, int place, int port);

#endif
