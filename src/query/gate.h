/* Resets: what one would give and take, and the runs that earlier ones ended. */
#ifndef QUERY_GATE_H
#define QUERY_GATE_H

#include "query/known.h"

/* The layers seen, lowest first. */
void query_layers(const struct sim *sim, struct query_things *layers);

struct query_reset {
    int gives;           /* a resource, or PACK_NONE */
    bool allowed;        /* `reset` would succeed now */
    struct num gain;     /* now */
    struct num held;     /* of `gives` */
    struct num earned;   /* all of it that was made */
    struct num by_order; /* the least gain at which an order resets */
    int64_t done;        /* how many times */
    int64_t best_ticks;  /* the quickest run, or SIM_NEVER */
};

void query_reset(const struct sim *sim, int layer, struct query_reset *reset);

/* Why a reset by hand cannot be made now, or "". */
struct query_line query_reset_blocker_words(const struct sim *sim, int layer,
                                            enum num_notation notation);

/* What the gain of a reset now would do through the layer's own effects, against this run: "all
 * output x6". "" if nothing. */
struct query_line query_reset_worth_words(const struct sim *sim, int layer,
                                          enum num_notation notation);

/* The layer that notches set off, once any of them has been seen; or PACK_NONE. */
int query_moon_layer(const struct sim *sim);
/* Whether a thing belongs with the notches: one of them, an ending, their layer or a later one, or
 * what the gain of such a layer buys. */
bool query_is_of_moon(const struct sim *sim, int thing);

/* What the layer's reset would clear and what it would leave, as phrases: "12,408 Flour, 41
 * generators, 12 upgrades". */
struct query_line query_lost_words(const struct sim *sim, int layer, enum num_notation notation);
struct query_line query_kept_words(const struct sim *sim, int layer, enum num_notation notation);

/* The latest finished runs and voyages, oldest first. The pointer is into the game. */
const struct sim_run *query_runs(const struct sim *sim, int *count);
/* How many runs a layer has ended or voyages a port has had, and the quickest of them that was won,
 * or SIM_NEVER. */
int64_t query_times_run(const struct sim *sim, int thing);
int64_t query_best_ticks(const struct sim *sim, int thing);
/* How many of a thing the queue and the foreman have bought, or resets they have made. */
int64_t query_automatic(const struct sim *sim, int thing);

#endif
