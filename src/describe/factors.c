/* A rate opened into its factors. */
#include <stdlib.h>

#include "describe/mill.h"
#include "describe/topics.h"
#include "describe/words.h"

static struct query_line source_words(const struct sim *sim, int source)
{
    if (source == PACK_NONE)
        return query_line("Not at work");
    switch (query_pack(sim)->things[source].kind) {
    case PACK_MILESTONE:
        return query_line("Milestones");
    case PACK_RULE:
        return describe_rule_name(sim, source);
    case PACK_CLOCK:
        return query_line("The tide, on average");
    case PACK_GATE:
        return query_line("Pace from the sluices");
    case PACK_STORY:
    case PACK_GOAL:
        return query_line("From the story");
    default:
        return query_line("%s", query_title(sim, source));
    }
}

static struct query_line factor_label(const struct sim *sim, int thing,
                                      const struct query_factor *factor)
{
    const enum pack_kind kind = query_pack(sim)->things[thing].kind;
    const char *title = query_title(sim, factor->thing);
    switch (factor->kind) {
    case QUERY_FACTOR_PART:
        return query_line("%s", factor->thing == PACK_NONE ? "From income" : title);
    case QUERY_FACTOR_OWNED:
        return query_line("%s", num_less(num_from_int(query_count(sim, thing)), factor->value)
                                    ? "Bought and built"
                                    : "Owned");
    case QUERY_FACTOR_BASE:
        return kind == PACK_CRANK   ? query_line("By hand")
               : kind == PACK_LAYER ? query_line("From the %s made", title)
                                    : query_line("%s from each", title);
    case QUERY_FACTOR_TIMES:
        return kind == PACK_LAYER && factor->thing == thing ? query_line("The run is young")
                                                            : source_words(sim, factor->thing);
    case QUERY_FACTOR_TOTAL:
        break;
    }
    return query_line("%s %s", title,
                      kind == PACK_CRANK   ? "a crank"
                      : kind == PACK_LAYER ? "to gain"
                                           : "a second");
}

void describe_factors(const struct describe_context *context, int thing,
                      const struct query_factors *factors, struct rows *rows)
{
    static const char *const keys[] = {[QUERY_FACTOR_PART] = "part",
                                       [QUERY_FACTOR_OWNED] = "owned",
                                       [QUERY_FACTOR_BASE] = "base",
                                       [QUERY_FACTOR_TIMES] = "times",
                                       [QUERY_FACTOR_TOTAL] = "total"};
    for (int i = 0; i < factors->count; i++) {
        const struct query_factor *it = &factors->items[i];
        const bool times = it->kind == QUERY_FACTOR_TIMES;
        const enum tone tone = !times                         ? TONE_PLAIN
                               : num_less(it->value, NUM_ONE) ? TONE_BAD
                                                              : TONE_GOOD;
        struct row *row =
            rows_add(rows, keys[it->kind], tone, factor_label(context->sim, thing, it).text, "%s",
                     times ? describe_factor_words(it->value, context->notation).text
                           : num_format(it->value, context->notation, NUM_NEAREST).text);
        row->value = num_format_plain(it->value);
        if (it->thing != PACK_NONE && query_seen(context->sim, it->thing))
            row->id = query_id(context->sim, it->thing);
    }
}

bool topic_why(const struct describe_context *context, const char *rest, struct rows *rows,
               struct error *error)
{
    const int thing = describe_find(context, rest, error);
    if (thing == PACK_NONE)
        return false;
    if (!query_has_rate(context->sim, thing))
        return error_set(error, ERROR_REFUSED, "%s has no rate; try 'about'", rest);
    struct query_factors factors = {0};
    query_factors(context->sim, thing, &factors);
    describe_factors(context, thing, &factors, rows);
    if (factors.count == 0)
        rows_add(rows, "none", TONE_DIM, "", "Nothing makes it yet");
    free(factors.items);
    return true;
}
