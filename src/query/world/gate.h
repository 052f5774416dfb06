/* Resets: what one would give and take, and the runs that earlier ones ended. */
#ifndef QUERY_WORLD_GATE_H
#define QUERY_WORLD_GATE_H

#include "query/known.h"

struct query_reset {
    int gives;            /* a resource, or PACK_NONE */
    bool allowed;         /* `reset` would succeed now */
    bool locked;          /* its `needs` has not held */
    struct num gain;      /* now */
    struct num held;      /* of `gives` */
    struct num earned;    /* all of it that was made */
    struct num by_order;  /* the least gain at which an order resets */
    struct num suggested; /* a gain to queue it for: more than now, and at least `by_order` */
    int64_t done;         /* how many times */
    int64_t best_ticks;   /* the quickest run, or SIM_NEVER */
};

void query_reset(const struct sim *sim, int layer, struct query_reset *reset);

enum query_reset_timing {
    QUERY_RESET_SMALL,   /* it would not double what has been earned */
    QUERY_RESET_GROWING, /* it would, but waiting still pays better */
    QUERY_RESET_RIPE,
};

/* Whether to make a reset now, if it is allowed. docs/later-acts.md gives the rule. */
enum query_reset_timing query_reset_timing(const struct sim *sim, int layer);

/* Whether a thing is paid for with the gain of a layer that has been seen. Such a thing is sold
 * beside that layer, whatever its kind. */
bool query_costs_gain(const struct sim *sim, int thing);

/* Whether one of a layer's effects grows with its gain. If so, `worth` is that effect as the factor
 * by which a reset now would improve on this run. */
bool query_reset_worth(const struct sim *sim, int layer, int effect, struct pack_effect *worth);

/* The layer that notches set off, once any of them has been seen; or PACK_NONE. */
int query_moon_layer(const struct sim *sim);
/* Whether a thing belongs with the notches: one of them, an ending, their layer or a later one, or
 * what the gain of such a layer buys. */
bool query_is_of_moon(const struct sim *sim, int thing);

/* How much of a thing at home the layer's reset would keep, or else would clear. That is the amount
 * of a resource, and for anything else the number bought or won. */
struct num query_reset_holding(const struct sim *sim, int layer, int thing, bool kept);

/* The latest finished runs and voyages, oldest first. The pointer is into the game. */
const struct sim_run *query_runs(const struct sim *sim, int *count);
/* What ended a run: the ending that set off its reset, or else its layer or port. */
int query_run_cause(const struct sim *sim, const struct sim_run *run);
/* How many runs a layer has ended, not counting endings, or how many voyages a port has had. The
 * second gives the length of the quickest that was won, or SIM_NEVER. */
int64_t query_times_run(const struct sim *sim, int thing);
int64_t query_best_ticks(const struct sim *sim, int thing);
/* How many of a thing the queue and the foreman have bought, or resets they have made. */
int64_t query_automatic(const struct sim *sim, int thing);

#endif
