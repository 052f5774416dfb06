#include "query/book.h"

#include <stdlib.h>

#include "base/mem.h"
#include "sim/state.h"
#include "sim/voyage/voyage.h"

struct ranked {
    int64_t rank;
    int thing;
};

static int by_rank(const void *left, const void *right)
{
    const struct ranked *a = left;
    const struct ranked *b = right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return a->thing - b->thing;
}

/* Refills `things` in order of rank, and frees `ranked`. */
static void list_ranked(struct ranked *ranked, size_t count, struct query_things *things)
{
    qsort(ranked, count, sizeof *ranked, by_rank);
    things->count = 0;
    for (size_t i = 0; i < count; i++)
        query_things_add(things, ranked[i].thing);
    free(ranked);
}

void query_firsts_of(const struct sim *sim, enum pack_kind from, enum pack_kind to,
                     int64_t after_tick, struct query_things *things)
{
    const int first = sim->pack->first[from];
    const int end = sim->pack->first[to + 1];
    struct ranked *ranked = mem_new((size_t)(end - first), sizeof *ranked);
    size_t count = 0;
    for (int thing = first; thing < end; thing++) {
        const int64_t tick = query_first_tick(sim, thing);
        if (tick != SIM_NEVER && tick > after_tick)
            ranked[count++] = (struct ranked){tick, thing};
    }
    list_ranked(ranked, count, things);
}

void query_story(const struct sim *sim, int64_t after_tick, struct query_things *beats)
{
    query_firsts_of(sim, PACK_STORY, PACK_STORY, after_tick, beats);
}

void query_firsts(const struct sim *sim, int64_t after_tick, struct query_things *things)
{
    query_firsts_of(sim, PACK_GENERATOR, PACK_LAYER, after_tick, things);
}

struct query_achievement query_achievement(const struct sim *sim, int thing)
{
    const struct pack_cond needs = sim->pack->things[thing].needs;
    struct query_achievement achievement = {.earned = sim->mills[SIM_HOME].count[thing] > 0,
                                            .secret = !query_cond_seen(sim, needs)};
    struct sim_reading now;
    sim_read(&now, sim, query_mill(sim), sim->tick);
    if (achievement.earned)
        achievement.progress = 1.0;
    else if (!achievement.secret)
        achievement.progress = num_to_double(sim_progress(&now, needs));
    return achievement;
}

/* Progress is ranked in tenths, so that achievements seldom trade places. */
void query_achievements(const struct sim *sim, struct query_things *things)
{
    const int count = pack_count(sim->pack, PACK_ACHIEVEMENT);
    struct ranked *ranked = mem_new((size_t)count, sizeof *ranked);
    for (int i = 0; i < count; i++) {
        const int thing = sim->pack->first[PACK_ACHIEVEMENT] + i;
        const struct query_achievement it = query_achievement(sim, thing);
        ranked[i] = (struct ranked){it.earned   ? 0
                                    : it.secret ? 12
                                                : 11 - (int)(it.progress * 10),
                                    thing};
    }
    list_ranked(ranked, (size_t)count, things);
}

int query_achievements_earned(const struct sim *sim)
{
    int count = 0;
    PACK_EACH (sim->pack, PACK_ACHIEVEMENT, thing)
        count += sim->mills[SIM_HOME].count[thing] > 0;
    return count;
}

const char *query_kind_name(enum pack_kind kind)
{
    if (kind == PACK_LAYER)
        return "reset";
    return kind == PACK_PORT ? "challenge" : pack_kind_name(kind);
}
