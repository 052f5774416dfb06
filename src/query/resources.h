/* What the mill holds and makes, and its tide. Cheap enough for every frame.
 *
 * `between` is the share of a tick that has passed since the game's own, from 0 to 1. The display
 * then runs from the last tick's value up to this one's, never across a purchase or a reset, so it
 * never shows more than is there. Pass 1 for the present value. */
#ifndef QUERY_RESOURCES_H
#define QUERY_RESOURCES_H

#include "query/known.h"
#include "sim/tide.h"

struct query_holding {
    int resource;
    struct num amount;
    struct num rate;   /* a second, at this moment of the tide */
    struct num income; /* a second, averaged over the tide */
    bool rises;        /* false for what nothing makes, such as a reset's gain */
};

/* Fills in the resources seen, in the pack's order, up to `room`. Returns how many. */
int query_resources(const struct sim *sim, double between, struct query_holding *holdings,
                    int room);
struct query_holding query_holding(const struct sim *sim, int resource);
/* How much has been made since it was last cleared; in all; and in all at home, wherever the player
 * is. */
struct num query_made(const struct sim *sim, int resource);
struct num query_ever(const struct sim *sim, int resource);
struct num query_ever_at_home(const struct sim *sim, int resource);

/* What one crank gives. Empty if the pack has no cranking. */
void query_crank(const struct sim *sim, struct sim_price *yield);

struct query_tide {
    int tide;   /* or PACK_NONE */
    bool shown; /* there is a tide, and the player has its readout */
    struct sim_water water;
};

struct query_tide query_tide(const struct sim *sim, double between);
/* The water of any tide at this moment, for the picture of a port. */
struct sim_water query_water(const struct sim *sim, int tide, double between);
/* How fast a generator is running now, as a share of its own average. */
double query_pace(const struct sim *sim, int generator);

#endif
