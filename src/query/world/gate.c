#include "query/world/gate.h"

#include <math.h>

#include "sim/orders/orders.h"
#include "sim/rates.h"

void query_reset(const struct sim *sim, int layer, struct query_reset *reset)
{
    const struct pack_thing *it = &sim->pack->things[layer];
    struct sim_reading home;
    sim_read(&home, sim, &sim->mills[SIM_HOME], sim->tick);
    *reset = (struct query_reset){
        .gives = it->layer.gives,
        .allowed = sim_command_check(sim, query_line("reset %s", it->id).text, NULL),
        .locked = !home.mill->available[layer],
        .done = home.mill->count[layer],
        .best_ticks = sim->records[layer].best_ticks,
    };
    if (reset->gives == PACK_NONE)
        return;
    reset->gain = sim_gain(&home, layer);
    reset->held = sim_amount(&home, reset->gives);
    reset->earned = sim_gauge(&home, PACK_GAUGE_MADE, reset->gives);
    const struct num more = num_add(reset->gain, NUM_ONE);
    reset->by_order = sim_auto_gain(sim, layer);
    reset->suggested = num_floor(num_less(more, reset->by_order) ? reset->by_order : more);
}

/* Earnings grow by a factor in each run, so a run is judged by the logarithm of that factor for
 * each second that it took. Ending it as soon as it falls below its own average would be best if
 * the next run went the same way. But each takes longer than the last, so it pays to wait until it
 * has fallen to this share. */
static const double RIPE_SHARE = 0.6;

enum query_reset_timing query_reset_timing(const struct sim *sim, int layer)
{
    const struct pack_layer *rule = &sim->pack->things[layer].layer;
    struct query_reset reset;
    query_reset(sim, layer, &reset);
    if (num_is_zero(reset.gain) || num_less(reset.gain, reset.earned))
        return QUERY_RESET_SMALL;
    if (sim->tick - sim->mills[SIM_HOME].start_tick < rule->ripens_ticks)
        return QUERY_RESET_GROWING;
    if (num_is_zero(reset.earned))
        return QUERY_RESET_RIPE;
    struct sim_reading home;
    sim_read(&home, sim, &sim->mills[SIM_HOME], sim->tick);
    const struct num total = num_add(reset.earned, reset.gain);
    const struct num factor = num_div(total, reset.earned);
    const double age_s = (double)(sim->tick - home.mill->start_tick) / (double)SIM_TICKS_PER_S;
    const double made_per_s = num_to_double(
        num_div(sim_income(&home, rule->from), sim_gauge(&home, PACK_GAUGE_MADE, rule->from)));
    const double now_per_s =
        ldexp(rule->power, -rule->roots) * made_per_s * num_to_double(num_div(reset.gain, total));
    const double so_far = log(factor.mantissa) + (double)factor.exponent * log(2.0);
    return now_per_s * age_s < RIPE_SHARE * so_far ? QUERY_RESET_RIPE : QUERY_RESET_GROWING;
}

bool query_costs_gain(const struct sim *sim, int thing)
{
    const struct pack_amounts cost = sim->pack->things[thing].cost;
    PACK_EACH (sim->pack, PACK_LAYER, layer)
        for (int i = 0; i < cost.count; i++)
            if (cost.items[i].thing == sim->pack->things[layer].layer.gives &&
                query_seen(sim, layer))
                return true;
    return false;
}

static struct num percent_factor(const struct pack_effect *effect, struct num measure)
{
    const struct num steps = num_floor(num_div(measure, num_from_int(effect->step)));
    return num_add(NUM_ONE, num_mul(effect->value, steps));
}

bool query_reset_worth(const struct sim *sim, int layer, int effect, struct pack_effect *worth)
{
    struct query_reset reset;
    query_reset(sim, layer, &reset);
    *worth = sim->pack->things[layer].effects.items[effect];
    if (num_is_zero(reset.gain) || worth->op != PACK_OP_PERCENT ||
        worth->gauge != PACK_GAUGE_MADE || worth->measured != reset.gives)
        return false;
    const struct num before = reset.done > 0 ? percent_factor(worth, reset.earned) : NUM_ONE;
    worth->value = num_div(percent_factor(worth, num_add(reset.earned, reset.gain)), before);
    worth->op = PACK_OP_TIMES;
    return true;
}

int query_moon_layer(const struct sim *sim)
{
    PACK_EACH (sim->pack, PACK_NOTCH, notch)
        if (query_seen(sim, notch) && sim->pack->things[notch].resets != PACK_NONE)
            return sim->pack->things[notch].resets;
    return PACK_NONE;
}

bool query_is_of_moon(const struct sim *sim, int thing)
{
    const struct pack *pack = sim->pack;
    const struct pack_thing *it = &pack->things[thing];
    const int moon = query_moon_layer(sim);
    if (it->kind == PACK_NOTCH || it->kind == PACK_ENDING)
        return true;
    for (int layer = moon; moon != PACK_NONE && layer < pack->first[PACK_LAYER + 1]; layer++)
        if (thing == layer ||
            (it->cost.count > 0 && it->cost.items[0].thing == pack->things[layer].layer.gives))
            return true;
    return false;
}

static bool outlasts(const struct pack *pack, int thing, int layer)
{
    return pack->things[thing].lasts > layer - pack->first[PACK_LAYER];
}

static bool is_kept(const struct sim *sim, int thing, int layer)
{
    const struct sim_rates *rates = sim->mills[SIM_HOME].rates;
    for (int i = 0; i < rates->source_count; i++) {
        const struct sim_source source = rates->sources[i];
        if (source.effect->op == PACK_OP_KEEP && outlasts(sim->pack, source.thing, layer) &&
            pack_in(sim->pack, thing, source.effect->target))
            return true;
    }
    return outlasts(sim->pack, thing, layer);
}

struct num query_reset_holding(const struct sim *sim, int layer, int thing, bool kept)
{
    struct num held = num_from_int(sim->mills[SIM_HOME].count[thing]);
    if (sim->pack->things[thing].kind == PACK_RESOURCE) {
        struct sim_reading home;
        sim_read(&home, sim, &sim->mills[SIM_HOME], sim->tick);
        held = sim_amount(&home, thing);
    }
    return num_is_zero(held) || is_kept(sim, thing, layer) == kept ? held : NUM_ZERO;
}

const struct sim_run *query_runs(const struct sim *sim, int *count)
{
    *count = sim->run_count;
    return sim->runs;
}

int query_run_cause(const struct sim *sim, const struct sim_run *run)
{
    PACK_EACH (sim->pack, PACK_ENDING, ending)
        if (sim->pack->things[ending].resets == run->thing &&
            query_first_tick(sim, ending) == run->end_tick)
            return ending;
    return run->thing;
}

int64_t query_times_run(const struct sim *sim, int thing)
{
    if (sim->pack->things[thing].kind == PACK_PORT)
        return sim->records[thing].tries;
    int64_t times = query_count(sim, thing);
    PACK_EACH (sim->pack, PACK_ENDING, ending)
        times -=
            times > 0 && sim->pack->things[ending].resets == thing && query_count(sim, ending) > 0;
    return times;
}

int64_t query_best_ticks(const struct sim *sim, int thing)
{
    return sim->records[thing].best_ticks;
}

int64_t query_automatic(const struct sim *sim, int thing)
{
    return sim->records[thing].automatic;
}
