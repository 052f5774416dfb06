/* A copy of the game that runs ahead of it, and notes when things come to pass. For times.c. */
#ifndef QUERY_SCOUT_H
#define QUERY_SCOUT_H

#include "query/times.h"

/* Starts as {0}. A time is exact once the scout has found it, or found that it never comes. */
struct query_scout {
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

/* Sets out from `sim`, wanting nothing. The scout must not move in memory after this. */
void query_scout_begin(struct query_scout *scout, const struct sim *sim, struct query_time *afford);
void query_scout_free(struct query_scout *scout);

void query_scout_want_thing(struct query_scout *scout, int thing);
void query_scout_want_queue(struct query_scout *scout);
void query_scout_want_goal(struct query_scout *scout, const struct query_goal *goal);
bool query_scout_wants(const struct query_scout *scout);

/* Goes on to the next tick at which something might happen, or finishes. */
void query_scout_visit(struct query_scout *scout);
/* Gives what is still wanted the time that it would have if nothing else happened. */
void query_scout_guess(struct query_scout *scout);

#endif
