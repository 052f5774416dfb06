/* Plain mode's pages on what is held, and on what can be bought. */
#include "describe/topics.h"

#include <stdlib.h>

#include "describe/words.h"
#include "query/factors.h"
#include "query/goal.h"
#include "query/resources.h"
#include "query/shop.h"

void topic_status(const struct describe_context *context, struct rows *rows)
{
    const struct sim *sim = context->sim;
    struct query_holding held[PACK_RESOURCES_MAX];
    const int count = query_resources(sim, 1, held, PACK_RESOURCES_MAX);
    if (query_here(sim) != PACK_NONE)
        rows_add(rows, "text", TONE_PLAIN, "", "You are at %s.", query_title(sim, query_here(sim)));
    for (int i = 0; i < count; i++) {
        struct query_line line = query_line("%s %s", query_title(sim, held[i].resource),
                                            describe_held(context, held[i].amount).text);
        if (held[i].rises)
            query_line_add(&line, ", making %s a second",
                           describe_held(context, held[i].rate).text);
        rows_add(rows, "text", TONE_PLAIN, "", "%s", line.text);
    }
    rows_add(rows, "text", TONE_PLAIN, "", "%s", query_tide_words(sim).text);
    rows_add(rows, "text", TONE_PLAIN, "Note", "%s", query_attention_words(query_attention(sim)));
    struct query_goal goal;
    query_goal(sim, &goal);
    rows_add(rows, "text", TONE_PLAIN, "Next", "%s",
             query_goal_words(sim, &goal, context->notation).text);
}

void describe_offer(const struct describe_context *context, int thing, struct rows *rows)
{
    const struct sim *sim = context->sim;
    struct query_row row;
    query_row(sim, thing, &row);
    const struct query_line bar = query_blocker_words(sim, thing, context->notation);
    struct query_line line = query_line("%s: ", describe_name(context, thing).text);
    if (row.kind == PACK_GENERATOR)
        query_line_add(&line, "own %lld%s, ", (long long)row.own,
                       row.unplaced ? " (not on the race)" : "");
    query_times_settle(context->times, sim);
    rows_add(rows, "text", TONE_PLAIN, "", "%scosts %s, %s%s.", line.text,
             row.price.count > 0
                 ? query_amounts_words(sim, &row.price, context->notation, NUM_UP).text
                 : "nothing",
             bar.text[0] != '\0' ? "" : "ready ",
             bar.text[0] != '\0'
                 ? bar.text
                 : describe_when(context, query_time_afford(context->times, thing)).text);
}

static void tell_does(const struct describe_context *context, const char *label, int thing,
                      struct rows *rows)
{
    rows_add(rows, "text", TONE_PLAIN, label, "%s",
             query_does_words(context->sim, thing, context->notation).text);
}

void topic_list(const struct describe_context *context, struct rows *rows)
{
    struct query_things things = {0};
    query_shop(context->sim, QUERY_FOR_SALE & ~(unsigned)QUERY_CHOICES, &things);
    for (int i = 0; i < things.count; i++)
        describe_offer(context, things.items[i], rows);
    if (things.count == 0)
        rows_add(rows, "text", TONE_PLAIN, "", "Nothing is for sale yet.");
    free(things.items);
}

void topic_owned(const struct describe_context *context, struct rows *rows)
{
    struct query_things things = {0};
    query_shop(context->sim, QUERY_OWNED, &things);
    rows_add(rows, "text", TONE_PLAIN, "", "Upgrades owned: %d.", things.count);
    for (int i = 0; i < things.count; i++)
        tell_does(context, describe_name(context, things.items[i]).text, things.items[i], rows);
    free(things.items);
}

static void tell_group(const struct describe_context *context, int tag, struct rows *rows)
{
    const struct query_group group = query_group(context->sim, tag);
    struct query_things choices = {0};
    query_group_choices(context->sim, tag, &choices);
    rows_add(rows, "text", TONE_PLAIN, "", "%s: one only. 'choose NAME' takes effect %s.",
             query_title(context->sim, tag), group.open ? "at once" : "in the next run");
    for (int i = 0; i < choices.count; i++) {
        const int choice = choices.items[i];
        rows_add(rows, "text", TONE_PLAIN, "", "%s%s%s.", describe_name(context, choice).text,
                 choice == group.held ? ", held" : "",
                 choice == group.picked && choice != group.held ? ", picked for the next run" : "");
        tell_does(context, "", choice, rows);
    }
    free(choices.items);
}

