/* Finds the effects in force in a mill, and folds in all that buying a generator cannot change. */
#include "pack/traits.h"
#include "sim/derive.h"
#include "sim/millrace/millrace.h"
#include "sim/sluices/sluices.h"
#include "sim/tide.h"
#include "sim/voyage/voyage.h"

static void reset_terms(const struct pack *pack, struct sim_terms *terms, int first, int end)
{
    for (int thing = first; thing < end; thing++) {
        terms[thing] = (struct sim_terms){.fixed = NUM_ONE,
                                          .factor = NUM_ONE,
                                          .cost = NUM_ONE,
                                          .discount = NUM_ONE,
                                          .milestones = NUM_ONE,
                                          .growth = NUM_ONE,
                                          .limit = pack->things[thing].limit,
                                          .clock = PACK_NONE,
                                          .fall_ft = PACK_NONE,
                                          .site = PACK_NONE};
    }
}

static void set_defaults(const struct pack *pack, struct sim_mill *mill)
{
    struct sim_rates *rates = mill->rates;
    rates->tide = mill->port != PACK_NONE ? pack->things[mill->port].port.tide : pack->tide;
    rates->sites = pack->sites;
    rates->fall_ft = pack->fall_ft;
    rates->ships = pack->ships;
    rates->crank_ms = 0;
    rates->source_count = 0;
    rates->live_count = 0;
    rates->flow_count = 0;
    /* Features, achievements, story and goals are many, and no effect aims at them. */
    reset_terms(pack, rates->terms, 0, pack->first[PACK_FEATURE]);
    reset_terms(pack, rates->terms, pack->first[PACK_LAYER], pack->first[PACK_CLOCK]);
    PACK_EACH (pack, PACK_GENERATOR, thing) {
        const struct pack_generator *generator = &pack->things[thing].generator;
        rates->terms[thing].growth = generator->growth;
        rates->terms[thing].clock = generator->clock;
        rates->terms[thing].fall_ft = generator->fall_ft;
    }
    PACK_EACH (pack, PACK_RULE, rule)
        rates->terms[rule].off = pack->things[rule].rule.off;
    PACK_EACH (pack, PACK_GATE, gate)
        rates->terms[gate].off = pack->things[gate].gate.off;
}

static void add_sources(struct sim_rates *rates, int thing, struct pack_effects effects)
{
    for (int i = 0; i < effects.count; i++)
        rates->sources[rates->source_count++] = (struct sim_source){thing, &effects.items[i]};
}

static bool in_force(const struct sim_mill *mill, const struct pack_thing *thing)
{
    if (thing->with != PACK_NONE && mill->count[thing->with] == 0)
        return false;
    return mill->side == SIM_HOME || thing->lasts == 0 || thing->travels ||
           thing->kind == PACK_CHOICE;
}

static void gather_own(const struct pack *pack, struct sim_mill *mill)
{
    for (int i = 0; i < pack->granters.count; i++) {
        const int thing = pack->granters.things[i];
        if (mill->count[thing] > 0 && in_force(mill, &pack->things[thing]))
            add_sources(mill->rates, thing, pack->things[thing].effects);
    }
    if (mill->port != PACK_NONE)
        add_sources(mill->rates, mill->port, pack->things[mill->port].port.limits);
}

static void gather_latest_notch(const struct sim *sim, struct sim_mill *mill)
{
    const int notch = sim->latest_notch;
    if (notch != PACK_NONE && mill->count[notch] > 0 && in_force(mill, &sim->pack->things[notch]))
        add_sources(mill->rates, notch, sim->pack->things[notch].while_latest);
}

static void gather_medals(const struct sim *sim, struct sim_mill *mill)
{
    PACK_EACH (sim->pack, PACK_PORT, port) {
        const struct pack_medal *medals = sim->pack->things[port].port.medals;
        const int held = sim_medals(sim, port);
        for (int metal = 0; metal < held; metal++) {
            if (mill->side == SIM_HOME || medals[metal].travels)
                add_sources(mill->rates, port, medals[metal].reward);
        }
    }
}

/* Which ports are silent or resonant is decided at home, before any import is counted. */
static void mark_ports(const struct sim *sim, struct sim_mill *mill)
{
    const struct pack *pack = sim->pack;
    struct sim_rates *rates = mill->rates;
    if (mill->side == SIM_AWAY) {
        PACK_EACH (pack, PACK_PORT, port) {
            rates->terms[port].silent = sim->mills[SIM_HOME].rates->terms[port].silent;
            rates->terms[port].resonant = sim->mills[SIM_HOME].rates->terms[port].resonant;
        }
        return;
    }
    for (int i = 0; i < rates->source_count; i++) {
        const struct pack_effect *effect = rates->sources[i].effect;
        if (effect->op != PACK_OP_SILENT && effect->op != PACK_OP_RESONANT)
            continue;
        const struct pack_list ports = pack->things[effect->target].members;
        for (int member = 0; member < ports.count; member++) {
            struct sim_terms *terms = &rates->terms[ports.things[member]];
            terms->silent = terms->silent || effect->op == PACK_OP_SILENT;
            terms->resonant = !terms->silent && (terms->resonant || effect->op == PACK_OP_RESONANT);
        }
    }
}

