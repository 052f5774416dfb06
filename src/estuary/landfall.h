/* The ledger's line for a win in the open sea (sim/sea/sea.h). It holds the code and par, so that
 * replay needs no solver, and all else in it follows from those two. */
#ifndef ESTUARY_LANDFALL_H
#define ESTUARY_LANDFALL_H

#include "estuary/estuary.h"

/* Adds the line for a plan. Fails with ERROR_REFUSED if the plan wins no medal. */
bool estuary_landfall(const struct estuary *estuary, const struct estuary_plan *plan,
                      int64_t par_ticks, struct text *line, struct error *error);
/* Replays the code in a `landfall` line, and fails unless the line is the one that it gives. */
bool estuary_landfall_check(const char *line, struct error *error);

#endif
