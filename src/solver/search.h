/* Private to src/solver: the search for the best plan. */
#ifndef SOLVER_SEARCH_H
#define SOLVER_SEARCH_H

#include "solver/options.h"
#include "solver/par.h"

struct search_progress {
    solver_progress_fn *tell; /* or NULL */
    void *context;
    int from_pct; /* the part of the bar that this search fills */
    int to_pct;
};

/* Replaces `best` with any plan that it finds and the engine confirms to be quicker. `effort`
 * multiplies its length, and is 1 for par. Returns false if it was told to stop. */
bool search_improve(const struct options *options, int effort, uint64_t seed,
                    const struct search_progress *progress, struct solver_par *best);

#endif
