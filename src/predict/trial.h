/* What a command would change, found by applying it to a copy. */
#ifndef PREDICT_TRIAL_H
#define PREDICT_TRIAL_H

#include "query/known.h"

/* A copy of a game to try things on. Keep one: its memory is reused. */
struct predict_trial;

struct predict_trial *predict_trial_new(void);
void predict_trial_free(struct predict_trial *trial);
void predict_trial_begin(struct predict_trial *trial, const struct sim *sim);
/* These four need a trial that has begun. Any query can read the copy, but it may have seen more
 * than the player has: take names from the real game. */
bool predict_trial_do(struct predict_trial *trial, const char *line, struct error *error);
void predict_trial_wait(struct predict_trial *trial, int64_t ticks);
/* `work` is a budget (see sim_work). Returns whether it got to `to_tick`. */
bool predict_trial_advance(struct predict_trial *trial, int64_t to_tick, int64_t work);
const struct sim *predict_trial_sim(const struct predict_trial *trial);

enum {
    QUERY_SHIFTS_MAX = 16
};

/* What is made of one resource or generator a second, averaged over the tide. */
struct predict_shift {
    int thing;
    struct num before;
    struct num after;
};

struct predict_change {
    int place; /* the port of the mill that changes, or PACK_NONE for home */
    int count; /* only those seen that differ, resources first */
    struct predict_shift shifts[QUERY_SHIFTS_MAX];
    struct sim_price cost;
    /* Until the extra output has repaid the cost, counting milestones and what builders build.
     * Unlike goods are compared by the time that each takes to earn. A length of time, or
     * SIM_NEVER. */
    int64_t payback_ticks;
};

/* Both begin the trial afresh and leave the result in it. The first fails as the command would. The
 * second is for `count` more of a thing whether or not they can be paid for yet, and fails only if
 * the thing is barred. */
bool predict_preview(struct predict_trial *trial, const struct sim *sim, const char *line,
                     struct predict_change *change, struct error *error);
bool predict_one_more(struct predict_trial *trial, const struct sim *sim, int thing, int64_t count,
                      struct predict_change *change);

/* Whether a shift is too slight to mention beside the others in its change. */
bool predict_shift_is_slight(const struct predict_change *change, int index);

#endif
