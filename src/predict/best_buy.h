/* What to buy next, found by trying purchases on a copy. */
#ifndef PREDICT_BEST_BUY_H
#define PREDICT_BEST_BUY_H

#include "predict/trial.h"

/* Whether trying `count` purchases, each on a copy of the game, takes no noticeable time. */
bool predict_can_try_all(const struct sim *sim, int count);
/* The generator that would pay for itself soonest. It is PACK_NONE if there are not two to compare,
 * or if the pack is too large to try them all. This overwrites the trial, and is too slow for every
 * frame. */
int predict_best_buy(struct predict_trial *trial, const struct sim *sim);

/* The upgrades for sale that can be paid for together, taking the cheapest first. This overwrites
 * the trial. */
void predict_upgrades_affordable(struct predict_trial *trial, const struct sim *sim,
                                 struct query_things *things);

#endif
