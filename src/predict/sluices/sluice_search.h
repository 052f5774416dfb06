/* Searching for a good sluice table. A search reads only a site, uses only integers and gives the
 * same answer every time, so it may run on any thread and agrees between machines.
 *
 * Released estuaries depend on the exact results of sluice_search_anneal (docs/estuaries.md). */
#ifndef PREDICT_SLUICES_SLUICE_SEARCH_H
#define PREDICT_SLUICES_SLUICE_SEARCH_H

#include "sim/sluices/water.h"

/* Effort is counted in cells worked through, so it bounds the time whatever the site. */
#define SLUICE_PAR_EFFORT INT64_C(9000000)

/* Each replaces `table` with one that is no worse, and returns its pace. */

/* Makes the best change of one cell, again and again, until none helps. */
int64_t sluice_search_climb(const struct water_site *site, struct water_table *table);
/* Simulated annealing from `table`, which can cross a valley that single changes cannot. */
int64_t sluice_search_anneal(const struct water_site *site, struct water_table *table,
                             int64_t effort, uint64_t seed);

/* Par: the best table that annealing finds from shut gates. It depends on the site alone. */
int64_t sluice_search_par(const struct water_site *site, struct water_table *table);

#endif
