/* The water model: what a table of gate settings does to a mill's ponds, and the power it gives.
 * It works in integers, and knows nothing of a game, so a search can score a table in a
 * microsecond.
 *
 * In each step the sea moves first, and then each gate acts in turn. Heights are in inches. A
 * volume is an area times inches. Power is in hundredths of a horsepower (chp). */
#ifndef SIM_SLUICES_WATER_H
#define SIM_SLUICES_WATER_H

#include "pack/pack.h"

enum {
    WATER_SEA = -1, /* in place of a pond's index */
    WATER_CHP_PER_HP = 100,
    WATER_PACE_UNIT = 1000, /* the pace of a mill that has no power */
    WATER_TIDES_MAX = 200,  /* a table that has not settled after this many tides gives no power */
};

/* A cell of a table. The values are the letters that the player types. */
enum water_cell {
    WATER_SHUT = '.',
    WATER_FREE = 'f',
    WATER_WHEEL = 'w',
    WATER_PUMP = 'p',
};

/* A capacity is the most volume that passes in one step. It is 0 for a part that the gate lacks. */
struct water_gate {
    int from; /* the wheel turns as water runs from this pond to the other; the pump sends it back
               */
    int to;
    int free_capacity;
    int wheel_capacity;
    int pump_capacity;
    int least_head_in; /* the wheel passes water until the head is down to this */
    int lift_in;       /* the pump passes water until the head is up to this */
    bool two_way;      /* the wheel turns whichever way the water runs */
};

/* All that decides a table's score. Start it as {0}: two are compared with memcmp. */
struct water_site {
    int steps;
    int sea_in[PACK_SLUICE_STEPS_MAX];
    int pond_count;
    int areas[PACK_PLACE_PONDS_MAX];
    int gate_count;
    struct water_gate gates[PACK_PLACE_GATES_MAX];
    int horsepower;      /* the volume times head, in one step, that makes one horsepower */
    int pace_pct_per_hp; /* what one horsepower, kept up all through the tide, adds to the pace */
    int load_count;      /* the works that take power, from the top of the race down */
    int loads_hp[PACK_SITES_MAX];
};

/* A row for each gate of a site, as a string with a cell for each step. */
struct water_table {
    char rows[PACK_PLACE_GATES_MAX][PACK_SLUICE_STEPS_MAX + 1];
};

/* The tide that repeats for ever under one table. */
struct water_cycle {
    bool settled; /* if not, there is no power, and the volumes are those of the last tide tried */
    int tides;    /* that were run to find it: a measure of the work done */
    /* In each pond as each step begins, and at the end of the last. */
    int32_t volumes[PACK_SLUICE_STEPS_MAX + 1][PACK_PLACE_PONDS_MAX];
    /* Through each gate in each step: positive from its `from` to its `to`. */
    int32_t moved[PACK_SLUICE_STEPS_MAX][PACK_PLACE_GATES_MAX];
    int64_t power_chp[PACK_SLUICE_STEPS_MAX]; /* that the wheels give */
    int64_t used_chp[PACK_SLUICE_STEPS_MAX];  /* that the works take; with no works, all of it */
    int turning[PACK_SLUICE_STEPS_MAX];       /* how many works that is */

    /* Sums over the tide. The pumps are paid from power that no work took, and only then from the
     * works' share. `net_chp` and `net_used_chp` are what is left after that. */
    int64_t pumping_chp;
    int64_t net_chp;
    int64_t net_used_chp;
};

/* A cell that its gate has no part for acts as shut. */
void water_run(const struct water_site *site, const struct water_table *table,
               struct water_cycle *cycle);

bool water_gate_takes(const struct water_gate *gate, char cell);

/* The mean pace that a sum of power over the tide gives, where WATER_PACE_UNIT is x1. */
int64_t water_pace_of(const struct water_site *site, int64_t sum_chp);
/* A table's score: the pace that comes of the power that is used. */
int64_t water_pace(const struct water_site *site, const struct water_table *table);

#endif
