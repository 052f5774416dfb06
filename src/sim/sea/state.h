/* The open sea's part of a game's state. The gifts that are held are counts, like any other. */
#ifndef SIM_SEA_STATE_H
#define SIM_SEA_STATE_H

#include <stdint.h>

enum {
    SIM_SEA_OFFERS = 3, /* estuaries to pick from, each deeper than the one before */
};

struct sim_sea {
    int64_t wins;
    int64_t laurels;    /* for each win, its medal from 1 to 3 times its place among the offers */
    int64_t ready_tick; /* when the ship reaches the estuaries on offer */
    int gift;           /* that the latest win offers, or PACK_NONE */
};

/* What a `landfall` claims. */
struct sim_landfall {
    int laurels;
    int gift; /* or PACK_NONE, if the pack has none of that name */
};

#endif
