/* The result of all that a mill owns: the effects in force, folded into rates and prices, and the
 * polynomials that give its amounts until the next event. None of this is state. */
#ifndef SIM_RATES_H
#define SIM_RATES_H

#include "sim/gauge.h"
#include "sim/state.h"

struct sim_source {
    int thing; /* that grants the effect */
    const struct pack_effect *effect;
};

/* An effect whose factor a generator's count or a digit can change. */
struct sim_live {
    const struct pack_effect *effect;
    int64_t measure; /* for which `factor` was worked out, or -1 */
    struct num factor;
};

/* One generator making one thing. */
struct sim_flow {
    int generator;
    int target;
    struct num base; /* a second for each one owned, as the pack has it */
    struct num each; /* and with every factor, averaged over the tide */
};

/* By thing, up to the last gate. */
struct sim_terms {
    struct num fixed;  /* the factors that buying generators cannot change */
    struct num factor; /* all of them; a generator's includes its neighbours and its clock */
    struct num cost;   /* times the pack's cost: discounts and growth, for the next one */
    struct num discount;
    struct num milestones; /* the product of those that a generator has passed */
    struct num growth;
    int64_t next_milestone; /* the count at which `milestones` is out of date */
    int64_t limit;
    int clock;      /* on which a generator delivers */
    int fall_ft;    /* that a work takes */
    int site;       /* on which a work is working, or PACK_NONE */
    int first_flow; /* of a generator: one for each thing that the pack has it make */
    bool off;
    bool silent;
    bool resonant;
    bool imported; /* a port whose exports reach this mill */
    bool counted;  /* a resource whose digits an effect depends on, or a crank whose count does */
};

/* Whether it is a work that is not working on the race, and so makes nothing. */
static inline bool sim_lacks_site(const struct sim_terms *terms)
{
    return terms->fall_ft != PACK_NONE && terms->site == PACK_NONE;
}

/* What the pack's cost is multiplied by, for the next `count` together. */
static inline struct num sim_price_scale(const struct sim_terms *terms, int64_t count)
{
    return count == 1 ? terms->cost : num_mul(terms->cost, num_series(terms->growth, count));
}

/* sim_amount for a resource. The foreman asks it of every thing in every round. */
static inline struct num sim_held(struct sim_reading *reading, int resource)
{
    if (reading->tick == reading->mill->anchor_tick)
        return reading->mill->amount[resource];
    if ((reading->growths_known[resource / 64] >> (resource % 64) & 1) == 0)
        (void)sim_growth(reading, resource);
    return reading->held[resource];
}

struct sim_clock_table;

struct sim_rates {
    int tide; /* or PACK_NONE */
    int sites;
    int fall_ft;
    int taken_ft;
    int ships;
    int64_t crank_ms;
    struct sim_terms *terms;
    struct num boost[PACK_SITES_MAX]; /* the product of the neighbour rules on each site */
    struct sim_sluices sluices;

    int source_count; /* every effect in force */
    struct sim_source *sources;
    int live_count; /* some of those */
    struct sim_live *live;
    int flow_count;       /* in the pack's chain order */
    int first_added_flow; /* those that effects add come last */
    struct sim_flow *flows;

    /* Private to src/sim. */
    int tables_tide;
    struct sim_clock_table *tables;
    int generator_count;
    int clock_count;
    int stride;
    int *degrees; /* by generator, then by resource and clock */
    struct num *coefficients;
};

/* Receives one factor of a rate. `source` is an upgrade or the like, a milestone, a neighbour
 * rule, a clock, or for the sluices their first gate; `effect` is NULL for the last four. A
 * generator that is not working is itself the source of a factor of 0. */
typedef void sim_factor_fn(void *context, int source, const struct pack_effect *effect,
                           struct num factor);

/* Each factor other than 1 in the `factor` of a generator, a resource, a layer or the crank. A
 * flow's `each` is its base times its generator's factor and, for a resource, its target's. */
void sim_explain(const struct sim *sim, const struct sim_mill *mill, int thing, sim_factor_fn *tell,
                 void *context);

/* The count at which a generator's next milestone falls, or 0; and what that multiplies it by. */
int64_t sim_next_milestone(const struct sim *sim, const struct sim_mill *mill, int generator,
                           struct num *factor);

#endif
