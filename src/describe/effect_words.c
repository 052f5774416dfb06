/* The words for effects in words.h. */
#include <stdlib.h>

#include "describe/words.h"
#include "pack/traits.h"

static struct query_line target_words(const struct sim *sim, int target)
{
    const struct pack_thing *it = &query_pack(sim)->things[target];
    switch (it->kind) {
    case PACK_CRANK:
        return query_line("cranking");
    case PACK_TAG:
        return query_line("all %s", it->title);
    case PACK_CLOCK:
        /* That is the clock of the works and their builders, so a factor on it is one of pace. */
        if (it->clock.power == PACK_POWER_USED)
            return query_line("the speed of the race");
        if (describe_clock_words(sim, target).text[0] == '\0')
            return query_line("all that works steadily");
        return query_line("all that %s", describe_clock_words(sim, target).text);
    case PACK_LAYER:
        return query_line(
            "%s gained", query_title(sim, it->layer.gives == PACK_NONE ? target : it->layer.gives));
    case PACK_MILESTONE:
        return query_line("each milestone of %s", query_title(sim, it->milestone.of));
    case PACK_RULE:
        return describe_rule_name(sim, target);
    default:
        return query_line("%s", query_seen(sim, target) ? it->title : "something yet to be found");
    }
}

static struct query_line per_words(const struct sim *sim, const struct pack_effect *effect)
{
    const struct num_text step = query_count_text(effect->step);
    const char *title = query_title(sim, effect->measured);
    if (effect->gauge == PACK_GAUGE_KINDS && effect->step > 1)
        return query_line("for each kind among your %s with %s or more", title, step.text);
    if (effect->gauge == PACK_GAUGE_KINDS)
        return query_line("for each kind among your %s", title);
    if (effect->gauge == PACK_GAUGE_IMPORTS && effect->step == 1 &&
        query_pack(sim)->things[effect->measured].kind == PACK_PORT)
        return query_line("while %s is shipped in", title);
    const struct query_line each =
        effect->step == 1 ? query_line("for each") : query_line("for every %s", step.text);
    if (effect->gauge == PACK_GAUGE_FEWEST || effect->gauge == PACK_GAUGE_MOST)
        return query_line("%s of your %s kind of %s", each.text,
                          effect->gauge == PACK_GAUGE_MOST ? "commonest" : "scarcest", title);
    return query_line(
        "%s %s", each.text,
        describe_gauge_words(sim, effect->gauge, effect->measured, effect->step == 1).text);
}

static struct query_line more_words(int64_t number, const char *one, const char *many)
{
    const long long size = number < 0 ? -number : number;
    return query_line("%lld %s %s", size, number < 0 ? "fewer" : "more", size == 1 ? one : many);
}

/* Whether it is the built-in tag of all that makes a resource. A pack may use that id for a tag of
 * its own. */
static bool is_all_output(const struct pack *pack, int tag)
{
    if (pack->things[tag].kind != PACK_TAG || strcmp(pack->things[tag].title, "makers") != 0)
        return false;
    PACK_EACH (pack, PACK_GENERATOR, generator) {
        const struct pack_amounts makes = pack->things[generator].generator.makes;
        for (int i = 0; i < makes.count; i++)
            if (pack->things[makes.items[i].thing].kind == PACK_RESOURCE &&
                !pack_in(pack, generator, tag))
                return false;
    }
    return true;
}

static struct query_line clock_change_words(const struct sim *sim, int clock, const char *target,
                                            const char *verb_end)
{
    static const char verb[] = "works ";
    const struct query_line words = describe_clock_words(sim, clock);
    if (words.text[0] == '\0' && query_pack(sim)->things[clock].clock.power == PACK_POWER_ALL)
        return query_line("%s run%s on all the power of the sluices", target, verb_end);
    if (words.text[0] == '\0')
        return query_line("%s work%s steadily, whatever the tide", target, verb_end);
    if (strncmp(words.text, verb, sizeof verb - 1) == 0)
        return query_line("%s work%s %s", target, verb_end, words.text + sizeof verb - 1);
    return query_line("%s: %s", target, words.text);
}

static bool is_of_gates(const struct pack *pack, int target)
{
    const struct pack_list members = pack->things[target].members;
    return members.count > 0 && pack->things[members.things[0]].kind == PACK_GATE;
}

/* What the effect acts on; empty if that is the whole mill. */
static struct query_line subject_words(const struct sim *sim, const struct pack_effect *effect)
{
    if (effect->target == PACK_NONE)
        return (struct query_line){0};
    if (pack_op_is(effect->op, PACK_MULTIPLIES) && is_all_output(query_pack(sim), effect->target))
        return query_line("all output");
    return target_words(sim, effect->target);
}

