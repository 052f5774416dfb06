/* A mill's sluices as plain values: a site, a table and names. What a table would do is in
 * predict/sluices/sluice_trial.h. */
#ifndef QUERY_WORLD_SLUICES_H
#define QUERY_WORLD_SLUICES_H

#include "query/known.h"
#include "sim/sluices/water.h"

/* A site and what its parts are called, which is all that it takes to show a table or to speak of
 * one. It need not come from a game. The strings are borrowed. */
struct query_waters {
    struct water_site site;
    const char *gate_ids[PACK_PLACE_GATES_MAX];
    const char *gates[PACK_PLACE_GATES_MAX];
    const char *ponds[PACK_PLACE_PONDS_MAX];
    const char *works[PACK_SITES_MAX]; /* for each load */
};

struct query_sluices {
    struct query_waters waters; /* its strings last as long as the pack */
    struct water_table table;   /* that is running */
    int64_t pace;               /* where WATER_PACE_UNIT is x1 */
};

/* Whether the mill has any gate. */
bool query_sluices_open(const struct sim *sim);
void query_sluices(const struct sim *sim, struct query_sluices *sluices);
/* Only the `phase` of that, which is cheap enough for every frame. */
double query_sluices_phase(const struct sim *sim);
/* Whether a gate, a pump or a two-way wheel has come to the mill since its row was last set. */
bool query_sluices_have_news(const struct sim *sim);
/* Whether the player may name a gate in a command. */
bool query_gate_known(const struct sim *sim, int gate);
/* The horsepower that a work takes from the sluices, or 0 if the mill has none. */
int query_power_hp(const struct sim *sim, int work);
/* The level of the mill's first pond, from 0 at low water to 1 at high water. 1 if it has none. */
double query_pond_level(const struct sim *sim);

/* Adds " GATE ROW" for each gate, as `sluices set` takes them. */
void query_table_write(const struct query_waters *waters, const struct water_table *table,
                       struct text *out);

#endif
