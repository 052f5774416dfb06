/* Private to src/sim: the levels at which something might next happen, and the search for the tick
 * at which one is reached.
 *
 * A condition that fails has a term that fails, and cannot hold before that term does. Between
 * events every gauge is constant or rises, so it is enough to watch that one term's level. */
#ifndef SIM_EVENTS_WATCH_H
#define SIM_EVENTS_WATCH_H

#include "sim/derive.h"
#include "sim/events/thresholds.h"

enum {
    SIM_RESOURCE_GAUGES = 4, /* how many rising gauges there are for each resource */
    SIM_WAKE_LEVELS_MAX = SIM_RESOURCE_GAUGES * PACK_RESOURCES_MAX + PACK_LAYERS_MAX,
    SIM_ENTRY_WORK = 16, /* of finding what one entry of the queue is waiting for */
};

struct sim_wake {
    int64_t tick;       /* at which to look in any case, or SIM_NEVER */
    struct num *levels; /* by rising gauge and thing: the least that matters, or zero for none */
    int64_t work;       /* that the orders took to fill it in */
};

/* What a mill's thresholds are waiting for, as of their last scan. */
struct sim_watch {
    enum sim_stage stale; /* what the next sim_mill_commit must derive */
    bool rescan;          /* something has changed that the levels below do not cover */
    bool any_purchase;    /* a threshold is waiting for what any purchase may change */
    bool busy;            /* the last round bought so much that the next is always visited */
    int64_t *counts;      /* by generator: the least count that `fewest` or `most` awaits, or 0 */
    struct sim_wake wake;
    struct sim_thresholds thresholds;
    /* Only for sim_latch_distrust: 1 more than `changes` at its last look, and by thing whether
     * nothing but time was then lacking from the term that failed. */
    uint64_t looked_changes;
    bool *awaits_time;
    int64_t work; /* at home only: see sim_work */
};

/* Counts work towards sim_work. */
static inline void sim_add_work(struct sim *sim, int64_t work)
{
    sim->mills[SIM_HOME].watch->work += work;
}

/* latch.c: tests every threshold without the index, and if any holds, has a scan rebuild the
 * index. It also asks for a scan if a pick or a voyage's goal may be due. */
void sim_latch_distrust(struct sim *sim, struct sim_mill *mill);

int sim_wake_level_count(const struct pack *pack);
/* The index in `levels` of a term about a resource or a layer that rises; otherwise PACK_NONE. */
int sim_wake_slot(const struct pack *pack, const struct pack_term *term);
void sim_wake_clear(struct sim_wake *wake, const struct pack *pack);
void sim_wake_at(struct sim_wake *wake, int64_t tick);
/* Watches a term that does not hold now. One that time cannot make true is ignored. */
void sim_wake_on(struct sim_wake *wake, const struct sim_reading *reading,
                 const struct pack_term *term);
bool sim_wake_reached(const struct sim_wake *wake, struct sim_reading *reading);

/* The first tick after the game's, up to `limit_tick`, at which the wake is reached; the first such
 * tick that is a round; or SIM_NEVER. */
int64_t sim_wake_tick(const struct sim_wake *wake, const struct sim *sim,
                      const struct sim_mill *mill, int64_t limit_tick);
int64_t sim_wake_round(const struct sim_wake *wake, const struct sim *sim,
                       const struct sim_mill *mill, int64_t limit_tick);

/* The first term that does not hold, or NULL. */
const struct pack_term *sim_failing_term(struct sim_reading *reading, struct pack_cond cond);

#endif
