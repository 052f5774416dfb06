/* Private to src/sim: recording samples for charts, and finished runs. */
#ifndef SIM_HISTORY_HISTORY_H
#define SIM_HISTORY_HISTORY_H

#include "sim/state.h"

/* Samples the mill at home from its anchor up to the game's tick. */
void sim_history_sample(struct sim *sim);
void sim_history_clear(struct sim *sim);
void sim_history_add_run(struct sim *sim, struct sim_run run);

#endif
