#include "predict/best_buy.h"

#include <stdlib.h>

#include "query/shop.h"

enum {
    WORK_MAX = 1000000 /* the purchases to try, times the things that are copied for each */
};

bool predict_can_try_all(const struct sim *sim, int count)
{
    return count <= WORK_MAX / query_pack(sim)->thing_count;
}

int predict_best_buy(struct predict_trial *trial, const struct sim *sim)
{
    struct query_things generators = {0};
    int64_t least_ticks = SIM_NEVER;
    int best = PACK_NONE;
    query_shop(sim, QUERY_GENERATORS, &generators);
    const bool worthwhile = generators.count > 1 && predict_can_try_all(sim, generators.count);
    for (int i = 0; worthwhile && i < generators.count; i++) {
        struct predict_change change;
        if (!query_is_node(sim, generators.items[i]) &&
            predict_one_more(trial, sim, generators.items[i], 1, &change) &&
            change.payback_ticks < least_ticks) {
            least_ticks = change.payback_ticks;
            best = generators.items[i];
        }
    }
    free(generators.items);
    return best;
}

void predict_upgrades_affordable(struct predict_trial *trial, const struct sim *sim,
                                 struct query_things *things)
{
    int count = 0;
    query_upgrades(sim, things);
    predict_trial_begin(trial, sim);
    for (int i = 0; i < things->count; i++)
        if (predict_trial_do(trial, query_line("buy %s", query_id(sim, things->items[i])).text,
                             NULL))
            things->items[count++] = things->items[i];
    things->count = count;
}
