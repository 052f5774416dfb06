/* The factors that move as generators are bought: milestones and "per" effects. */
#include "sim/rates.h"

#include <assert.h>

#include "pack/traits.h"
#include "sim/derive.h"
#include "sim/millrace/millrace.h"
#include "sim/tide.h"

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
    if (passed == 0 || !pack_in(pack, generator, milestone->of))
        return NUM_ONE;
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
    struct num step;
    const int64_t next = sim_next_milestone(sim, mill, generator, &step);
    terms->next_milestone = next != 0 ? next : INT64_MAX;
    terms->milestones = NUM_ONE;
    PACK_EACH (pack, PACK_MILESTONE, thing)
        terms->milestones =
            num_mul(terms->milestones, milestone_factor(pack, mill, thing, generator));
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
    if (effect->gauge == PACK_GAUGE_OWN || effect->gauge == PACK_GAUGE_COUNT)
        return num_from_int(count[effect->gauge == PACK_GAUGE_OWN ? target : effect->measured] /
                            effect->step);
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
    if (!pack_op_is(effect->op, PACK_VARIES))
        return pack_op_is(effect->op, PACK_MULTIPLIES) ? effect->value : NUM_ONE;
    if (effect->op == PACK_OP_TOP)
        return top_of(reading, effect->target) == target ? effect->value : NUM_ONE;
    const struct num steps = steps_of(reading, effect, target);
    if (effect->op == PACK_OP_COMPOUND)
        return num_pow(effect->value, num_to_int(steps));
    assert(effect->op == PACK_OP_PERCENT);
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

void sim_rates_derive(const struct sim *sim, struct sim_mill *mill)
{
    const struct pack *pack = sim->pack;
    struct sim_rates *rates = mill->rates;
    struct sim_terms *terms = rates->terms;
    for (int thing = 0; thing < pack->first[PACK_UPGRADE]; thing++)
        terms[thing].factor = num_mul(terms[thing].fixed, terms[thing].milestones);
    for (int thing = pack->first[PACK_LAYER]; thing <= pack->first[PACK_CRANK]; thing++)
        terms[thing].factor = terms[thing].fixed;

    struct sim_reading reading;
    sim_read(&reading, sim, mill, mill->anchor_tick);
    for (int i = 0; i < rates->live_count; i++)
        sim_rates_multiply(&reading, rates->live[i].effect, false);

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
    PACK_EACH (sim->pack, PACK_MILESTONE, thing)
        tell_factor(explainer, thing, NULL, milestone_factor(sim->pack, mill, thing, generator));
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
