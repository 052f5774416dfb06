/* A mill's future output with the tide averaged out, as a power series in seconds. It is used to
 * compare two mills, because the engine's exact form would favour the one that suits the present
 * state of the tide. */
#ifndef PREDICT_SERIES_H
#define PREDICT_SERIES_H

#include "sim/price.h"

/* Starts as {0}. */
struct query_series {
    int resources;
    int things; /* resources and generators */
    int degree;
    struct num *terms; /* of t^k for a thing, at k * things + thing */
    size_t capacity;
};

void query_series_of(struct query_series *series, const struct sim *sim,
                     const struct sim_mill *mill);
void query_series_free(struct query_series *series);

/* How much of a resource or generator is being made a second. */
struct num query_series_rate(const struct query_series *series, int thing);

/* The ticks that `after` takes to get ahead of `before` by `cost`, or SIM_NEVER. Both are of one
 * pack. Each resource is valued at the time that it takes to earn. */
int64_t query_series_payback(const struct query_series *before, const struct query_series *after,
                             const struct sim_price *cost);

#endif
