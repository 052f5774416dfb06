#include "describe/orders.h"

#include "describe/topics.h"
#include "describe/words.h"
#include "query/shop.h"

struct query_line describe_entry_words(const struct sim *sim, const struct query_entry *entry,
                                       enum num_notation notation)
{
    if (entry->thing == PACK_NONE)
        return query_line_capital(entry->command.text);
    /* The player wrote the id, so it is no secret, though the title may be. */
    const struct pack_thing *it = &query_pack(sim)->things[entry->thing];
    struct query_line line = query_line("%s", query_seen(sim, entry->thing) ? it->title : it->id);
    if (entry->count > 1 && it->kind == PACK_GENERATOR && query_seen(sim, entry->thing))
        line = describe_count(sim, entry->thing, entry->count);
    else if (entry->count > 1)
        query_line_add(&line, " x%s", query_count_text(entry->count).text);
    if (num_less(NUM_ONE, entry->gain) && it->layer.gives != PACK_NONE)
        query_line_add(&line, " at %s %s", num_format(entry->gain, notation, NUM_UP).text,
                       query_title(sim, it->layer.gives));
    return line;
}

const char *describe_entry_skipped(const struct query_entry *entry)
{
    static const char *const labels[] = {
        [SIM_ENTRY_READY] = "",        [SIM_ENTRY_SAVING] = "",
        [SIM_ENTRY_LOCKED] = "locked", [SIM_ENTRY_NO_INCOME] = "no income",
        [SIM_ENTRY_DONE] = "done",
    };
    return labels[entry->state];
}

const char *describe_entry_warning(const struct query_entry *entry)
{
    return entry->out_of_reach ? "That is out of reach at your income, and the rest of the queue "
                                 "and the foreman will wait for it."
                               : "";
}

struct query_line describe_entry_time(const struct describe_context *context, int position,
                                      enum tone *tone)
{
    const struct query_entry entry = query_entry(context->sim, position);
    const char *trouble =
        entry.out_of_reach && entry.is_head ? "too far" : describe_entry_skipped(&entry);
    *tone = trouble[0] != '\0' ? TONE_WARN : TONE_PLAIN;
    if (trouble[0] != '\0')
        return query_line("%s", trouble);
    return describe_time_words(context->sim, predict_time_entry(describe_times(context), position));
}

static void add_command(struct rows *rows, const char *verb, const char *rest)
{
    struct row *row = rows_add(rows, "command", TONE_DIM, "", "%s %s", verb, rest);
    row->rank = 2;
    row->bare = true;
}

void describe_entry(const struct describe_context *context, int position, struct rows *rows)
{
    if (position == PACK_NONE) {
        rows_add(rows, "help", TONE_DIM, "",
                 "The queue buys each thing in turn, the moment it can be paid for, even while you "
                 "are away.");
        return;
    }
    const struct query_entry entry = query_entry(context->sim, position);
    rows_add(rows, "skipped", TONE_WARN, "Passed over for now", "%s",
             describe_entry_skipped(&entry));
    rows_add(rows, "warning", TONE_WARN, "", "%s", describe_entry_warning(&entry));
    if (describe_entry_skipped(&entry)[0] == '\0' && !entry.out_of_reach)
        rows_add(rows, "state", TONE_PLAIN, "", "%s",
                 entry.is_head ? "Saving for this" : "Waiting for its turn");
    add_command(rows, "queue", entry.command.text);
}

void topic_queue(const struct describe_context *context, struct rows *rows)
{
    const struct sim *sim = context->sim;
    for (int i = 0; i < query_queue_length(sim); i++) {
        const struct query_entry entry = query_entry(sim, i);
        const struct predict_time next = predict_time_entry(describe_times(context), i);
        const struct predict_time done = predict_time_entry_done(describe_times(context), i);
        const char *skipped = describe_entry_skipped(&entry);
        struct query_line when =
            skipped[0] != '\0' ? query_line("%s", skipped) : describe_when(context, next);
        if (done.tick != next.tick)
            query_line_add(&when, ", the last %s", describe_when(context, done).text);
        rows_add(rows, "entry", skipped[0] != '\0' ? TONE_WARN : TONE_PLAIN, "", "%d. %s (%s): %s",
                 i + 1, describe_entry_words(sim, &entry, context->notation).text,
                 entry.command.text, when.text);
        rows_add(rows, "warning", TONE_WARN, "", "%s", describe_entry_warning(&entry));
    }
    if (query_queue_length(sim) == 0)
        rows_add(rows, "none", TONE_DIM, "", "%s",
                 query_has(sim, PACK_FEATURE_QUEUE)
                     ? "The queue is empty. Add to it with 'queue THING'."
                     : "There is no queue yet");
}

/* The words with which a common order was offered, or "". */
static struct query_line offered_words(const struct sim *sim, const struct query_order *order)
{
    const int subjects[] = {order->thing, PACK_NONE};
    for (int subject = 0; subject < 2 && order->cond.count > 0; subject++) {
        struct query_offer offers[QUERY_OFFERS_MAX];
        const int count = describe_offers(sim, subjects[subject], offers);
        for (int i = 0; i < count; i++)
            if (offers[i].position == order->position)
                return query_line("%s", offers[i].words);
    }
    return (struct query_line){0};
}

