#include "describe/resets/resets.h"

#include "base/duration.h"
#include "base/mem.h"
#include "describe/ports/outlook.h"
#include "describe/resets/worth.h"
#include "describe/words.h"
#include "query/shop.h"
#include "query/world/gate.h"
#include "query/world/millrace.h"

struct query_line describe_reset_holdings(const struct describe_context *context, int layer,
                                          bool kept)
{
    static const struct {
        enum pack_kind kind;
        const char *one;
        const char *many;
    } kinds[] = {{PACK_GENERATOR, "generator", "generators"},
                 {PACK_UPGRADE, "upgrade", "upgrades"},
                 {PACK_NOTCH, "notch", "notches"},
                 {PACK_PORT, "won port", "won ports"}};
    const struct sim *sim = context->sim;
    const struct pack *pack = query_pack(sim);
    struct query_line line = {0};
    PACK_EACH (pack, PACK_RESOURCE, resource) {
        const struct num amount = query_reset_holding(sim, layer, resource, kept);
        if (num_less(amount, NUM_ONE) || !query_seen(sim, resource))
            continue;
        query_line_join(&line, ", ", describe_held(context, amount).text);
        query_line_add(&line, " %s", query_title(sim, resource));
    }
    for (size_t i = 0; i < MEM_COUNT(kinds); i++) {
        int64_t count = 0;
        PACK_EACH (pack, kinds[i].kind, thing)
            count += num_to_int(query_reset_holding(sim, layer, thing, kept));
        if (count == 0)
            continue;
        query_line_join(&line, ", ", query_count_text(count).text);
        query_line_add(&line, " %s", count == 1 ? kinds[i].one : kinds[i].many);
    }
    if (kept) {
        query_line_join(&line, ", ", query_millrace_open(sim) ? "the layout" : "");
        query_line_join(&line, ", ", query_has(sim, PACK_FEATURE_FOREMAN) ? "the orders" : "");
        query_line_join(&line, ", ", query_has(sim, PACK_FEATURE_QUEUE) ? "the queue" : "");
        query_line_join(&line, ", ", pack_count(pack, PACK_ACHIEVEMENT) > 0 ? "achievements" : "");
    }
    return line.text[0] != '\0' ? line : query_line("nothing");
}

struct query_line describe_reset_worth(const struct describe_context *context, int layer)
{
    struct query_line line = {0};
    struct pack_effect worth;
    for (int i = 0; i < query_pack(context->sim)->things[layer].effects.count; i++)
        if (query_reset_worth(context->sim, layer, i, &worth))
            query_line_join(&line, "; ",
                            describe_effect_words(context->sim, &worth, context->notation).text);
    return line;
}

void describe_reset_gain(const struct describe_context *context, int layer, struct rows *rows)
{
    struct query_reset reset;
    query_reset(context->sim, layer, &reset);
    if (reset.gives == PACK_NONE)
        return;
    struct query_line line = query_line("%s %s", describe_held(context, reset.gain).text,
                                        query_title(context->sim, reset.gives));
    if (!num_is_zero(reset.earned))
        query_line_add(&line, " (%s made so far)", describe_held(context, reset.earned).text);
    rows_add(rows, "gain", TONE_GOOD, "Gain", "%s", line.text)->value =
        num_format_plain(reset.gain);
}

static void add_wait(const struct describe_context *context, int layer, struct rows *rows)
{
    const struct pack_layer *it = &query_pack(context->sim)->things[layer].layer;
    struct predict_wait afresh = {0};
    struct predict_wait *wait = context->cache != NULL ? &context->cache->wait : &afresh;
    if (it->gives == PACK_NONE || !it->by_hand || query_here(context->sim) != PACK_NONE)
        return;
    (void)predict_wait_update(wait, context->sim, layer);
    if (wait->time.tick != SIM_NEVER)
        rows_add(rows, "wait", TONE_PLAIN, "", "%s if you wait %s%s",
                 describe_held(context, wait->gain).text,
                 describe_time_words(context->sim, wait->time).text,
                 wait->cut_short ? ", but an automatic reset comes first" : "")
            ->ticks = wait->time.tick - query_tick(context->sim);
}

static void add_ripening(const struct describe_context *context, int layer, struct rows *rows)
{
    const int64_t ripens_ticks = query_pack(context->sim)->things[layer].layer.ripens_ticks;
    if (query_here(context->sim) == PACK_NONE && query_age_ticks(context->sim) < ripens_ticks)
        rows_add(rows, "ripens", TONE_WARN, "Young",
                 "this run gives %d%% of its gain, and all of it at %s",
                 (int)(100 * query_age_ticks(context->sim) / ripens_ticks),
                 duration_exact(ripens_ticks * PACK_TICK_MS).text);
}

void describe_reset_trade(const struct describe_context *context, int layer, struct rows *rows)
{
    describe_reset_gain(context, layer, rows);
    add_wait(context, layer, rows);
    add_ripening(context, layer, rows);
    describe_reset_advice(context, layer, rows);
    rows_add(rows, "worth", TONE_GOOD, "Gives", "%s", describe_reset_worth(context, layer).text);
    rows_add(rows, "lose", TONE_BAD, "Lose", "%s",
             describe_reset_holdings(context, layer, false).text);
    rows_add(rows, "keep", TONE_PLAIN, "Keep", "%s",
             describe_reset_holdings(context, layer, true).text);
}

void describe_layer(const struct describe_context *context, int layer, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct pack_thing *it = &query_pack(sim)->things[layer];
    struct query_reset reset;
    query_reset(sim, layer, &reset);
    if (query_here(sim) != PACK_NONE)
        rows_add(rows, "where", TONE_WARN, "Where", "at home; the voyage goes on");
    if (!reset.allowed && it->layer.by_hand)
        rows_add(rows, "blocker", TONE_WARN, "Not yet", "%s",
                 reset.locked ? describe_needs_words(sim, layer, context->notation).text
                              : "there is nothing to gain");
    describe_reset_trade(context, layer, rows);
    rows_add(rows, "does", TONE_PLAIN, "After", "%s",
             describe_effects_words(sim, it->effects, context->notation).text);
}
