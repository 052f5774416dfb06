/* The factors that move as generators are bought: milestones and "per" effects. */
#include "sim/rates.h"

#include <assert.h>

#include "pack/traits.h"
#include "sim/derive.h"
#include "sim/millrace/millrace.h"
#include "sim/tide.h"

enum {
    /* Within these, a product of factors can neither overflow a double nor saturate. */
    MODEST_COUNT = 900,
    MODEST_EXPONENT = 1 << 28,
};

static int64_t milestones_passed(const struct pack_milestone *milestone, int64_t count)
{
    int passed = 0;
    while (passed < milestone->at_count && milestone->at[passed] <= count)
        passed++;
    if (passed < milestone->at_count || milestone->every == 0)
        return passed;
    return passed + (count - (passed > 0 ? milestone->at[passed - 1] : 0)) / milestone->every;
}

static struct num milestone_step(const struct pack *pack, const struct sim_mill *mill, int thing)
{
    return num_mul(pack->things[thing].milestone.factor, mill->rates->terms[thing].fixed);
}

static struct num milestone_factor(const struct pack *pack, const struct sim_mill *mill, int thing,
                                   int generator)
{
    const struct pack_milestone *milestone = &pack->things[thing].milestone;
    const int64_t passed = milestones_passed(milestone, mill->count[generator]);
    return num_pow(milestone_step(pack, mill, thing), passed);
}

static int64_t next_milestone(const struct pack_milestone *milestone, int64_t count)
{
    const int64_t passed = milestones_passed(milestone, count);
    if (passed < milestone->at_count)
        return milestone->at[passed];
    if (milestone->every == 0)
        return 0;
    const int64_t last = milestone->at_count > 0 ? milestone->at[milestone->at_count - 1] : 0;
    return last + (passed - milestone->at_count + 1) * milestone->every;
}

int64_t sim_next_milestone(const struct sim *sim, const struct sim_mill *mill, int generator,
                           struct num *factor)
{
    const struct pack *pack = sim->pack;
    int64_t soonest = 0;
    *factor = NUM_ONE;
    PACK_EACH (pack, PACK_MILESTONE, thing) {
        const struct pack_milestone *milestone = &pack->things[thing].milestone;
        if (!pack_in(pack, generator, milestone->of))
            continue;
        const int64_t next = next_milestone(milestone, mill->count[generator]);
        if (next == 0 || (soonest != 0 && next > soonest))
            continue;
        *factor = num_mul(next == soonest ? *factor : NUM_ONE, milestone_step(pack, mill, thing));
        soonest = next;
    }
    return soonest;
}

void sim_rates_recount(const struct sim *sim, struct sim_mill *mill, int generator)
{
    const struct pack *pack = sim->pack;
    struct sim_terms *terms = &mill->rates->terms[generator];
    terms->cost = num_mul(terms->discount, num_pow(terms->growth, mill->count[generator]));
    if (mill->count[generator] < terms->next_milestone)
        return;
    terms->next_milestone = INT64_MAX;
    terms->milestones = NUM_ONE;
    PACK_EACH (pack, PACK_MILESTONE, thing) {
        const struct pack_milestone *milestone = &pack->things[thing].milestone;
        if (!pack_in(pack, generator, milestone->of))
            continue;
        const int64_t next = next_milestone(milestone, mill->count[generator]);
        if (next != 0 && next < terms->next_milestone)
            terms->next_milestone = next;
        terms->milestones =
            num_mul(terms->milestones, milestone_factor(pack, mill, thing, generator));
    }
}

bool sim_rates_is_live(const struct pack *pack, const struct pack_effect *effect)
{
    if (effect->gauge == PACK_GAUGE_COUNT)
        return pack_kind_in(pack->things[effect->measured].kind,
                            PACK_BIT(PACK_GENERATOR) | PACK_BIT(PACK_TAG));
    return effect->op == PACK_OP_TOP || pack_gauge_is(effect->gauge, PACK_LIVE);
}

static struct num steps_of(struct sim_reading *reading, const struct pack_effect *effect,
                           int target)
{
    const int64_t *count = reading->mill->count;
    if (effect->gauge == PACK_GAUGE_OWN || effect->gauge == PACK_GAUGE_COUNT) {
        const int64_t measure = count[effect->gauge == PACK_GAUGE_OWN ? target : effect->measured];
        return num_from_int(effect->step == 1 ? measure : measure / effect->step);
    }
    if (effect->gauge == PACK_GAUGE_KINDS) {
        const struct pack_list members = reading->sim->pack->things[effect->measured].members;
        int64_t kinds = 0;
        for (int i = 0; i < members.count; i++)
            kinds += count[members.things[i]] >= effect->step;
        return num_from_int(kinds);
    }
    return num_floor(
        num_div(sim_gauge(reading, effect->gauge, effect->measured), num_from_int(effect->step)));
}

