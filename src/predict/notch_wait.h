/* How far off the next notch is. Its price is paid with the gain of a reset, which no income shows.
 */
#ifndef PREDICT_NOTCH_WAIT_H
#define PREDICT_NOTCH_WAIT_H

#include "predict/trial.h"

/* The part of the cheapest notch's price that is held, or that a reset would give now: from 0 to 1.
 * It is 0 if no notch is for sale. */
double predict_notch_share(const struct sim *sim);

/* About when that reaches 1 if the game is left alone, or SIM_NEVER if it is too far off to tell.
 * It overwrites the trial, and may take as long as a few frames. */
int64_t predict_notch_tick(struct predict_trial *trial, const struct sim *sim);

#endif
