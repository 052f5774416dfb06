/* The itinerary: voyages that follow one another while the player is away.
 *
 * While it is running and no voyage is under way, the first leg that can sail does. So a leg that
 * is locked, too expensive or lost holds up no other. A leg borrows the ships for its own chain,
 * and the routes are put back when it ends, however it ends. */
#ifndef SIM_ITINERARY_ITINERARY_H
#define SIM_ITINERARY_ITINERARY_H

#include "sim/gauge.h"
#include "sim/itinerary/state.h"
#include "sim/mechanic.h"

/* Both are of "PORT [via PORT...] [with CHOICE...]". */
bool sim_leg_read(struct pack_scope scope, const char *string, struct sim_leg *leg,
                  struct error *error);
void sim_leg_print(const struct pack *pack, const struct sim_leg *leg, struct text *out);

/* The rest is private to src/sim. */

extern const struct sim_command_row sim_itinerary_commands[];

struct sim_wake; /* sim/events/watch.h */

/* Sails if it is time to; and notes what the mill at home must reach before it can. */
void sim_itinerary_serve(struct sim *sim);
void sim_itinerary_watch(struct sim_wake *wake, struct sim_reading *home);

/* Call the first just before sailing on a leg. Call the second when any voyage has ended, and go on
 * to latch at home. */
void sim_leg_begin(struct sim *sim, const struct sim_leg *leg);
void sim_leg_end(struct sim *sim);
/* Whether a mill takes a choice as soon as it can: the leg's, or else the one picked at home. */
bool sim_is_picked(const struct sim *sim, const struct sim_mill *mill, int choice);

#endif
