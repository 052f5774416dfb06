/* Tides, as warped clocks. A clock's reading is a whole number in closed form, so a tide is never
 * an event. Every tide is at the start of its table at tick 0. */
#ifndef SIM_TIDE_H
#define SIM_TIDE_H

#include "sim/sim.h"

struct sim_water {
    double height_ft;
    double level;      /* from 0 at this tide's lowest to 1 at its highest */
    double run;        /* how far the water has flowed since tick 0, in seconds of full flow */
    int direction;     /* -1 towards low water, 1 towards high water, 0 if it never moves */
    int64_t turn_tick; /* when it gets there, or SIM_NEVER */
};

/* For pictures and readouts. `tide` may be PACK_NONE. */
struct sim_water sim_water(const struct pack *pack, int tide, int64_t tick);

/* A clock's mean speed in this mill from the tide, where steady is 1; what the sluices multiply
 * that by; and its speed now, as a share of the product. */
double sim_clock_strength(const struct sim *sim, const struct sim_mill *mill, int clock);
double sim_clock_sluice_pace(const struct sim *sim, const struct sim_mill *mill, int clock);
double sim_clock_pace(const struct sim *sim, const struct sim_mill *mill, int clock, int64_t tick);

#endif
