#include "sim/orders/orders.h"

#include "sim/mill.h"

enum {
    /* An order that tests a rate must work it out again after each purchase, so it buys singly. */
    SINGLY_MAX = 256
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
    /* `made` would start again at each reset, and resets would never grow rare. */
    const bool cleared = pack->things[rule->gives].lasts <= layer - pack->first[PACK_LAYER];
    const struct num gained = (cleared ? home->ever : home->made)[rule->gives];
    const struct num least = num_mul(gained, rule->auto_multiple);
    return num_less(least, NUM_ONE) ? NUM_ONE : least;
}

/* The foreman at one mill. */
struct foreman {
    struct sim_reading *reading;
    bool queue_busy;
    struct sim_price reserve; /* for the head of the queue */
};

/* What stops an order, and the term to watch for it: one whose gauge is `price`, if none. */
struct wait_reason {
    enum sim_wait wait;
    int term_index;
    struct pack_term term;
};

static struct foreman foreman_at(struct sim_reading *reading)
{
    struct foreman foreman;
    foreman.reading = reading;
    foreman.queue_busy = sim_queue_reserve(reading, &foreman.reserve);
    return foreman;
}

static bool stop(struct wait_reason *wait_reason, enum sim_wait wait)
{
    wait_reason->wait = wait;
    wait_reason->term = (struct pack_term){PACK_GAUGE_PRICE, PACK_NONE, false, NUM_ZERO};
    return false;
}

static bool needs_level(struct sim_reading *reading, struct pack_term term, enum sim_wait wait,
                        struct wait_reason *wait_reason)
{
    if (sim_term_holds(reading, &term))
        return true;
    wait_reason->wait = wait;
    wait_reason->term = term;
    return false;
}

/* "price < 30s" is read as a level of income, which rises and so can be watched. */
static bool is_cheap(struct sim_reading *reading, const struct sim_price *price,
                     struct num within_ms, struct wait_reason *wait_reason)
{
    if (num_is_zero(within_ms))
        return stop(wait_reason, SIM_WAIT_TERM);
    const struct num share_per_s = num_div(num_from_int(1000), within_ms);
    for (int i = 0; i < price->count; i++) {
        const struct pack_term term = {PACK_GAUGE_INCOME, price->items[i].thing, false,
                                       num_mul(price->items[i].amount, share_per_s)};
        if (!needs_level(reading, term, SIM_WAIT_TERM, wait_reason))
            return false;
    }
    return true;
}

/* `price` is that of the next one of `thing`. */
static bool terms_hold(struct sim_reading *reading, const struct sim_order *order, int thing,
                       const struct sim_price *price, struct wait_reason *wait_reason)
{
    for (int i = 0; i < order->term_count; i++) {
        struct pack_term term = order->terms[i];
        wait_reason->term_index = i;
        if (term.gauge == PACK_GAUGE_PRICE) {
            if (is_cheap(reading, price, term.level, wait_reason) != term.below)
                return term.below ? false : stop(wait_reason, SIM_WAIT_TERM);
            continue;
        }
        if (term.gauge == PACK_GAUGE_OWN) {
            term.gauge = PACK_GAUGE_COUNT;
            term.thing = thing;
        }
        if (!needs_level(reading, term, SIM_WAIT_TERM, wait_reason))
            return false;
    }
    return true;
}

static bool can_spend(const struct foreman *foreman, const struct sim_price *price,
                      struct wait_reason *wait_reason)
{
    for (int i = 0; i < price->count; i++) {
        const struct pack_amount *cost = &price->items[i];
        struct pack_term term = {PACK_GAUGE_AMOUNT, cost->thing, false, sim_enough(cost->amount)};
        enum sim_wait wait = SIM_WAIT_FUNDS;
        for (int kept = 0; kept < foreman->reserve.count; kept++) {
            if (foreman->reserve.items[kept].thing != cost->thing)
                continue;
            /* With a margin, so that rounding cannot leave the queue a hair short. */
            const struct num both = num_add(cost->amount, foreman->reserve.items[kept].amount);
            term.level = num_make(both.mantissa * (1.0 + 1e-14), both.exponent);
            wait = SIM_WAIT_QUEUE;
        }
        if (num_less(sim_amount(foreman->reading, term.thing), term.level)) {
            wait_reason->wait = wait;
            wait_reason->term = term;
            return false;
        }
    }
    return true;
}

