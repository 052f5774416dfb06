#include "ui/puzzle/finder.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/mem.h"
#include "os/thread.h"
#include "solver/par.h"

struct finder {
    pthread_t thread;
    bool threaded;
    atomic_int done_pct;
    atomic_bool done;
    atomic_bool cancelled;
    /* Until it is joined, only the search's thread touches these. */
    struct estuary_id id;
    struct estuary *estuary;
    struct solver_par par;
};

static bool note_progress(void *data, int done_pct)
{
    struct finder *finder = data;
    atomic_store(&finder->done_pct, done_pct);
    return !atomic_load(&finder->cancelled);
}

static void *search(void *data)
{
    struct finder *finder = data;
    finder->estuary = solver_find(&finder->id, &finder->par, note_progress, finder);
    atomic_store(&finder->done, true);
    return NULL;
}

struct finder *finder_start(const struct estuary_id *id)
{
    struct finder *finder = mem_new(1, sizeof *finder);
    finder->id = *id;
    atomic_init(&finder->done_pct, 0);
    atomic_init(&finder->done, false);
    atomic_init(&finder->cancelled, false);
    finder->threaded = os_thread_start(&finder->thread, search, finder, NULL);
    return finder;
}

int finder_done_pct(const struct finder *finder)
{
    return atomic_load(&finder->done_pct);
}

bool finder_ready(const struct finder *finder)
{
    return !finder->threaded || atomic_load(&finder->done);
}

struct estuary *finder_finish(struct finder *finder, int64_t *par_ticks)
{
    if (finder->threaded)
        (void)pthread_join(finder->thread, NULL);
    else
        search(finder);
    struct estuary *estuary = finder->estuary;
    *par_ticks = finder->par.ticks;
    free(finder);
    return estuary;
}

void finder_cancel(struct finder *finder)
{
    int64_t par_ticks = 0;
    if (finder == NULL)
        return;
    atomic_store(&finder->cancelled, true);
    estuary_free(finder_finish(finder, &par_ticks));
}