void topic_choices(const struct describe_context *context, struct rows *rows)
{
    struct query_things groups = {0};
    query_groups(context->sim, &groups);
    for (int i = 0; i < groups.count; i++)
        tell_group(context, groups.items[i], rows);
    if (groups.count == 0)
        rows_add(rows, "text", TONE_PLAIN, "", "There is nothing to choose yet.");
    free(groups.items);
}

static void tell_purchase(const struct describe_context *context, int thing, struct rows *rows)
{
    struct query_row row;
    struct query_change change;
    query_row(context->sim, thing, &row);
    describe_offer(context, thing, rows);
    if (query_one_more(context->trial, context->sim, thing, 1, &change))
        rows_add(rows, "text", TONE_PLAIN, row.kind == PACK_GENERATOR ? "One more" : "Buying it",
                 "%s", query_change_words(context->sim, &change, context->notation).text);
    if (row.milestone > 0)
        rows_add(rows, "text", TONE_PLAIN, "", "Next milestone: %s at %lld.",
                 query_factor_words(row.milestone_factor, context->notation).text,
                 (long long)row.milestone);
}

bool topic_about(const struct describe_context *context, const char *rest, struct rows *rows,
                 struct error *error)
{
    const int thing = describe_find(context, rest, error);
    if (thing == PACK_NONE)
        return false;
    const struct pack_thing *about = &query_pack(context->sim)->things[thing];
    if (about->kind == PACK_PORT)
        describe_port(context, thing, rows);
    else if (about->kind >= PACK_GENERATOR && about->kind <= PACK_ENDING)
        tell_purchase(context, thing, rows);
    else
        rows_add(rows, "text", TONE_PLAIN, "", "%s", describe_name(context, thing).text);
    rows_add(rows, "text", TONE_PLAIN, "", "%s", about->text);
    if (about->kind != PACK_PORT)
        tell_does(context, "", thing, rows);
    rows_add(rows, "text", TONE_PLAIN, "Hint", "%s", about->hint);
    return true;
}

bool topic_why(const struct describe_context *context, const char *rest, struct rows *rows,
               struct error *error)
{
    const int thing = describe_find(context, rest, error);
    if (thing == PACK_NONE)
        return false;
    const enum pack_kind kind = query_pack(context->sim)->things[thing].kind;
    if (kind > PACK_GENERATOR && kind != PACK_LAYER && kind != PACK_CRANK)
        return error_set(error, ERROR_REFUSED, "%s has no rate; try 'about'", rest);
    struct query_factors factors = {0};
    query_factors(context->sim, thing, &factors);
    for (int i = 0; i < factors.count; i++) {
        const struct query_factor *factor = &factors.items[i];
        rows_add(rows, "text", TONE_PLAIN, factor->label, "%s",
                 factor->kind == QUERY_FACTOR_TIMES
                     ? query_factor_words(factor->value, context->notation).text
                     : num_format(factor->value, context->notation, NUM_NEAREST).text);
    }
    if (factors.count == 0)
        rows_add(rows, "text", TONE_PLAIN, "", "Nothing makes it yet.");
    free(factors.items);
    return true;
}

bool topic_try(const struct describe_context *context, const char *rest, struct rows *rows,
               struct error *error)
{
    struct query_change change;
    if (!query_preview(context->trial, context->sim, rest, &change, error))
        return false;
    const struct query_line words = query_change_words(context->sim, &change, context->notation);
    rows_add(rows, "text", TONE_PLAIN, "It would cost", "%s",
             change.cost.count > 0
                 ? query_amounts_words(context->sim, &change.cost, context->notation, NUM_UP).text
                 : "");
    rows_add(rows, "text", TONE_PLAIN, "It would change", "%s",
             words.text[0] != '\0' ? words.text : "no rate");
    return true;
}
