#include "film/film.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/mem.h"
#include "film/delta.h"
#include "query/resources.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"

enum {
    STILLS_TO_A_BASE = 20 /* one is kept whole, and those after it as differences */
};

struct still {
    const struct pack *pack; /* held */
    char *delta;
    double level;
};

struct film {
    const struct pack *pack; /* held */
    int length;
    int start;
    double last_level;
    struct film_cue cues[FILM_STILLS_MAX];

    /* Each is written before the atomic that announces it, and never again. */
    struct still stills[FILM_STILLS_MAX];
    atomic_int ready;
    struct error failure;
    atomic_bool failed;
};

static double level_of(const struct sim *sim)
{
    const struct num made = query_ever_at_home(sim, sim->pack->first[PACK_RESOURCE]);
    return num_less(made, NUM_ONE) ? 0 : num_log10(made);
}

/* If no cue is of that tick, the last before it is moved there. */
static int place_start(struct film *film, int64_t tick)
{
    int still = 0;
    while (still < film->length - 1 && film->cues[still].tick < tick)
        still++;
    if (film->cues[still].tick > tick)
        film->cues[--still].tick = tick;
    return still;
}

struct film *film_new(const struct sim *last, int64_t start_tick, int64_t end_tick)
{
    assert(start_tick >= 0 && start_tick <= end_tick);
    struct film *film = mem_new(1, sizeof *film);
    film->pack = pack_hold(last->pack);
    film->length = film_cues_plan(last, end_tick, film->cues);
    film->start = place_start(film, start_tick);
    film->last_level = level_of(last);
    return film;
}

void film_free(struct film *film)
{
    if (film == NULL)
        return;
    for (int i = 0; i < film_ready(film); i++) {
        pack_release(film->stills[i].pack);
        free(film->stills[i].delta);
    }
    pack_release(film->pack);
    free(film);
}

int film_length(const struct film *film)
{
    return film->length;
}

int film_start(const struct film *film)
{
    return film->start;
}

int64_t film_end_tick(const struct film *film)
{
    return film->cues[film->length - 1].tick;
}

const struct film_cue *film_cue(const struct film *film, int still)
{
    assert(still >= 0 && still < film->length);
    return &film->cues[still];
}

const struct pack *film_pack(const struct film *film)
{
    return film->pack;
}

int film_thing_in(const struct film *film, int thing, const struct sim *sim)
{
    if (thing == PACK_NONE)
        return PACK_NONE;
    const struct pack_thing *it = &film->pack->things[thing];
    const int found = pack_find(sim->pack, it->id);
    const bool happened = found != PACK_NONE && sim->pack->things[found].kind == it->kind &&
                          query_first_tick(sim, found) != SIM_NEVER;
    return happened ? found : PACK_NONE;
}

static const char *base_of(const struct film *film, int still)
{
    return film->stills[still - still % STILLS_TO_A_BASE].delta;
}

void film_add(struct film *film, const struct sim *sim)
{
    const int still = film_ready(film);
    assert(still < film->length);
    struct text snapshot = {0};
    sim_snapshot_write(sim, &snapshot);
    char *delta = still % STILLS_TO_A_BASE == 0
                      ? mem_string(snapshot.bytes)
                      : film_delta_make(base_of(film, still), snapshot.bytes);
    text_free(&snapshot);
    film->stills[still] = (struct still){pack_hold(sim->pack), delta, level_of(sim)};
    atomic_store(&film->ready, still + 1);
}

void film_fail(struct film *film, const struct error *error)
{
    film->failure = *error;
    atomic_store(&film->failed, true);
}

int film_ready(const struct film *film)
{
    return atomic_load(&film->ready);
}

const struct error *film_failure(const struct film *film)
{
    return atomic_load(&film->failed) ? &film->failure : NULL;
}

struct sim *film_look(const struct film *film, int still)
{
    assert(still >= 0 && still < film_ready(film));
    struct text snapshot = {0};
    film_delta_apply(base_of(film, still), film->stills[still].delta, &snapshot);
    struct sim *sim = sim_snapshot_read(film->stills[still].pack, snapshot.bytes, NULL);
    text_free(&snapshot);
    assert(sim != NULL);
    sim->here = SIM_HOME;
    return sim;
}

void film_look_end(struct sim *sim)
{
    sim_free(sim);
}

double film_level(const struct film *film, int still)
{
    return film->stills[still].level;
}

double film_top(const struct film *film)
{
    return film_ready(film) == film->length ? film_level(film, film->length - 1) : film->last_level;
}
