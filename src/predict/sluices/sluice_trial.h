/* What a sluice table would do on a site. Nothing here reads a game. */
#ifndef PREDICT_SLUICES_SLUICE_TRIAL_H
#define PREDICT_SLUICES_SLUICE_TRIAL_H

#include "sim/sluices/water.h"

enum {
    SLUICE_SETTINGS_MAX = sizeof PACK_CELLS - 1
};

/* A table, with the tide that repeats under it. */
struct sluice_trial {
    struct water_table table;
    struct water_cycle cycle;
    int64_t pace; /* where WATER_PACE_UNIT is x1 */
};

struct sluice_cell {
    int gate;
    int step;
};

/* A trial for each setting that one cell can take, in the order of PACK_CELLS. */
struct sluice_options {
    int count;
    int best; /* the one with most pace, of those that the cell does not have now; or -1 */
    struct sluice_trial trials[SLUICE_SETTINGS_MAX];
};

void sluice_trial_run(const struct water_site *site, const struct water_table *table,
                      struct sluice_trial *trial);
void sluice_trial_options(const struct water_site *site, const struct water_table *table,
                          struct sluice_cell cell, struct sluice_options *options);
/* Both sites must have started as {0}. */
bool sluice_trial_same_site(const struct water_site *a, const struct water_site *b);
bool sluice_trial_takes(const struct water_site *site, int gate, char setting);

/* The level of a pond or of WATER_SEA as the first gate finds it in a step. */
double sluice_trial_level_ft(const struct water_site *site, const struct water_cycle *cycle,
                             int body, int step);
/* How far a gate's `from` stands above its `to`, when its turn comes in a step. */
double sluice_trial_head_ft(const struct water_site *site, const struct water_cycle *cycle,
                            struct sluice_cell cell);
/* The free cell that lets most power past a wheel which could have had it. False if none does. */
bool sluice_trial_waste(const struct water_site *site, const struct sluice_trial *trial,
                        struct sluice_cell *worst);

#endif
