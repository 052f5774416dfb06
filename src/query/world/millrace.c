#include "query/world/millrace.h"

#include "sim/rates.h"

static bool is_on_offer(const struct sim *sim, int generator)
{
    return sim->pack->things[generator].generator.fall_ft != PACK_NONE &&
           query_seen(sim, generator);
}

bool query_millrace_open(const struct sim *sim)
{
    if (sim_has(sim, PACK_FEATURE_RACE))
        PACK_EACH (sim->pack, PACK_GENERATOR, generator)
            if (is_on_offer(sim, generator))
                return true;
    return false;
}

void query_works(const struct sim *sim, struct query_things *works)
{
    works->count = 0;
    PACK_EACH (sim->pack, PACK_GENERATOR, generator)
        if (is_on_offer(sim, generator))
            query_things_add(works, generator);
}

int query_fall_ft(const struct sim *sim, int work)
{
    return query_mill(sim)->rates->terms[work].fall_ft;
}

bool query_work_barred(const struct sim *sim, int work)
{
    return work != PACK_NONE && query_mill(sim)->rates->terms[work].off;
}

static void add_touch(void *context, const struct sim_touch *touch)
{
    struct query_millrace *race = context;
    if (race->touch_count < QUERY_TOUCHES_MAX)
        race->touches[race->touch_count++] = *touch;
}

static enum query_idle why_idle(const struct sim_mill *mill, int work)
{
    if (mill->rates->terms[work].off)
        return QUERY_IDLE_BARRED;
    return mill->available[work] ? QUERY_IDLE_NO_FALL : QUERY_IDLE_LOCKED;
}

/* The clock that a rule would give to any work on an empty site, which tells whether it drowns. */
static int clock_of_empty(const struct sim *sim, int site)
{
    const struct sim_rates *rates = query_mill(sim)->rates;
    PACK_EACH (sim->pack, PACK_RULE, rule) {
        const struct pack_rule *it = &sim->pack->things[rule].rule;
        const bool here = (it->where == PACK_FIRST && site == 0) ||
                          (it->where == PACK_LAST && site == rates->sites - 1);
        if (here && it->clock != PACK_NONE && !rates->terms[rule].off)
            return it->clock;
    }
    return PACK_NONE;
}

static void note_water(const struct sim *sim, int clock, struct query_site *site)
{
    const int tide = query_mill(sim)->rates->tide;
    if (clock == PACK_NONE || tide == PACK_NONE ||
        sim->pack->things[clock].clock.drowns_ft == PACK_NONE)
        return;
    const struct pack_tide *table = &sim->pack->things[tide].tide;
    const int drowns_ft = sim->pack->things[clock].clock.drowns_ft;
    for (int step = 0; step < table->steps; step++)
        site->drowns = site->drowns || table->water_ft[step] >= drowns_ft;
    site->drowned = table->water_ft[sim->tick / table->step_ticks % table->steps] >= drowns_ft;
}

static void note_power(const struct sim_sluices *sluices, struct query_millrace *race)
{
    if (sluices->site.gate_count == 0)
        return;
    struct water_cycle cycle;
    water_run(&sluices->site, &sluices->table, &cycle);
    race->steps = sluices->site.steps;
    race->pace = sluices->pace;
    for (int load = 0; load < sluices->site.load_count; load++) {
        struct query_site *site = &race->site[query_site_of(race, sluices->works[load])];
        site->power_hp = sluices->site.loads_hp[load];
        for (int step = 0; step < race->steps; step++)
            site->turning_steps += cycle.turning[step] > load;
    }
}

void query_millrace(const struct sim *sim, struct query_millrace *race)
{
    const struct sim_mill *mill = query_mill(sim);
    struct sim_race tried;
    *race = (struct query_millrace){.sites = mill->rates->sites, .fall_ft = mill->rates->fall_ft};
    sim_millrace_try(sim, mill, mill->site, &tried, add_touch, race);
    race->taken_ft = tried.taken_ft;
    for (int i = 0; i < PACK_SITES_MAX; i++) {
        struct query_site *site = &race->site[i];
        *site = (struct query_site){.work = PACK_NONE, .boost = NUM_ONE, .clock = PACK_NONE};
        if (i >= race->sites)
            continue;
        site->work = mill->site[i];
        site->working = tried.working[i] != PACK_NONE;
        site->fall_ft = site->work == PACK_NONE ? 0 : query_fall_ft(sim, site->work);
        if (site->working) {
            site->boost = tried.boost[i];
            site->clock = tried.clock[i];
        } else if (site->work != PACK_NONE) {
            site->idle = why_idle(mill, site->work);
            race->wanted_ft += mill->rates->terms[site->work].off ? 0 : site->fall_ft;
        }
        note_water(sim, site->working ? site->clock : clock_of_empty(sim, i), site);
    }
    note_power(&mill->rates->sluices, race);
}

int query_site_of(const struct query_millrace *race, int work)
{
    for (int site = 0; site < race->sites; site++)
        if (race->site[site].work == work)
            return site;
    return PACK_NONE;
}

static bool any_seen(const struct sim *sim, int group)
{
    if (group == PACK_NONE)
        return true;
    const struct pack_list members = sim->pack->things[group].members;
    for (int i = 0; i < members.count; i++)
        if (query_seen(sim, members.things[i]))
            return true;
    return false;
}

static bool is_in_force(const struct sim *sim, int rule)
{
    const struct pack_rule *it = &sim->pack->things[rule].rule;
    return !query_mill(sim)->rates->terms[rule].off && any_seen(sim, it->from) &&
           any_seen(sim, it->to);
}

void query_rules(const struct sim *sim, int work, struct query_things *rules)
{
    const struct pack *pack = sim->pack;
    rules->count = 0;
    PACK_EACH (pack, PACK_RULE, rule) {
        const struct pack_rule *it = &pack->things[rule].rule;
        if (is_in_force(sim, rule) && (work == PACK_NONE || it->to == work || it->from == work))
            query_things_add(rules, rule);
    }
    PACK_EACH (pack, PACK_RULE, rule) {
        const struct pack_rule *it = &pack->things[rule].rule;
        if (work == PACK_NONE || it->to == work || it->from == work || !is_in_force(sim, rule))
            continue;
        if (pack_in(pack, work, it->to) || (it->from != PACK_NONE && pack_in(pack, work, it->from)))
            query_things_add(rules, rule);
    }
}
