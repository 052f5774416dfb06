/* Runs solver_find on a thread of its own, which ends with the search. */
#ifndef UI_PUZZLE_FINDER_H
#define UI_PUZZLE_FINDER_H

#include "estuary/estuary.h"

struct finder;

/* If the system refuses a thread, the search is left for finder_finish. */
struct finder *finder_start(const struct estuary_id *id);
int finder_done_pct(const struct finder *finder);
/* Whether it is time to call finder_finish. */
bool finder_ready(const struct finder *finder);
/* Waits for the search, frees the finder and returns the estuary. */
struct estuary *finder_finish(struct finder *finder, int64_t *par_ticks);
/* Stops the search and frees the finder. NULL is allowed. */
void finder_cancel(struct finder *finder);

#endif
