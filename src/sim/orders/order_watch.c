/* What the orders are waiting for: the levels for the engine to watch, and the reason to give the
 * player. */
#include "sim/mill.h"
#include "sim/orders/foreman.h"
#include "sim/orders/orders.h"

/* Of the orders for which a generator is too expensive, the one with the highest cap is the first
 * that it can come within. */
struct nearest_order {
    double cap_ms;
    const struct sim_order *order; /* or NULL */
};

/* Returns false if the order could act now, so that nothing more is worth watching. */
static bool watch_order(struct sim_wake *wake, struct foreman *foreman,
                        const struct sim_order *order,
                        struct nearest_order nearest[FOREMAN_NOTED_MAX])
{
    const struct pack *pack = foreman->reading->sim->pack;
    const struct pack_list members = pack->things[order->thing].members;
    const double cap_ms = foreman_price_cap_ms(order);
    foreman->work += 1 + members.count / 3;
    for (int i = 0;; i++) {
        i = foreman_find_candidate(pack, foreman->reading->mill, members, i, 1);
        if (i == members.count)
            return true;
        const int thing = members.things[i];
        const int index = foreman_note_index(pack, thing);
        struct wait_reason wait_reason;
        if (foreman_is_unaffordable(foreman, index))
            continue;
        if (foreman_is_over_cap(foreman, thing, index, cap_ms)) {
            if (cap_ms > nearest[index].cap_ms)
                nearest[index] = (struct nearest_order){cap_ms, order};
        } else if (foreman_attempt(foreman, order, thing, index, &wait_reason)) {
            return false;
        } else {
            sim_wake_on(wake, foreman->reading, &wait_reason.term);
        }
    }
}

static void watch_price(struct sim_wake *wake, struct sim_reading *reading,
                        const struct sim_order *order, int thing)
{
    struct sim_price price;
    struct wait_reason wait_reason;
    sim_price(reading->sim, reading->mill, thing, 1, &price);
    if (foreman_is_cheap(reading, &price, foreman_price_bound(order)->level, &wait_reason))
        sim_wake_at(wake, reading->tick + 1);
    else
        sim_wake_on(wake, reading, &wait_reason.term);
}

void sim_orders_watch(struct sim_wake *wake, struct sim_reading *reading)
{
    const struct sim *sim = reading->sim;
    if (sim->order_count == 0 || !sim_has(sim, PACK_FEATURE_FOREMAN))
        return;
    bool waits = !reading->mill->watch->busy;
    struct nearest_order nearest[FOREMAN_NOTED_MAX] = {0};
    struct foreman foreman;
    foreman.work = 0;
    if (waits)
        foreman_take_stock(&foreman, reading);
    for (int i = 0; waits && i < sim->order_count; i++)
        waits = !sim->orders[i].on || watch_order(wake, &foreman, &sim->orders[i], nearest);
    for (int index = 0; waits && index < FOREMAN_NOTED_MAX; index++) {
        if (nearest[index].order != NULL)
            watch_price(wake, reading, nearest[index].order,
                        sim->pack->first[PACK_GENERATOR] + index);
    }
    if (!waits)
        sim_wake_at(wake, sim->tick + 1);
    wake->work += foreman.work;
}

/* Ranks what stops an order: first by its kind, and then by the share of its level reached. */
static bool is_nearer(struct sim_reading *reading, const struct wait_reason *wait_reason,
                      enum sim_wait wait, struct num *best_share)
{
    struct num share = NUM_ZERO;
    if (wait_reason->term.gauge != PACK_GAUGE_PRICE && !wait_reason->term.below)
        share = num_div(sim_gauge(reading, wait_reason->term.gauge, wait_reason->term.thing),
                        wait_reason->term.level);
    if (wait_reason->wait > wait || (wait_reason->wait == wait && !num_less(*best_share, share)))
        return false;
    *best_share = share;
    return true;
}

struct sim_why sim_order_why(struct sim_reading *reading, const struct sim_order *order)
{
    if (!order->on)
        return (struct sim_why){SIM_WAIT_OFF, PACK_NONE, 0};
    struct foreman foreman;
    foreman_take_stock(&foreman, reading);
    const struct pack_list members = reading->sim->pack->things[order->thing].members;
    struct sim_why why = {SIM_WAIT_LOCKED, PACK_NONE, 0};
    struct num best_share = NUM_ZERO;
    for (int i = members.count - 1; i >= 0; i--) {
        struct wait_reason wait_reason = {0};
        if (foreman_can_act(&foreman, order, members.things[i], &wait_reason))
            return (struct sim_why){SIM_WAIT_ROUND, members.things[i], 0};
        if (is_nearer(reading, &wait_reason, why.wait, &best_share))
            why = (struct sim_why){wait_reason.wait, members.things[i], wait_reason.term_index};
    }
    return why;
}
