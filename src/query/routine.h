/* Which generators of a long list need no thought, so that they can be folded away. */
#ifndef QUERY_ROUTINE_H
#define QUERY_ROUTINE_H

#include "query/known.h"

enum query_family {
    QUERY_MAKERS,   /* they make goods, and need no site */
    QUERY_WORKS,    /* they need a site on the race */
    QUERY_BUILDERS, /* they make generators */
    QUERY_FAMILIES
};

enum query_family query_family_of(const struct pack *pack, int generator);

/* Whether it is not queued, has been bought in some run, and either is under a standing order, or
 * has no site, or is built far faster than it is bought. */
bool query_is_routine(const struct sim *sim, int generator);

#endif
