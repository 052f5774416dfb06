/* When the foreman will next buy each thing, found by running a copy through his next few rounds.
 * Only times.c uses it. */
#ifndef PREDICT_ROUNDS_H
#define PREDICT_ROUNDS_H

#include "query/known.h"

/* Starts as {0}. */
struct predict_rounds {
    const struct pack *pack; /* only compared */
    uint64_t changes;
    int64_t round_tick;
    enum sim_side side;
    int64_t *ticks; /* by thing, or SIM_NEVER */
    size_t capacity;
};

/* SIM_NEVER if it is not in the rounds that a small budget reaches. It runs ahead only when the
 * game has changed. */
int64_t predict_rounds_tick(struct predict_rounds *rounds, const struct sim *sim, int thing);
void predict_rounds_free(struct predict_rounds *rounds);

#endif
