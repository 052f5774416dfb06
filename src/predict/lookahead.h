/* A copy of the game that runs ahead of it and records when things happen. Only times.c uses it. */
#ifndef PREDICT_LOOKAHEAD_H
#define PREDICT_LOOKAHEAD_H

#include "predict/times.h"

/* Starts as {0}. A time is exact once the copy has reached it, or has shown that it never comes. */
struct predict_lookahead {
    struct sim *ahead;
    enum sim_side side;
    bool finished; /* nothing more will ever happen in its mill */

    struct query_things wanted;  /* things whose times are not yet exact */
    struct predict_time *afford; /* by thing; the owner's */

    int entries_wanted;
    struct predict_time entry[SIM_QUEUE_MAX];
    struct predict_time entry_done[SIM_QUEUE_MAX];
    int64_t entry_left[SIM_QUEUE_MAX];

    bool goal_wanted;
    struct query_goal goal;
    struct predict_time goal_time;
};

/* Starts from a copy of `sim`, with no times wanted. The lookahead must not move in memory after
 * this. */
void predict_lookahead_begin(struct predict_lookahead *lookahead, const struct sim *sim,
                             struct predict_time *afford);
void predict_lookahead_free(struct predict_lookahead *lookahead);

void predict_lookahead_want_thing(struct predict_lookahead *lookahead, int thing);
void predict_lookahead_want_queue(struct predict_lookahead *lookahead);
void predict_lookahead_want_goal(struct predict_lookahead *lookahead,
                                 const struct query_goal *goal);
bool predict_lookahead_wants(const struct predict_lookahead *lookahead);

/* Goes on to the next tick at which something might happen, or finishes. */
void predict_lookahead_visit(struct predict_lookahead *lookahead);
/* Gives what is still wanted the time that it would have if nothing else happened. */
void predict_lookahead_guess(struct predict_lookahead *lookahead);

#endif
