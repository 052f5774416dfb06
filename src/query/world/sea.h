/* The open sea: how far the player has come, and what is on offer. */
#ifndef QUERY_WORLD_SEA_H
#define QUERY_WORLD_SEA_H

#include "estuary/id.h"
#include "query/known.h"
#include "sim/sea/state.h"

struct query_sea {
    int feature; /* that opened it */
    struct sim_sea now;
    bool arrived;
    int held; /* gifts */
    int holds;
    struct sim_price cargo; /* that a win would load now */
    int64_t passage_ticks;  /* with that cargo */
};

bool query_sea_open(const struct sim *sim);
/* Whether the sea is open, and the ship is at the estuaries on offer. */
bool query_sea_arrived(const struct sim *sim);
/* Estuaries won, or SIM_NEVER if there are none or `thing` is not the sea's feature. */
int64_t query_sea_depth(const struct sim *sim, int thing);
bool query_is_sea(const struct pack *pack, int thing);

/* The sea must be open for these. */
struct query_sea query_sea(const struct sim *sim);
struct estuary_id query_sea_offer(const struct sim *sim, int index);
/* The gift for an estuary's `gift`, or PACK_NONE. */
int query_sea_gift(const struct sim *sim, const char *sent);
/* The latest beat of the story that needs estuaries won, or PACK_NONE. */
int query_sea_trail(const struct sim *sim);

#endif
