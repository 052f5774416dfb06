#include "predict/notch_wait.h"

#include "predict/forecast.h"
#include "query/resources.h"
#include "query/shop.h"
#include "query/world/gate.h"
#include "sim/events/advance.h"

enum {
    STRIDE_TICKS = 5 * 60 * SIM_TICKS_PER_S,
    HORIZON_TICKS = 3 * 24 * 3600 * SIM_TICKS_PER_S,
    MOST_WORK = 4 * QUERY_SCREEN_WORK,
};

static struct num within_reach(const struct sim *sim, int resource)
{
    struct num amount = query_holding(sim, resource).amount;
    PACK_EACH (query_pack(sim), PACK_LAYER, layer) {
        const struct pack_layer *it = &query_pack(sim)->things[layer].layer;
        struct query_reset reset;
        if (it->gives != resource || !it->by_hand)
            continue;
        query_reset(sim, layer, &reset);
        amount = num_add(amount, reset.allowed ? reset.gain : NUM_ZERO);
    }
    return amount;
}

static double share_of(const struct sim *sim, int notch)
{
    struct query_row row;
    query_row(sim, notch, &row);
    double least = row.bar == SIM_BLOCKER_NONE ? 1.0 : 0.0;
    for (int i = 0; i < row.price.count; i++) {
        const struct pack_amount part = row.price.items[i];
        const double share = query_share(within_reach(sim, part.thing), part.amount);
        least = share < least ? share : least;
    }
    return least;
}

double predict_notch_share(const struct sim *sim)
{
    double most = 0.0;
    PACK_EACH (query_pack(sim), PACK_NOTCH, notch) {
        const double share = query_seen(sim, notch) ? share_of(sim, notch) : 0.0;
        most = share > most ? share : most;
    }
    return most;
}

int64_t predict_notch_tick(struct predict_trial *trial, const struct sim *sim)
{
    predict_trial_begin(trial, sim);
    (void)predict_trial_do(trial, "resume", NULL);
    const struct sim *copy = predict_trial_sim(trial);
    const int64_t limit = sim_work(copy) + MOST_WORK;
    while (predict_notch_share(copy) < 1.0) {
        const int64_t to_tick = query_tick(copy) + STRIDE_TICKS;
        if (to_tick > query_tick(sim) + HORIZON_TICKS || to_tick > SIM_TICK_MAX ||
            sim_work(copy) >= limit ||
            !predict_trial_advance(trial, to_tick, limit - sim_work(copy)))
            return SIM_NEVER;
    }
    return query_tick(copy);
}
