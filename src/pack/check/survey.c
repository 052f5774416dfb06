#include "pack/medal.h"
#include "pack/stage.h"

struct survey {
    struct pack_draft *draft;
    bool flows[PACK_RESOURCES_MAX];
    int64_t flow_count;
    int64_t reach;
};

typedef void effect_fn(struct survey *survey, int index, const char *key,
                       const struct pack_effect *effect);

static void each_in(struct survey *survey, int index, const char *key, struct pack_effects effects,
                    effect_fn *visit)
{
    for (int i = 0; i < effects.count; i++)
        visit(survey, index, key, &effects.items[i]);
}

static void each_effect(struct survey *survey, effect_fn *visit)
{
    const struct pack *pack = survey->draft->pack;
    for (int index = 0; index < pack->thing_count; index++)
        each_in(survey, index, "effect", pack->things[index].effects, visit);
    PACK_EACH (pack, PACK_NOTCH, notch)
        each_in(survey, notch, "while-latest", pack->things[notch].while_latest, visit);
    PACK_EACH (pack, PACK_PORT, port) {
        each_in(survey, port, "limits", pack->things[port].port.limits, visit);
        each_in(survey, port, "exports", pack->things[port].port.exports, visit);
        each_in(survey, port, "resonance", pack->things[port].port.resonance, visit);
        for (int metal = 0; metal < PACK_METALS; metal++)
            each_in(survey, port, pack_medal_reward_key((enum pack_metal)metal),
                    pack->things[port].port.medals[metal].reward, visit);
    }
}

static void mark_amounts(struct survey *survey, struct pack_amounts amounts)
{
    for (int i = 0; i < amounts.count; i++) {
        if (amounts.items[i].thing < pack_count(survey->draft->pack, PACK_RESOURCE))
            survey->flows[amounts.items[i].thing] = true;
    }
}

/* Whether adding `count` is what takes `total` past the limit. */
static bool passes(int64_t *total, int count, int64_t limit)
{
    *total += count;
    return *total > limit && *total - count <= limit;
}

static void mark_effect(struct survey *survey, int index, const char *key,
                        const struct pack_effect *effect)
{
    if (effect->target == PACK_NONE)
        return;
    const int count = survey->draft->things[effect->target].members.count;
    if (passes(&survey->reach, count, PACK_REACH_MAX))
        pack_draft_blame(survey->draft, index, key,
                         "%s: the pack's effects have too many targets: the limit is %d in all",
                         key, PACK_REACH_MAX);
    if (effect->op != PACK_OP_MAKES)
        return;
    survey->flows[effect->other] = true;
    if (passes(&survey->flow_count, count, PACK_FLOWS_MAX))
        pack_draft_blame(survey->draft, index, key,
                         "%s: the pack's generators make too many things: the limit is %d in all",
                         key, PACK_FLOWS_MAX);
}

/* Rates must be constant between events, so "per" cannot measure a resource that flows. */
static void check_measure(struct survey *survey, int index, const char *key,
                          const struct pack_effect *effect)
{
    if (!pack_gauge_is(effect->gauge, PACK_RISES) || !survey->flows[effect->measured])
        return;
    const char *id = survey->draft->things[effect->measured].id;
    pack_draft_blame(survey->draft, index, key,
                     "%s: '%s' is made or cranked, so it moves between events and cannot follow "
                     "'per': use 'per digits %s'",
                     key, id, id);
}

void pack_check_effects(struct pack_draft *draft)
{
    struct survey survey = {.draft = draft};
    mark_amounts(&survey, draft->pack->crank);
    PACK_EACH (draft->pack, PACK_GENERATOR, generator) {
        mark_amounts(&survey, draft->things[generator].generator.makes);
        survey.flow_count += draft->things[generator].generator.makes.count;
    }
    each_effect(&survey, mark_effect);
    each_effect(&survey, check_measure);
}
