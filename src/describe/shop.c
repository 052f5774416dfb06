/* The topics on what can be bought. */
#include <stdlib.h>

#include "describe/mill.h"
#include "describe/orders.h"
#include "describe/ports/outlook.h"
#include "describe/ports/ports.h"
#include "describe/resets/resets.h"
#include "describe/topics.h"
#include "describe/words.h"
#include "predict/best_buy.h"

void describe_offer(const struct describe_context *context, int thing, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct predict_time time = predict_time_afford(describe_times(context), thing);
    struct query_row row;
    struct query_line line = {0};
    query_row(sim, thing, &row);
    if (row.kind == PACK_GENERATOR)
        line = query_line("own %lld%s, ", (long long)row.own,
                          row.unplaced ? " (not on the race)" : "");
    query_line_add(&line, "costs %s, ",
                   row.price.count > 0
                       ? describe_amounts_words(sim, &row.price, context->notation, NUM_UP).text
                       : "nothing");
    if (row.bar == SIM_BLOCKER_NONE)
        query_line_add(&line, "ready %s", describe_when(context, time).text);
    query_line_add(&line, "%s", describe_blocker_words(sim, thing, context->notation).text);
    const struct query_line ordered = describe_ordered_time(context, &row);
    query_line_join(&line,
                    text_is_digit(ordered.text[0]) ? ", the foreman buys it in "
                                                   : ", the foreman buys it ",
                    ordered.text);
    if (row.queued > 0)
        query_line_add(&line, ", %lld queued", (long long)row.queued);
    struct row *offer = rows_add(rows, "offer", row.affordable ? TONE_GOOD : TONE_PLAIN,
                                 describe_name(context, thing).text, "%s", line.text);
    offer->id = query_id(sim, thing);
    offer->ticks = time.tick == SIM_NEVER ? -1 : time.tick - query_tick(sim);
}

void topic_list(const struct describe_context *context, struct rows *rows)
{
    const int best = predict_best_buy(context->trial, context->sim);
    struct query_things things = {0};
    query_shop(context->sim, QUERY_FOR_SALE & ~(unsigned)QUERY_CHOICES, &things);
    for (int i = 0; i < things.count; i++)
        describe_offer(context, things.items[i], rows);
    if (things.count == 0)
        rows_add(rows, "none", TONE_DIM, "", "Nothing is for sale yet");
    if (best != PACK_NONE)
        rows_add(rows, "best", TONE_GOAL, "Pays for itself soonest", "%s",
                 describe_name(context, best).text);
    free(things.items);
}

static void add_does(const struct describe_context *context, const char *key, const char *label,
                     int thing, struct rows *rows)
{
    const struct query_line does = describe_does_words(context->sim, thing, context->notation);
    rows_add(rows, key, TONE_PLAIN, label, "%s",
             does.text[0] != '\0' ? does.text : query_pack(context->sim)->things[thing].text)
        ->id = query_id(context->sim, thing);
}

static void add_family(const struct describe_context *context, enum query_family family,
                       struct rows *rows)
{
    struct query_things things = {0};
    int count = 0;
    query_shop(context->sim, QUERY_GENERATORS, &things);
    for (int i = 0; i < things.count; i++)
        if (query_family_of(query_pack(context->sim), things.items[i]) == family)
            things.items[count++] = things.items[i];
    things.count = count;
    describe_folded(context, &things, rows);
    free(things.items);
}

void topic_owned(const struct describe_context *context, struct rows *rows)
{
    struct query_things things = {0};
    for (int family = 0; family < QUERY_FAMILIES; family++)
        add_family(context, (enum query_family)family, rows);
    query_shop(context->sim, QUERY_OWNED, &things);
    rows_add(rows, "count", TONE_DIM, "Upgrades owned", "%d", things.count);
    for (int i = 0; i < things.count; i++)
        add_does(context, "upgrade", describe_name(context, things.items[i]).text, things.items[i],
                 rows);
    free(things.items);
}

static void add_group(const struct describe_context *context, int tag, struct rows *rows)
{
    const struct query_group group = query_group(context->sim, tag);
    struct query_line when = query_line("%s", group.open ? "at once" : "in the next run");
    struct query_things choices = {0};
    query_group_choices(context->sim, tag, &choices);
    if (group.open && group.held != PACK_NONE && group.closes_tick != SIM_NEVER)
        query_line_add(&when, ", for %s more",
                       query_countdown(group.closes_tick - query_tick(context->sim)).text);
    rows_add(rows, "group", TONE_TITLE, query_line_capital(query_title(context->sim, tag)).text,
             "one only. 'choose NAME' takes effect %s.", when.text);
    for (int i = 0; i < choices.count; i++) {
        const int choice = choices.items[i];
        const char *standing = choice == group.held     ? ", held"
                               : choice == group.picked ? ", picked for the next run"
                                                        : "";
        add_does(context, "choice",
                 query_line("%s%s", describe_name(context, choice).text, standing).text, choice,
                 rows);
    }
    free(choices.items);
}

void topic_choices(const struct describe_context *context, struct rows *rows)
{
    struct query_things groups = {0};
    query_groups(context->sim, &groups);
    for (int i = 0; i < groups.count; i++)
        add_group(context, groups.items[i], rows);
    if (groups.count == 0)
        rows_add(rows, "none", TONE_DIM, "", "There is nothing to choose yet");
    free(groups.items);
}

bool topic_about(const struct describe_context *context, const char *rest, struct rows *rows,
                 struct error *error)
{
    const int thing = describe_find(context, rest, error);
    if (thing == PACK_NONE)
        return false;
    const enum pack_kind kind = query_pack(context->sim)->things[thing].kind;
    if (kind == PACK_PORT) {
        describe_place(context, thing, false, rows);
        return true;
    }
    const struct pack_thing *it = &query_pack(context->sim)->things[thing];
    const bool in_tree = query_is_node(context->sim, thing) ||
                         (kind == PACK_CHOICE && query_group(context->sim, it->group).is_tree);
    if (in_tree || kind == PACK_LAYER || kind == PACK_NOTCH || kind == PACK_ENDING) {
        describe_lasting(context, thing, rows);
        return true;
    }
    if ((query_shelf(context->sim, thing) & QUERY_FOR_SALE) != 0)
        describe_offer(context, thing, rows);
    else
        rows_add(rows, "title", TONE_TITLE, "", "%s", describe_name(context, thing).text)->id =
            query_id(context->sim, thing);
    (kind == PACK_ACHIEVEMENT ? describe_achievement : describe_thing)(context, thing, rows);
    describe_outlook_of_choice(context, thing, rows);
    return true;
}
