/* Finds how long a reset's gain takes to grow. That needs the game to be run ahead, so the answer
 * is cached until the game changes. */
#ifndef PREDICT_WAIT_H
#define PREDICT_WAIT_H

#include "predict/times.h"

/* Starts as {0}. */
struct predict_wait {
    struct num gain; /* a tenth more than there was to gain when it was found, and at least one */
    struct predict_time time; /* within this run, as if no reset were ordered or queued */
    bool cut_short;           /* an order or the queue will end the run before then */

    /* Private. */
    bool found;
    int layer;
    uint64_t changes;
    int64_t anchor_tick;
    int64_t found_tick;
};

/* Call it before reading. The layer must give something, and the player be at home. Returns whether
 * it had to search. */
bool predict_wait_update(struct predict_wait *wait, const struct sim *sim, int layer);

/* Takes from a copy the orders and queue entries that would end the run. The player must be at
 * home. Returns whether it had any. */
bool predict_drop_resets(struct sim *copy);

#endif
