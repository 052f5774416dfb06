/* For previews, on a copy of a game: a port as it would be on sailing now. */
#ifndef SIM_VOYAGE_PREVIEW_H
#define SIM_VOYAGE_PREVIEW_H

#include "sim/sim.h"

/* Gives up any voyage and sails to `port`, free of cost and even if it is locked. It takes the
 * ships and choices of any leg to that port. The copy has seen no more afterwards than before.
 * False if the voyage ends at once. */
bool sim_preview_sail(struct sim *sim, int port);
/* Unlocks every work that has been seen, in the mill where the player is. A new mill has few, and a
 * layout or a table is made for the time when it has them all. */
void sim_preview_unlock_works(struct sim *sim);

#endif
