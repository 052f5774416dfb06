/* The sluices' part of a game's state, and what a mill works out from it. */
#ifndef SIM_SLUICES_STATE_H
#define SIM_SLUICES_STATE_H

#include "sim/sluices/water.h"

/* The parts that a gate can gain. Their numbers are in snapshots. */
enum {
    SIM_PART_TWO_WAY = 1,
    SIM_PART_PUMP = 2,
    SIM_PARTS = 3,
};

/* What the player set one gate to. It is "" until then, and the gate keeps its starting row. A gate
 * is at one place, so a row outlasts every reset and voyage, and can be set before sailing. */
struct sim_sluice_row {
    char cells[PACK_SLUICE_STEPS_MAX + 1];
    unsigned lacked; /* the parts that the gate did not have when this was set */
};

/* The rows that one command sets. They are all at one place. */
struct sim_sluice_rows {
    int count;
    int gates[PACK_PLACE_GATES_MAX];
    struct water_table table;
};

/* A mill's sluices as they now stand. This is derived, and is not state. */
struct sim_sluices {
    int tide;
    int gates[PACK_PLACE_GATES_MAX]; /* the thing for each gate of the site, and for each pond */
    int ponds[PACK_PLACE_PONDS_MAX];
    int works[PACK_SITES_MAX]; /* and for each load */
    struct water_site site;    /* with no gates, if the mill has none yet */
    struct water_table table;
    int64_t pace; /* the table's score, where WATER_PACE_UNIT is x1 */
};

#endif
