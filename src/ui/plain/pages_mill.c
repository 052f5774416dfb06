/* Plain mode's pages on what is held, and on what can be bought. */
#include "ui/plain/pages.h"

#include <stdlib.h>

#include "describe/words.h"
#include "query/factors.h"
#include "query/goal.h"
#include "query/resources.h"
#include "query/shop.h"

bool page_status(const struct page_context *context, const char *rest, struct error *error)
{
    (void)rest;
    (void)error;
    const struct sim *sim = context->sim;
    struct query_holding held[PACK_RESOURCES_MAX];
    const int count = query_resources(sim, 1, held, PACK_RESOURCES_MAX);
    if (query_here(sim) != PACK_NONE)
        page_say(context, "You are at %s.", query_title(sim, query_here(sim)));
    for (int i = 0; i < count; i++) {
        text_printf(context->out, "%s %s", query_title(sim, held[i].resource),
                    page_number(context, held[i].amount).text);
        if (held[i].rises)
            text_printf(context->out, ", making %s a second",
                        page_number(context, held[i].rate).text);
        text_add(context->out, ".\n");
    }
    page_fact(context, "", query_tide_words(sim).text);
    page_fact(context, "Note", query_attention_words(query_attention(sim)));
    struct query_goal goal;
    query_goal(sim, &goal);
    page_fact(context, "Next", query_goal_words(sim, &goal, context->notation).text);
    return true;
}

void page_offer(const struct page_context *context, int thing)
{
    const struct sim *sim = context->sim;
    struct query_row row;
    query_row(sim, thing, &row);
    const struct query_line bar = query_blocker_words(sim, thing, context->notation);
    text_printf(context->out, "%s: ", page_name(context, thing).text);
    if (row.kind == PACK_GENERATOR)
        text_printf(context->out, "own %lld%s, ", (long long)row.own,
                    row.unplaced ? " (not on the race)" : "");
    query_times_settle(context->times, sim);
    page_say(
        context, "costs %s, %s%s.",
        row.price.count > 0 ? query_amounts_words(sim, &row.price, context->notation, NUM_UP).text
                            : "nothing",
        bar.text[0] != '\0' ? "" : "ready ",
        bar.text[0] != '\0' ? bar.text
                            : page_time(context, query_time_afford(context->times, thing)).text);
}

static void tell_does(const struct page_context *context, const char *label, int thing)
{
    page_fact(context, label, query_does_words(context->sim, thing, context->notation).text);
}

bool page_list(const struct page_context *context, const char *rest, struct error *error)
{
    (void)rest;
    (void)error;
    struct query_things things = {0};
    query_shop(context->sim, QUERY_FOR_SALE & ~(unsigned)QUERY_CHOICES, &things);
    for (int i = 0; i < things.count; i++)
        page_offer(context, things.items[i]);
    if (things.count == 0)
        page_say(context, "Nothing is for sale yet.");
    free(things.items);
    return true;
}

bool page_owned(const struct page_context *context, const char *rest, struct error *error)
{
    (void)rest;
    (void)error;
    struct query_things things = {0};
    query_shop(context->sim, QUERY_OWNED, &things);
    page_say(context, "Upgrades owned: %d.", things.count);
    for (int i = 0; i < things.count; i++)
        tell_does(context, page_name(context, things.items[i]).text, things.items[i]);
    free(things.items);
    return true;
}

static void tell_group(const struct page_context *context, int tag)
{
    const struct query_group group = query_group(context->sim, tag);
    struct query_things choices = {0};
    query_group_choices(context->sim, tag, &choices);
    page_say(context, "%s: one only. 'choose NAME' takes effect %s.",
             query_title(context->sim, tag), group.open ? "at once" : "in the next run");
    for (int i = 0; i < choices.count; i++) {
        const int choice = choices.items[i];
        page_say(context, "%s%s%s.", page_name(context, choice).text,
                 choice == group.held ? ", held" : "",
                 choice == group.picked && choice != group.held ? ", picked for the next run" : "");
        tell_does(context, "", choice);
    }
    free(choices.items);
}