struct query_line describe_order_words(const struct sim *sim, const struct query_order *order,
                                       enum num_notation notation)
{
    const struct pack_cond cond = order->cond;
    const struct pack_thing *it = &query_pack(sim)->things[order->thing];
    if (!query_seen(sim, order->thing) || !query_cond_seen(sim, cond))
        return query_line_capital(order->command);
    struct query_line line = offered_words(sim, order);
    if (line.text[0] != '\0')
        return line;
    line = query_line("%s %s", it->kind == PACK_LAYER ? "Reset at" : "Buy", it->title);
    const struct pack_term *only = cond.count == 1 && cond.terms[0].below ? cond.terms : NULL;
    const struct query_line level =
        only == NULL ? (struct query_line){0}
                     : describe_level_words(only->gauge, only->level, notation, NUM_NEAREST);
    if (only != NULL && (only->gauge == PACK_GAUGE_OWN ||
                         (only->gauge == PACK_GAUGE_COUNT && only->thing == order->thing &&
                          it->kind == PACK_GENERATOR)))
        query_line_add(&line, " up to %s%s", level.text, it->kind == PACK_TAG ? " of each" : "");
    else if (only != NULL && only->gauge == PACK_GAUGE_PRICE)
        query_line_add(&line, " within %s of income", level.text);
    else
        query_line_join(&line, ", given ", describe_cond_words(sim, cond, notation).text);
    return line;
}

static struct query_line term_words(const struct sim *sim, const struct pack_term *term,
                                    enum num_notation notation)
{
    const bool counts = term->gauge == PACK_GAUGE_COUNT || term->gauge == PACK_GAUGE_OWN;
    if (counts && term->below)
        return query_line(
            "has its %s%s%s",
            describe_level_words(term->gauge, term->level, notation, NUM_DOWN).text,
            term->thing == PACK_NONE ? "" : " ",
            term->thing == PACK_NONE
                ? ""
                : describe_noun(sim, term->thing, num_equal(term->level, NUM_ONE)).text);
    if (term->gauge == PACK_GAUGE_PRICE && term->below)
        return query_line("too expensive for now");
    return query_line("waiting for %s", describe_term_words(sim, term, notation).text);
}

struct query_line describe_order_why(const struct sim *sim, const struct query_order *order,
                                     enum num_notation notation)
{
    const enum pack_kind kind = query_pack(sim)->things[order->thing].kind;
    if (order->unmade != PACK_NONE)
        return query_line("%s needs %s, which nothing makes", query_title(sim, order->next),
                          query_title(sim, order->unmade));
    switch (order->wait) {
    case SIM_WAIT_ROUND:
        return query_line("at the next round, in %s",
                          query_countdown(query_next_round_tick(sim) - query_tick(sim)).text);
    case SIM_WAIT_QUEUE:
        return query_line("the queue comes first");
    case SIM_WAIT_FUNDS:
        return query_line("next: %s, %d%% there", query_title(sim, order->next),
                          query_percent(query_saved(sim, order->next)));
    case SIM_WAIT_TERM:
        if (order->term->gauge == PACK_GAUGE_OWN && order->term->below && kind == PACK_TAG)
            return query_line("has them all");
        return term_words(sim, order->term, notation);
    case SIM_WAIT_GAIN:
        return query_line("waiting for a gain of %s",
                          num_format(order->gain, notation, NUM_UP).text);
    case SIM_WAIT_LOCKED:
        return query_line("%s",
                          kind == PACK_LAYER ? "cannot reset here yet" : "nothing to buy yet");
    case SIM_WAIT_OFF:
        break;
    }
    return query_line("switched off");
}

void describe_order(const struct describe_context *context, int position, struct rows *rows)
{
    if (position == PACK_NONE) {
        rows_add(rows, "help", TONE_DIM, "",
                 "At each round the foreman goes down his orders and buys what they allow, even "
                 "while you are away. He never spends what the queue is saving.");
        return;
    }
    const struct query_order order = query_order(context->sim, position);
    rows_add(rows, "order", TONE_PLAIN, "", "%s",
             describe_order_words(context->sim, &order, context->notation).text)
        ->rank = 1;
    rows_add(
        rows, "why", order.on ? TONE_GOAL : TONE_WARN, "", "%s",
        query_line_capital(describe_order_why(context->sim, &order, context->notation).text).text);
    add_command(rows, "order", order.command);
}

void topic_orders(const struct describe_context *context, struct rows *rows)
{
    const struct sim *sim = context->sim;
    for (int i = 0; i < query_order_count(sim); i++) {
        const struct query_order order = query_order(sim, i);
        rows_add(rows, "order", order.on ? TONE_PLAIN : TONE_DIM, "", "%d. %s (%s): %s", i + 1,
                 describe_order_words(sim, &order, context->notation).text, order.command,
                 describe_order_why(sim, &order, context->notation).text);
    }
    const struct predict_time round = {.tick = query_next_round_tick(sim), .exact = true};
    if (query_order_count(sim) == 0)
        rows_add(rows, "none", TONE_DIM, "", "%s",
                 query_has(sim, PACK_FEATURE_FOREMAN)
                     ? "There are no orders. Add one with 'order buy THING', or see 'offers'."
                     : "There is no foreman yet");
    else if (!query_paused(sim))
        rows_add(rows, "round", TONE_DIM, "Next round", "%s", describe_when(context, round).text)
            ->ticks = round.tick - query_tick(sim);
}
