/* What things cost, and whether they can be had. Buying, `max`, the queue, the foreman and the
 * screen all ask here, so they cannot disagree. */
#ifndef SIM_PRICE_H
#define SIM_PRICE_H

#include "sim/gauge.h"

struct sim_price {
    int count;
    struct pack_amount items[PACK_PRICE_MAX];
};

/* Why a thing cannot be bought, other than its price. */
enum sim_blocker {
    SIM_BLOCKER_NONE,
    SIM_BLOCKER_LOCKED,   /* its `needs` has not held */
    SIM_BLOCKER_FULL,     /* at its limit */
    SIM_BLOCKER_BANNED,   /* switched off by an effect */
    SIM_BLOCKER_EXCLUDED, /* another of its group is held, and it is too late to swap */
    SIM_BLOCKER_AWAY,     /* it lasts or resets, so only the mill at home can buy it */
    SIM_BLOCKER_NOT_SOLD, /* not a generator, upgrade, choice, notch or ending */
};

enum sim_blocker sim_blocker(const struct sim *sim, const struct sim_mill *mill, int thing);

/* Gives the price of the next `count` together. For a port, it is the price of sailing there. */
void sim_price(const struct sim *sim, const struct sim_mill *mill, int thing, int64_t count,
               struct sim_price *price);

#define SIM_ENOUGH (1.0 - 1e-14)

/* Returns the least balance that pays `cost`. It is slightly less than the cost, because 100 * 1.1
 * is more than 110 in binary. */
static inline struct num sim_enough(struct num cost)
{
    return num_make(cost.mantissa * SIM_ENOUGH, cost.exponent);
}

/* num_less(funds, sim_enough(num_mul(cost, scale))), but quicker. The product of two mantissas is
 * from 1 to 4, so a wider gap between the exponents changes nothing. */
static inline bool sim_falls_short(struct num funds, struct num cost, struct num scale)
{
    const int64_t exponent = cost.exponent + scale.exponent;
    const double mantissa = cost.mantissa * scale.mantissa;
    const int64_t gap = funds.exponent - exponent;
    if (mantissa < 1.0 || num_is_zero(funds) || exponent < -NUM_EXPONENT_MAX / 2 ||
        exponent > NUM_EXPONENT_MAX / 2)
        return num_less(funds, sim_enough(num_mul(cost, scale)));
    return funds.mantissa * num_two_to(gap < -2 ? -2 : gap > 2 ? 2 : gap) < mantissa * SIM_ENOUGH;
}

bool sim_affords(struct sim_reading *reading, const struct sim_price *price);
/* The same test as a condition, for sim_when. */
struct pack_cond sim_price_cond(const struct sim_price *price,
                                struct pack_term terms[PACK_PRICE_MAX]);

/* How many `buy THING max` would buy, within the thing's limit. */
int64_t sim_most_affordable(struct sim_reading *reading, int thing);

/* The greatest count up to `limit` that `allows` takes, given that it takes all up to `known`, and
 * none past the first that it refuses. */
typedef bool sim_allows_fn(void *context, int64_t count);
int64_t sim_most_allowed(int64_t known, int64_t limit, sim_allows_fn *allows, void *context);

/* The member of a group that this mill holds, or PACK_NONE. */
int sim_chosen(const struct sim *sim, const struct sim_mill *mill, int group);

#endif
