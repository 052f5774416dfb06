#include "describe/resets/worth.h"

#include <math.h>

#include "describe/ports/outlook.h"
#include "describe/words.h"
#include "query/shop.h"
#include "query/world/gate.h"

static struct predict_worths *worths_of(const struct describe_context *context,
                                        struct predict_worths *afresh)
{
    return context->cache != NULL ? &context->cache->worths : afresh;
}

void describe_reset_advice(const struct describe_context *context, int layer, struct rows *rows)
{
    const struct sim *sim = context->sim;
    struct predict_worths afresh = {0};
    struct query_reset reset;
    query_reset(sim, layer, &reset);
    if (!reset.allowed || reset.gives == PACK_NONE || query_here(sim) != PACK_NONE)
        return;
    const char *goods = query_title(sim, reset.gives);
    switch (query_reset_timing(sim, layer)) {
    case QUERY_RESET_SMALL:
        rows_add(rows, "timing", TONE_WARN, "When",
                 "not yet: it would not double your %s, and short runs gain less in the end",
                 goods);
        break;
    case QUERY_RESET_GROWING:
        rows_add(rows, "timing", TONE_WARN, "When",
                 "later, unless you need the %s now: the gain is still growing fast", goods);
        break;
    case QUERY_RESET_RIPE:
        rows_add(rows, "timing", TONE_GOOD, "When", "now is a good time%s",
                 num_is_zero(reset.earned) ? "" : ": the gain has slowed");
        break;
    }
    const int64_t ticks = predict_next_run_ticks(worths_of(context, &afresh), sim, layer);
    if (ticks != SIM_NEVER)
        rows_add(rows, "next_run", TONE_PLAIN, "Then",
                 "the next run, left alone, gains as much in about %s; this one has taken %s",
                 query_rough(ticks).text, query_rough(query_age_ticks(sim)).text)
            ->ticks = ticks;
}

/* Worth is measured by the first reset that the player makes by hand for a gain. PACK_NONE if there
 * is none, or if the thing is no lasting thing that could be bought and would work now. */
static int measure_for(const struct sim *sim, int thing)
{
    const struct pack *pack = query_pack(sim);
    const struct pack_thing *it = &pack->things[thing];
    if ((query_shelf(sim, thing) & (QUERY_LASTING | QUERY_GENERATORS)) == 0 ||
        !query_available(sim, thing) || (it->with != PACK_NONE && query_count(sim, it->with) == 0))
        return PACK_NONE;
    PACK_EACH (pack, PACK_LAYER, layer) {
        const struct pack_layer *rule = &pack->things[layer].layer;
        if (rule->by_hand && rule->gives != PACK_NONE && query_seen(sim, layer) &&
            query_seen(sim, rule->gives))
            return layer;
    }
    return PACK_NONE;
}

bool describe_worth_is_known(const struct describe_context *context, int thing)
{
    const int layer = measure_for(context->sim, thing);
    return layer == PACK_NONE ||
           (context->cache != NULL &&
            predict_worth_is_known(&context->cache->worths, context->sim, layer, thing));
}

/* The estimate leaves the race as it is, so it says nothing true of a new site or more fall. */
static bool makes_room(const struct pack *pack, int thing)
{
    const struct pack_effects effects = pack->things[thing].effects;
    for (int i = 0; i < effects.count; i++) {
        if (effects.items[i].op == PACK_OP_SITES || effects.items[i].op == PACK_OP_FALL)
            return true;
    }
    return false;
}

static struct query_line factor_words(const struct describe_context *context,
                                      struct predict_worths *worths, int thing)
{
    const int layer = measure_for(context->sim, thing);
    if (layer == PACK_NONE)
        return (struct query_line){0};
    const double factor = predict_worth(worths, context->trial, context->sim, layer, thing);
    const double change_pct = round((factor - 1.0) * 100.0);
    if (makes_room(query_pack(context->sim), thing))
        return (struct query_line){0};
    if (factor <= 0.0 || !isfinite(change_pct) || fabs(change_pct) < 1.0)
        return (struct query_line){0};
    if (change_pct >= 1000.0)
        return describe_factor_words(num_from_double(round(factor)), context->notation);
    return query_line("%+d%%", (int)change_pct);
}

struct query_line describe_worth_briefly(const struct describe_context *context, int thing)
{
    struct predict_worths afresh = {0};
    return factor_words(context, worths_of(context, &afresh), thing);
}

void describe_worth(const struct describe_context *context, int thing, struct rows *rows)
{
    const struct sim *sim = context->sim;
    struct predict_worths afresh = {0};
    struct predict_worths *worths = worths_of(context, &afresh);
    const struct query_line factor = factor_words(context, worths, thing);
    if (makes_room(query_pack(sim), thing))
        rows_add(rows, "worth", TONE_GOOD, "Worth", "whatever you put in the room that it makes");
    if (factor.text[0] != '\0')
        rows_add(rows, "worth", TONE_GOOD, "Worth", "%s %s from this run, left alone for %s",
                 factor.text, query_title(sim, query_pack(sim)->things[worths->layer].layer.gives),
                 query_rough(worths->end_tick - worths->made_tick).text);
}
