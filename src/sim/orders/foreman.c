#include "sim/orders/foreman.h"

#include "sim/mill.h"
#include "sim/orders/queue.h"
#include "sim/state.h"

enum {
    ATTEMPT_WORK = 5 /* of testing one order on one thing, besides its terms */
};

void foreman_take_stock(struct foreman *foreman, struct sim_reading *reading)
{
    foreman->reading = reading;
    foreman->queue_busy = sim_queue_reserve(reading, &foreman->reserve);
    foreman->unaffordable = 0;
    foreman->priced = 0;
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
bool foreman_is_cheap(struct sim_reading *reading, const struct sim_price *price,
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

bool foreman_terms_hold(struct sim_reading *reading, const struct sim_order *order, int thing,
                        const struct sim_price *price, struct wait_reason *wait_reason)
{
    for (int i = 0; i < order->term_count; i++) {
        struct pack_term term = order->terms[i];
        wait_reason->term_index = i;
        if (term.gauge == PACK_GAUGE_PRICE) {
            if (foreman_is_cheap(reading, price, term.level, wait_reason) != term.below)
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

/* The first part of a thing's cost, times `scale`, that he cannot pay, or NULL. It is sim_price and
 * sim_affords in one, for speed. */
static inline const struct pack_amount *find_lack(const struct foreman *foreman, int thing,
                                                  struct num scale)
{
    const struct pack_amounts cost = foreman->reading->sim->pack->things[thing].cost;
    for (const struct pack_amount *item = cost.items; item < cost.items + cost.count; item++) {
        if (sim_falls_short(sim_held(foreman->reading, item->thing), item->amount, scale))
            return item;
    }
    return NULL;
}

bool foreman_can_spend(const struct foreman *foreman, const struct sim_price *price,
                       struct wait_reason *wait_reason)
{
    for (int i = 0; i < price->count; i++) {
        const struct pack_amount *cost = &price->items[i];
        struct pack_term term = {PACK_GAUGE_AMOUNT, cost->thing, false, sim_enough(cost->amount)};
        enum sim_wait wait = SIM_WAIT_FUNDS;
        for (int kept = 0; kept < foreman->reserve.count; kept++) {
            if (foreman->reserve.items[kept].thing != cost->thing)
                continue;
            /* Add a margin, so that rounding cannot leave the queue with slightly too little. */
            const struct num both = num_add(cost->amount, foreman->reserve.items[kept].amount);
            term.level = num_make(both.mantissa * (1.0 + 1e-14), both.exponent);
            wait = SIM_WAIT_QUEUE;
        }
        if (num_less(sim_held(foreman->reading, term.thing), term.level)) {
            wait_reason->wait = wait;
            wait_reason->term = term;
            return false;
        }
    }
    return true;
}

bool foreman_can_pay(const struct foreman *foreman, int thing, int64_t count)
{
    const struct sim_mill *mill = foreman->reading->mill;
    if (foreman->reserve.count == 0)
        return find_lack(foreman, thing, sim_price_scale(&mill->rates->terms[thing], count)) ==
               NULL;
    struct sim_price price;
    struct wait_reason wait_reason;
    sim_price(foreman->reading->sim, mill, thing, count, &price);
    return foreman_can_spend(foreman, &price, &wait_reason);
}

/* The foreman never turns a notch or swaps a choice. An order for a tag also skips works that have
 * no site. */
static bool may_order(const struct sim *sim, const struct sim_mill *mill,
                      const struct sim_order *order, int thing)
{
    const struct pack_thing *def = &sim->pack->things[thing];
    if (sim_blocker(sim, mill, thing) != SIM_BLOCKER_NONE || def->resets != PACK_NONE ||
        def->kind == PACK_ENDING || (order->skips_lasting && def->lasts > 0))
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
    return foreman_terms_hold(reading, order, thing, &price, wait_reason) &&
           foreman_can_spend(foreman, &price, wait_reason);
}

bool foreman_can_reset(const struct foreman *foreman, const struct sim_order *order,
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
    return foreman_terms_hold(reading, order, layer, &nothing, wait_reason) &&
           needs_level(reading, gain, SIM_WAIT_GAIN, wait_reason) &&
           (!foreman->queue_busy || stop(wait_reason, SIM_WAIT_QUEUE));
}

bool foreman_can_act(const struct foreman *foreman, const struct sim_order *order, int thing,
                     struct wait_reason *wait_reason)
{
    return foreman_is_reset(foreman->reading->sim->pack, order)
               ? foreman_can_reset(foreman, order, wait_reason)
               : can_buy(foreman, order, thing, wait_reason);
}

const struct pack_term *foreman_price_bound(const struct sim_order *order)
{
    const struct pack_term *bound = NULL;
    for (const struct pack_term *term = order->terms; term < order->terms + order->term_count;
         term++) {
        if (term->gauge == PACK_GAUGE_PRICE && term->below &&
            (bound == NULL || num_less(term->level, bound->level)))
            bound = term;
    }
    return bound;
}

double foreman_price_cap_ms(const struct sim_order *order)
{
    const struct pack_term *bound = foreman_price_bound(order);
    return bound != NULL ? num_to_double(bound->level) * (1.0 + 1e-9) : DBL_MAX;
}

void foreman_note_price(struct foreman *foreman, int thing, int index)
{
    struct sim_price price;
    sim_price(foreman->reading->sim, foreman->reading->mill, thing, 1, &price);
    double longest_ms = 0.0;
    for (int i = 0; i < price.count; i++) {
        const struct num income = sim_income(foreman->reading, price.items[i].thing);
        const struct num cost = num_mul(price.items[i].amount, num_from_int(1000));
        /* With no income the exact test is the only one that is right for a cost of nothing. */
        const double ms = !num_is_zero(income)      ? num_to_double(num_div(cost, income))
                          : num_less(cost, NUM_ONE) ? 0.0
                                                    : DBL_MAX;
        longest_ms = ms > longest_ms ? ms : longest_ms;
    }
    foreman->price_ms[index] = longest_ms;
    foreman->priced |= UINT64_C(1) << index;
    foreman->work += ATTEMPT_WORK;
}

/* foreman_can_act for the commonest case: a purchase with no condition, and nothing kept back.
 * Funds are tested first. The thing may be blocked as well, in which case they are watched to no
 * purpose and no harm. */
static bool can_simply_buy(const struct foreman *foreman, const struct sim_order *order, int thing,
                           struct wait_reason *wait_reason)
{
    const struct sim_reading *reading = foreman->reading;
    const struct num scale = reading->mill->rates->terms[thing].cost;
    const struct pack_amount *lack = find_lack(foreman, thing, scale);
    if (lack == NULL)
        return may_order(reading->sim, reading->mill, order, thing) ||
               stop(wait_reason, SIM_WAIT_LOCKED);
    wait_reason->wait = SIM_WAIT_FUNDS;
    wait_reason->term = (struct pack_term){PACK_GAUGE_AMOUNT, lack->thing, false,
                                           sim_enough(num_mul(lack->amount, scale))};
    return false;
}

bool foreman_attempt(struct foreman *foreman, const struct sim_order *order, int thing, int index,
                     struct wait_reason *wait_reason)
{
    foreman->work += ATTEMPT_WORK + 2 * order->term_count;
    const bool simple = order->term_count == 0 && foreman->reserve.count == 0 &&
                        thing < foreman->reading->sim->pack->first[PACK_LAYER];
    if (simple ? can_simply_buy(foreman, order, thing, wait_reason)
               : foreman_can_act(foreman, order, thing, wait_reason))
        return true;
    if (index != PACK_NONE &&
        (wait_reason->wait == SIM_WAIT_FUNDS || wait_reason->wait == SIM_WAIT_QUEUE))
        foreman->unaffordable |= UINT64_C(1) << index;
    return false;
}
