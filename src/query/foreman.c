#include "query/foreman.h"

#include "query/shop.h"
#include "sim/state.h"

int query_queue_length(const struct sim *sim)
{
    return query_mill(sim)->queue_length;
}

/* Whether the next `count` of a thing could be paid for within `ticks`, at the present rates. */
static bool can_pay_within(const struct sim *sim, int thing, int64_t count, int64_t ticks)
{
    struct sim_reading later;
    struct sim_price price;
    sim_read(&later, sim, query_mill(sim),
             ticks < SIM_TICK_MAX - sim->tick ? sim->tick + ticks : SIM_TICK_MAX);
    query_price(sim, thing, count, &price);
    for (int i = 0; i < price.count; i++)
        if (sim_rises(later.mill, price.items[i].thing) &&
            num_less(sim_amount(&later, price.items[i].thing), price.items[i].amount))
            return false;
    return true;
}

/* Buying raises the income, so the whole of a long entry is allowed far more time than its next
 * purchase. */
static bool is_out_of_reach(const struct sim *sim, const struct sim_entry *entry)
{
    const int64_t month_ticks = INT64_C(30) * 24 * 3600 * SIM_TICKS_PER_S;
    struct query_row row;
    query_row(sim, entry->thing, &row);
    const int64_t count = entry->count < row.limit - row.own ? entry->count : row.limit - row.own;
    return !can_pay_within(sim, entry->thing, 1, month_ticks) ||
           (count > 1 && !can_pay_within(sim, entry->thing, count, SIM_TICK_MAX));
}

struct query_entry query_entry(const struct sim *sim, int position)
{
    const struct sim_entry *it = &query_mill(sim)->queue[position];
    struct sim_reading now;
    struct text command = {0};
    sim_read(&now, sim, query_mill(sim), sim->tick);
    sim_entry_print(it, &command);
    struct query_entry entry = {
        .thing = it->kind == SIM_ENTRY_OTHER ? PACK_NONE : it->thing,
        .count = it->kind == SIM_ENTRY_BUY ? it->count : 1,
        .gain = it->kind == SIM_ENTRY_RESET ? it->gain : NUM_ZERO,
        .state = sim_entry_state(&now, it),
        .is_head = sim_queue_head(&now) == position,
        .command = query_line("%s", text_string(&command)),
    };
    entry.out_of_reach = it->kind == SIM_ENTRY_BUY &&
                         (entry.state == SIM_ENTRY_READY || entry.state == SIM_ENTRY_SAVING) &&
                         is_out_of_reach(sim, it);
    text_free(&command);
    return entry;
}

int query_queue_head(const struct sim *sim)
{
    struct sim_reading now;
    sim_read(&now, sim, query_mill(sim), sim->tick);
    return sim_queue_head(&now);
}

bool query_queue_is_stuck(const struct sim *sim)
{
    const int head = query_queue_head(sim);
    return head == PACK_NONE ? query_queue_length(sim) > 0 : query_entry(sim, head).out_of_reach;
}

int query_order_count(const struct sim *sim)
{
    return sim->order_count;
}

/* A resource in a thing's price that nothing makes, or PACK_NONE. With `lacking`, only one of which
 * too little is held. */
static int unmade_part(struct sim_reading *now, int thing, bool lacking)
{
    struct sim_price price;
    query_price(now->sim, thing, 1, &price);
    for (int i = 0; i < price.count; i++) {
        const struct pack_amount part = price.items[i];
        if (!sim_rises(now->mill, part.thing) &&
            (!lacking || num_less(sim_amount(now, part.thing), sim_enough(part.amount))))
            return part.thing;
    }
    return PACK_NONE;
}

/* The order at `position`, as if it were only for `thing`. */
static struct query_order order_for(const struct sim *sim, int position, int thing)
{
    const struct sim_order *it = &sim->orders[position];
    struct sim_order narrowed = *it;
    struct sim_reading now;
    narrowed.thing = thing;
    sim_read(&now, sim, query_mill(sim), sim->tick);
    const struct sim_why why = sim_order_why(&now, &narrowed);
    struct query_order order = {
        .position = position,
        .thing = it->thing,
        .on = it->on,
        .command = it->text,
        .cond = {it->terms, it->term_count},
        .wait = why.wait,
        .next = why.thing != PACK_NONE ? why.thing : thing,
        .term = why.wait == SIM_WAIT_TERM ? &it->terms[why.term] : NULL,
        .gain = why.wait == SIM_WAIT_GAIN ? sim_auto_gain(sim, thing) : NUM_ZERO,
        .unmade = PACK_NONE,
    };
    if (why.wait == SIM_WAIT_FUNDS ||
        (order.term != NULL && order.term->gauge == PACK_GAUGE_PRICE && order.term->below))
        order.unmade = unmade_part(&now, order.next, why.wait == SIM_WAIT_FUNDS);
    return order;
}

struct query_order query_order(const struct sim *sim, int position)
{
    return order_for(sim, position, sim->orders[position].thing);
}

/* Gauges only rise, so waiting never mends a "less than" that has failed. A price in time is the
 * exception, as long as there is an income. */
static bool will_buy(const struct query_order *order)
{
    if (order->term != NULL && order->term->below)
        return order->term->gauge == PACK_GAUGE_PRICE && order->unmade == PACK_NONE;
    return order->wait != SIM_WAIT_LOCKED;
}

bool query_order_of(const struct sim *sim, int thing, struct query_order *order)
{
    struct query_row row;
    query_row(sim, thing, &row);
    for (int i = 0; i < sim->order_count; i++) {
        const struct sim_order *it = &sim->orders[i];
        if (!it->on || !pack_in(sim->pack, thing, it->thing) ||
            (row.unplaced && it->thing != thing))
            continue;
        *order = order_for(sim, i, thing);
        if (will_buy(order))
            return true;
    }
    return false;
}

static bool same_order(const struct sim_order *a, const struct sim_order *b)
{
    if (a->thing != b->thing || a->term_count != b->term_count)
        return false;
    for (int i = 0; i < a->term_count; i++) {
        const struct pack_term *x = &a->terms[i];
        const struct pack_term *y = &b->terms[i];
        if (x->gauge != y->gauge || x->thing != y->thing || x->below != y->below ||
            !num_equal(x->level, y->level))
            return false;
    }
    return true;
}

bool query_find_order(const struct sim *sim, const char *text, int *position)
{
    struct sim_order order;
    struct error error;
    if (!sim_order_parse(sim->pack, text, &order, &error))
        return false;
    *position = PACK_NONE;
    for (int i = sim->order_count - 1; i >= 0; i--)
        if (same_order(&sim->orders[i], &order))
            *position = i;
    return true;
}

bool query_rounds_are_slow(const struct sim *sim)
{
    const int64_t next_tick = query_next_round_tick(sim);
    return sim_next_round(sim, query_mill(sim), next_tick) - next_tick >=
           8 * (int64_t)SIM_TICKS_PER_S;
}

bool query_round_is_worth_calling(const struct sim *sim)
{
    return query_rounds_are_slow(sim) && query_allows(sim, "round", NULL);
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
