#include "sim/orders/orders.h"

#include "sim/mill.h"
#include "sim/orders/foreman.h"
#include "sim/reset/reset.h"

enum {
    /* An order that tests a rate must work it out again after each purchase, so it buys singly. */
    SINGLY_MAX = 256,
    PURCHASE_WORK = 60 /* of finding how many to buy */
};

int64_t sim_next_round(const struct sim *sim, const struct sim_mill *mill, int64_t tick)
{
    const struct pack *pack = sim->pack;
    const int64_t age_ticks = tick - mill->start_tick;
    int64_t gap_ticks = SIM_TICKS_PER_S;
    while (gap_ticks < pack->slowest_round_ticks && 2 * gap_ticks * pack->round_share <= age_ticks)
        gap_ticks *= 2;
    return tick + gap_ticks - age_ticks % gap_ticks;
}

struct num sim_auto_gain(const struct sim *sim, int layer)
{
    const struct pack *pack = sim->pack;
    const struct pack_layer *rule = &pack->things[layer].layer;
    if (rule->gives == PACK_NONE)
        return NUM_ONE;
    const struct sim_mill *home = &sim->mills[SIM_HOME];
    /* If the reset clears what it gives, use `ever`. `made` would start again at each reset, so the
     * required gain would never grow. */
    const bool cleared = pack->things[rule->gives].lasts <= layer - pack->first[PACK_LAYER];
    const struct num gained = (cleared ? home->ever : home->made)[rule->gives];
    const struct num least = num_mul(gained, rule->auto_multiple);
    return num_less(least, NUM_ONE) ? NUM_ONE : least;
}

/* An order buying one thing, in a settled mill. */
struct purchase {
    const struct foreman *foreman;
    struct sim_mill *mill;
    const struct sim_order *order;
    int thing;
};

static void shift_count(const struct purchase *purchase, int64_t change)
{
    const struct pack_list tags =
        purchase->foreman->reading->sim->pack->things[purchase->thing].tags;
    purchase->mill->count[purchase->thing] += change;
    for (int i = 0; i < tags.count; i++)
        purchase->mill->count[tags.things[i]] += change;
}

/* Whether the condition would still hold with `bought` bought. The mill is put back as it was. */
static bool holds_after(const struct purchase *purchase, int64_t bought)
{
    struct sim_reading *reading = purchase->foreman->reading;
    struct sim_mill *mill = purchase->mill;
    struct sim_price spent;
    struct sim_price next;
    struct num before[PACK_PRICE_MAX];
    sim_price(reading->sim, mill, purchase->thing, bought, &spent);
    sim_price(reading->sim, mill, purchase->thing, 1, &next);
    const struct num price_factor = num_pow(mill->rates->terms[purchase->thing].growth, bought);
    for (int i = 0; i < spent.count; i++) {
        before[i] = mill->amount[spent.items[i].thing];
        mill->amount[spent.items[i].thing] = num_sub(before[i], spent.items[i].amount);
        next.items[i].amount = num_mul(next.items[i].amount, price_factor);
    }
    shift_count(purchase, bought);
    struct wait_reason wait_reason;
    const bool holds =
        foreman_terms_hold(reading, purchase->order, purchase->thing, &next, &wait_reason);
    shift_count(purchase, -bought);
    for (int i = 0; i < spent.count; i++)
        mill->amount[spent.items[i].thing] = before[i];
    return holds;
}

static bool allows_count(void *context, int64_t count)
{
    const struct purchase *purchase = context;
    return foreman_can_pay(purchase->foreman, purchase->thing, count) &&
           (purchase->order->term_count == 0 || holds_after(purchase, count - 1));
}

static bool tests(const struct sim_order *order, enum pack_gauge gauge, bool only_below)
{
    for (int i = 0; i < order->term_count; i++) {
        if (order->terms[i].gauge == gauge && (order->terms[i].below || !only_below))
            return true;
    }
    return false;
}

/* The curves are out of date from here until the commit, so any incomes that the order needs are
 * read first. */
static void settle_for(struct sim *sim, struct sim_mill *mill, struct sim_reading *reading,
                       const struct sim_order *order)
{
    if (tests(order, PACK_GAUGE_PRICE, false) || tests(order, PACK_GAUGE_INCOME, false)) {
        PACK_EACH (sim->pack, PACK_RESOURCE, resource)
            (void)sim_income(reading, resource);
    }
    sim_mill_settle_read(sim, mill, reading);
}

/* Goes once through an order's members, and returns whether it bought any. */
static bool buy_members(struct sim *sim, struct sim_mill *mill, struct foreman *foreman,
                        const struct sim_order *order, bool singly)
{
    const struct pack_list members = sim->pack->things[order->thing].members;
    const double cap_ms = foreman_price_cap_ms(order);
    bool bought = false;
    foreman->work += 1 + members.count / 3;
    for (int i = members.count - 1; !(bought && singly); i--) {
        i = foreman_find_candidate(sim->pack, mill, members, i, -1);
        if (i < 0)
            break;
        const int thing = members.things[i];
        const int index = foreman_note_index(sim->pack, thing);
        struct wait_reason wait_reason;
        if (foreman_is_unaffordable(foreman, index) ||
            foreman_is_over_cap(foreman, thing, index, cap_ms) ||
            !foreman_attempt(foreman, order, thing, index, &wait_reason))
            continue;
        foreman->work += PURCHASE_WORK;
        if (!bought)
            settle_for(sim, mill, foreman->reading, order);
        struct purchase purchase = {foreman, mill, order, thing};
        const int64_t room = singly ? 1 : mill->rates->terms[thing].limit - mill->count[thing];
        const int64_t count = sim_most_allowed(1, room, allows_count, &purchase);
        struct sim_price price;
        sim_price(sim, mill, thing, count, &price);
        sim_mill_buy(sim, mill, thing, count, &price, SIM_BY_FOREMAN);
        mill->watch->busy = mill->watch->busy || bought || count > 1;
        bought = true;
    }
    return bought;
}

/* Returns whether the mill changed. */
static bool carry_out(struct sim *sim, struct sim_mill *mill, struct foreman *foreman,
                      const struct sim_order *order, bool singly)
{
    struct wait_reason wait_reason;
    if (foreman_is_reset(sim->pack, order)) {
        if (!foreman_can_reset(foreman, order, &wait_reason))
            return false;
        sim_reset(sim, order->thing, SIM_BY_FOREMAN);
        return true;
    }
    if (!buy_members(sim, mill, foreman, order, singly))
        return false;
    sim_mill_commit(sim, mill);
    return true;
}

void sim_orders_round(struct sim *sim, struct sim_mill *mill)
{
    mill->watch->busy = false;
    if (sim->order_count == 0 || !sim_has(sim, PACK_FEATURE_FOREMAN))
        return;
    struct sim_reading reading;
    sim_read(&reading, sim, mill, sim->tick);
    struct foreman foreman;
    foreman.work = 0;
    foreman_take_stock(&foreman, &reading);
    for (int i = 0; mill->open && i < sim->order_count; i++) {
        const struct sim_order *order = &sim->orders[i];
        const bool singly =
            !foreman_is_reset(sim->pack, order) &&
            (tests(order, PACK_GAUGE_INCOME, true) || tests(order, PACK_GAUGE_GAIN, true));
        for (int passes = singly ? SINGLY_MAX : 1; order->on && passes > 0; passes--) {
            if (!carry_out(sim, mill, &foreman, order, singly) || !mill->open)
                break;
            sim_read(&reading, sim, mill, sim->tick);
            foreman_take_stock(&foreman, &reading);
        }
    }
    sim_add_work(sim, foreman.work);
}
