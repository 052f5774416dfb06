#include "query/gate.h"

#include "describe/words.h"
#include "query/millrace.h"
#include "query/shop.h"
#include "sim/orders/orders.h"
#include "sim/rates.h"

void query_layers(const struct sim *sim, struct query_things *layers)
{
    query_things_seen(sim, PACK_LAYER, layers);
}

void query_reset(const struct sim *sim, int layer, struct query_reset *reset)
{
    const struct pack_thing *it = &sim->pack->things[layer];
    struct sim_reading home;
    sim_read(&home, sim, &sim->mills[SIM_HOME], sim->tick);
    *reset = (struct query_reset){
        .gives = it->layer.gives,
        .allowed = sim_command_check(sim, query_line("reset %s", it->id).text, NULL),
        .done = home.mill->count[layer],
        .best_ticks = sim->records[layer].best_ticks,
    };
    if (reset->gives == PACK_NONE)
        return;
    reset->gain = sim_gain(&home, layer);
    reset->held = sim_amount(&home, reset->gives);
    reset->earned = sim_gauge(&home, PACK_GAUGE_MADE, reset->gives);
    reset->by_order = sim_auto_gain(sim, layer);
}

struct query_line query_reset_blocker_words(const struct sim *sim, int layer,
                                            enum num_notation notation)
{
    struct query_reset reset;
    query_reset(sim, layer, &reset);
    if (reset.allowed || !sim->pack->things[layer].layer.by_hand)
        return (struct query_line){0};
    if (!sim->mills[SIM_HOME].available[layer])
        return query_needs_words(sim, layer, notation);
    return query_line("there is nothing to gain");
}

static struct num percent_factor(const struct pack_effect *effect, struct num measure)
{
    const struct num steps = num_floor(num_div(measure, num_from_int(effect->step)));
    return num_add(NUM_ONE, num_mul(effect->value, steps));
}

struct query_line query_reset_worth_words(const struct sim *sim, int layer,
                                          enum num_notation notation)
{
    const struct pack_effects effects = sim->pack->things[layer].effects;
    struct query_line line = {0};
    struct query_reset reset;
    query_reset(sim, layer, &reset);
    for (int i = 0; i < effects.count && !num_is_zero(reset.gain); i++) {
        struct pack_effect effect = effects.items[i];
        if (effect.op != PACK_OP_PERCENT || effect.gauge != PACK_GAUGE_MADE ||
            effect.measured != reset.gives)
            continue;
        const struct num before = reset.done > 0 ? percent_factor(&effect, reset.earned) : NUM_ONE;
        effect.value = num_div(percent_factor(&effect, num_add(reset.earned, reset.gain)), before);
        effect.op = PACK_OP_TIMES;
        query_line_join(&line, "; ", query_effect_words(sim, &effect, notation).text);
    }
    return line;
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

static void add_tally(struct query_line *line, const struct sim *sim, int layer, bool kept,
                      enum pack_kind kind)
{
    int64_t count = 0;
    PACK_EACH (sim->pack, kind, thing)
        if (sim->mills[SIM_HOME].count[thing] > 0 && is_kept(sim, thing, layer) == kept)
            count += sim->mills[SIM_HOME].count[thing];
    if (count == 0)
        return;
    query_line_join(line, ", ", query_count_text(count).text);
    query_line_add(line, " %s%s", kind == PACK_PORT ? "won port" : pack_kind_name(kind),
                   count == 1           ? ""
                   : kind == PACK_NOTCH ? "es"
                                        : "s");
}

static struct query_line holdings_words(const struct sim *sim, int layer, bool kept,
                                        enum num_notation notation)
{
    static const enum pack_kind kinds[] = {PACK_GENERATOR, PACK_UPGRADE, PACK_NOTCH, PACK_PORT};
    struct query_line line = {0};
    struct sim_reading home;
    sim_read(&home, sim, &sim->mills[SIM_HOME], sim->tick);
    PACK_EACH (sim->pack, PACK_RESOURCE, resource) {
        const struct num amount = sim_amount(&home, resource);
        if (num_less(amount, NUM_ONE) || !query_seen(sim, resource) ||
            is_kept(sim, resource, layer) != kept)
            continue;
        query_line_join(&line, ", ", num_format(amount, notation, NUM_DOWN).text);
        query_line_add(&line, " %s", query_title(sim, resource));
    }
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++)
        add_tally(&line, sim, layer, kept, kinds[i]);
    return line;
}

struct query_line query_lost_words(const struct sim *sim, int layer, enum num_notation notation)
{
    const struct query_line line = holdings_words(sim, layer, false, notation);
    return line.text[0] != '\0' ? line : query_line("nothing");
}

struct query_line query_kept_words(const struct sim *sim, int layer, enum num_notation notation)
{
    struct query_line line = holdings_words(sim, layer, true, notation);
    query_line_join(&line, ", ", query_millrace_open(sim) ? "the layout" : "");
    query_line_join(&line, ", ", sim_has(sim, PACK_FEATURE_FOREMAN) ? "the orders" : "");
    query_line_join(&line, ", ", sim_has(sim, PACK_FEATURE_QUEUE) ? "the queue" : "");
    query_line_join(&line, ", ", pack_count(sim->pack, PACK_ACHIEVEMENT) > 0 ? "achievements" : "");
    return line.text[0] != '\0' ? line : query_line("nothing");
}

const struct sim_run *query_runs(const struct sim *sim, int *count)
{
    *count = sim->run_count;
    return sim->runs;
}

int64_t query_times_run(const struct sim *sim, int thing)
{
    return sim->pack->things[thing].kind == PACK_PORT ? sim->records[thing].tries
                                                      : query_count(sim, thing);
}

int64_t query_best_ticks(const struct sim *sim, int thing)
{
    return sim->records[thing].best_ticks;
}

int64_t query_automatic(const struct sim *sim, int thing)
{
    return sim->records[thing].automatic;
}