struct query_line describe_effect_words(const struct sim *sim, const struct pack_effect *effect,
                                        enum num_notation notation)
{
    const struct query_line target = subject_words(sim, effect);
    const enum pack_kind kind =
        effect->target != PACK_NONE ? query_pack(sim)->things[effect->target].kind : PACK_KINDS;
    const char *verb_end = kind == PACK_TAG ? "" : "s";
    const long long number = effect->number;
    switch (effect->op) {
    case PACK_OP_TIMES:
        return query_line("%s%s %s", target.text,
                          kind == PACK_RULE || kind == PACK_MILESTONE ? ": a further" : "",
                          describe_factor_words(effect->value, notation).text);
    case PACK_OP_COMPOUND:
        return query_line("%s %s %s", target.text,
                          describe_factor_words(effect->value, notation).text,
                          per_words(sim, effect).text);
    case PACK_OP_PERCENT:
        return query_line(
            "%s +%s%% %s", target.text,
            num_format(num_mul(effect->value, num_from_int(100)), notation, NUM_NEAREST).text,
            per_words(sim, effect).text);
    case PACK_OP_TOP:
        return query_line("the grandest of your %s %s", query_title(sim, effect->target),
                          describe_factor_words(effect->value, notation).text);
    case PACK_OP_COST:
        return query_line("the price of %s %s", target.text,
                          describe_factor_words(effect->value, notation).text);
    case PACK_OP_SITES:
        return more_words(number, "site on the race", "sites on the race");
    case PACK_OP_FALL:
        return more_words(number, "foot of fall", "feet of fall");
    case PACK_OP_SHIPS:
        return more_words(number, "ship", "ships");
    case PACK_OP_SITES_CAP:
        return query_line("at most %lld site%s on the race", number, number == 1 ? "" : "s");
    case PACK_OP_FALL_CAP:
        return query_line("at most %lld ft of fall", number);
    case PACK_OP_CRANK:
        return query_line("each crank adds %s of income", duration_exact(number).text);
    case PACK_OP_TIDE:
        return query_line("the tide becomes %s", query_title(sim, effect->target));
    case PACK_OP_GROWTH:
        return query_line("the price of %s grows x%s with each one", target.text,
                          num_format_plain(effect->value).text);
    case PACK_OP_LIMIT:
        return query_line("at most %s of %s%s", query_count_text(number).text,
                          kind == PACK_TAG ? "each kind of " : "",
                          kind == PACK_TAG ? query_title(sim, effect->target) : target.text);
    case PACK_OP_CLOCK:
        return clock_change_words(sim, effect->other, target.text, verb_end);
    case PACK_OP_MAKES:
        return query_line("%s also make%s %s %s a second", target.text, verb_end,
                          num_format(effect->value, notation, NUM_NEAREST).text,
                          query_title(sim, effect->other));
    case PACK_OP_ON:
        if (is_of_gates(query_pack(sim), effect->target))
            return query_line("%s can be set in the sluices", target.text);
        return describe_rule_words(sim, effect->target, notation);
    case PACK_OP_WHEEL:
    case PACK_OP_FREE:
        return query_line("%s pass%s %lld%% %s water %s", target.text, verb_end[0] ? "es" : "",
                          llabs(number), number < 0 ? "less" : "more",
                          effect->op == PACK_OP_WHEEL ? "through the wheel" : "when free");
    case PACK_OP_PUMP:
        return query_line("%s can pump %lld %s a step", target.text, llabs(number),
                          number < 0 ? "less" : "more");
    case PACK_OP_TWO_WAY:
        return query_line("the wheel of %s turns both ways", target.text);
    case PACK_OP_AREA:
        return query_line("%s %s %lld acre%s %s", target.text, kind == PACK_TAG ? "are" : "is",
                          llabs(number), llabs(number) == 1 ? "" : "s",
                          number < 0 ? "smaller" : "larger");
    case PACK_OP_POWER:
        return query_line("%s take%s %lld hp %s", target.text, verb_end, llabs(number),
                          number < 0 ? "less" : "more");
    case PACK_OP_OFF:
        if (kind == PACK_RULE)
            return query_line("%s: no longer matters", target.text);
        return query_line("no %s",
                          kind == PACK_TAG ? query_title(sim, effect->target) : target.text);
    case PACK_OP_TAKES:
        return query_line("%s take%s %lld ft %s fall", target.text, verb_end,
                          number < 0 ? -number : number, number < 0 ? "less" : "more");
    case PACK_OP_START:
        return query_line(
            "start each run with %s %s", num_format(effect->value, notation, NUM_DOWN).text,
            describe_noun(sim, effect->target, num_equal(effect->value, NUM_ONE)).text);
    case PACK_OP_KEEP:
        return query_line("keep %s through a reset", target.text);
    case PACK_OP_SILENT:
        return query_line("%s fall%s silent", target.text, verb_end);
    case PACK_OP_RESONANT:
        return query_line("%s resonate%s", target.text, verb_end);
    case PACK_OPS:
        break;
    }
    return target;
}

struct query_line describe_effects_words(const struct sim *sim, struct pack_effects effects,
                                         enum num_notation notation)
{
    struct query_line line = {0};
    for (int i = 0; i < effects.count; i++) {
        const struct pack_effect *effect = &effects.items[i];
        if (i > 0 && effect->op == PACK_OP_START && effect[-1].op == PACK_OP_START)
            query_line_add(&line, ", %s %s", num_format(effect->value, notation, NUM_DOWN).text,
                           query_title(sim, effect->target));
        else
            query_line_join(&line, "; ", describe_effect_words(sim, effect, notation).text);
    }
    return line;
}
