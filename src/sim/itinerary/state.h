/* The itinerary's part of a game's state. */
#ifndef SIM_ITINERARY_STATE_H
#define SIM_ITINERARY_STATE_H

#include <stdbool.h>

enum {
    SIM_LEGS_MAX = 16,
    SIM_LEG_LIST_MAX = 8, /* ports in a leg's chain, and choices in a leg */
};

struct sim_leg_list {
    int count;
    int things[SIM_LEG_LIST_MAX];
};

struct sim_leg {
    int port;
    struct sim_leg_list via;  /* a ship comes from the first to the port, and so on back */
    struct sim_leg_list with; /* choices, each of another group */
    int mark;                 /* not state: a forecast may number the legs of its copy */
};

struct sim_itinerary {
    bool running;
    bool under_way;     /* the voyage is a leg, and `sim_record.old_import` holds the routes */
    struct sim_leg now; /* that leg; it has no choices if none is under way */
    int old_home_import;
    int count; /* of the legs still to sail */
    struct sim_leg legs[SIM_LEGS_MAX];
};

#endif
