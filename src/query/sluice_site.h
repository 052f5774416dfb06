/* A mill's sluices as the water model sees them, for scoring and searching tables. */
#ifndef QUERY_SLUICE_SITE_H
#define QUERY_SLUICE_SITE_H

#include "query/known.h"
#include "sim/sluices/state.h"

/* Those of the mill where the player is. The site has no gates until the player has the sluices. */
const struct sim_sluices *query_sluice_site(const struct sim *sim);
/* The pace that another table would give there. */
int64_t query_table_pace(const struct sim *sim, const struct water_table *table);

#endif
