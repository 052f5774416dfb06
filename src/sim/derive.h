/* Private to src/sim: working out a mill's rates from its state, in three stages. Each stage is a
 * pure function of the state and the stages before it, so a game read from a snapshot has the rates
 * that it had when written, to the bit. */
#ifndef SIM_DERIVE_H
#define SIM_DERIVE_H

#include "sim/gauge.h"
#include "sim/rates.h"

/* The first stage that a change has outdated. Later stages follow from it. */
enum sim_stage {
    SIM_STAGE_CURVES,  /* the anchor or an amount has changed */
    SIM_STAGE_FACTORS, /* a generator's count has */
    SIM_STAGE_EFFECTS, /* anything else has */
};

struct sim_clock_table {
    int64_t step_ticks;
    int steps;
    int64_t sums_pct[PACK_TIDE_STEPS_MAX + 1]; /* of the speeds in the steps before each */
    int64_t anchor_reading;
    double reading_per_s; /* on average */
    double tide_strength; /* its mean speed from the tide alone, where steady is 1 */
    double sluice_pace;   /* and what the sluices multiply that by */
};

/* effects.c */
void sim_effects_derive(const struct sim *sim, struct sim_mill *mill);

/* rates.c */
void sim_rates_derive(const struct sim *sim, struct sim_mill *mill);
/* After a generator's count has changed: its price and its milestones. */
void sim_rates_recount(const struct sim *sim, struct sim_mill *mill, int generator);
bool sim_rates_is_live(const struct pack *pack, const struct pack_effect *effect);
/* Multiplies `fixed`, or else `factor`, of each target of a multiplying effect. */
void sim_rates_multiply(struct sim_reading *reading, const struct pack_effect *effect, bool fixed);

/* curve.c */
void sim_curve_derive(const struct sim *sim, struct sim_mill *mill);

/* tide.c */
void sim_tide_tabulate(const struct pack *pack, struct sim_rates *rates);
/* Makes a clock follow the sluices: `paces` has one for each step of the tide, on any scale, and
 * `mean_pace` multiplies its strength. With NULL, it follows the tide alone. */
void sim_tide_drive(const struct pack *pack, struct sim_rates *rates, int clock,
                    const int64_t *paces, double mean_pace);
int64_t sim_tide_reading(const struct sim_clock_table *table, int64_t tick);

#endif
