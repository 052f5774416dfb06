#include "query/book.h"

#include <stdlib.h>

#include "base/mem.h"
#include "describe/words.h"
#include "sim/voyage/voyage.h"

struct dated {
    int64_t tick;
    int thing;
};

static int by_date(const void *left, const void *right)
{
    const struct dated *a = left;
    const struct dated *b = right;
    if (a->tick != b->tick)
        return a->tick < b->tick ? -1 : 1;
    return a->thing - b->thing;
}

void query_firsts_of(const struct sim *sim, enum pack_kind from, enum pack_kind to,
                     int64_t after_tick, struct query_things *things)
{
    const int first = sim->pack->first[from];
    const int end = sim->pack->first[to + 1];
    struct dated *dated = mem_new((size_t)(end - first), sizeof *dated);
    size_t count = 0;
    for (int thing = first; thing < end; thing++) {
        const int64_t tick = query_first_tick(sim, thing);
        if (tick != SIM_NEVER && tick > after_tick)
            dated[count++] = (struct dated){tick, thing};
    }
    qsort(dated, count, sizeof *dated, by_date);
    things->count = 0;
    for (size_t i = 0; i < count; i++)
        query_things_add(things, dated[i].thing);
    free(dated);
}

void query_story(const struct sim *sim, int64_t after_tick, struct query_things *beats)
{
    query_firsts_of(sim, PACK_STORY, PACK_STORY, after_tick, beats);
}

void query_firsts(const struct sim *sim, int64_t after_tick, struct query_things *things)
{
    query_firsts_of(sim, PACK_GENERATOR, PACK_LAYER, after_tick, things);
}

void query_achievement(const struct sim *sim, int thing, enum num_notation notation,
                       struct query_achievement *achievement)
{
    const struct pack_thing *it = &sim->pack->things[thing];
    *achievement = (struct query_achievement){
        .earned = sim->mills[SIM_HOME].count[thing] > 0,
        .tick = query_first_tick(sim, thing),
        .title = query_title(sim, thing),
    };
    if (query_cond_seen(sim, it->needs)) {
        struct sim_reading now;
        sim_read(&now, sim, query_mill(sim), sim->tick);
        achievement->progress = num_to_double(sim_progress(&now, it->needs));
        achievement->how = query_line_capital(
            it->hint[0] != '\0' ? it->hint : query_cond_words(sim, it->needs, notation).text);
    }
    if (achievement->earned)
        achievement->progress = 1.0;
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

struct query_line query_date_words(int64_t tick)
{
    const long long minutes = tick / SIM_TICKS_PER_S / 60;
    return query_line("Day %lld, %02lld:%02lld", minutes / 60 / 24 + 1, minutes / 60 % 24,
                      minutes % 60);
}