static void gather_imports(const struct sim *sim, struct sim_mill *mill)
{
    struct sim_rates *rates = mill->rates;
    for (int port = sim_import(sim, mill->port);
         port != PACK_NONE && sim_exports(sim, port) && !rates->terms[port].imported;
         port = sim_import(sim, port)) {
        rates->terms[port].imported = true;
        add_sources(rates, port, sim->pack->things[port].port.exports);
        if (rates->terms[port].resonant)
            add_sources(rates, port, sim->pack->things[port].port.resonance);
    }
}

static void switch_all(const struct pack *pack, struct sim_rates *rates, enum pack_op op)
{
    for (int i = 0; i < rates->source_count; i++) {
        const struct pack_effect *effect = rates->sources[i].effect;
        if (effect->op != op)
            continue;
        const struct pack_list members = pack->things[effect->target].members;
        for (int member = 0; member < members.count; member++) {
            if (members.things[member] < pack->first[PACK_FEATURE] ||
                pack_kind_in(pack->things[members.things[member]].kind,
                             PACK_BIT(PACK_RULE) | PACK_BIT(PACK_GATE)))
                rates->terms[members.things[member]].off = op == PACK_OP_OFF;
        }
    }
}

/* "off" wins over "on". A thing that is off grants no effects, and neither does a thing whose
 * `with` is off. */
static void switch_things(const struct pack *pack, struct sim_rates *rates)
{
    switch_all(pack, rates, PACK_OP_OFF);
    int kept = 0;
    for (int i = 0; i < rates->source_count; i++) {
        const int thing = rates->sources[i].thing;
        const int with = pack->things[thing].with;
        if (!rates->terms[thing].off && (with == PACK_NONE || !rates->terms[with].off))
            rates->sources[kept++] = rates->sources[i];
    }
    rates->source_count = kept;
    switch_all(pack, rates, PACK_OP_ON);
    switch_all(pack, rates, PACK_OP_OFF);
}

/* Sums and caps are kept apart, so that the order of the effects does not matter. */
struct totals {
    int64_t sites;
    int64_t sites_cap;
    int64_t fall_ft;
    int64_t fall_cap_ft;
    int64_t ships;
};

enum {
    TOTAL_MAX = 1000000
};

static int clamp(int64_t value, int64_t cap)
{
    value = value < cap ? value : cap;
    return value > 0 ? (int)value : 0;
}

/* Applies an effect to one of its targets. An effect on the whole mill ignores `terms`. */
static void apply(const struct pack_effect *effect, struct sim_terms *terms,
                  struct sim_rates *rates, struct totals *totals)
{
    switch (effect->op) {
    case PACK_OP_TIMES:
        terms->fixed = num_mul(terms->fixed, effect->value);
        break;
    case PACK_OP_COST:
        terms->discount = terms->cost = num_mul(terms->discount, effect->value);
        break;
    case PACK_OP_GROWTH:
        terms->growth = effect->value;
        break;
    case PACK_OP_LIMIT:
        terms->limit = effect->number < terms->limit ? effect->number : terms->limit;
        break;
    case PACK_OP_CLOCK:
        terms->clock = effect->other;
        break;
    case PACK_OP_TAKES:
        if (terms->fall_ft != PACK_NONE)
            terms->fall_ft = clamp(terms->fall_ft + effect->number, TOTAL_MAX);
        break;
    case PACK_OP_SITES:
        totals->sites += effect->number;
        break;
    case PACK_OP_FALL:
        totals->fall_ft += effect->number;
        break;
    case PACK_OP_SHIPS:
        totals->ships += effect->number;
        break;
    case PACK_OP_SITES_CAP:
        totals->sites_cap = clamp(effect->number, totals->sites_cap);
        break;
    case PACK_OP_FALL_CAP:
        totals->fall_cap_ft = clamp(effect->number, totals->fall_cap_ft);
        break;
    case PACK_OP_CRANK:
        rates->crank_ms += effect->number;
        break;
    case PACK_OP_TIDE:
        rates->tide = effect->target;
        break;
    case PACK_OP_COMPOUND: /* these three are applied by apply_measured */
    case PACK_OP_PERCENT:
    case PACK_OP_TOP:
    case PACK_OP_MAKES: /* by list_flows */
    case PACK_OP_ON:    /* by switch_things */
    case PACK_OP_OFF:
    case PACK_OP_SILENT: /* by mark_ports */
    case PACK_OP_RESONANT:
    case PACK_OP_START: /* by a reset */
    case PACK_OP_KEEP:
    case PACK_OP_WHEEL: /* by the sluices */
    case PACK_OP_FREE:
    case PACK_OP_PUMP:
    case PACK_OP_TWO_WAY:
    case PACK_OP_AREA:
    case PACK_OP_POWER:
    case PACK_OPS:
        break;
    }
}

