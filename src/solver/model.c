#include "solver/model.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "estuary/plan.h"
#include "sim/millrace/millrace.h"
#include "sim/rates.h"
#include "sim/tide.h"

/* A good that nothing makes counts as made at this rate, so that the others still matter. */
#define LEAST_SHARE_PER_S 1e-8

static bool aims_at(const struct pack *pack, const struct pack_effect *effect, int work, int good)
{
    return pack_in(pack, work, effect->target) || pack_in(pack, good, effect->target);
}

static void add_flow(struct model *model, const struct sim_flow *flow)
{
    const struct pack *pack = model->estuary->pack;
    const struct sim_rates *rates = model->game->mills[SIM_HOME].rates;
    struct num rate = num_mul(flow->base, num_from_int(rates->terms[flow->generator].limit));
    for (int i = 0; i < rates->source_count; i++) {
        const struct pack_effect *effect = rates->sources[i].effect;
        if (effect->op == PACK_OP_TIMES && aims_at(pack, effect, flow->generator, flow->target))
            rate = num_mul(rate, effect->value);
    }
    assert(model->flow_count < MODEL_FLOWS_MAX);
    model->flows[model->flow_count++] = (struct model_flow){
        flow->generator, flow->target,
        num_to_double(num_div(rate, estuary_wanted(model->estuary, flow->target)))};
}

static int power_of(const struct pack *pack, const struct sim_rates *rates, int work)
{
    int64_t power_hp = pack->things[work].generator.power_hp;
    for (int i = 0; i < rates->source_count; i++) {
        const struct pack_effect *effect = rates->sources[i].effect;
        if (effect->op == PACK_OP_POWER && pack_in(pack, work, effect->target))
            power_hp += effect->number;
    }
    return power_hp > 1 ? (int)power_hp : 1;
}

void model_open(struct model *model, const struct estuary *estuary,
                const uint8_t options[ESTUARY_GROUPS_MAX])
{
    const struct pack *pack = estuary->pack;
    struct estuary_plan plan = {.table = estuary->start.table};
    memcpy(plan.options, options, sizeof plan.options);
    *model = (struct model){.estuary = estuary, .game = estuary_game(estuary, &plan, NULL)};
    const struct sim_rates *rates = model->game->mills[SIM_HOME].rates;
    model->sites = rates->sites;
    assert(model->sites <= ESTUARY_SITES_MAX);
    model->works = pack_count(pack, PACK_GENERATOR);
    memcpy(&model->site, &rates->sluices.site, sizeof model->site);
    for (int i = 0; i < model->works; i++)
        model->power_hp[i] = power_of(pack, rates, pack->first[PACK_GENERATOR] + i);
    for (int i = 0; i < rates->flow_count; i++)
        add_flow(model, &rates->flows[i]);
    for (int i = 0; i < rates->source_count; i++) {
        const struct pack_effect *effect = rates->sources[i].effect;
        if (effect->op != PACK_OP_PERCENT && effect->op != PACK_OP_COMPOUND)
            continue;
        assert(model->measured_count < MODEL_MEASURED_MAX);
        model->measured[model->measured_count++] = effect;
    }
}

void model_close(struct model *model)
{
    sim_free(model->game);
}

static double measured_factor(const struct model *model, const struct sim_race *race,
                              const struct pack_effect *effect)
{
    int64_t level = 0;
    if (effect->gauge == PACK_GAUGE_SPARE)
        level = model->game->mills[SIM_HOME].rates->fall_ft - race->taken_ft;
    for (int site = 0; site < model->sites && effect->gauge != PACK_GAUGE_SPARE; site++) {
        const int work = race->working[site];
        assert(effect->gauge == PACK_GAUGE_EMPTY || effect->gauge == PACK_GAUGE_PLACED);
        level += effect->gauge == PACK_GAUGE_EMPTY
                     ? work == PACK_NONE
                     : work != PACK_NONE && pack_in(model->game->pack, work, effect->measured);
    }
    const int64_t steps = level / effect->step;
    return effect->op == PACK_OP_COMPOUND ? num_to_double(num_pow(effect->value, steps))
                                          : 1.0 + num_to_double(effect->value) * (double)steps;
}

static void add_work(const struct model *model, const struct sim_race *tried, int site,
                     const double *factors, struct model_race *race)
{
    const struct pack *pack = model->game->pack;
    const struct sim_mill *mill = &model->game->mills[SIM_HOME];
    const int work = tried->working[site];
    const int clock =
        tried->clock[site] != PACK_NONE ? tried->clock[site] : mill->rates->terms[work].clock;
    const double boost =
        num_to_double(tried->boost[site]) * sim_clock_strength(model->game, mill, clock);
    race->site.loads_hp[race->site.load_count++] =
        model->power_hp[work - pack->first[PACK_GENERATOR]];
    for (const struct model_flow *flow = model->flows; flow < model->flows + model->flow_count;
         flow++) {
        if (flow->work != work)
            continue;
        double rate = flow->share_per_s * boost;
        for (int i = 0; i < model->measured_count; i++)
            rate *= aims_at(pack, model->measured[i], work, flow->good) ? factors[i] : 1.0;
        race->rates[flow->good][pack->things[clock].clock.power] += rate;
    }
}

void model_race(const struct model *model, const uint8_t sites[ESTUARY_SITES_MAX],
                struct model_race *race)
{
    int layout[PACK_SITES_MAX];
    for (int site = 0; site < PACK_SITES_MAX; site++)
        layout[site] = site < model->sites && sites[site] != 0
                           ? model->game->pack->first[PACK_GENERATOR] + sites[site] - 1
                           : PACK_NONE;
    struct sim_race tried;
    sim_millrace_try(model->game, &model->game->mills[SIM_HOME], layout, &tried, NULL, NULL);
    double factors[MODEL_MEASURED_MAX];
    for (int i = 0; i < model->measured_count; i++)
        factors[i] = measured_factor(model, &tried, model->measured[i]);
    *race = (struct model_race){.site = model->site};
    for (int site = 0; site < model->sites; site++) {
        if (tried.working[site] != PACK_NONE)
            add_work(model, &tried, site, factors, race);
    }
}

struct model_time model_time(const struct model *model, const struct model_race *race,
                             int64_t net_used_chp, int64_t net_chp)
{
    const double used = (double)water_pace_of(&model->site, net_used_chp) / (double)WATER_PACE_UNIT;
    const double all = (double)water_pace_of(&model->site, net_chp) / (double)WATER_PACE_UNIT;
    struct model_time time = {0};
    PACK_EACH (model->game->pack, PACK_RESOURCE, good) {
        const double *rates = race->rates[good];
        const double seconds = 1.0 / (LEAST_SHARE_PER_S + rates[PACK_POWER_NONE] +
                                      rates[PACK_POWER_ALL] * all + rates[PACK_POWER_USED] * used);
        time.seconds = seconds > time.seconds ? seconds : time.seconds;
        time.blend += seconds * seconds * seconds * seconds;
    }
    time.blend = sqrt(sqrt(time.blend));
    return time;
}

struct model_time model_plan_time(const struct model *model, const struct estuary_plan *plan)
{
    struct model_race race;
    struct water_cycle cycle;
    model_race(model, plan->sites, &race);
    water_run(&race.site, &plan->table, &cycle);
    return model_time(model, &race, cycle.net_used_chp, cycle.net_chp);
}
