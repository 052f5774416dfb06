#include "query/sluice_site.h"

#include "sim/derive.h"

const struct sim_sluices *query_sluice_site(const struct sim *sim)
{
    return &query_mill(sim)->rates->sluices;
}

int64_t query_table_pace(const struct sim *sim, const struct water_table *table)
{
    return water_pace(&query_sluice_site(sim)->site, table);
}