bool page_choices(const struct page_context *context, const char *rest, struct error *error)
{
    (void)rest;
    (void)error;
    struct query_things groups = {0};
    query_groups(context->sim, &groups);
    for (int i = 0; i < groups.count; i++)
        tell_group(context, groups.items[i]);
    if (groups.count == 0)
        page_say(context, "There is nothing to choose yet.");
    free(groups.items);
    return true;
}

/* By its id or its title, and only if the player has seen it. */
static int find(const struct page_context *context, const char *name, struct error *error)
{
    const struct pack *pack = query_pack(context->sim);
    int thing = pack_find(pack, name);
    for (int each = 0; thing == PACK_NONE && each < pack->first[PACK_STORY]; each++) {
        if (text_same(name, pack->things[each].title) && query_seen(context->sim, each))
            thing = each;
    }
    if (thing != PACK_NONE && thing < pack->first[PACK_SCENE] && query_seen(context->sim, thing))
        return thing;
    error_set(error, ERROR_REFUSED, "you know of no '%.60s'; 'list' gives the names", name);
    return PACK_NONE;
}

static void tell_purchase(const struct page_context *context, int thing)
{
    struct query_row row;
    struct query_change change;
    query_row(context->sim, thing, &row);
    page_offer(context, thing);
    if (query_one_more(context->trial, context->sim, thing, 1, &change))
        page_fact(context, row.kind == PACK_GENERATOR ? "One more" : "Buying it",
                  query_change_words(context->sim, &change, context->notation).text);
    if (row.milestone > 0)
        page_say(context, "Next milestone: %s at %lld.",
                 query_factor_words(row.milestone_factor, context->notation).text,
                 (long long)row.milestone);
}

bool page_about(const struct page_context *context, const char *rest, struct error *error)
{
    const int thing = find(context, rest, error);
    if (thing == PACK_NONE)
        return false;
    const struct pack_thing *about = &query_pack(context->sim)->things[thing];
    if (about->kind == PACK_PORT)
        page_port(context, thing);
    else if (about->kind >= PACK_GENERATOR && about->kind <= PACK_ENDING)
        tell_purchase(context, thing);
    else
        page_fact(context, "", page_name(context, thing).text);
    page_fact(context, "", about->text);
    if (about->kind != PACK_PORT)
        tell_does(context, "", thing);
    page_fact(context, "Hint", about->hint);
    return true;
}

bool page_why(const struct page_context *context, const char *rest, struct error *error)
{
    const int thing = find(context, rest, error);
    if (thing == PACK_NONE)
        return false;
    const enum pack_kind kind = query_pack(context->sim)->things[thing].kind;
    if (kind > PACK_GENERATOR && kind != PACK_LAYER && kind != PACK_CRANK)
        return error_set(error, ERROR_REFUSED, "%s has no rate; try 'about'", rest);
    struct query_factors factors = {0};
    query_factors(context->sim, thing, &factors);
    for (int i = 0; i < factors.count; i++) {
        const struct query_factor *factor = &factors.items[i];
        page_fact(context, factor->label,
                  factor->kind == QUERY_FACTOR_TIMES
                      ? query_factor_words(factor->value, context->notation).text
                      : num_format(factor->value, context->notation, NUM_NEAREST).text);
    }
    if (factors.count == 0)
        page_say(context, "Nothing makes it yet.");
    free(factors.items);
    return true;
}

bool page_try(const struct page_context *context, const char *rest, struct error *error)
{
    struct query_change change;
    if (!query_preview(context->trial, context->sim, rest, &change, error))
        return false;
    const struct query_line words = query_change_words(context->sim, &change, context->notation);
    page_fact(context, "It would cost",
              change.cost.count > 0
                  ? query_amounts_words(context->sim, &change.cost, context->notation, NUM_UP).text
                  : "");
    page_fact(context, "It would change", words.text[0] != '\0' ? words.text : "no rate");
    return true;
}
