#include "query/known.h"

#include "base/mem.h"
#include "pack/traits.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"

void query_things_add(struct query_things *things, int thing)
{
    things->items =
        mem_grow(things->items, &things->capacity, (size_t)things->count + 1, sizeof(int));
    things->items[things->count++] = thing;
}

void query_things_seen(const struct sim *sim, enum pack_kind kind, struct query_things *things)
{
    things->count = 0;
    PACK_EACH (sim->pack, kind, thing)
        if (query_seen(sim, thing))
            query_things_add(things, thing);
}

bool query_any_seen(const struct sim *sim, enum pack_kind kind)
{
    PACK_EACH (sim->pack, kind, thing)
        if (query_seen(sim, thing))
            return true;
    return false;
}

const struct pack *query_pack(const struct sim *sim)
{
    return sim->pack;
}

int64_t query_tick(const struct sim *sim)
{
    return sim->tick;
}

bool query_paused(const struct sim *sim)
{
    return sim->paused;
}

uint64_t query_changes(const struct sim *sim)
{
    return sim->changes;
}

uint64_t query_hash(const struct sim *sim)
{
    return sim_hash(sim);
}

bool query_has(const struct sim *sim, enum pack_feature feature)
{
    return sim_has(sim, feature);
}

const struct sim_mill *query_mill(const struct sim *sim)
{
    return &sim->mills[sim->here];
}

const struct sim_mill *query_mill_for(const struct sim *sim, int thing)
{
    const struct pack_thing *it = &sim->pack->things[thing];
    const bool home_only =
        pack_kind_in(it->kind, PACK_RECORDED) && (it->lasts > 0 || it->resets != PACK_NONE);
    return &sim->mills[home_only ? SIM_HOME : sim->here];
}

int query_here(const struct sim *sim)
{
    return query_mill(sim)->port;
}

int64_t query_age_ticks(const struct sim *sim)
{
    return sim->tick - query_mill(sim)->start_tick;
}

bool query_seen(const struct sim *sim, int thing)
{
    return thing == PACK_NONE || !pack_kind_in(sim->pack->things[thing].kind, PACK_HIDDEN) ||
           sim_seen(sim, thing);
}

int64_t query_seen_tick(const struct sim *sim, int thing)
{
    return thing < sim->pack->first[PACK_TAG] ? sim->records[thing].seen_tick : SIM_NEVER;
}

int64_t query_first_tick(const struct sim *sim, int thing)
{
    return thing < sim->pack->first[PACK_TAG] ? sim->records[thing].first_tick : SIM_NEVER;
}

const char *query_title(const struct sim *sim, int thing)
{
    if (thing == PACK_NONE)
        return "Home";
    return query_seen(sim, thing) ? sim->pack->things[thing].title : QUERY_UNKNOWN;
}

const char *query_id(const struct sim *sim, int thing)
{
    if (thing == PACK_NONE)
        return "home";
    return query_seen(sim, thing) ? sim->pack->things[thing].id : QUERY_UNKNOWN;
}

const char *query_text(const struct sim *sim, int thing)
{
    return query_seen(sim, thing) ? sim->pack->things[thing].text : "";
}

struct pack_effects query_effects(const struct sim *sim, int thing)
{
    return query_seen(sim, thing) ? sim->pack->things[thing].effects : (struct pack_effects){0};
}

int64_t query_count(const struct sim *sim, int thing)
{
    return query_mill_for(sim, thing)->count[thing];
}

bool query_holds(const struct sim *sim, struct pack_cond cond)
{
    struct sim_reading reading;
    sim_read(&reading, sim, query_mill(sim), sim->tick);
    return sim_holds(&reading, cond);
}

bool query_cond_seen(const struct sim *sim, struct pack_cond cond)
{
    for (int i = 0; i < cond.count; i++)
        if (!query_seen(sim, cond.terms[i].thing))
            return false;
    return true;
}

bool query_allows(const struct sim *sim, const char *line, struct error *error)
{
    return sim_command_check(sim, line, error);
}