static int top_of(const struct sim_reading *reading, int tag)
{
    const struct pack_list members = reading->sim->pack->things[tag].members;
    for (int i = members.count - 1; i >= 0; i--) {
        if (reading->mill->count[members.things[i]] > 0)
            return members.things[i];
    }
    return PACK_NONE;
}

static struct num factor_of(struct sim_reading *reading, const struct pack_effect *effect,
                            int target)
{
    if (effect->op == PACK_OP_TOP)
        return top_of(reading, effect->target) == target ? effect->value : NUM_ONE;
    if (effect->op != PACK_OP_COMPOUND && effect->op != PACK_OP_PERCENT) {
        assert(!pack_op_is(effect->op, PACK_VARIES));
        return pack_op_is(effect->op, PACK_MULTIPLIES) ? effect->value : NUM_ONE;
    }
    const struct num steps = steps_of(reading, effect, target);
    if (effect->op == PACK_OP_COMPOUND)
        return num_pow(effect->value, num_to_int(steps));
    return num_add(NUM_ONE, num_mul(effect->value, steps));
}

void sim_rates_multiply(struct sim_reading *reading, const struct pack_effect *effect, bool fixed)
{
    const struct pack_list members = reading->sim->pack->things[effect->target].members;
    struct sim_terms *terms = reading->mill->rates->terms;
    if (effect->op == PACK_OP_TOP) {
        const int top = top_of(reading, effect->target);
        if (top != PACK_NONE)
            terms[top].factor = num_mul(terms[top].factor, effect->value);
        return;
    }
    struct num factor = NUM_ONE;
    for (int i = 0; i < members.count; i++) {
        const int member = members.things[i];
        if (i == 0 || effect->gauge == PACK_GAUGE_OWN)
            factor = factor_of(reading, effect, member);
        struct num *product = fixed ? &terms[member].fixed : &terms[member].factor;
        *product = num_mul(*product, factor);
    }
}

static bool is_modest(struct num factor)
{
    return factor.exponent > -MODEST_EXPONENT && factor.exponent < MODEST_EXPONENT;
}

/* Brings each live factor up to date. Returns whether multiply_quickly can use them. */
static bool refresh_live(struct sim_reading *reading)
{
    const struct sim_mill *mill = reading->mill;
    struct sim_live *const end = mill->rates->live + mill->rates->live_count;
    bool modest = mill->rates->live_count < MODEST_COUNT;
    for (struct sim_live *live = mill->rates->live; modest && live < end; live++) {
        const struct pack_effect *effect = live->effect;
        if (effect->op == PACK_OP_TOP) {
            live->factor = effect->value;
        } else if (effect->gauge == PACK_GAUGE_OWN) {
            return false;
        } else if (effect->gauge != PACK_GAUGE_COUNT) {
            live->factor = factor_of(reading, effect, effect->target);
        } else if (live->measure != mill->count[effect->measured]) {
            live->measure = mill->count[effect->measured];
            live->factor = factor_of(reading, effect, effect->target);
        }
        modest = is_modest(live->factor);
    }
    return modest;
}

/* Leaves each product's mantissa outside [1, 2). Scaling by a power of two is exact, so putting
 * that right once, at the end, gives the same bits as num_mul at each step. */
static void multiply_quickly(const struct sim_reading *reading, const struct sim_live *live)
{
    struct sim_terms *terms = reading->mill->rates->terms;
    struct pack_list members = reading->sim->pack->things[live->effect->target].members;
    int top = PACK_NONE;
    if (live->effect->op == PACK_OP_TOP) {
        top = top_of(reading, live->effect->target);
        members = (struct pack_list){&top, top != PACK_NONE};
    }
    const struct num factor = live->factor;
    if (num_equal(factor, NUM_ONE))
        return;
    for (int i = 0; i < members.count; i++) {
        struct num *product = &terms[members.things[i]].factor;
        product->mantissa *= factor.mantissa;
        product->exponent += factor.exponent;
    }
}

static void normalize_factors(struct sim_terms *terms, int first, int end)
{
    for (int thing = first; thing < end; thing++)
        terms[thing].factor = num_make(terms[thing].factor.mantissa, terms[thing].factor.exponent);
}

