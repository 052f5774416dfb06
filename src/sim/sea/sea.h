/* The open sea: estuaries without end, of which the player wins one at a time.
 * docs/later-acts.md has the rules.
 *
 * The engine cannot make an estuary, so the line of a win carries what it came to:
 *
 *     landfall CODE NAME DEPTH MEDAL GIFT PAR_TICKS
 *
 * This folder holds NAME and DEPTH to the offers. estuary/landfall.h holds the rest to the code. */
#ifndef SIM_SEA_SEA_H
#define SIM_SEA_SEA_H

#include "sim/price.h"
#include "sim/sea/state.h"

struct sim_sea_offer {
    char name[24]; /* the estuary's seed */
    int depth;
};

/* The feature that opens the sea and has its keys, or PACK_NONE if the pack has no sea. */
int sim_sea_feature(const struct pack *pack);
bool sim_sea_open(const struct sim *sim);
/* Fails with ERROR_REFUSED unless the sea is open and the ship has arrived. */
bool sim_sea_ready(const struct sim *sim, struct error *error);
/* `index` is below SIM_SEA_OFFERS. */
struct sim_sea_offer sim_sea_offer(const struct sim *sim, int index);
/* The index of the offer with that name and depth. Fails with ERROR_REFUSED. */
bool sim_sea_find_offer(const struct sim *sim, const char *name, int64_t depth, int *index,
                        struct error *error);
/* The pack's gift for what an estuary sends, or PACK_NONE. */
int sim_sea_gift(const struct pack *pack, const char *sent);
int sim_sea_gifts_held(const struct sim *sim);

/* What a win would load now: half of each of the stores at home. */
void sim_sea_cargo(const struct sim *sim, struct sim_price *cargo);
/* How long the passage to the next estuaries takes with that cargo. */
int64_t sim_sea_passage_ticks(const struct pack *pack, const struct sim_price *cargo);

#endif
