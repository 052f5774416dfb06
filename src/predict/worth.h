/* What a reset and the things that its gain buys are worth, found by running a copy of the mill at
 * home under the player's own orders. Orders and queue entries that would end the run are left out.
 */
#ifndef PREDICT_WORTH_H
#define PREDICT_WORTH_H

#include "predict/trial.h"

enum {
    PREDICT_WORTHS_MAX = 64
};

/* Answers that are kept until a run ends or they grow old. It starts as {0}, and should be set to
 * that again after each command of the player's. */
struct predict_worths {
    bool filled;
    int layer;
    int64_t start_tick; /* of the run */
    int64_t made_tick;
    int64_t end_tick; /* at which gains are compared */

    bool has_next_run;
    int64_t next_run_ticks;

    bool has_base;
    struct num base_gain;
    int count;
    struct predict_worth {
        int thing;
        double factor;
    } items[PREDICT_WORTHS_MAX];
};

/* After a reset now, how long the next run would take to gain as much as this one has. It is
 * SIM_NEVER if that is far off, or too slow to find. The layer must give something. */
int64_t predict_next_run_ticks(struct predict_worths *worths, const struct sim *sim, int layer);

/* The factor by which one more of a thing, bought now, would raise the layer's gain at
 * `worths->end_tick`; or 0 if that cannot be told. It takes some milliseconds unless it is known.
 */
double predict_worth(struct predict_worths *worths, struct predict_trial *trial,
                     const struct sim *sim, int layer, int thing);
bool predict_worth_is_known(struct predict_worths *worths, const struct sim *sim, int layer,
                            int thing);

#endif
