/* Private to src/solver: an estuary's rates under any layout and table, without running the engine.
 * The foreman soon has all that he may buy, so the time to the goal follows from the rates to
 * within a few per cent. It uses only + - * / and sqrt, so every machine agrees. */
#ifndef SOLVER_MODEL_H
#define SOLVER_MODEL_H

#include "estuary/estuary.h"

enum {
    MODEL_FLOWS_MAX = 4 * ESTUARY_WORKS_MAX,
    MODEL_MEASURED_MAX = 16,
};

/* The estuary under one set of choices. */
struct model {
    const struct estuary *estuary;
    struct sim *game; /* with an empty race */
    int sites;
    int works;
    struct water_site site; /* with no loads */
    int power_hp[ESTUARY_WORKS_MAX];
    int flow_count;
    struct model_flow {
        int work;
        int good;
        double share_per_s; /* of the goal, with all bought, before neighbours and clocks */
    } flows[MODEL_FLOWS_MAX];
    int measured_count; /* effects that depend on the layout */
    const struct pack_effect *measured[MODEL_MEASURED_MAX];
};

/* What a layout makes at a pace of x1, as shares of the goal a second, by good and by the power
 * that sets its pace. */
struct model_race {
    double rates[ESTUARY_GOODS_MAX][PACK_POWER_USED + 1];
    struct water_site site; /* with the layout's loads */
};

struct model_time {
    double seconds; /* for the slowest good */
    double blend;   /* of all the goods' times, which gives a search a slope to follow */
};

void model_open(struct model *model, const struct estuary *estuary,
                const uint8_t options[ESTUARY_GROUPS_MAX]);
void model_close(struct model *model);

void model_race(const struct model *model, const uint8_t sites[ESTUARY_SITES_MAX],
                struct model_race *race);
/* The sums of power over the tide are those of `struct water_cycle`. */
struct model_time model_time(const struct model *model, const struct model_race *race,
                             int64_t net_used_chp, int64_t net_chp);
struct model_time model_plan_time(const struct model *model, const struct estuary_plan *plan);

#endif