/* The foreman neither turns a notch, nor swaps a choice, nor builds what would stand idle. */
static bool may_order(const struct sim *sim, const struct sim_mill *mill,
                      const struct sim_order *order, int thing)
{
    const struct pack_thing *def = &sim->pack->things[thing];
    if (sim_blocker(sim, mill, thing) != SIM_BLOCKER_NONE || def->resets != PACK_NONE ||
        def->kind == PACK_ENDING || (order->passing_only && def->lasts > 0))
        return false;
    if (def->kind == PACK_CHOICE)
        return sim_chosen(sim, mill, def->group) == PACK_NONE;
    return thing == order->thing || !sim_lacks_site(&mill->rates->terms[thing]);
}

static bool can_buy(const struct foreman *foreman, const struct sim_order *order, int thing,
                    struct wait_reason *wait_reason)
{
    struct sim_reading *reading = foreman->reading;
    if (!may_order(reading->sim, reading->mill, order, thing))
        return stop(wait_reason, SIM_WAIT_LOCKED);
    struct sim_price price;
    sim_price(reading->sim, reading->mill, thing, 1, &price);
    return terms_hold(reading, order, thing, &price, wait_reason) &&
           can_spend(foreman, &price, wait_reason);
}

static bool can_reset(const struct foreman *foreman, const struct sim_order *order,
                      struct wait_reason *wait_reason)
{
    struct sim_reading *reading = foreman->reading;
    const struct sim *sim = reading->sim;
    const int layer = order->thing;
    const struct pack_layer *rule = &sim->pack->things[layer].layer;
    if (reading->mill->side != SIM_HOME || !reading->mill->available[layer] || !rule->by_hand ||
        rule->gives == PACK_NONE || !sim_has(sim, PACK_FEATURE_AUTO_RESET))
        return stop(wait_reason, SIM_WAIT_LOCKED);
    const struct sim_price nothing = {0};
    const struct pack_term gain = {PACK_GAUGE_GAIN, layer, false, sim_auto_gain(sim, layer)};
    return terms_hold(reading, order, layer, &nothing, wait_reason) &&
           needs_level(reading, gain, SIM_WAIT_GAIN, wait_reason) &&
           (!foreman->queue_busy || stop(wait_reason, SIM_WAIT_QUEUE));
}

static bool is_reset(const struct pack *pack, const struct sim_order *order)
{
    return pack->things[order->thing].kind == PACK_LAYER;
}

static bool can_act(const struct foreman *foreman, const struct sim_order *order, int thing,
                    struct wait_reason *wait_reason)
{
    return is_reset(foreman->reading->sim->pack, order)
               ? can_reset(foreman, order, wait_reason)
               : can_buy(foreman, order, thing, wait_reason);
}

/* Passes quickly over the many upgrades that are locked or had. */
static bool is_candidate(const struct pack *pack, const struct sim_mill *mill, int thing)
{
    return mill->available[thing] &&
           (mill->count[thing] == 0 || thing < pack->first[PACK_UPGRADE] ||
            thing >= pack->first[PACK_LAYER]);
}

void sim_orders_watch(struct sim_wake *wake, struct sim_reading *reading)
{
    const struct sim *sim = reading->sim;
    if (sim->order_count == 0 || !sim_has(sim, PACK_FEATURE_FOREMAN))
        return;
    if (reading->mill->watch->busy) {
        sim_wake_at(wake, sim->tick + 1);
        return;
    }
    const struct foreman foreman = foreman_at(reading);
    for (const struct sim_order *order = sim->orders; order < sim->orders + sim->order_count;
         order++) {
        const struct pack_list members = sim->pack->things[order->thing].members;
        for (int i = 0; order->on && i < members.count; i++) {
            struct wait_reason wait_reason;
            if (!is_candidate(sim->pack, reading->mill, members.things[i]))
                continue;
            if (can_act(&foreman, order, members.things[i], &wait_reason)) {
                sim_wake_at(wake, sim->tick + 1);
                return;
            }
            sim_wake_on(wake, reading, &wait_reason.term);
        }
    }
}

/* How near a hitch is to being over: by its kind, and then by the share of its level reached. */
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
    const struct foreman foreman = foreman_at(reading);
    const struct pack_list members = reading->sim->pack->things[order->thing].members;
    struct sim_why why = {SIM_WAIT_LOCKED, PACK_NONE, 0};
    struct num best_share = NUM_ZERO;
    for (int i = members.count - 1; i >= 0; i--) {
        struct wait_reason wait_reason = {0};
        if (can_act(&foreman, order, members.things[i], &wait_reason))
            return (struct sim_why){SIM_WAIT_ROUND, members.things[i], 0};
        if (is_nearer(reading, &wait_reason, why.wait, &best_share))
            why = (struct sim_why){wait_reason.wait, members.things[i], wait_reason.term_index};
    }
    return why;
}

