#include "query/sluice_site.h"

#include "sim/derive.h"

const struct sim_sluices *query_sluice_site(const struct sim *sim)
{
    return &query_mill(sim)->rates->sluices;
}
