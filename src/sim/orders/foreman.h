/* Private to src/sim/orders: deciding whether an order can act. A function that returns false fills
 * in the reason. */
#ifndef SIM_ORDERS_FOREMAN_H
#define SIM_ORDERS_FOREMAN_H

#include <float.h>

#include "sim/orders/orders.h"
#include "sim/price.h"
#include "sim/rates.h"

enum {
    FOREMAN_NOTED_MAX = 64 /* generators of which a foreman keeps notes: the bits of a word */
};

/* The foreman at one mill, until the mill next changes. Many orders may name the same generator,
 * so he keeps notes that let most of them be ruled out without working out its price again. */
struct foreman {
    struct sim_reading *reading;
    bool queue_busy;
    struct sim_price reserve; /* for the head of the queue */
    int64_t work;             /* done so far, over all changes */

    uint64_t unaffordable; /* a bit for each generator that he has found he cannot pay for */
    uint64_t priced;       /* a bit for each that is in `price_ms` */
    double price_ms[FOREMAN_NOTED_MAX]; /* its `price` gauge, but for rounding */
};

/* What stops an order, and the term to watch for it: one whose gauge is `price`, if none. */
struct wait_reason {
    enum sim_wait wait;
    int term_index;
    struct pack_term term;
};

/* Call it first, and again after each change to the mill. */
void foreman_take_stock(struct foreman *foreman, struct sim_reading *reading);
/* Whether income would pay `price` within that time. */
bool foreman_is_cheap(struct sim_reading *reading, const struct sim_price *price,
                      struct num within_ms, struct wait_reason *wait_reason);
/* Whether the order's condition holds for the next one of `thing`, which costs `price`. */
bool foreman_terms_hold(struct sim_reading *reading, const struct sim_order *order, int thing,
                        const struct sim_price *price, struct wait_reason *wait_reason);
/* Whether he can pay and still leave what the head of the queue needs. */
bool foreman_can_spend(const struct foreman *foreman, const struct sim_price *price,
                       struct wait_reason *wait_reason);
/* The same for the next `count` of a thing. */
bool foreman_can_pay(const struct foreman *foreman, int thing, int64_t count);
bool foreman_can_reset(const struct foreman *foreman, const struct sim_order *order,
                       struct wait_reason *wait_reason);
/* Whether the order would buy `thing`, or reset, now. */
bool foreman_can_act(const struct foreman *foreman, const struct sim_order *order, int thing,
                     struct wait_reason *wait_reason);
/* The order's tightest "price <" term, or NULL. */
const struct pack_term *foreman_price_bound(const struct sim_order *order);
/* A price above this fails the order's condition for certain. The margin is far wider than any
 * rounding, so a price near the bound is left to the exact test. */
double foreman_price_cap_ms(const struct sim_order *order);
/* Fills in `price_ms`. */
void foreman_note_price(struct foreman *foreman, int thing, int index);
/* Like foreman_can_act, but counts the work and notes a generator that cannot be paid for. */
bool foreman_attempt(struct foreman *foreman, const struct sim_order *order, int thing, int index,
                     struct wait_reason *wait_reason);

static inline bool foreman_is_reset(const struct pack *pack, const struct sim_order *order)
{
    return pack->things[order->thing].kind == PACK_LAYER;
}

/* A quick test that skips the many upgrades which are locked or already bought. From `at`, it
 * moves by `step` until it finds a member worth trying, or passes an end of the list. */
static inline int foreman_find_candidate(const struct pack *pack, const struct sim_mill *mill,
                                         struct pack_list members, int at, int step)
{
    const int first_once = pack->first[PACK_UPGRADE];
    const unsigned once_count = (unsigned)(pack->first[PACK_LAYER] - first_once);
    const int64_t *count = mill->count;
    const bool *available = mill->available;
    for (; at >= 0 && at < members.count; at += step) {
        const int thing = members.things[at];
        if (((unsigned)(thing - first_once) >= once_count || count[thing] == 0) && available[thing])
            break;
    }
    return at;
}

/* The index of a thing in the foreman's notes, or PACK_NONE if he keeps none on it. */
static inline int foreman_note_index(const struct pack *pack, int thing)
{
    const int index = thing - pack->first[PACK_GENERATOR];
    return index >= 0 && index < FOREMAN_NOTED_MAX && thing < pack->first[PACK_UPGRADE] ? index
                                                                                        : PACK_NONE;
}

static inline bool foreman_is_over_cap(struct foreman *foreman, int thing, int index, double cap_ms)
{
    if (index == PACK_NONE || cap_ms >= DBL_MAX)
        return false;
    if ((foreman->priced >> index & 1) == 0)
        foreman_note_price(foreman, thing, index);
    return foreman->price_ms[index] > cap_ms;
}

static inline bool foreman_is_unaffordable(const struct foreman *foreman, int index)
{
    return index != PACK_NONE && (foreman->unaffordable >> index & 1) != 0;
}

#endif
