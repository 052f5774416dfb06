#include "query/firsts.h"

#include <stdlib.h>

#include "base/mem.h"

static const char *firsts_kind(enum pack_kind kind)
{
    if (kind == PACK_LAYER)
        return "reset";
    return kind == PACK_PORT ? "challenge" : pack_kind_name(kind);
}

static int firsts_compare(const void *left, const void *right)
{
    const struct query_first *a = left;
    const struct query_first *b = right;
    if (a->at_ms != b->at_ms)
        return a->at_ms < b->at_ms ? -1 : 1;
    return a->thing - b->thing;
}

struct query_first *query_firsts(const struct sim *sim, int *count)
{
    const struct pack *pack = sim->pack;
    struct query_first *firsts = mem_new((size_t)pack->thing_count, sizeof *firsts);
    *count = 0;
    for (int thing = pack->first[PACK_GENERATOR]; thing < pack->first[PACK_CRANK]; thing++) {
        const int64_t tick = sim->records[thing].first_tick;
        const struct pack_thing *it = &pack->things[thing];
        if (tick != SIM_NEVER)
            firsts[(*count)++] =
                (struct query_first){tick * PACK_TICK_MS, thing, firsts_kind(it->kind), it->id};
    }
    qsort(firsts, (size_t)*count, sizeof *firsts, firsts_compare);
    return firsts;
}