static void apply_constants(const struct pack *pack, struct sim_rates *rates)
{
    struct totals totals = {rates->sites, PACK_SITES_MAX, rates->fall_ft, TOTAL_MAX, rates->ships};
    struct sim_terms unused = {0};
    for (int i = 0; i < rates->source_count; i++) {
        const struct pack_effect *effect = rates->sources[i].effect;
        if (pack_op_is(effect->op, PACK_VARIES))
            continue;
        /* Only a tide is a target that has no terms. */
        if (effect->target == PACK_NONE || effect->op == PACK_OP_TIDE) {
            apply(effect, &unused, rates, &totals);
            continue;
        }
        const struct pack_list members = pack->things[effect->target].members;
        for (int member = 0; member < members.count; member++)
            apply(effect, &rates->terms[members.things[member]], rates, &totals);
    }
    rates->sites = clamp(totals.sites, totals.sites_cap);
    rates->fall_ft = clamp(totals.fall_ft, totals.fall_cap_ft);
    rates->ships = clamp(totals.ships, TOTAL_MAX);
}

static void apply_race(const struct sim *sim, struct sim_mill *mill)
{
    struct sim_rates *rates = mill->rates;
    struct sim_race race;
    sim_millrace_try(sim, mill, mill->site, &race, NULL, NULL);
    rates->taken_ft = race.taken_ft;
    for (int site = 0; site < PACK_SITES_MAX; site++) {
        rates->boost[site] = race.boost[site];
        if (race.working[site] == PACK_NONE)
            continue;
        struct sim_terms *terms = &rates->terms[race.working[site]];
        terms->site = site;
        terms->fixed = num_mul(terms->fixed, race.boost[site]);
        if (race.clock[site] != PACK_NONE)
            terms->clock = race.clock[site];
    }
}

/* These may measure the race, so they come after it. */
static void apply_measured(const struct sim *sim, struct sim_mill *mill)
{
    struct sim_rates *rates = mill->rates;
    struct sim_reading reading;
    sim_read(&reading, sim, mill, mill->anchor_tick);
    for (int i = 0; i < rates->source_count; i++) {
        const struct pack_effect *effect = rates->sources[i].effect;
        if (!pack_op_is(effect->op, PACK_VARIES))
            continue;
        if (sim_rates_is_live(sim->pack, effect))
            rates->live[rates->live_count++] = (struct sim_live){effect, -1, NUM_ONE};
        else
            sim_rates_multiply(&reading, effect, true);
        const int measured = effect->gauge == PACK_GAUGE_OWN ? effect->target : effect->measured;
        if (effect->gauge == PACK_GAUGE_DIGITS || measured == sim->pack->first[PACK_CRANK])
            rates->terms[measured].counted = true;
    }
}

static void finish_generators(const struct sim *sim, struct sim_mill *mill)
{
    PACK_EACH (sim->pack, PACK_GENERATOR, generator) {
        struct sim_terms *terms = &mill->rates->terms[generator];
        const bool idle = terms->off || sim_lacks_site(terms);
        const double strength = idle ? 0.0
                                     : sim_clock_strength(sim, mill, terms->clock) *
                                           sim_clock_sluice_pace(sim, mill, terms->clock);
        terms->fixed = num_mul(terms->fixed, num_make(strength, 0));
        sim_rates_recount(sim, mill, generator);
    }
}

static void add_flow(struct sim_rates *rates, int generator, int target, struct num base)
{
    rates->flows[rates->flow_count++] = (struct sim_flow){generator, target, base, base};
}

static void list_flows(const struct pack *pack, struct sim_rates *rates)
{
    for (int i = 0; i < pack->chain_order.count; i++) {
        const int generator = pack->chain_order.things[i];
        const struct pack_amounts makes = pack->things[generator].generator.makes;
        rates->terms[generator].first_flow = rates->flow_count;
        for (int made = 0; made < makes.count; made++)
            add_flow(rates, generator, makes.items[made].thing, makes.items[made].amount);
    }
    rates->first_added_flow = rates->flow_count;
    for (int i = 0; i < rates->source_count; i++) {
        const struct pack_effect *effect = rates->sources[i].effect;
        if (effect->op != PACK_OP_MAKES)
            continue;
        const struct pack_list makers = pack->things[effect->target].members;
        for (int member = 0; member < makers.count; member++) {
            if (pack->things[makers.things[member]].kind == PACK_GENERATOR)
                add_flow(rates, makers.things[member], effect->other, effect->value);
        }
    }
}

void sim_effects_derive(const struct sim *sim, struct sim_mill *mill)
{
    const struct pack *pack = sim->pack;
    set_defaults(pack, mill);
    gather_own(pack, mill);
    gather_latest_notch(sim, mill);
    gather_medals(sim, mill);
    mark_ports(sim, mill);
    gather_imports(sim, mill);
    switch_things(pack, mill->rates);
    apply_constants(pack, mill->rates);
    sim_tide_tabulate(pack, mill->rates);
    apply_race(sim, mill);
    sim_sluices_derive(sim, mill);
    apply_measured(sim, mill);
    finish_generators(sim, mill);
    list_flows(pack, mill->rates);
}
