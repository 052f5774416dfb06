#include "ui/views/sluices/par_cache.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "os/thread.h"
#include "predict/sluices/sluice_trial.h"

enum {
    LOOK_MS = 40,
    RETRY_MS = 1000, /* after the system has refused a thread */
};

/* Until `done`, only the search's thread touches `par`. */
struct par_search {
    pthread_t thread;
    atomic_bool done;
    struct par par;
};

static void *search_run(void *data)
{
    struct par_search *search = data;
    search->par.pace = sluice_search_par(&search->par.site, &search->par.table);
    atomic_store(&search->done, true);
    return NULL;
}

static struct par_search *search_start(const struct water_site *site)
{
    struct par_search *search = mem_new(1, sizeof *search);
    memcpy(&search->par.site, site, sizeof *site);
    atomic_init(&search->done, false);
    if (os_thread_start(&search->thread, search_run, search, NULL))
        return search;
    free(search);
    return NULL;
}

void par_cache_collect(struct par_cache *cache)
{
    if (cache->search == NULL)
        return;
    (void)pthread_join(cache->search->thread, NULL);
    memcpy(&cache->known[cache->count++ % PAR_CACHE_SITES], &cache->search->par,
           sizeof(struct par));
    free(cache->search);
    cache->search = NULL;
}

const struct par *par_cache_get(struct par_cache *cache, const struct view_context *context,
                                const struct water_site *site)
{
    const int64_t now_ms = context->frame->now_ms;
    if (cache->search != NULL && now_ms >= cache->look_ms) {
        if (atomic_load(&cache->search->done) || now_ms >= cache->began_ms + PAR_CACHE_WAIT_MS)
            par_cache_collect(cache);
        cache->look_ms = cache->search != NULL ? now_ms + LOOK_MS : now_ms;
    }
    for (int i = 0; i < cache->count && i < PAR_CACHE_SITES; i++)
        if (sluice_trial_same_site(&cache->known[i].site, site))
            return &cache->known[i];
    if (cache->search == NULL && now_ms >= cache->look_ms) {
        cache->search = search_start(site);
        cache->began_ms = now_ms;
        cache->look_ms = now_ms + (cache->search != NULL ? LOOK_MS : RETRY_MS);
    }
    view_redraw_at_ms(context, cache->look_ms);
    return NULL;
}
