/* A copy of the game that runs ahead of it and records when things happen. Only times.c uses it. */
#ifndef PREDICT_LOOKAHEAD_H
#define PREDICT_LOOKAHEAD_H

#include "predict/times.h"

/* Starts as {0}. A time is exact once the copy has reached it, or has shown that it never comes. */
struct query_lookahead {
    struct sim *ahead;
    enum sim_side side;
    bool finished; /* nothing more will ever happen in its mill */

    struct query_things wanted; /* things whose times are not yet exact */
    struct query_time *afford;  /* by thing; the owner's */

    int entries_wanted;
    struct query_time entry[SIM_QUEUE_MAX];
    struct query_time entry_done[SIM_QUEUE_MAX];
    int64_t entry_left[SIM_QUEUE_MAX];

    bool goal_wanted;
    struct query_goal goal;
    struct query_time goal_time;
};

/* Starts from a copy of `sim`, with no times wanted. The lookahead must not move in memory after
 * this. */
void query_lookahead_begin(struct query_lookahead *lookahead, const struct sim *sim,
                           struct query_time *afford);
void query_lookahead_free(struct query_lookahead *lookahead);

void query_lookahead_want_thing(struct query_lookahead *lookahead, int thing);
void query_lookahead_want_queue(struct query_lookahead *lookahead);
void query_lookahead_want_goal(struct query_lookahead *lookahead, const struct query_goal *goal);
bool query_lookahead_wants(const struct query_lookahead *lookahead);

/* Goes on to the next tick at which something might happen, or finishes. */
void query_lookahead_visit(struct query_lookahead *lookahead);
/* Gives what is still wanted the time that it would have if nothing else happened. */
void query_lookahead_guess(struct query_lookahead *lookahead);

#endif
