/* Par for the sites last asked about. A search runs on a thread of its own, which ends with it. */
#ifndef UI_VIEWS_SLUICES_PAR_CACHE_H
#define UI_VIEWS_SLUICES_PAR_CACHE_H

#include "predict/sluices/sluice_search.h"
#include "ui/screen/view.h"

enum {
    PAR_CACHE_SITES = 4,
    /* A search that a busy machine has kept from ending for this long is waited for. */
    PAR_CACHE_WAIT_MS = 2000,
};

struct par {
    struct water_site site;
    struct water_table table;
    int64_t pace;
};

/* Starts as {0}. */
struct par_cache {
    struct par known[PAR_CACHE_SITES];
    int count; /* ever found; the oldest is replaced */
    struct par_search *search;
    int64_t began_ms;
    int64_t look_ms;
};

/* Call it from `draw`. NULL while the search goes on, and then it asks for another draw. The result
 * is good until the next call. */
const struct par *par_cache_get(struct par_cache *cache, const struct view_context *context,
                                const struct water_site *site);
/* Waits for any search, and keeps its result. Call it before the cache is given up. */
void par_cache_collect(struct par_cache *cache);

#endif
