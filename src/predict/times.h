/* When things will happen if the player does nothing. The engine runs ahead on a copy, so the times
 * allow for the tide, the queue and the foreman, and come true. A paused game is taken as resumed.
 *
 * The work is bounded. A time past the last event that was looked at is read from the closed form
 * as it then stood, and is marked as not exact. */
#ifndef PREDICT_TIMES_H
#define PREDICT_TIMES_H

#include "query/goal.h"

struct predict_time {
    int64_t tick; /* not after the game's own: now */
    bool exact;
};

struct predict_times;

struct predict_times *predict_times_new(void);
void predict_times_free(struct predict_times *times);
/* Call one of these before reading. The first is for a screen, every frame if need be: it does a
 * slice of work at most once a tick, so far times become exact over a few calls, and then it does
 * next to nothing until the player's next command. The second does all the work at once. */
void predict_times_update(struct predict_times *times, const struct sim *sim);
void predict_times_settle(struct predict_times *times, const struct sim *sim);

/* When one more of a thing on a shelf can be bought, or is bought by the queue or the foreman. */
struct predict_time predict_time_afford(const struct predict_times *times, int thing);
/* When a thing with a standing order is next bought, if that is within the foreman's next few
 * rounds; otherwise SIM_NEVER. It needs no update first. */
int64_t predict_time_ordered(struct predict_times *times, const struct sim *sim, int thing);
/* When the queue's entry at `position`, from 0, is next served; and when it is finished. */
struct predict_time predict_time_entry(const struct predict_times *times, int position);
struct predict_time predict_time_entry_done(const struct predict_times *times, int position);
/* When the next goal is reached. */
struct predict_time predict_time_goal(const struct predict_times *times);

/* When a goal will be reached, or any condition hold, in this mill: worked out afresh. */
struct predict_time predict_when_goal(const struct sim *sim, const struct query_goal *goal);
struct predict_time predict_when(const struct sim *sim, struct pack_cond cond);

#endif
