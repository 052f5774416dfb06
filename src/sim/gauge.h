/* Reading a mill at its own tick or a later one, by closed form: as if nothing happened between. */
#ifndef SIM_GAUGE_H
#define SIM_GAUGE_H

#include "sim/sim.h"

/* A mill at one tick. It remembers what it has worked out, and must not be used after the state
 * changes. */
struct sim_reading {
    const struct sim *sim;
    const struct sim_mill *mill;
    int64_t tick;
    uint64_t clocks_known;
    uint64_t growths_known[PACK_RESOURCES_MAX / 64];
    uint64_t incomes_known[PACK_RESOURCES_MAX / 64];
    struct num clock_s[PACK_CLOCKS_MAX];
    struct num growth[PACK_RESOURCES_MAX];
    struct num held[PACK_RESOURCES_MAX]; /* known when the growth is */
    struct num income[PACK_RESOURCES_MAX];
};

/* `tick` must not be before the mill's anchor. */
void sim_read(struct sim_reading *reading, const struct sim *sim, const struct sim_mill *mill,
              int64_t tick);

/* The amount of a resource, or of a generator including those that builders have made. */
struct num sim_amount(struct sim_reading *reading, int thing);
/* How much of a resource has been produced since the anchor. */
struct num sim_growth(struct sim_reading *reading, int resource);
/* How much of a resource is made each second. The income is the average over the tide, and the rate
 * is for this moment of the tide. */
struct num sim_income(struct sim_reading *reading, int resource);
struct num sim_rate(struct sim_reading *reading, int resource);
/* Whether anything makes this resource, or will once its builders have worked. */
bool sim_rises(const struct sim_mill *mill, int resource);
/* The share of a layer's gain that the run is old enough for, from 0 to 1. */
struct num sim_ripeness(const struct sim_reading *reading, int layer);
/* What the layer's reset would give. */
struct num sim_gain(struct sim_reading *reading, int layer);
/* What one crank would give of a resource. */
struct num sim_crank_yield(struct sim_reading *reading, int resource);

/* Any gauge but `price` and `count`, which belong to an order. */
struct num sim_gauge(struct sim_reading *reading, enum pack_gauge gauge, int thing);
bool sim_term_holds(struct sim_reading *reading, const struct pack_term *term);
bool sim_holds(struct sim_reading *reading, struct pack_cond cond);

/* The first tick from the game's own to `limit_tick` at which `cond` holds, or SIM_NEVER. */
int64_t sim_when(const struct sim *sim, const struct sim_mill *mill, struct pack_cond cond,
                 int64_t limit_tick);

/* How much of a resource had been made at home at an earlier tick of this run: exact since the
 * anchor, and interpolated between samples before it. */
struct num sim_history(const struct sim *sim, int resource, int64_t tick);

#endif
