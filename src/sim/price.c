#include "sim/price.h"

#include "pack/traits.h"
#include "sim/rates.h"

int sim_chosen(const struct sim *sim, const struct sim_mill *mill, int group)
{
    const struct pack_list members = sim->pack->things[group].members;
    for (int i = 0; i < members.count; i++) {
        const int member = members.things[i];
        if (mill->count[member] > 0 && sim->pack->things[member].group == group)
            return member;
    }
    return PACK_NONE;
}

static bool is_excluded(const struct sim *sim, const struct sim_mill *mill, int group)
{
    const int held = sim_chosen(sim, mill, group);
    return held != PACK_NONE && !mill->rates->terms[held].off &&
           sim->tick - mill->start_tick >= sim->pack->things[group].rechoose_ticks;
}

enum sim_blocker sim_blocker(const struct sim *sim, const struct sim_mill *mill, int thing)
{
    const struct pack_thing *def = &sim->pack->things[thing];
    if (!pack_kind_in(def->kind, PACK_SOLD))
        return SIM_BLOCKER_NOT_SOLD;
    if (mill->side == SIM_AWAY && (def->lasts > 0 || def->resets != PACK_NONE))
        return SIM_BLOCKER_AWAY;
    if (!mill->available[thing])
        return SIM_BLOCKER_LOCKED;
    if (mill->rates->terms[thing].off)
        return SIM_BLOCKER_BANNED;
    if (mill->count[thing] >= mill->rates->terms[thing].limit)
        return SIM_BLOCKER_FULL;
    if (def->kind == PACK_CHOICE && is_excluded(sim, mill, def->group))
        return SIM_BLOCKER_EXCLUDED;
    return SIM_BLOCKER_NONE;
}

void sim_price(const struct sim *sim, const struct sim_mill *mill, int thing, int64_t count,
               struct sim_price *price)
{
    const struct pack_amounts cost = sim->pack->things[thing].cost;
    const struct num scale = sim_price_scale(&mill->rates->terms[thing], count);
    price->count = cost.count;
    for (int i = 0; i < cost.count; i++)
        price->items[i] =
            (struct pack_amount){cost.items[i].thing, num_mul(cost.items[i].amount, scale)};
}

bool sim_affords(struct sim_reading *reading, const struct sim_price *price)
{
    for (int i = 0; i < price->count; i++) {
        if (num_less(sim_amount(reading, price->items[i].thing),
                     sim_enough(price->items[i].amount)))
            return false;
    }
    return true;
}

struct pack_cond sim_price_cond(const struct sim_price *price,
                                struct pack_term terms[PACK_PRICE_MAX])
{
    for (int i = 0; i < price->count; i++)
        terms[i] = (struct pack_term){PACK_GAUGE_AMOUNT, price->items[i].thing, false,
                                      sim_enough(price->items[i].amount)};
    return (struct pack_cond){terms, price->count};
}

int64_t sim_most_allowed(int64_t known, int64_t limit, sim_allows_fn *allows, void *context)
{
    int64_t too_many = limit + 1;
    for (int64_t stride = 1; known + stride < too_many; stride *= 2) {
        if (!allows(context, known + stride)) {
            too_many = known + stride;
            break;
        }
        known += stride;
    }
    while (too_many - known > 1) {
        const int64_t middle = known + (too_many - known) / 2;
        if (allows(context, middle))
            known = middle;
        else
            too_many = middle;
    }
    return known;
}

struct count_search {
    struct sim_reading *reading;
    int thing;
};

static bool affords_count(void *context, int64_t count)
{
    const struct count_search *count_search = context;
    struct sim_price price;
    sim_price(count_search->reading->sim, count_search->reading->mill, count_search->thing, count,
              &price);
    return sim_affords(count_search->reading, &price);
}

int64_t sim_most_affordable(struct sim_reading *reading, int thing)
{
    const struct sim_mill *mill = reading->mill;
    if (sim_blocker(reading->sim, mill, thing) != SIM_BLOCKER_NONE)
        return 0;
    struct count_search count_search = {reading, thing};
    return sim_most_allowed(0, mill->rates->terms[thing].limit - mill->count[thing], affords_count,
                            &count_search);
}
