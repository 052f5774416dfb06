/* Which attempt at an estuary is the real one, and its par. The effort is counted, never timed, so
 * every machine agrees. These read nothing but their arguments, and may run on any thread. */
#ifndef SOLVER_PAR_H
#define SOLVER_PAR_H

#include "estuary/estuary.h"

/* The best plan that the solver found. It is not proved best, and can be beaten. */
struct solver_par {
    struct estuary_plan plan;
    int64_t ticks; /* by the engine, or SIM_NEVER */
};

/* Called every few milliseconds, with a figure that never falls. Returning false stops the work. */
typedef bool solver_progress_fn(void *context, int done_pct);

/* Makes attempts until one is worth playing, and returns it, for estuary_free. `progress` may be
 * NULL. Returns NULL only if that stopped it. */
struct estuary *solver_find(const struct estuary_id *id, struct solver_par *par,
                            solver_progress_fn *progress, void *context);

/* What single changes, each the best at the time, make of the starting plan. */
struct solver_par solver_climb(const struct estuary *estuary);
/* A search with other seeds that is `restarts` times `effort` as long as that for par. */
struct solver_par solver_search(const struct estuary *estuary, int restarts, int effort);

#endif
