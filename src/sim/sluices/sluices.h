/* The sluices: a mill's ponds and gates, the table that works them, and the pace that comes of it.
 *
 * The table repeats each tide, so its steady cycle (water.h) is worked out only when something
 * changes. It becomes the table of each clock that has `power`, and so a tide is still no event. */
#ifndef SIM_SLUICES_SLUICES_H
#define SIM_SLUICES_SLUICES_H

#include "sim/mechanic.h"

/* Whether the player may know of a gate: it is in use, or it will be when they sail to its port. */
bool sim_gate_known(const struct sim *sim, int gate);
/* The bits of SIM_PARTS that a gate has. */
unsigned sim_gate_parts(const struct water_gate *gate);

/* The rest is private to src/sim. */

extern const struct sim_command_row sim_sluices_commands[];

/* Fills `rates->sluices`, and sets the clocks from it. The race must have been worked out. */
void sim_sluices_derive(const struct sim *sim, struct sim_mill *mill);
/* The open mill at a gate's place, or NULL. */
const struct sim_mill *sim_gate_mill(const struct sim *sim, int gate);

#endif
