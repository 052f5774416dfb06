/* The passing of time. However an interval is cut into steps and jumps, it ends in the same state.
 *
 * sim_step looks at every threshold, queue entry and order, and is the definition of a tick.
 * sim_advance does the same at each tick at which something might happen, and skips the rest. A
 * tick at which nothing happens changes nothing, so looking at too many is harmless. None of these
 * moves a paused game, or one at SIM_TICK_MAX. */
#ifndef SIM_EVENTS_ADVANCE_H
#define SIM_EVENTS_ADVANCE_H

#include "sim/sim.h"

void sim_step(struct sim *sim);
void sim_advance(struct sim *sim, int64_t to_tick);

enum {
    SIM_WORK_PER_MS = 100000 /* about what a processor of today does; for choosing budgets */
};

/* A running total of the work that has been done on this state: conditions tested, prices worked
 * out and rates derived. It is not part of the state, but a copy inherits it. It is counted and not
 * timed, so a budget gives the same answer on every machine. */
int64_t sim_work(const struct sim *sim);

/* Like sim_advance, but starts no further tick once it has done `work`. It always finishes a tick
 * that it has started. Returns whether it got as far as it can. */
bool sim_advance_within(struct sim *sim, int64_t to_tick, int64_t work);
/* The first later tick, up to `limit_tick`, at which something might happen, or SIM_NEVER. Until
 * that tick, the closed form of this state gives the true amounts. */
int64_t sim_next_visit(const struct sim *sim, int64_t limit_tick);

#endif
