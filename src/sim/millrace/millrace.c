#include "sim/millrace/millrace.h"

#include "sim/rates.h"

static void find_working(const struct sim_mill *mill, const int layout[PACK_SITES_MAX],
                         struct sim_race *race)
{
    const struct sim_rates *rates = mill->rates;
    race->taken_ft = 0;
    for (int site = 0; site < PACK_SITES_MAX; site++) {
        const int work = layout[site];
        const bool working = site < rates->sites && work != PACK_NONE && mill->available[work] &&
                             !rates->terms[work].off &&
                             race->taken_ft + rates->terms[work].fall_ft <= rates->fall_ft;
        race->working[site] = working ? work : PACK_NONE;
        race->boost[site] = NUM_ONE;
        race->clock[site] = PACK_NONE;
        if (working)
            race->taken_ft += rates->terms[work].fall_ft;
    }
}

static bool reaches(enum pack_where where, int from_site, int to_site)
{
    switch (where) {
    case PACK_BESIDE:
        return to_site == from_site - 1 || to_site == from_site + 1;
    case PACK_ABOVE:
        return to_site == from_site - 1;
    case PACK_BELOW:
        return to_site == from_site + 1;
    case PACK_UPSTREAM:
        return to_site < from_site;
    case PACK_DOWNSTREAM:
        return to_site > from_site;
    case PACK_FIRST:
    case PACK_LAST:
    case PACK_ALONE:
        break;
    }
    return false;
}

static bool stands(enum pack_where where, const struct sim_race *race, int site, int sites)
{
    switch (where) {
    case PACK_FIRST:
        return site == 0;
    case PACK_LAST:
        return site == sites - 1;
    case PACK_ALONE:
        return (site == 0 || race->working[site - 1] == PACK_NONE) &&
               (site == sites - 1 || race->working[site + 1] == PACK_NONE);
    case PACK_BESIDE:
    case PACK_ABOVE:
    case PACK_BELOW:
    case PACK_UPSTREAM:
    case PACK_DOWNSTREAM:
        break;
    }
    return false;
}

struct trial {
    const struct pack *pack;
    int sites;
    struct sim_race *race;
    sim_touch_fn *tell;
    void *context;
};

static bool holds_member(const struct trial *trial, int site, int group)
{
    const int work = trial->race->working[site];
    return work != PACK_NONE && pack_in(trial->pack, work, group);
}

static void touch(const struct trial *trial, struct sim_touch act)
{
    struct sim_race *race = trial->race;
    const int clock = trial->pack->things[act.rule].rule.clock;
    race->boost[act.to_site] = num_mul(race->boost[act.to_site], act.factor);
    if (clock != PACK_NONE)
        race->clock[act.to_site] = clock;
    if (trial->tell != NULL)
        trial->tell(trial->context, &act);
}

static void apply_rule(const struct trial *trial, int thing, struct num factor)
{
    const struct pack_rule *rule = &trial->pack->things[thing].rule;
    if (rule->from == PACK_NONE) {
        for (int to = 0; to < trial->sites; to++) {
            if (stands(rule->where, trial->race, to, trial->sites) &&
                holds_member(trial, to, rule->to))
                touch(trial, (struct sim_touch){thing, PACK_NONE, to, factor});
        }
        return;
    }
    for (int from = 0; from < trial->sites; from++) {
        if (!holds_member(trial, from, rule->from))
            continue;
        for (int to = 0; to < trial->sites; to++) {
            if (reaches(rule->where, from, to) && holds_member(trial, to, rule->to))
                touch(trial, (struct sim_touch){thing, from, to, factor});
        }
    }
}

void sim_millrace_try(const struct sim *sim, const struct sim_mill *mill,
                      const int layout[PACK_SITES_MAX], struct sim_race *race, sim_touch_fn *tell,
                      void *context)
{
    const struct pack *pack = sim->pack;
    const struct trial trial = {pack, mill->rates->sites, race, tell, context};
    find_working(mill, layout, race);
    PACK_EACH (pack, PACK_RULE, rule) {
        const struct sim_terms *terms = &mill->rates->terms[rule];
        if (!terms->off)
            apply_rule(&trial, rule, num_mul(pack->things[rule].rule.factor, terms->fixed));
    }
}

void sim_millrace_place(int layout[PACK_SITES_MAX], int work, int site)
{
    for (int other = 0; other < PACK_SITES_MAX; other++) {
        if (layout[other] == work)
            layout[other] = layout[site];
    }
    layout[site] = work;
}
