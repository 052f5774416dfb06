#include "ui/views/sluices/par_cache.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "predict/sluice_trial.h"

enum {
    LOOK_MS = 40,
    RETRY_MS = 1000, /* after the system has refused a thread */
    STACK_BYTES = 256 * 1024,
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

/* The thread inherits this one's mask, in which the signals that the program takes are blocked. */
static struct par_search *search_start(const struct water_site *site)
{
    struct par_search *search = mem_new(1, sizeof *search);
    pthread_attr_t attributes;
    memcpy(&search->par.site, site, sizeof *site);
    atomic_init(&search->done, false);
    (void)pthread_attr_init(&attributes);
    (void)pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const int cause = pthread_create(&search->thread, &attributes, search_run, search);
    (void)pthread_attr_destroy(&attributes);
    if (cause == 0)
        return search;
    free(search);
    return NULL;
}

void par_cache_free(struct par_cache *cache)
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
            par_cache_free(cache);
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