static void derive_factors(const struct sim *sim, struct sim_mill *mill)
{
    const struct pack *pack = sim->pack;
    const struct sim_rates *rates = mill->rates;
    struct sim_terms *terms = rates->terms;
    struct sim_reading reading;
    sim_read(&reading, sim, mill, mill->anchor_tick);
    bool modest = refresh_live(&reading);
    for (int thing = 0; thing < pack->first[PACK_UPGRADE]; thing++) {
        terms[thing].factor = num_mul(terms[thing].fixed, terms[thing].milestones);
        modest = modest && is_modest(terms[thing].factor);
    }
    for (int thing = pack->first[PACK_LAYER]; thing <= pack->first[PACK_CRANK]; thing++) {
        terms[thing].factor = terms[thing].fixed;
        modest = modest && is_modest(terms[thing].factor);
    }
    if (!modest) {
        for (int i = 0; i < rates->live_count; i++)
            sim_rates_multiply(&reading, rates->live[i].effect, false);
        return;
    }
    for (int i = 0; i < rates->live_count; i++)
        multiply_quickly(&reading, &rates->live[i]);
    normalize_factors(terms, 0, pack->first[PACK_UPGRADE]);
    normalize_factors(terms, pack->first[PACK_LAYER], pack->first[PACK_CRANK] + 1);
}

void sim_rates_derive(const struct sim *sim, struct sim_mill *mill)
{
    const struct pack *pack = sim->pack;
    const struct sim_rates *rates = mill->rates;
    const struct sim_terms *terms = rates->terms;
    derive_factors(sim, mill);
    for (int i = 0; i < rates->flow_count; i++) {
        struct sim_flow *flow = &rates->flows[i];
        flow->each = num_mul(flow->base, terms[flow->generator].factor);
        if (flow->target < pack->first[PACK_GENERATOR])
            flow->each = num_mul(flow->each, terms[flow->target].factor);
    }
}

struct explainer {
    sim_factor_fn *tell;
    void *context;
    int site;
};

static void tell_factor(const struct explainer *explainer, int source,
                        const struct pack_effect *effect, struct num factor)
{
    if (!num_equal(factor, NUM_ONE))
        explainer->tell(explainer->context, source, effect, factor);
}

static void tell_touch(void *context, const struct sim_touch *touch)
{
    const struct explainer *explainer = context;
    if (touch->to_site == explainer->site)
        tell_factor(explainer, touch->rule, NULL, touch->factor);
}

static void explain_generator(const struct sim *sim, const struct sim_mill *mill, int generator,
                              struct explainer *explainer)
{
    const struct sim_terms *terms = &mill->rates->terms[generator];
    PACK_EACH (sim->pack, PACK_MILESTONE, thing) {
        if (pack_in(sim->pack, generator, sim->pack->things[thing].milestone.of))
            tell_factor(explainer, thing, NULL,
                        milestone_factor(sim->pack, mill, thing, generator));
    }
    struct sim_race race;
    explainer->site = terms->site;
    sim_millrace_try(sim, mill, mill->site, &race, tell_touch, explainer);
    tell_factor(explainer, terms->clock, NULL,
                num_make(sim_clock_strength(sim, mill, terms->clock), 0));
    tell_factor(explainer, mill->rates->sluices.gates[0], NULL,
                num_make(sim_clock_sluice_pace(sim, mill, terms->clock), 0));
    if (terms->off || sim_lacks_site(terms))
        tell_factor(explainer, generator, NULL, NUM_ZERO);
}

static bool aims_at(const struct pack *pack, const struct pack_effect *effect, int thing)
{
    return effect->target != PACK_NONE && pack_in(pack, thing, effect->target);
}

void sim_explain(const struct sim *sim, const struct sim_mill *mill, int thing, sim_factor_fn *tell,
                 void *context)
{
    struct explainer explainer = {tell, context, PACK_NONE};
    struct sim_reading reading;
    sim_read(&reading, sim, mill, mill->anchor_tick);
    for (int i = 0; i < mill->rates->source_count; i++) {
        const struct sim_source *source = &mill->rates->sources[i];
        if (aims_at(sim->pack, source->effect, thing))
            tell_factor(&explainer, source->thing, source->effect,
                        factor_of(&reading, source->effect, thing));
    }
    if (sim->pack->things[thing].kind == PACK_GENERATOR)
        explain_generator(sim, mill, thing, &explainer);
}