/* An order buying one thing, in a settled mill. */
struct errand {
    const struct foreman *foreman;
    struct sim_mill *mill;
    const struct sim_order *order;
    int thing;
};

static void shift_count(const struct errand *errand, int64_t change)
{
    const struct pack_list tags = errand->foreman->reading->sim->pack->things[errand->thing].tags;
    errand->mill->count[errand->thing] += change;
    for (int i = 0; i < tags.count; i++)
        errand->mill->count[tags.things[i]] += change;
}

/* Whether the condition would still hold with `bought` bought. The mill is put back as it was. */
static bool holds_after(const struct errand *errand, int64_t bought)
{
    struct sim_reading *reading = errand->foreman->reading;
    struct sim_mill *mill = errand->mill;
    struct sim_price spent;
    struct sim_price next;
    struct num before[PACK_PRICE_MAX];
    sim_price(reading->sim, mill, errand->thing, bought, &spent);
    sim_price(reading->sim, mill, errand->thing, 1, &next);
    const struct num dearer = num_pow(mill->rates->terms[errand->thing].growth, bought);
    for (int i = 0; i < spent.count; i++) {
        before[i] = mill->amount[spent.items[i].thing];
        mill->amount[spent.items[i].thing] = num_sub(before[i], spent.items[i].amount);
        next.items[i].amount = num_mul(next.items[i].amount, dearer);
    }
    shift_count(errand, bought);
    struct wait_reason wait_reason;
    const bool holds = terms_hold(reading, errand->order, errand->thing, &next, &wait_reason);
    shift_count(errand, -bought);
    for (int i = 0; i < spent.count; i++)
        mill->amount[spent.items[i].thing] = before[i];
    return holds;
}

static bool allows_count(void *context, int64_t count)
{
    const struct errand *errand = context;
    struct sim_price price;
    struct wait_reason wait_reason;
    sim_price(errand->foreman->reading->sim, errand->mill, errand->thing, count, &price);
    return can_spend(errand->foreman, &price, &wait_reason) &&
           (errand->order->term_count == 0 || holds_after(errand, count - 1));
}

static bool tests(const struct sim_order *order, enum pack_gauge gauge, bool only_below)
{
    for (int i = 0; i < order->term_count; i++) {
        if (order->terms[i].gauge == gauge && (order->terms[i].below || !only_below))
            return true;
    }
    return false;
}

/* The curves are stale from here until the commit, so incomes are read while they can be. */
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
static bool go_shopping(struct sim *sim, struct sim_mill *mill, const struct foreman *foreman,
                        const struct sim_order *order, bool singly)
{
    const struct pack_list members = sim->pack->things[order->thing].members;
    bool bought = false;
    for (int i = members.count - 1; i >= 0 && !(bought && singly); i--) {
        const int thing = members.things[i];
        struct wait_reason wait_reason;
        if (!is_candidate(sim->pack, mill, thing) || !can_buy(foreman, order, thing, &wait_reason))
            continue;
        if (!bought)
            settle_for(sim, mill, foreman->reading, order);
        struct errand errand = {foreman, mill, order, thing};
        const int64_t room = singly ? 1 : mill->rates->terms[thing].limit - mill->count[thing];
        const int64_t count = sim_most_allowed(1, room, allows_count, &errand);
        struct sim_price price;
        sim_price(sim, mill, thing, count, &price);
        sim_mill_buy(sim, mill, thing, count, &price, SIM_BY_FOREMAN);
        mill->watch->busy = mill->watch->busy || bought || count > 1;
        bought = true;
    }
    return bought;
}

/* Returns whether the mill changed. */
static bool carry_out(struct sim *sim, struct sim_mill *mill, const struct foreman *foreman,
                      const struct sim_order *order, bool singly)
{
    struct wait_reason wait_reason;
    if (is_reset(sim->pack, order)) {
        if (!can_reset(foreman, order, &wait_reason))
            return false;
        sim_reset(sim, order->thing, SIM_BY_FOREMAN);
        return true;
    }
    if (!go_shopping(sim, mill, foreman, order, singly))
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
    struct foreman foreman = foreman_at(&reading);
    for (const struct sim_order *order = sim->orders; order < sim->orders + sim->order_count;
         order++) {
        const bool singly = !is_reset(sim->pack, order) && (tests(order, PACK_GAUGE_INCOME, true) ||
                                                            tests(order, PACK_GAUGE_GAIN, true));
        for (int passes = singly ? SINGLY_MAX : 1; order->on && passes > 0; passes--) {
            if (!carry_out(sim, mill, &foreman, order, singly))
                break;
            if (!mill->open)
                return;
            sim_read(&reading, sim, mill, sim->tick);
            foreman = foreman_at(&reading);
        }
    }
}
