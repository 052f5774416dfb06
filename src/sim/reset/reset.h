/* Private to src/sim: ending a run, and starting the next. */
#ifndef SIM_RESET_RESET_H
#define SIM_RESET_RESET_H

#include "sim/mechanic.h"
#include "sim/state.h"

/* Resets the mill at home, and gives it what the layer gains. */
void sim_reset(struct sim *sim, int layer, enum sim_agent agent);
/* Clears each thing that outlasts no more than `outlasted` layers, except those that `kept` marks.
 * `kept` may be NULL. */
void sim_reset_clear(const struct pack *pack, struct sim_mill *mill, int outlasted,
                     const bool *kept);
/* Starts a run in a cleared mill, at the game's tick. */
void sim_reset_begin(struct sim *sim, struct sim_mill *mill);

extern const struct sim_command_row sim_reset_commands[];

#endif
