#include "query/foreman.h"

#include "describe/words.h"
#include "query/goal.h"
#include "query/shop.h"

int query_queue_length(const struct sim *sim)
{
    return query_mill(sim)->queue_length;
}

static struct query_line entry_words(const struct sim *sim, const struct sim_entry *entry,
                                     enum num_notation notation)
{
    if (entry->kind == SIM_ENTRY_OTHER)
        return query_line_capital(entry->text);
    /* The player wrote the id, so it is no secret, though the title may be. */
    const struct pack_thing *it = &sim->pack->things[entry->thing];
    struct query_line line = query_line("%s", query_seen(sim, entry->thing) ? it->title : it->id);
    if (entry->kind == SIM_ENTRY_BUY && entry->count > 1)
        query_line_add(&line, " x%s", query_count_text(entry->count).text);
    if (entry->kind == SIM_ENTRY_RESET && it->layer.gives != PACK_NONE &&
        num_less(NUM_ONE, entry->gain))
        query_line_add(&line, " at %s %s", num_format(entry->gain, notation, NUM_UP).text,
                       query_title(sim, it->layer.gives));
    return line;
}

void query_entry(const struct sim *sim, int position, enum num_notation notation,
                 struct query_entry *entry)
{
    static const char *const labels[] = {
        [SIM_ENTRY_READY] = "",        [SIM_ENTRY_SAVING] = "",
        [SIM_ENTRY_LOCKED] = "locked", [SIM_ENTRY_NO_INCOME] = "no income",
        [SIM_ENTRY_DONE] = "done",
    };
    const struct sim_entry *it = &query_mill(sim)->queue[position];
    struct sim_reading now;
    struct text command = {0};
    sim_read(&now, sim, query_mill(sim), sim->tick);
    sim_entry_print(it, &command);
    entry->thing = it->kind == SIM_ENTRY_OTHER ? PACK_NONE : it->thing;
    entry->state = sim_entry_state(&now, it);
    entry->is_head = sim_queue_head(&now) == position;
    entry->label = labels[entry->state];
    entry->words = entry_words(sim, it, notation);
    entry->command = query_line("%s", text_string(&command));
    text_free(&command);
}

int query_order_count(const struct sim *sim)
{
    return sim->order_count;
}

static struct query_line order_words(const struct sim *sim, const struct sim_order *order,
                                     enum num_notation notation)
{
    const struct pack_cond cond = {order->terms, order->term_count};
    const struct pack_thing *it = &sim->pack->things[order->thing];
    if (!query_seen(sim, order->thing) || !query_cond_seen(sim, cond))
        return query_line_capital(order->text);
    struct query_line line =
        query_line("%s %s", it->kind == PACK_LAYER ? "Reset at" : "Buy", it->title);
    const struct pack_term *only = cond.count == 1 && cond.terms[0].below ? cond.terms : NULL;
    const struct query_line level =
        only == NULL ? (struct query_line){0}
                     : query_level_words(only->gauge, only->level, notation, NUM_NEAREST);
    if (only != NULL && (only->gauge == PACK_GAUGE_OWN ||
                         (only->gauge == PACK_GAUGE_COUNT && only->thing == order->thing &&
                          it->kind == PACK_GENERATOR)))
        query_line_add(&line, " up to %s%s", level.text, it->kind == PACK_TAG ? " of each" : "");
    else if (only != NULL && only->gauge == PACK_GAUGE_PRICE)
        query_line_add(&line, " within %s of income", level.text);
    else
        query_line_join(&line, ", given ", query_cond_words(sim, cond, notation).text);
    return line;
}

static struct query_line funds_words(const struct sim *sim, int thing)
{
    struct sim_price price;
    query_price(sim, thing, 1, &price);
    struct sim_reading now;
    sim_read(&now, sim, query_mill(sim), sim->tick);
    for (int i = 0; i < price.count; i++) {
        const struct pack_amount part = price.items[i];
        if (!sim_rises(now.mill, part.thing) &&
            num_less(sim_amount(&now, part.thing), sim_enough(part.amount)))
            return query_line("%s needs %s, which nothing makes", query_title(sim, thing),
                              query_title(sim, part.thing));
    }
    return query_line("next: %s, %d%% there", query_title(sim, thing),
                      query_percent(query_saved(sim, thing)));
}

static struct query_line term_words(const struct sim *sim, const struct pack_term *term,
                                    enum num_notation notation)
{
    const bool counts = term->gauge == PACK_GAUGE_COUNT || term->gauge == PACK_GAUGE_OWN;
    if (counts && term->below)
        return query_line("has its %s%s%s",
                          query_level_words(term->gauge, term->level, notation, NUM_DOWN).text,
                          term->thing == PACK_NONE ? "" : " ",
                          term->thing == PACK_NONE ? "" : query_title(sim, term->thing));
    if (term->gauge == PACK_GAUGE_PRICE && term->below)
        return query_line("too dear for now");
    return query_line("waiting for %s", query_term_words(sim, term, notation).text);
}

static struct query_line why_words(const struct sim *sim, const struct sim_order *order,
                                   struct sim_why why, enum num_notation notation)
{
    switch (why.wait) {
    case SIM_WAIT_ROUND:
        return query_line("at the next round, in %s",
                          query_countdown(query_next_round_tick(sim) - sim->tick).text);
    case SIM_WAIT_QUEUE:
        return query_line("the queue comes first");
    case SIM_WAIT_FUNDS:
        return funds_words(sim, why.thing != PACK_NONE ? why.thing : order->thing);
    case SIM_WAIT_TERM:
        if (order->terms[why.term].gauge == PACK_GAUGE_OWN && order->terms[why.term].below &&
            sim->pack->things[order->thing].kind == PACK_TAG)
            return query_line("has them all");
        return term_words(sim, &order->terms[why.term], notation);
    case SIM_WAIT_GAIN:
        return query_line("waiting for a gain of %s",
                          num_format(sim_auto_gain(sim, order->thing), notation, NUM_UP).text);
    case SIM_WAIT_LOCKED:
        return query_line("%s", sim->pack->things[order->thing].kind == PACK_LAYER
                                    ? "cannot reset here yet"
                                    : "nothing to buy yet");
    default:
        return query_line("switched off");
    }
}

void query_order(const struct sim *sim, int position, enum num_notation notation,
                 struct query_order *order)
{
    const struct sim_order *it = &sim->orders[position];
    struct sim_reading now;
    sim_read(&now, sim, query_mill(sim), sim->tick);
    const struct sim_why why = sim_order_why(&now, it);
    order->thing = it->thing;
    order->on = it->on;
    order->wait = why.wait;
    order->command = it->text;
    order->words = order_words(sim, it, notation);
    order->why = why_words(sim, it, why, notation);
}

int64_t query_next_round_tick(const struct sim *sim)
{
    return sim_next_round(sim, query_mill(sim), sim->tick);
}

int query_saved_names(const struct sim *sim, const char *kind,
                      char names[SIM_SAVED_MAX][SIM_NAME_MAX])
{
    const size_t kind_bytes = strlen(kind);
    int count = 0;
    for (const char *line = text_string(&sim->saved); *line != '\0' && count < SIM_SAVED_MAX;) {
        if (strncmp(line, kind, kind_bytes) == 0 && line[kind_bytes] == ' ') {
            const char *name = line + kind_bytes + 1;
            const size_t size_bytes = strcspn(name, " \n") + 1;
            text_copy(names[count++], size_bytes < SIM_NAME_MAX ? size_bytes : SIM_NAME_MAX, name);
        }
        line += strcspn(line, "\n");
        line += strspn(line, "\n");
    }
    return count;
}
