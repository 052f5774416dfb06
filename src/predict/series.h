/* A mill's future output with the tide averaged out, as a power series in seconds. It is used to
 * compare two mills, because the engine's exact form would favour the one that suits the present
 * state of the tide. */
#ifndef PREDICT_SERIES_H
#define PREDICT_SERIES_H

#include "sim/price.h"

/* Starts as {0}. */
struct predict_series {
    int resources;
    int things; /* resources and generators */
    int degree;
    struct num *terms; /* of t^k for a thing, at k * things + thing */
    size_t capacity;
};

void predict_series_of(struct predict_series *series, const struct sim *sim,
                       const struct sim_mill *mill);
void predict_series_free(struct predict_series *series);

/* How much of a resource or generator is being made a second. */
struct num predict_series_rate(const struct predict_series *series, int thing);

/* The ticks that `after` takes to get ahead of `before` by `cost`, or SIM_NEVER. Both are of one
 * pack. Each resource is valued at the time that it takes to earn. */
int64_t predict_series_payback(const struct predict_series *before,
                               const struct predict_series *after, const struct sim_price *cost);

#endif
